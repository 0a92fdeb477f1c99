"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

model_option = click.option(
    "--model",
    "model_folders",
    multiple=True,
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="A folder that `train` wrote. It replaces the bundled model of its kind: labels, spatial or reader.",
)

_COLUMN_HELP = {
    "id": "The column of ids.",
    "text": "The column of whole reports, or several to join: body,addendum",
    "indication": "The column of indications.",
    "findings": "The column of findings sections.",
    "impression": "The column of impressions.",
    "exam": "The column that names the examination.",
    "line": "The column of line numbers, where a report has a row for each line.",
}


def gold_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that describe labelled data. The command receives them as one `options` argument."""

    @click.option(
        "--reports",
        type=click.Path(exists=True, path_type=Path),
        help="The file that was annotated, if --data has no text. The column options then describe it.",
    )
    @click.option(
        "--only", multiple=True, metavar="FINDING", help="If --data labels only some findings, name each of them."
    )
    @click.option(
        "--new-label",
        multiple=True,
        metavar="NAME",
        help="Accept a heading or qualifier of your own in --data. Repeat it, or give 'all'.",
    )
    @click.option(
        "--patient-column", metavar="NAME", help="The column of patient ids. A patient's reports stay in one split."
    )
    @wraps(command)
    def with_gold_options(
        *,
        reports: Path | None,
        only: tuple[str, ...],
        new_label: tuple[str, ...],
        patient_column: str | None,
        **rest: Any,
    ) -> None:
        from tfradannot.corpora.options import GoldOptions

        command(options=GoldOptions(reports, only, new_label, patient_column), **rest)

    return with_gold_options


def column_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that say how to read reports. The command receives them as `columns` and `encoding`."""

    @wraps(command)
    def with_columns(*, no_header: bool, sheet: str | None, **arguments: Any) -> None:
        from tfradannot.formats.readers import Columns

        names = {name: arguments.pop(f"{name}_column") for name in _COLUMN_HELP}
        if names["text"] and (names["findings"] or names["impression"]):
            raise click.UsageError("Give either --text-column, or --findings-column and --impression-column.")
        command(columns=Columns(**names, header=not no_header, sheet=sheet), **arguments)

    options = [
        *(click.option(f"--{name}-column", metavar="NAME", help=text) for name, text in _COLUMN_HELP.items()),
        click.option("--no-header", is_flag=True, help="The first row is a report. Columns are named 1, 2, 3..."),
        click.option("--sheet", metavar="NAME", help="The Excel sheet.  [default: all that hold reports]"),
        click.option("--encoding", metavar="NAME", help="The reports' encoding, such as cp1252.  [default: utf-8]"),
    ]
    decorated: Callable[..., None] = with_columns
    for option in reversed(options):
        decorated = option(decorated)
    return decorated
