"""Starting TensorFlow without its start-up noise."""

import os
import sys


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
