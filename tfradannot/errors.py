"""Errors that a user can act on. Their messages name files, rows and ids, never report text."""

import importlib
from types import ModuleType


class TfradannotError(Exception):
    """A failure with a known cause, shown as one message with no traceback."""


class UsageError(TfradannotError):
    """The request itself is wrong: an unknown key, a missing option, an impossible combination."""


def require(module: str, extra: str) -> ModuleType:
    """Import an optional dependency, or say which extra brings it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise TfradannotError(
            f"This needs {module}, from the '{extra}' extra. In a clone of tfradannot, run: pip install '.[{extra}]'"
        ) from error
