"""Settings of Huang's annotator and of its two pointer-generator baselines."""

from typing import Literal

from pydantic import Field, PositiveInt

from tfradannot.models.config import ModelConfig


class HuangConfig(ModelConfig):
    # The indication guides the decoder as a sentence embedding, is joined to the text, or is not used.
    indication: Literal["embedding", "concatenate", "none"] = "embedding"

    encoder_units: PositiveInt = 100  # in each direction; the decoder has twice as many, as it starts from both
    indication_size: PositiveInt = 100
    word_size: PositiveInt = 100
    attention_units: PositiveInt = 64
    output_units: PositiveInt = 200

    min_count: PositiveInt = 2  # rarer words are unknown to the encoder, and can still be copied
    embedding_epochs: PositiveInt = 10  # of word2vec and of Doc2Vec
    dropout: float = Field(0.25, ge=0, lt=1)
    word_dropout: float = Field(0.05, ge=0, lt=1)  # the share of words that training shows as unknown
    sentence_dropout: float = Field(0.5, ge=0, le=0.5)  # the share it leaves out of sentences that normal reports have
    join_share: float = Field(0.5, ge=0, le=1)  # the share of abnormal reports that it joins in pairs

    constrained: bool = True  # the search writes only well-formed labels, and `normal` only if it is over half likely
    reread: bool = True  # a long report that looks normal is read again in parts
    beam_width: int = Field(8, ge=1, le=64)  # 1 is greedy decoding
    length_penalty: float = Field(1.0, ge=0, le=2)  # hypotheses are ranked by log-probability / length ** this
    stop_penalty: float = Field(1.0, ge=0)  # taken from the log-probability of ending; trades precision for recall
    max_steps: PositiveInt = 120  # terms and separators in one report's annotation
