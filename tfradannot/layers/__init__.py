"""Keras layers. Those of the two papers are exported, and cite their equations."""

from tfradannot.layers.attention import BahdanauAttention
from tfradannot.layers.bilstm_crf import BiLSTMCRF
from tfradannot.layers.guided_cell import SentenceEmbeddingLSTMCell
from tfradannot.layers.pointer import PointerMixing

__all__ = ["BahdanauAttention", "BiLSTMCRF", "PointerMixing", "SentenceEmbeddingLSTMCell"]
