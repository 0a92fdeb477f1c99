"""Which part of the body a report names."""

import tensorflow as tf

from tfradannot.knowledge.files import read_knowledge
from tfradannot.ops.rows import any_in_rows
from tfradannot.text.cues import has_cue
from tfradannot.text.reports import Reports
from tfradannot.text.sentences import Section


def named_parts(reports: Reports) -> tuple[tf.Tensor, tf.Tensor]:
    """Per report: whether it names the chest, and whether it names another part.

    "No fracture. No effusion." could be a knee, so the title counts too. The history does not.
    """
    cues = read_knowledge("cues")
    sentences = reports.sentences.select(reports.sentences.section != int(Section.INDICATION))

    def names(part: str) -> tf.Tensor:
        return any_in_rows(has_cue(sentences.text, cues[part]), sentences.report, reports.size)

    return names("chest"), names("other_body_part")
