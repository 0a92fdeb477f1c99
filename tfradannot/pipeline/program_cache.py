"""Keeps the bundled models' traced graph between runs, as tracing takes longer than importing TensorFlow.

An entry holds no weights and no text. It is used only if all that shaped it is byte for byte the same.
"""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
import tensorflow as tf

from tfradannot.files import atomic_write, cache_folder
from tfradannot.pipeline.program import Program

PACKAGE = Path(__file__).parents[1]
SHAPING_FILES = ("**/*.py", "knowledge/*.*", "bundled/*/model.json")
DIGEST_BYTES = hashlib.sha256().digest_size


def cached_program(options: str, trace: Callable[[], Program | None]) -> Program | None:
    """An installation has one entry for each set of `options`. A cache that cannot be used costs only time."""
    source = hashlib.sha256(f"{tf.__version__} {options}".encode())
    for path in sorted(path for pattern in SHAPING_FILES for path in PACKAGE.glob(pattern)):
        source.update(hashlib.sha256(path.read_bytes()).digest())

    def seal(content: bytes) -> bytes:
        return hashlib.sha256(source.digest() + content).digest()

    entry = cache_folder() / "graphs" / hashlib.sha256(os.fsencode(f"{PACKAGE} {options}")).hexdigest()[:16]
    with suppress(OSError), entry.open("rb") as file:
        # A graph is code, so one that another user could have written is not run.
        if _is_private(os.fstat(file.fileno())) and file.read(DIGEST_BYTES) == seal(content := file.read()):
            return msgspec.msgpack.decode(content, type=Program)
    if program := trace():
        with suppress(OSError):
            entry.parent.mkdir(parents=True, exist_ok=True)
            with atomic_write(entry) as temporary:
                temporary.touch(0o600)
                temporary.write_bytes(seal(content := msgspec.msgpack.encode(program)) + content)
    return program


def _is_private(status: os.stat_result) -> bool:
    return status.st_uid == os.getuid() and not status.st_mode & 0o022
