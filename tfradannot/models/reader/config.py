"""Settings of the reader. Importing this does not import TensorFlow."""

from pydantic import Field, PositiveInt

from tfradannot.models.config import ModelConfig


class ReaderConfig(ModelConfig):
    buckets: PositiveInt = 32768
    word_size: PositiveInt = 32
    word_units: PositiveInt = 32  # in each direction. It sees every word, so this sets its speed
    sentence_size: PositiveInt = 64
    sentence_units: PositiveInt = 48
    dropout: float = Field(0.1, ge=0, lt=1)
    reports: PositiveInt = 8000  # laid out for each epoch
    doubt_threshold: float = Field(0.1, gt=0, le=0.5)  # a sentence that is less likely to be today's is not read
