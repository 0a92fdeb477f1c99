"""`tfradannot evaluate`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tfradannot.commands.options import column_options, model_option

if TYPE_CHECKING:
    from tfradannot.formats.readers import Columns


@click.command()
@click.option("--data", required=True, help="openi or rad-sprl (their test split), or a labelled file or folder.")
@model_option
@click.option(
    "--predictions",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Score this JSON Lines file or table, from any tool, instead of a model.",
)
@click.option("--test-split", is_flag=True, help="Score only the tenth of --data that training held out.")
@click.option("--resamples", type=click.IntRange(0, 100_000), default=1000, show_default=True, help="Of the bootstrap.")
@column_options
@click.option("--encoding", metavar="NAME", help="The encoding of --data.  [default: utf-8]")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of tables.")
def evaluate(
    data: str,
    model_folders: tuple[Path, ...],
    predictions: Path | None,
    test_split: bool,
    resamples: int,
    columns: "Columns",
    encoding: str | None,
    as_json: bool,
) -> None:
    """Score models, or a predictions file, against labelled reports."""
    from tfradannot.evaluation.display import print_scores
    from tfradannot.evaluation.job import evaluate_source

    scores = evaluate_source(
        data,
        model_folders,
        predictions,
        test_split=test_split,
        resamples=resamples,
        columns=columns,
        encoding=encoding,
    )
    if as_json:
        click.echo(json.dumps(scores, indent=2))
    else:
        print_scores(scores)
