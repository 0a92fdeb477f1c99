"""An output quotes its inputs, so nobody may read it who could not read them."""

import os
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tfradannot.formats.readers.inputs import STANDARD_INPUT

_PRIVATE, _GROUP, _OPEN = 0o600, 0o660, 0o666


def widest_mode(output: Path | None, inputs: Sequence[str]) -> int:
    """The most permissions that the output may have. A pipe's source is unknown, so it counts as private."""
    if output is None:
        return _OPEN
    folder = output.resolve().parent
    home = folder.stat()
    group = home.st_gid if home.st_mode & stat.S_ISGID or sys.platform == "darwin" else os.getegid()
    mode = _OPEN
    folders = set()
    for file in inputs:
        if file == STANDARD_INPUT:
            return _PRIVATE
        with suppress(OSError):  # a file that cannot be opened is not quoted
            status = os.lstat(file)
            if stat.S_ISLNK(status.st_mode):
                status, file = os.stat(file), os.path.realpath(file)
            mode &= _allowed(status, stat.S_IROTH, group) if stat.S_ISREG(status.st_mode) else _PRIVATE
            folders.add(os.path.dirname(file))
    guarding = {each for name in folders for each in _with_parents(Path(name).resolve())}
    for each in guarding - _with_parents(folder):  # those guard the output as they do the inputs
        with suppress(OSError):
            mode &= _allowed(each.stat(), stat.S_IXOTH, group)
    return mode


def _with_parents(folder: Path) -> set[Path]:
    return {folder, *folder.parents}


def _allowed(status: os.stat_result, bit_of_others: int, group: int) -> int:
    if status.st_mode & bit_of_others:
        return _OPEN
    return _GROUP if status.st_mode & bit_of_others << 3 and status.st_gid == group else _PRIVATE
