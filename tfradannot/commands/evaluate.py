"""`tfradannot evaluate`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tfradannot.commands.options import column_options, gold_options, model_option

if TYPE_CHECKING:
    from tfradannot.corpora.options import GoldOptions
    from tfradannot.formats.readers import Columns


@click.command()
@click.option("--data", required=True, help="openi or rad-sprl (their test split), or a labelled file or folder.")
@model_option
@click.option("--with-bundled", is_flag=True, help="Show the bundled models first, for a before and after.")
@click.option(
    "--predictions",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Score this JSON Lines file or table, from any tool, instead of a model.",
)
@click.option(
    "--errors",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Write each disagreement, with its report, to this .csv, .tsv or .jsonl file.",
)
@click.option("--full", is_flag=True, help="Show every finding, and the papers' measures.")
@click.option("--include-trained", is_flag=True, help="Also score the reports that a model was trained on.")
@click.option("--test-split", is_flag=True, help="Score only the tenth of --data that training held out.")
@click.option(
    "--resamples",
    type=click.IntRange(0, 100_000),
    default=1000,
    show_default=True,
    metavar="N",
    help="Bootstrap resamples for the 95% intervals. 0 skips the intervals.",
)
@gold_options
@column_options
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of tables.")
def evaluate(
    data: str,
    model_folders: tuple[Path, ...],
    with_bundled: bool,
    predictions: Path | None,
    errors: Path | None,
    full: bool,
    include_trained: bool,
    test_split: bool,
    resamples: int,
    options: "GoldOptions",
    columns: "Columns",
    encoding: str | None,
    as_json: bool,
) -> None:
    """Score models, or a predictions file, against labelled reports.

    Several models of one kind are shown side by side.
    """
    from tfradannot.evaluation.job import evaluate_source
    from tfradannot.evaluation.overview import print_results

    scores = evaluate_source(
        data,
        model_folders,
        predictions,
        with_bundled=with_bundled,
        errors=errors,
        test_split=test_split,
        include_trained=include_trained,
        resamples=resamples,
        columns=columns,
        encoding=encoding,
        options=options,
    )
    if as_json:
        click.echo(json.dumps(scores, indent=2))
    else:
        print_results(scores, full)
