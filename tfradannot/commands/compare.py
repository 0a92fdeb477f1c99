"""`tfradannot compare`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from tfradannot.commands.models import load_for_command
from tfradannot.commands.options import column_options, model_option

if TYPE_CHECKING:
    from tfradannot.formats.readers import Columns

TITLES = {
    "chexpert14_micro_f1": "14 observations, micro F1",
    "chexpert14_macro_f1": "14 observations, macro F1",
    "chexpert5_micro_f1": "5 observations, micro F1",
    "chexpert5_macro_f1": "5 observations, macro F1",
    "finding_f1": "Findings with side, place and change, F1",
}


@click.command()
@click.argument("reference")
@click.argument("generated")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A .csv, .tsv or .jsonl file for the score of each pair.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the scores as JSON.")
@click.option(
    "--uncertain",
    type=click.Choice(["positive", "negative"]),
    default="positive",
    show_default=True,
    help="What an uncertain finding counts as.",
)
@model_option
@column_options
def compare(
    reference: str,
    generated: str,
    output: Path | None,
    as_json: bool,
    uncertain: Literal["positive", "negative"],
    model_folders: tuple[Path, ...],
    columns: "Columns",
    encoding: str | None,
) -> None:
    """Score GENERATED reports against REFERENCE reports.

    Each is a file or folder that `annotate` can read. Reports are paired by id, or by row if they have none.
    """
    from tfradannot.evaluation.comparing import compare_texts, pair_problem, paired
    from tfradannot.formats.permissions import widest_mode
    from tfradannot.formats.readers import Inputs
    from tfradannot.formats.side_files import check_side_file, write_side_file

    inputs = [Inputs(path, columns, encoding=encoding) for path in (reference, generated)]
    files = [*inputs[0].files, *inputs[1].files]
    if output:
        check_side_file(output, files, "-o")
    references = list(inputs[0])
    others = paired(references, list(inputs[1]))
    annotator = load_for_command(model_folders, relations=False)
    exams = ((one.exam, other.exam) for one, other in zip(references, others, strict=True))
    scores = compare_texts([row.text for row in references], [row.text for row in others], uncertain, annotator, exams)
    pairs = scores.pop("pairs")
    if output:
        # A row that could not be read keeps the file's own reason, and not that its text is empty.
        rows = (
            (one.id, pair["finding_f1"], pair_problem(one.problem, other.problem) or pair["problem"])
            for pair, one, other in zip(pairs, references, others, strict=True)
        )
        write_side_file(output, ("id", "finding_f1", "problem"), rows, widest_mode(output, files))
    if as_json:
        click.echo(json.dumps(scores, indent=2))
        return
    for key, title in TITLES.items():
        low, high = scores["intervals"][key] or (None, None)
        click.echo(f"{title:42}" + ("    -" if scores[key] is None else f"{scores[key]:5.1f}  ({low}-{high})"))
    click.echo(
        f"\n{scores['reports']:,} pairs, of which {scores['unreadable']:,} could not be read and match nothing. "
        f"Uncertain counts as {uncertain}.\n"
        "Percentages with 95% intervals, from tfradannot's labels: not CheXbert's numbers."
    )
