"""From paths to rows: folders, archives, compression, and the choice of a reader."""

import codecs
import gzip
import io
import logging
import os
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Any

from tfradannot.errors import TfradannotError, UsageError
from tfradannot.formats.readers.archives import ARCHIVE_EXTENSIONS, members
from tfradannot.formats.readers.columns import Columns
from tfradannot.formats.readers.delimited import read_delimited
from tfradannot.formats.readers.dicom import HEAD_BYTES, is_report, read_dicom
from tfradannot.formats.readers.excel import read_excel
from tfradannot.formats.readers.folders import is_hidden, visible_files
from tfradannot.formats.readers.hl7 import read_hl7
from tfradannot.formats.readers.ids import Placed, with_ids
from tfradannot.formats.readers.json_records import read_json
from tfradannot.formats.readers.lines import whole_reports
from tfradannot.formats.readers.openi import read_openi
from tfradannot.formats.readers.parquet import read_parquet
from tfradannot.formats.readers.rows import ENCODING_HINT, Row
from tfradannot.formats.readers.source import Source
from tfradannot.formats.readers.text import SNIFFED_BYTES, format_of_content, read_text

STANDARD_INPUT = "-"
READERS: dict[str, Callable[[Source], Iterator[Row]]] = {
    "csv": read_delimited,
    "excel": read_excel,
    "parquet": read_parquet,
    "json": read_json,
    "text": read_text,
    "openi": read_openi,
    "hl7": read_hl7,
    "dicom": read_dicom,
}
_FORMAT_OF_EXTENSION = {
    **dict.fromkeys((".csv", ".tsv", ".tab", ".psv"), "csv"),
    **dict.fromkeys((".xlsx", ".xlsm", ".xls"), "excel"),
    **dict.fromkeys((".parquet", ".pq"), "parquet"),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "json"),
    **dict.fromkeys((".hl7", ".oru"), "hl7"),
    ".xml": "openi",
    ".dcm": "dicom",
    ".rtf": "text",
}
_REPORT_EXTENSIONS = (*_FORMAT_OF_EXTENSION, ".txt", ".text", ".tgz", ".tar", ".zip")
logger = logging.getLogger(__name__)

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


def read_rows(
    paths: Paths, columns: Columns | None = None, *, encoding: str | None = None, input_format: str | None = None
) -> Iterator[Row]:
    """Every report in these files, folders and archives, in order. One that cannot be read has a `problem`."""
    return iter(Inputs(paths, columns, encoding=encoding, input_format=input_format))


