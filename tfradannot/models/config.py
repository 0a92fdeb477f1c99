"""Settings that every model family has. Importing this does not import TensorFlow."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def refuse_unknown_keys(cls, values: Any) -> Any:
        if isinstance(values, dict) and (unknown := [str(key) for key in values if key not in cls.model_fields]):
            raise ValueError(f"unknown key {', '.join(unknown)}. Valid keys: {', '.join(cls.model_fields)}")
        return values


class TrainingConfig(Settings):
    epochs: PositiveInt = 20
    batch_size: PositiveInt = 32
    learning_rate: PositiveFloat = 0.001
    decay: float = Field(default=1.0, gt=0, le=1)  # multiplies the learning rate after each epoch
    warmup: float = Field(default=0.0, ge=0, lt=1)  # the share of steps over which the rate rises; it then falls to 0
    weight_decay: float = Field(default=0.0, ge=0, lt=1)  # as in AdamW, of all but biases and normalisation
    clip_norm: PositiveFloat = 5.0
    patience: PositiveInt = 5  # epochs with no better validation score before stopping
    average: float = Field(default=0.0, ge=0, lt=1)  # decay per step of a moving average of the weights; 0 for none
    half_precision: bool = False  # round the finished weights to 16 bits, which halves the folder
    metric: str = "exact_label_f1"  # the key of `evaluate --json` to stop on; several are joined by + and averaged


class ModelConfig(Settings):
    family: str
    seed: NonNegativeInt = Field(default=1, lt=2**31)
    split: Literal["grouped", "random"] = "grouped"  # used where no validation data is given
    training: TrainingConfig = TrainingConfig()
