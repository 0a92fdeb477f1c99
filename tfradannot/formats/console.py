"""What a run says on standard error: warnings, progress and the closing count. Never report text or control codes."""

import logging
import sys
from collections.abc import Callable
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from tfradannot.errors import TfradannotError
from tfradannot.formats.job import Tally
from tfradannot.formats.journal import journal_path
from tfradannot.formats.readers import Inputs
from tfradannot.formats.writers.values import printable

if TYPE_CHECKING:
    from rich.progress import Progress

_logger = logging.getLogger("tfradannot.formats")


class Console(logging.Handler):
    def __init__(self, output: Path | None) -> None:
        super().__init__()
        self._output = output
        self._bar: Progress | None = None

    def __enter__(self) -> "Console":
        _logger.addHandler(self)
        _logger.propagate = False
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        _logger.removeHandler(self)
        _logger.propagate = True
        self._stop_bar()
        if isinstance(error, TfradannotError):
            error.args = (printable(str(error)),)  # it may name a file or a sheet
        if error and self._output and (journal := journal_path(self._output.resolve())).exists():
            _say(f"{self._output} was not written. The same command resumes from {journal.name}.")

    def emit(self, record: logging.LogRecord) -> None:
        _say(record.getMessage())

    def progress_of(self, inputs: Inputs, sample_size: int | None) -> Callable[[Tally], None] | None:
        """A bar, if there is a terminal to draw it on. It appears once the first batch is done."""
        if not sys.stderr.isatty():
            return None

        def update(tally: Tally) -> None:
            if self._bar is None:
                self._bar = _start_bar(inputs.size or None)
            taken = min(inputs.rows_read, sample_size or inputs.rows_read)  # reading runs ahead of annotating
            done = inputs.bytes_read * tally.reports / taken
            self._bar.update(self._bar.task_ids[0], completed=done, description=_reports(tally.reports))

        return update

    def summarise(self, tally: Tally) -> None:
        self._stop_bar()
        for line in tally.first_problems:
            _say(line)
        if tally.resumed:
            _say(f"Resumed after {_reports(tally.resumed)}.")
        if self._output:
            _say(f"Wrote {_reports(tally.reports)} to {self._output}.")
        if tally.problems:
            listed = len(tally.first_problems)
            more = f" The first {listed} are listed above." if listed < tally.problems else ""
            _say(f"{tally.problems:,} of {_reports(tally.reports)} could not be annotated.{more}")

    def _stop_bar(self) -> None:
        if self._bar:
            self._bar.stop()


def _start_bar(total: int | None) -> "Progress":
    import rich.console
    import rich.progress

    console = rich.console.Console(stderr=True)
    bar = rich.progress.Progress(console=console, transient=True, redirect_stdout=False, refresh_per_second=2)
    bar.add_task("", total=total)
    bar.start()
    return bar


def _reports(count: int) -> str:
    return f"{count:,} report{'' if count == 1 else 's'}"


def _say(message: str) -> None:
    print(printable(message), file=sys.stderr)
