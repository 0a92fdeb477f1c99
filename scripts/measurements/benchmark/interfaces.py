"""Timing the ways to run the graph. Each function starts TensorFlow, so each runs in a fresh process."""

import gc
import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

import tfradannot
from measurements.benchmark.processes import Cost, time_call
from tfradannot.batches import in_batches
from tfradannot.formats.job import Output, run_job
from tfradannot.formats.readers import read_rows
from tfradannot.runtime import import_tensorflow_quietly, use_one_thread_per_op

if TYPE_CHECKING:
    from tfradannot.pipeline.annotator import Annotator

FIRST_REPORT = "Streaky opacity at the left base may be atelectasis."  # in no input


def read_texts(source: Path) -> list[str]:
    return [row.text for row in read_rows(source)]


def read_batches(source: Path) -> Iterator[list[str]]:
    return in_batches((row.text for row in read_rows(source)), len)


def warm_annotator(relations: bool) -> "Annotator":
    annotator = tfradannot.load(relations=relations)
    annotator.annotate([FIRST_REPORT])
    return annotator


def time_jobs(sources: Sequence[Path], relations: bool) -> list[Cost]:
    """What `tfradannot annotate` does once it has started: JSON Lines in, JSON Lines out."""
    use_one_thread_per_op()
    annotator = warm_annotator(relations)
    gc.freeze()
    target = sources[0].with_name("output.jsonl")
    costs = [time_call(run_job, read_rows(source), lambda: annotator, Output(target)) for source in sources]
    target.unlink()
    return costs


def time_single_calls(source: Path, count: int) -> float:
    """The mean seconds that a warm annotator takes for a list of one report."""
    annotator = warm_annotator(relations=True)
    texts = read_texts(source)[:count]
    return time_call(lambda: [annotator.annotate([text]) for text in texts])["seconds"] / len(texts)


def time_python(sources: Sequence[Path], relations: bool) -> dict[str, Cost]:
    start = time.perf_counter()
    return _after_start(start, warm_annotator(relations).annotate, sources)


def time_saved_model(sources: Sequence[Path], version: Path) -> dict[str, Cost]:
    """In a graph-mode session with one request in flight for each core, as a server would run it."""
    start = time.perf_counter()
    import_tensorflow_quietly()
    import tensorflow as tf

    tf.get_logger().setLevel("ERROR")  # the loader is deprecated, and says so
    session = tf.compat.v1.Session(graph=tf.Graph())
    with session.graph.as_default():
        signature = tf.compat.v1.saved_model.load(session, ["serve"], str(version)).signature_def["serving_default"]
    outputs = [output.name for output in signature.outputs.values()]

    def annotate(texts: list[str]) -> object:
        feeds = ({signature.inputs["report"].name: batch} for batch in in_batches(texts, len))
        return list(pool.map(lambda feed: session.run(outputs, feed), feeds))

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        annotate([FIRST_REPORT])
        return _after_start(start, annotate, sources)


def _after_start(start: float, annotate: Callable[[list[str]], object], sources: Sequence[Path]) -> dict[str, Cost]:
    costs = {"start-up": {"seconds": time.perf_counter() - start}}
    return costs | {source.stem: time_call(annotate, read_texts(source)) for source in sources}
