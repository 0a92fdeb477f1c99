"""The files in tar and zip archives. Damage raises, so that a part of an archive is never taken for the whole."""

import tarfile
import zipfile
from collections.abc import Iterator
from typing import IO, Any

from tfradannot.errors import TfradannotError

ARCHIVE_EXTENSIONS = (".tgz", ".tar.gz", ".tar", ".zip")


def members(file: str, stream: IO[bytes]) -> Iterator[tuple[str, Any]]:
    """Each file's name and content. A link to something that the archive lacks has no content."""
    return _zip_members(file, stream) if file.lower().endswith(".zip") else _tar_members(stream)


def _tar_members(stream: IO[bytes]) -> Iterator[tuple[str, Any]]:
    with tarfile.open(fileobj=stream) as archive:
        for member in archive:
            try:
                if content := archive.extractfile(member):
                    yield member.name, content
            except (KeyError, RecursionError):
                yield member.name, None
        # tarfile takes a damaged header for the end, and stops short of gzip's checksum. Only zeros may remain.
        rest = archive.fileobj
        assert rest is not None
        rest.seek(archive.offset)
        block = rest.read(tarfile.BLOCKSIZE)
        if len(block) < tarfile.BLOCKSIZE:
            raise EOFError
        while block:
            if block.strip(b"\0"):
                raise tarfile.ReadError
            block = rest.read(1 << 20)


def _zip_members(file: str, stream: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    try:
        with zipfile.ZipFile(stream) as archive:
            for member in archive.infolist():
                if b"PK\x01\x02" in member.comment + member.extra:  # a damaged length has swallowed later entries
                    raise zipfile.BadZipFile
                content = archive.open(member)  # which checks its name, a folder's too, against its second copy
                if not member.is_dir():
                    yield member.filename, content
    except (RuntimeError, ValueError):
        raise TfradannotError(f"{file} is damaged, or has a password or a rare compression. Unpack it first.") from None
