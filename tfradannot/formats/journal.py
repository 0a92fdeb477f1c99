"""The annotations of an unfinished run, kept so that the same command resumes it.

Each batch is stored under a digest of the models and its texts. A resumed run reads its input again and writes its
output again, but takes every leading batch whose digest still matches from here. So it works for every format, and
stale results can never be used.
"""

import fcntl
import hashlib
import os
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from itertools import chain
from pathlib import Path

from tfradannot.batches import Batch
from tfradannot.errors import TfradannotError

_ENTRY = struct.Struct("<32sII")  # digest of the batch; length and CRC-32 of its records


def journal_path(output: Path) -> Path:
    return output.with_name(f"{output.name}.resume")


class Journal:
    def __init__(self, descriptor: int, fingerprint: str) -> None:
        self._descriptor = descriptor
        self._models = f"{version('tfradannot')} {fingerprint}"
        self._end = 0

    def _digest(self, batch: Batch) -> bytes:
        return hashlib.sha256("\0".join([self._models, *chain.from_iterable(batch)]).encode()).digest()

    def replay(self, batch: Batch) -> list[bytes] | None:
        """The next stored batch if it is whole and for these texts. Otherwise None, and the rest is dropped."""
        header = os.pread(self._descriptor, _ENTRY.size, self._end)
        if len(header) == _ENTRY.size:
            digest, length, checksum = _ENTRY.unpack(header)
            if digest == self._digest(batch):
                records = os.pread(self._descriptor, length, self._end + _ENTRY.size)
                if len(records) == length and zlib.crc32(records) == checksum:
                    self._end += _ENTRY.size + length
                    return records.split(b"\n")
        os.ftruncate(self._descriptor, self._end)
        return None

    def append(self, batch: Batch, lines: list[bytes]) -> None:
        records = b"\n".join(lines)
        with os.fdopen(self._descriptor, "ab", closefd=False) as file:
            file.write(_ENTRY.pack(self._digest(batch), len(records), zlib.crc32(records)))
            file.write(records)


@contextmanager
def open_journal(output: Path, fingerprint: str, resume: bool) -> Iterator[Journal]:
    """The journal is removed when the block succeeds. Its lock keeps two runs from writing one output."""
    path = journal_path(output)
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)  # it quotes reports, so it is private
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise TfradannotError(f"Another run is writing {output}.") from None
        if not resume:
            os.ftruncate(descriptor, 0)
        try:
            yield Journal(descriptor, fingerprint)
        except BaseException:
            if not os.fstat(descriptor).st_size:
                path.unlink(missing_ok=True)
            raise
        path.unlink(missing_ok=True)
    finally:
        os.close(descriptor)
