"""Where results go: standard output, or a file that appears only once it is whole."""

import glob
import gzip
import io
import os
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, cast

from tfradannot.errors import UsageError
from tfradannot.files import atomic_write
from tfradannot.formats.journal import journal_path
from tfradannot.formats.own_output import is_own_output
from tfradannot.formats.readers.inputs import STANDARD_INPUT
from tfradannot.formats.writers.values import printable


def is_replaceable(output: Path | None) -> bool:
    """False for standard output, devices and named pipes, which are written in place."""
    return output is not None and (output.is_file() or not output.exists())


def check_destination(output: Path | None, inputs: Sequence[str]) -> None:
    """Refuse, before any work is done, an output that cannot be written or is an input under any name."""
    if output is not None and is_replaceable(output):
        folder = output.resolve().parent
        if not folder.is_dir():
            raise UsageError(f"There is no folder {output.parent} for the output.")
        if not os.access(folder, os.W_OK) or (output.exists() and not os.access(output, os.W_OK)):
            raise UsageError(f"There is no permission to write {output}.")
    written = _identity(output or sys.stdout)
    if written and any(_identity(sys.stdin if file == STANDARD_INPUT else file) == written for file in inputs):
        raise UsageError(f"The output{f' {output}' if output else ''} is also an input. Write it somewhere else.")


def earlier_output(output: Path | None) -> Callable[[str], bool]:
    """Recognises what an earlier run of this command left in an input folder."""
    if output is None or not is_replaceable(output):
        return lambda file: False
    journal, written = _identity(journal_path(output.resolve())), _identity(output)

    def is_earlier(file: str) -> bool:
        found = _identity(file) if journal or written else None
        return found is not None and (found == journal or (found == written and is_own_output(output)))

    return is_earlier


def _identity(file: str | Path | IO[str]) -> tuple[int, int] | None:
    with suppress(OSError):
        status = os.stat(file if isinstance(file, str | Path) else file.fileno())
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None


@contextmanager
def open_destination(output: Path | None, mode: int) -> Iterator[IO[bytes]]:
    """For a file, the caller must hold its journal's lock: what killed runs left half written is removed."""
    if output is None:
        yield sys.stdout.buffer
    elif not is_replaceable(output):
        with output.open("wb") as stream:
            yield stream
    else:
        target = output.resolve()  # write through a link, as a shell would
        for stale in target.parent.glob(f".{glob.escape(target.name)}.[0-9]*.tmp"):
            if stale.name.removeprefix(f".{target.name}.").removesuffix(".tmp").isdigit():
                stale.unlink()
        with atomic_write(target) as temporary, _create(temporary, target, mode) as stream:
            if output.suffix.lower() == ".gz":
                with gzip.GzipFile("", "wb", compresslevel=1, fileobj=stream, mtime=0) as compressed:
                    yield cast(IO[bytes], compressed)
            else:
                yield stream


def _create(path: Path, replaced: Path, mode: int) -> IO[bytes]:
    """Never more open than `mode`, even for a moment, nor than the file that it will replace."""
    earlier = stat.S_IMODE(replaced.stat().st_mode) if replaced.exists() else None
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode if earlier is None else 0o600)
    if earlier is not None:
        with suppress(OSError):  # some file systems have no permissions
            os.fchmod(descriptor, earlier & mode)
    return os.fdopen(descriptor, "wb")


class PrintableStream(io.BytesIO):
    """Stands in for a terminal, and keeps from it the control codes that a report or an id may hold."""

    def __init__(self, terminal: IO[bytes]) -> None:
        self._terminal = terminal

    def write(self, data: Any) -> int:
        return self._terminal.write(printable(data.decode()).encode())
