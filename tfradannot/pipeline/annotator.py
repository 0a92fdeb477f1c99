"""The Python interface: texts in, typed records out."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain
from typing import TYPE_CHECKING, Any

import msgspec
import numpy as np
import tensorflow as tf

from tfradannot.batches import Batch, in_batches
from tfradannot.errors import UsageError
from tfradannot.models.base import Model
from tfradannot.pipeline.results import AnnotatedRecord, Records
from tfradannot.runtime import claim_tensorflow, collection_paused
from tfradannot.text.reports import as_bytes

if TYPE_CHECKING:
    from pandas import DataFrame

_decode = msgspec.json.Decoder(AnnotatedRecord).decode


class Annotator:
    """Runs a labels model, a spatial model or both, with their weights as they are at each call."""

    def __init__(self, models: Sequence[Model], any_exam: bool = False) -> None:
        self.any_exam = any_exam
        self.models = tuple(models)
        given = {field for model in models for field in model.fields} | {"problem"}
        self.fields = tuple(field for field in AnnotatedRecord.__struct_fields__ if field in given)

        from tfradannot.pipeline.graph import annotate_reports  # a cached graph needs none of this

        def graph(texts: tf.Tensor, exams: tf.Tensor) -> tf.Tensor:
            return annotate_reports(self.models, texts, exams, any_exam)["record"]

        strings = tf.TensorSpec([None], tf.string)
        self._traced = traced = tf.function(graph, autograph=False).get_concrete_function(strings, strings)
        self._run: Callable[..., np.ndarray] = lambda *inputs: traced(*map(tf.constant, inputs)).numpy()

    def annotate(
        self, texts: Iterable[str], ids: Iterable[Any] | None = None, exams: Iterable[str] | None = None
    ) -> Records:
        """One record for each text, in order. Ids default to positions. A missing text (None, NaN) is empty.

        `exams` names each examination, such as "CT CHEST", and counts as evidence of what it is.
        """
        strings = report_texts(texts)
        names = range(len(strings)) if ids is None else [_plain(name) for name in ids]
        if len(names) != len(strings):
            raise UsageError(f"There are {len(strings)} texts but {len(names)} ids.")
        records = Records()
        for lines in in_batches(self.stream_json(strings, exams), lambda _: 0):
            with collection_paused():
                records.extend(map(_decode, lines))
        for record, name, text in zip(records, names, strings, strict=True):
            record.id = name
            vars(record)["text"] = text
        return records

    def annotate_frame(
        self, frame: "DataFrame", column: str = "text", *, per_finding: bool = False, exam_column: str | None = None
    ) -> "DataFrame":
        """The columns of the command's tables, with the frame's index: a row for each report, or for each finding."""
        from tfradannot.formats.writers.base import Contents
        from tfradannot.pipeline.frames import column_of, records_frame

        texts = report_texts(column_of(frame, column))
        records = self.stream_json(texts, None if exam_column is None else column_of(frame, exam_column))
        return records_frame(records, frame.index, Contents(self.fields, per_finding=per_finding))

    def stream_json(self, texts: list[str], exams: Iterable[Any] | None = None) -> Iterator[bytes]:
        """Each text's record as JSON with no id. Only a few batches of them are in memory at once."""
        names = [""] * len(texts) if exams is None else ["" if _is_missing(exam) else str(exam) for exam in exams]
        if len(names) != len(texts):
            raise UsageError(f"There are {len(texts)} texts but {len(names)} examinations.")
        batches = list(in_batches(zip(texts, names, strict=True), lambda pair: len(pair[0])))
        return chain.from_iterable(
            self.annotate_json(batches) if len(batches) > 1 else map(self._annotate_batch, batches)
        )

    def annotate_json(self, batches: Iterable[Batch]) -> Iterator[list[bytes]]:
        """For each batch, its records as JSON objects with no id. Batches run side by side, one to a core."""
        workers = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        running: deque[Future[list[bytes]]] = deque()
        pool = ThreadPoolExecutor(workers)
        try:
            for batch in batches:
                running.append(pool.submit(self._annotate_batch, batch))
                if len(running) > workers:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)

    def _annotate_batch(self, batch: Batch) -> list[bytes]:
        claim_tensorflow()
        lines: list[bytes] = self._run(*map(as_bytes, zip(*batch, strict=True))).tolist()
        return lines


def report_texts(texts: Iterable[Any]) -> list[str]:
    if isinstance(texts, str | bytes):
        raise UsageError("annotate takes a list of reports. For one report, write annotate([text])[0].")
    if hasattr(texts, "columns"):
        raise UsageError('annotate takes a list of reports. For a DataFrame, write annotate_frame(frame, "text").')
    return [_as_text(text, position) for position, text in enumerate(texts)]


def _as_text(text: Any, position: int) -> str:
    if isinstance(text, str):
        return text
    if _is_missing(text):
        return ""
    raise UsageError(f"Report {position} is a {type(text).__name__}, not a string.")


def _is_missing(value: Any) -> bool:
    return str(value) in ("None", "nan", "<NA>")  # how Python and pandas mark an empty cell


def _plain(name: Any) -> Any:
    """NumPy's scalars cannot be serialised."""
    if isinstance(name, np.datetime64):
        return str(name)
    return name.item() if isinstance(name, np.generic) else name
