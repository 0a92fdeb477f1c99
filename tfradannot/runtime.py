"""Starting TensorFlow quickly and quietly."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


def use_one_thread_per_op() -> None:
    """For commands, before TensorFlow starts. Our ops are too small to share out, so cores take a batch each."""
    os.environ.setdefault("TF_NUM_INTRAOP_THREADS", "1")


@contextmanager
def collection_paused() -> Iterator[None]:
    """Importing and tracing make millions of lasting objects, which the garbage collector would walk many times."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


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
