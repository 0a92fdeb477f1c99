"""Settings of the findings model."""

from pydantic import Field, NonNegativeInt, PositiveInt

from tfradannot.models.config import ModelConfig, Settings


class NetworkConfig(Settings):
    buckets: PositiveInt = 65536
    word_size: PositiveInt = 64
    rounds_numbers: bool = False  # to their first digit, so that no single number can come to mean something
    encoder_units: PositiveInt = 96
    upper_units: NonNegativeInt = 0  # of a second Bi-LSTM over the first; 0 for none
    decoder_units: PositiveInt = 96
    attention_units: PositiveInt = 48
    dropout: float = Field(default=0.15, ge=0, lt=1)


class MixtureConfig(Settings):
    """What an epoch holds beside the training data."""

    bundled_sentences: bool = True  # they teach status, which report-level labels cannot
    bundled_share: float = Field(default=1.0, gt=0, le=1)  # of them, drawn afresh for each epoch
    own_repeats: PositiveInt = 1  # how often an epoch goes through the given reports
    composed: NonNegativeInt = 6000  # sentences from knowledge/phrasing.yaml
    templated: NonNegativeInt = 2000  # statements with details, from bundled/statements/
    joined: NonNegativeInt = 1200  # run-ons of two to four sentences
    reworded: float = Field(default=0.5, ge=0, le=1)  # the share of sentences that get a swap, a typo or neutral words


class FindingsConfig(ModelConfig):
    start_from: str | None = None  # "bundled" or a model folder, whose network and weights are then used
    network: NetworkConfig = NetworkConfig()
    mixture: MixtureConfig = MixtureConfig()
    mention_threshold: float = Field(default=0.5, gt=0, lt=1)
    index_threshold: float = Field(default=0.5, gt=0, lt=1)  # for a hedged finding to be among the labels
