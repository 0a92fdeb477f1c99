"""Tagging the roles of the labelled indicators, which measures the second stage alone (the paper's table 7)."""

from collections.abc import Sequence

import msgspec
import numpy as np
import tensorflow as tf

from tfradannot.models.spatial.examples import indicator_tags, read_labelled, tagged_sentences
from tfradannot.models.spatial.tagger import Indicators, SpatialTagger
from tfradannot.pipeline.linking import link_relations
from tfradannot.pipeline.serialising import relation_fields
from tfradannot.records import LabelledReport, Record, Relation
from tfradannot.text.cues import unescaped
from tfradannot.text.tokens import tokenize


def annotate_with_gold_indicators(tagger: SpatialTagger, gold: Sequence[LabelledReport]) -> list[Record]:
    places = [
        (row, *np.flatnonzero(indicator_tags(tags))[[0, -1]])
        for row, sentence in enumerate(tagged_sentences(gold))
        for tags in sentence.relations
    ]
    indicators = Indicators(*map(tf.constant, np.array(places, np.int32).reshape(-1, 3).T))
    reports = read_labelled(gold)
    # Copies of a sentence may be labelled differently, so each is read by itself.
    texts = reports.read.plain
    reports = reports._replace(
        distinct=tf.range(tf.size(texts)), distinct_text=texts, tokens=tokenize(texts), cue_text=unescaped(texts)
    )
    relations = link_relations(tagger.find_roles(reports.tokens, indicators), reports)
    arrays = relation_fields(relations, reports.size, tagger.assets["negation"])["relations"].numpy()
    return [
        Record(report.id, relations=msgspec.json.decode(array, type=list[Relation]))
        for report, array in zip(gold, arrays, strict=True)
    ]
