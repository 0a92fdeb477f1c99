"""Starting TensorFlow quickly and quietly, and the life of the process around it."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from tfradannot.errors import TfradannotError

_tensorflow_process: int | None = None


def claim_tensorflow() -> None:
    """Call before running TensorFlow. A fork does not copy its threads, so a forked child would wait for ever."""
    global _tensorflow_process
    _tensorflow_process = _tensorflow_process or os.getpid()
    if _tensorflow_process != os.getpid():
        raise TfradannotError(
            "TensorFlow cannot run in a process that was forked after tfradannot.load(). One annotator already uses "
            'every core. If you need workers, start them with multiprocessing.get_context("spawn") and load in each.'
        )


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """SIGTERM and SIGHUP raise SystemExit, so that unfinished files are removed as they are after Ctrl-C."""
    stops = (signal.SIGTERM, signal.SIGHUP) if threading.current_thread() is threading.main_thread() else ()
    handled = [stop for stop in stops if signal.getsignal(stop) is signal.SIG_DFL]  # nohup ignores SIGHUP
    for stop in handled:
        signal.signal(stop, lambda number, frame: sys.exit(128 + number))
    try:
        yield
    finally:
        for stop in handled:
            signal.signal(stop, signal.SIG_DFL)


def use_one_thread_per_op() -> None:
    """For commands, before TensorFlow starts. Our ops are too small to share out, so cores take a batch each."""
    os.environ.setdefault("TF_NUM_INTRAOP_THREADS", "1")


def use_plain_kernels() -> None:
    """For training, before TensorFlow starts. An epoch is faster without oneDNN's kernels."""
    os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")


@contextmanager
def collection_paused() -> Iterator[None]:
    """For code that makes a great many objects and no garbage, which the collector would walk again and again."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@cache
def age_objects_once() -> None:
    """Move TensorFlow's million objects to the oldest generation without walking them.

    This also restarts the collector's counts, so a program that did it at every call would never free its garbage.
    """
    if not gc.get_freeze_count():
        gc.freeze()
        gc.unfreeze()


def import_tensorflow_quietly() -> None:
    """Some of TensorFlow's C++ start-up messages ignore its log level, so standard error is shut meanwhile."""
    if "tensorflow" in sys.modules:
        return
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    standard_error = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), 2)
        import tensorflow  # noqa: F401
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
