"""The files under a folder. One that cannot be listed raises, so that a part is never taken for the whole."""

import os
from collections.abc import Iterator
from pathlib import Path


def visible_files(top: str) -> Iterator[str]:
    for folder, subfolders, names in os.walk(top, onerror=_raise, followlinks=True):
        subfolders[:] = [name for name in subfolders if not is_hidden(name) and not _is_loop(folder, name)]
        yield from (f"{folder.rstrip(os.sep)}{os.sep}{name}" for name in names if not is_hidden(name))


def is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name == "__MACOSX"  # ~$ marks Excel's lock files


def _is_loop(folder: str, name: str) -> bool:
    link = Path(folder, name)
    return link.is_symlink() and any(link.samefile(parent) for parent in link.absolute().parents)


def _raise(error: OSError) -> None:
    raise error
