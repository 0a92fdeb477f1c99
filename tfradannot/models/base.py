"""What training, saving and the pipeline need of a model."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Literal

import keras
import msgspec
import numpy as np
import tensorflow as tf

from tfradannot.models.families import parse_config
from tfradannot.models.outputs import Found, RoleSpans
from tfradannot.records import LabelledReport
from tfradannot.text.reports import Reports

Batch = dict[str, np.ndarray]
Batches = Callable[[int], Sequence[Batch]]  # an epoch's batches: a pure function of the seed and the epoch


class Model(keras.Model):
    """The constructor creates every weight, from the config and from `assets`, which is plain JSON data."""

    kind: ClassVar[Literal["reader", "labels", "spatial"]]
    fields: ClassVar[tuple[str, ...]]  # of the record
    exportable: ClassVar[bool] = True

    def __init__(self, config: Any, assets: dict[str, Any]) -> None:
        super().__init__()
        # Plain attributes: Keras would wrap a dictionary to track it.
        self.__dict__.update(config=config, assets=assets)
        self.built = True

    def get_config(self) -> dict[str, Any]:
        return {"config": self.config.model_dump(mode="json"), "assets": msgspec.json.encode(self.assets).decode()}

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> "Model":
        return cls(parse_config(config["config"]), msgspec.json.decode(config["assets"]))

    @classmethod
    def prepare(cls, config: Any, reports: list[LabelledReport]) -> tuple["Model", Batches]:
        """An untrained model that fits the reports, and its training batches."""
        raise NotImplementedError

    def batch_loss(self, batch: dict[str, tf.Tensor]) -> tf.Tensor:
        raise NotImplementedError

    def find(self, reports: Reports) -> Found:
        """What a labels model does."""
        raise NotImplementedError

    def relate(self, reports: Reports) -> RoleSpans:
        """What a spatial model does."""
        raise NotImplementedError

    def calibrate(self, validation: list[LabelledReport], annotate: Callable[[list[str]], Any]) -> None:
        """Fit anything that needs held-out reports, once training is over."""

    def named_weights(self) -> dict[str, tf.Variable]:
        """Weights by their path of attributes. Keras's own names depend on what else the process has built."""
        named: dict[int, tuple[str, tf.Variable]] = {}

        def visit(value: Any, path: str) -> None:
            if isinstance(value, tf.Variable):
                named.setdefault(id(value), (path, value))
            elif isinstance(value, tf.Module):
                for name, child in sorted(vars(value).items()):
                    if not name.startswith("_"):
                        visit(child, f"{path}.{name}".lstrip("."))
            elif isinstance(value, list | tuple | dict):
                for key, child in value.items() if isinstance(value, dict) else enumerate(value):
                    visit(child, f"{path}.{key}")

        visit(self, "")
        if unreached := [weight.name for weight in self.weights if id(weight) not in named]:
            raise TypeError(f"No public attribute leads to {unreached}, so they would not be saved")
        return dict(named.values())