class Inputs:
    """The files of a run. Iterating gives their rows; `bytes_read` and `size` say how far that has come."""

    def __init__(
        self,
        paths: Paths,
        columns: Columns | None = None,
        *,
        texts: Sequence[str] = (),
        encoding: str | None = None,
        input_format: str | None = None,
        is_output: Callable[[str], bool] = lambda file: False,
    ) -> None:
        self._is_output = is_output  # of a file in an input folder, which is then left out
        self.texts = texts  # reports given directly, which come before those in files
        self.columns = columns or Columns()
        self.encoding = _text_encoding(encoding or "utf-8")
        self._encoding_is_chosen = encoding is not None
        self.input_format = input_format
        given = [paths] if isinstance(paths, str | os.PathLike) else paths
        self.files = [file for path in given for file in self._expand(os.fspath(path))]
        self._sizes = [_size(file) for file in self.files]
        self.size = sum(self._sizes)
        self.rows_read = self._finished = 0
        self._open: IO[bytes] | None = None

    @property
    def bytes_read(self) -> int:
        stream = self._open
        return self._finished + (stream.tell() if stream and not stream.closed and stream.seekable() else 0)

    def __iter__(self) -> Iterator[Row]:
        return with_ids(self._placed_rows(), may_number=len(self.files) + bool(self.texts) == 1)

    def _placed_rows(self) -> Iterator[Placed]:
        for placed in self._unchecked_rows():
            placed[0].check()
            self.rows_read += 1
            yield placed

    def _unchecked_rows(self) -> Iterator[Placed]:
        for number, text in enumerate(self.texts, 1):
            yield Row("--text", f"report {number}", text=text), "--text", number
        for file, size in zip(self.files, self._sizes, strict=True):
            count = 0
            for count, row in enumerate(self._read_file(file), 1):
                yield row, file, count
            if not count:
                logger.warning("%s holds no reports.", file)
            self._open, self._finished = None, self._finished + size

    def _expand(self, path: str) -> list[str]:
        if path == STANDARD_INPUT or (Path(path).exists() and not Path(path).is_dir()):
            return [path]
        if not Path(path).is_dir():
            raise UsageError(f"There is no file or folder {path}.")
        files = [file for file in visible_files(path) if not self._is_output(file)]
        reports = sorted(file for file in files if self._holds_reports(file) and not self._is_image(file))
        if not reports:
            raise UsageError(f"{path} has no files with a known extension. Name their format with --input-format.")
        _warn_of_skipped(path, len(files) - len(reports))
        return reports

    def _holds_reports(self, name: str) -> bool:
        return self.input_format is not None or name.lower().removesuffix(".gz").endswith(_REPORT_EXTENSIONS)

    def _is_named_dicom(self, name: str) -> bool:
        return self.input_format == "dicom" or name.lower().endswith(".dcm")

    def _is_image(self, file: str) -> bool:
        if self._is_named_dicom(file):
            with suppress(OSError), Path(file).open("rb") as stream:  # reading it in earnest reports the error
                return not is_report(stream.read(HEAD_BYTES))
        return False

    def _read_file(self, file: str) -> Iterator[Row]:
        with ExitStack() as stack:
            try:
                stream = sys.stdin.buffer if file == STANDARD_INPUT else stack.enter_context(open(file, "rb"))
            except OSError as error:
                if len(self.files) == 1:
                    raise
                yield Row(file, id=file, problem=f"the file cannot be opened: {error.strerror}")
                return
            self._open = stream
            try:
                if file.lower().endswith(ARCHIVE_EXTENSIONS):
                    yield from self._read_archive(file, stream)
                else:
                    yield from self._read_stream(file, stream)
            except (EOFError, zlib.error, gzip.BadGzipFile, tarfile.TarError, zipfile.BadZipFile):
                raise TfradannotError(f"{file} is cut short or damaged: it cannot be decompressed.") from None
            except OSError as error:
                raise TfradannotError(f"{file} cannot be read, and may be damaged: {error.strerror}.") from None

    def _read_archive(self, file: str, stream: IO[bytes]) -> Iterator[Row]:
        skipped = 0
        for name, member in members(file, stream):
            if any(is_hidden(part) for part in name.split("/") if part not in (".", "..")):
                continue
            path = f"{file}/{name}"
            is_image = member and self._is_named_dicom(name) and not is_report(member.peek(HEAD_BYTES))
            if is_image or not self._holds_reports(name):
                skipped += 1
            elif member is None:
                yield Row(path, id=path, problem="the file is a link to something that the archive lacks")
            elif name.lower().endswith(ARCHIVE_EXTENSIONS):
                yield Row(path, id=path, problem="the file is an archive inside an archive: unpack it first")
            else:
                yield from self._read_stream(path, member)
        _warn_of_skipped(file, skipped)

    def _read_stream(self, name: str, stream: Any) -> Iterator[Row]:
        stream = io.BufferedReader(stream, SNIFFED_BYTES)
        if stream.peek(2).startswith(b"\x1f\x8b"):
            stream = io.BufferedReader(gzip.GzipFile(fileobj=stream), SNIFFED_BYTES)
        extension = "." + name.lower().removesuffix(".gz").rpartition(".")[2]
        chosen = self.input_format or _FORMAT_OF_EXTENSION.get(extension)
        if not chosen:
            chosen = format_of_content(stream.peek(SNIFFED_BYTES), self.encoding, self.columns)
            if chosen == "text" and name == STANDARD_INPUT and self.columns.bare_column:
                chosen = "csv"
        if chosen in ("excel", "parquet") and not stream.seekable():
            raise UsageError(f"The {chosen} format cannot be read from a pipe. Give the file's path.")
        try:
            rows = READERS[chosen](Source(name, stream, self.columns, self.encoding, self._encoding_is_chosen))
            yield from whole_reports(rows, allow_gaps=self.columns.line is not None)
        except UsageError as error:
            raise UsageError(f"{name}: {error}.") from None
        except UnicodeError:
            raise TfradannotError(f"{name} is not {self.encoding} text: {ENCODING_HINT}.") from None


def _text_encoding(name: str) -> str:
    try:
        "".encode(name)  # unlike a look-up, this refuses codecs that are not for text
    except LookupError:
        raise UsageError(f"There is no encoding '{name}'. Usual ones are utf-8, cp1252 and utf-16.") from None
    return "utf-8-sig" if codecs.lookup(name).name == "utf-8" else name


def _size(file: str) -> int:
    try:
        return 0 if file == STANDARD_INPUT else os.stat(file).st_size
    except OSError:
        return 0  # opening it gives the cause


def _warn_of_skipped(place: str, count: int) -> None:
    if count:
        logger.warning("%s: %d file(s) of other kinds were not read.", place, count)
