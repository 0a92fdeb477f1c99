"""Settings of the three spatial taggers. configs/*.yaml explains each. Importing this does not import TensorFlow."""

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from tfradannot.models.config import ModelConfig


class SpatialConfig(ModelConfig):
    """What marks a config as a spatial tagger's."""


class DattaConfig(SpatialConfig):
    """The paper's taggers, which undersample the sentences that have no indicator."""

    negative_ratio: PositiveFloat = 3


class BiLSTMCRFConfig(DattaConfig):
    word_vectors: str | None = None
    word_vector_limit: PositiveInt = 100_000
    word_vector_epochs: PositiveInt = 10
    word_size: PositiveInt = 300
    character_size: int = Field(100, ge=2)
    indicator_size: PositiveInt = 5
    units: PositiveInt = 500
    dropout: float = Field(0.5, ge=0, lt=1)


class TransformerConfig(DattaConfig):
    encoder: str
    max_length: int = Field(128, ge=8, le=512)
    indicator_size: PositiveInt = 5


class CompactConfig(SpatialConfig):
    buckets: PositiveInt = 16384
    word_size: PositiveInt = 64
    indicator_units: PositiveInt = 32
    role_units: list[PositiveInt] = Field([56, 56], min_length=1)
    dropout: float = Field(0.3, ge=0, lt=1)
    invented_sentences: NonNegativeInt = 2000
    phrase_swaps: float = Field(0.35, ge=0, le=1)
    unknown_words: float = Field(0.1, ge=0, lt=1)
