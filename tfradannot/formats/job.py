"""A streaming run: rows in, one result out for each, in order, with only a few batches in memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Protocol

import msgspec

from tfradannot.batches import Batch, in_batches
from tfradannot.errors import TfradannotError, UsageError
from tfradannot.formats.carrying import carried_values, check_carried
from tfradannot.formats.destination import PrintableStream, is_replaceable, open_destination
from tfradannot.formats.journal import Journal, open_journal
from tfradannot.formats.readers import Row
from tfradannot.formats.writers import WRITERS
from tfradannot.formats.writers.base import Contents, Result
from tfradannot.knowledge.vocabulary import UNREAD

LISTED_PROBLEMS = 10


class JsonAnnotator(Protocol):
    """The part of `Annotator` that a job needs."""

    @property
    def fields(self) -> tuple[str, ...]: ...

    @property
    def fingerprint(self) -> str: ...

    def annotate_json(self, batches: Iterable[Batch]) -> Iterator[list[bytes]]: ...


@dataclass(frozen=True)
class Output:
    """What to write, and where. A `path` of None is standard output."""

    path: Path | None = None
    format: str = "jsonl"
    carry: tuple[str, ...] = ()
    per_finding: bool = False
    resume: bool = True
    mode: int = 0o666  # the most permissions that the file may have
    is_sample: bool = False
    matrix: bool = False

    def __post_init__(self) -> None:
        if self.matrix and self.per_finding:
            raise UsageError("A matrix has a row for each report, so it does not go with --per-finding.")
        writer = WRITERS[self.format]
        if self.per_finding and not writer.tabular:
            tabular = ", ".join(name for name, each in WRITERS.items() if each.tabular)
            raise UsageError(f"--per-finding needs one of these formats: {tabular}.")
        if self.format == "xlsx" and self.path and self.path.suffix.lower() == ".gz":
            raise UsageError("A workbook is already compressed. Leave .gz off its name.")
        if self.carry and not writer.carries:
            raise UsageError(f"The {self.format} format has no room for --carry.")


@dataclass
class Tally:
    reports: int = 0
    resumed: int = 0
    problems: int = 0
    first_problems: list[str] = field(default_factory=list)  # place and cause; never the text


class _Problem(msgspec.Struct, gc=False):
    problem: str | None = None


_decode_problem = msgspec.json.Decoder(_Problem).decode


def run_job(
    rows: Iterable[Row],
    load_annotator: Callable[[], JsonAnnotator],
    output: Output,
    on_progress: Callable[[Tally], None] | None = None,
) -> Tally:
    """Annotate and write every row. The first batch is read before the models load, so bad input fails at once."""
    results = (Result(row, b"", carried_values(row, output.carry) if output.carry else []) for row in rows)
    batches = in_batches(results, lambda result: len(result.row.text))
    first = next(batches, None)
    if first is None:
        raise TfradannotError("The input holds no reports, so nothing was written.")
    check_carried((result.row for result in first), output.carry)
    annotator = load_annotator()

    tally = Tally()
    with ExitStack() as stack:
        journal = None
        if output.path is not None and is_replaceable(output.path):
            journal = stack.enter_context(open_journal(output.path.resolve(), annotator.fingerprint, output.resume))
        stream = stack.enter_context(open_destination(output.path, output.mode))
        guarded = PrintableStream(stream) if stream.isatty() and output.format != "table" else stream
        contents = Contents(annotator.fields, output.carry, output.per_finding, output.is_sample, output.matrix)
        writer = WRITERS[output.format](guarded, contents)
        try:
            for batch, lines in _annotated(chain([first], batches), annotator, journal, tally):
                _complete(batch, lines, annotator.fields, tally)
                writer.write(batch)
                stream.flush()
                if on_progress:
                    on_progress(tally)
            writer.finish()
            stream.flush()
        except BaseException:
            with suppress(Exception):  # the first error is the one to report
                writer.abandon()
            raise
    return tally


def _reports(batch: list[Result]) -> Batch:
    return [(result.row.text, result.row.exam) for result in batch]


def _annotated(
    batches: Iterator[list[Result]], annotator: JsonAnnotator, journal: Journal | None, tally: Tally
) -> Iterator[tuple[list[Result], list[bytes]]]:
    if journal:
        for batch in batches:
            if (stored := journal.replay(_reports(batch))) is None:
                batches = chain([batch], batches)
                break
            tally.resumed += len(batch)
            yield batch, stored

    waiting: deque[list[Result]] = deque()  # the annotator reads ahead, to keep every core busy

    def submit() -> Iterator[Batch]:
        for batch in batches:
            waiting.append(batch)
            yield _reports(batch)

    for lines in annotator.annotate_json(submit()):
        batch = waiting.popleft()
        if journal:
            journal.append(_reports(batch), lines)
        yield batch, lines


def _complete(batch: list[Result], lines: list[bytes], fields: tuple[str, ...], tally: Tally) -> None:
    """Give each result its record. A row that could not be read gets its own problem, whatever the models said."""
    for result, line in zip(batch, lines, strict=True):
        row = result.row
        if row.problem:
            line = msgspec.json.encode({name: UNREAD[name] for name in fields} | {"problem": row.decoded(row.problem)})
        result.json = line
        if problem := _decode_problem(line).problem:
            tally.problems += 1
            if len(tally.first_problems) < LISTED_PROBLEMS:
                tally.first_problems.append(f"{row.place}: {problem}")
    tally.reports += len(batch)
