"""BERT and XLNet taggers (Datta et al. 2020, section 4.2, figure 5): one encoder, and a linear head for each stage."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import keras
import tensorflow as tf

from tfradannot.errors import TfradannotError, require
from tfradannot.layers.base import SizedLayer
from tfradannot.layers.crf import CRF
from tfradannot.models.base import Batches
from tfradannot.models.spatial.batches import require_relations, undersampled_batches
from tfradannot.models.spatial.config import TransformerConfig
from tfradannot.models.spatial.examples import tagged_sentences
from tfradannot.models.spatial.subwords import Subwords
from tfradannot.models.spatial.tagger import Padded, SpatialTagger, Stage, common_assets
from tfradannot.models.spatial.tags import INDICATOR_TAGS, ROLE_TAGS
from tfradannot.records import LabelledReport


def _transformers() -> ModuleType:
    # Left unset, transformers points tf.keras at a package that we lack, and tensorflow-addons then fails to import.
    os.environ.setdefault("TF_USE_LEGACY_KERAS", "0")
    transformers = require("transformers", "transformers")
    transformers.logging.set_verbosity_error()  # it warns about the pre-training heads that are left behind
    return transformers


class WordEncoder(SizedLayer):
    """A word's vector is the encoder's output at its first sub-word."""

    def __init__(self, assets: dict[str, Any], max_length: int) -> None:
        super().__init__()
        transformers = _transformers()
        self.network = transformers.TFAutoModel.from_config(transformers.AutoConfig.for_model(**assets["encoder"]))
        self.network.build_in_name_scope()
        self.size = self.network.config.hidden_size
        self.subwords = Subwords(
            require("tokenizers", "transformers").Tokenizer.from_str(assets["tokenizer"]), max_length
        )

    def call(self, batch: Padded, marks: tf.Tensor, training: bool = False) -> tf.Tensor:
        arrays = tf.numpy_function(self.subwords, [batch.text, batch.lengths, marks], [tf.int32] * 4, stateful=False)
        ids, segments, mask, first = (tf.ensure_shape(array, [None, None]) for array in arrays)
        # XLNet can only subtract its mask from a float.
        inputs = {"input_ids": ids, "token_type_ids": segments, "attention_mask": tf.cast(mask, tf.float32)}
        states = tf.reshape(self.network(inputs, training=training).last_hidden_state, [-1, self.size])
        return tf.gather(tf.pad(states, [[1, 0], [0, 0]]), first + 1)


class TransformerStage(Stage):
    def __init__(self, encoder: WordEncoder, tags: Sequence[str], indicator_size: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.indicator = self.add_weight("indicator", (2, indicator_size)) if indicator_size else None
        small = keras.initializers.TruncatedNormal(stddev=0.02)
        self.kernel = self.add_weight("kernel", (encoder.size + indicator_size, len(tags)), initializer=small)
        self.bias = self.add_weight("bias", (len(tags),), initializer="zeros")
        self.crf = CRF(tags, learned=False)  # the head tags each word alone; this only rules out illegal sequences

    def embed(self, words: tf.Tensor) -> None:
        return None

    def scores(self, embedded: None, batch: Padded, marks: tf.Tensor | None, training: bool) -> tf.Tensor:
        states = self.encoder(batch, tf.zeros_like(batch.word) if marks is None else marks, training=training)
        if self.indicator is not None:
            states = tf.concat([states, tf.gather(self.indicator, marks)], 2)
        return states @ self.kernel + self.bias

    def loss(self, scores: tf.Tensor, tags: tf.Tensor, lengths: tf.Tensor) -> tf.Tensor:
        losses = tf.nn.sparse_softmax_cross_entropy_with_logits(tags, scores)
        return tf.reduce_mean(tf.boolean_mask(losses, tf.sequence_mask(lengths)))


class TransformerTagger(SpatialTagger):
    """Its folder holds the encoder's settings, tokenizer and weights, so only training needs the hub."""

    exportable = False  # its tokenizer runs in Python
    chunk_tokens = 256  # padding costs far more than calling the encoder does

    def __init__(self, config: TransformerConfig, assets: dict[str, Any]) -> None:
        super().__init__(config, assets)
        self.encoder = WordEncoder(assets, config.max_length)
        self.indicator_stage = TransformerStage(self.encoder, INDICATOR_TAGS, 0)
        self.role_stage = TransformerStage(self.encoder, ROLE_TAGS, config.indicator_size)

    @classmethod
    def prepare(cls, config: TransformerConfig, reports: list[LabelledReport]) -> tuple["TransformerTagger", Batches]:
        sentences = tagged_sentences(reports)
        require_relations(sentences)
        tokenizer, pretrained = _load_pretrained(config.encoder)
        settings = json.loads(pretrained.config.to_json_string(use_diff=False))
        del settings["_name_or_path"]
        model = cls(config, common_assets(sentences) | {"encoder": settings, "tokenizer": tokenizer.to_str()})
        model.encoder.network.set_weights(pretrained.get_weights())
        return model, undersampled_batches(sentences, config, model.encoder.subwords.count)


def _load_pretrained(name: str) -> tuple[Any, Any]:
    transformers = _transformers()
    source = str(Path(name).expanduser()) if name.startswith("~") else name
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(source, trust_remote_code=False)
        return tokenizer.backend_tokenizer, transformers.TFAutoModel.from_pretrained(source, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise TfradannotError(
            f"Cannot load the encoder {name}. Give a Hugging Face name, or a folder with a tokenizer and "
            f"model.safetensors or tf_model.h5. {str(error).splitlines()[0]}"
        ) from None
