"""What every writer is given."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import IO, Any, ClassVar

import msgspec

from tfradannot.formats.readers import Row
from tfradannot.records import Record

_decode_record = msgspec.json.Decoder(Record).decode


class Result(msgspec.Struct, gc=False):
    """A row and its annotation. That stays JSON, since most writers need only part of it, or none decoded."""

    row: Row
    json: bytes  # the record, with no id
    carried: list[Any]

    def record(self) -> Record:
        record = _decode_record(self.json)
        record.id = self.row.id
        return record


@dataclass(frozen=True)
class Contents:
    fields: tuple[str, ...]  # the fields of the record that the models give
    carried: tuple[str, ...] = ()
    per_finding: bool = False
    is_sample: bool = False
    matrix: bool = False

    def carried_names(self, taken: set[str]) -> list[str]:
        """An input column never takes the place of one of ours. Case is ignored, as SQL ignores it."""
        taken = {name.lower() for name in taken}
        return [f"input_{name}" if name.lower() in taken else name for name in self.carried]


class Writer(ABC):
    """Takes batches of results in order. Only `finish` completes the file; the stream is the caller's to close."""

    binary: ClassVar[bool] = False
    tabular: ClassVar[bool] = False  # can give a row for each finding
    carries: ClassVar[bool] = True  # has room for input columns
    relations: ClassVar[bool] = True  # has room for spatial relations; if not, they need not be computed

    def __init__(self, stream: IO[bytes], contents: Contents) -> None:
        self.stream = stream
        self.contents = contents

    @abstractmethod
    def write(self, results: list[Result]) -> None: ...

    def finish(self) -> None:  # noqa: B027
        """Write whatever follows the last result."""

    def abandon(self) -> None:  # noqa: B027
        """Called in place of `finish` when the run fails."""


class JsonListWriter(Writer):
    """A file that is a JSON list between an opening and a closing."""

    opening = b"[\n"
    closing = b"\n]\n"
    _started = False

    @abstractmethod
    def items(self, results: list[Result]) -> list[bytes]: ...

    def write(self, results: list[Result]) -> None:
        self.stream.write(b",\n" if self._started else self.opening)
        self.stream.write(b",\n".join(self.items(results)))
        self._started = True

    def finish(self) -> None:
        self.stream.write(self.closing)
