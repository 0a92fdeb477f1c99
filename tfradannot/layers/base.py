"""What our layers have in common."""

from typing import Any

import keras


class SizedLayer(keras.layers.Layer):
    """Takes its input sizes as arguments, so that all its weights exist, and have names, before the first call."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.built = True
