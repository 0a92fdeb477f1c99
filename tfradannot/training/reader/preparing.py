"""An untrained reader, its batches, and its scores on held-out text."""

from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np
import tensorflow as tf

from tfradannot.corpora.bundled import bundled_documents, is_held_out
from tfradannot.corpora.notation import Document
from tfradannot.models.base import Batch, Batches
from tfradannot.models.reader.config import ReaderConfig
from tfradannot.models.reader.model import Reader
from tfradannot.training.reader.batches import laid_out_batches
from tfradannot.training.reader.drafts import Drafter

VALIDATION_SHARE = 10  # one validation report for this many in an epoch
VALIDATION_BATCH = 256


def prepare_reader(config: ReaderConfig) -> tuple[Reader, Batches]:
    drafter = Drafter(_documents(held_out=False))

    def batches(epoch: int) -> list[Batch]:
        return laid_out_batches(drafter, config.reports, config.training.batch_size, Random(f"{config.seed}/{epoch}"))

    return Reader(config, {}), batches


def reader_scores(reader: Reader) -> dict[str, float]:
    """Percentages of reports: with every sentence end right, with every role right given those, with the right exam."""
    right: list[np.ndarray] = []
    for batch in _validation_batches(reader.config.reports // VALIDATION_SHARE):
        end_logits, logits = reader.read_batch({name: tf.constant(array) for name, array in batch.items()})
        ends = ((end_logits > 0) == batch["ends"]).numpy() | ~batch["mask"]
        ends[np.arange(len(ends)), batch["mask"].sum(1) - 1] = True
        roles = (
            np.take_along_axis(batch["roles"], np.argmax(logits.role, 2)[..., None], 2)[..., 0] + ~logits.real.numpy()
        )
        exams = np.take_along_axis(batch["exams"], np.argmax(logits.exam, 1)[:, None], 1)[:, 0]
        right.append(np.stack([ends.all(1), roles.all(1), exams], 1))
    shares = np.concatenate(right).mean(0)
    return {
        f"{name}_accuracy": round(100 * float(share), 1)
        for name, share in zip(("end", "role", "exam"), shares, strict=True)
    }


@cache
def _validation_batches(count: int) -> list[Batch]:
    drafter = Drafter(_documents(held_out=True), fallback=Drafter(_documents(held_out=False)))
    return laid_out_batches(drafter, count, VALIDATION_BATCH, Random("validation"), flawed=False)


def _documents(held_out: bool) -> Sequence[Document]:
    """A report is held out whole, and loose lines one by one."""
    return [
        document._replace(lines=[line for line in document.lines if is_held_out(line.text) == held_out])
        if document.kind == "loose"
        else document
        for document in bundled_documents()
        if document.kind == "loose" or is_held_out(document.lines[-1].text) == held_out
    ]
