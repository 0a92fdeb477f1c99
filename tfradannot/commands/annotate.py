"""`tfradannot annotate`."""

import os
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tfradannot.commands.models import load_for_command
from tfradannot.commands.options import column_options, model_option

if TYPE_CHECKING:
    from tfradannot.formats.readers import Columns

# Spelled out so that help needs no library import. A test compares them with the readers and writers.
INPUT_FORMATS = ("csv", "excel", "parquet", "json", "text", "openi", "hl7", "dicom")
FORMATS = (
    *("jsonl", "json", "csv", "tsv", "xlsx", "parquet", "chexpert", "chexbert"),
    *("fhir", "fhir-ndjson", "html", "table", "matrix"),
)


@click.command()
@click.argument("paths", nargs=-1, metavar="[INPUT]...")
@click.option("--text", "texts", multiple=True, help="A report to annotate, in place of files.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path),
    help="The file to write.  [default: standard output]",
)
@click.option(
    "--format",
    "output_format",
    type=click.Choice(FORMATS, case_sensitive=False),
    metavar="FORMAT",
    help=f"{', '.join(FORMATS)}.  [default: by the extension of -o; a table on a terminal; jsonl in a pipe]",
)
@model_option
@click.option("--no-relations", is_flag=True, help="Leave out spatial relations, which is faster.")
@click.option("--any-exam", is_flag=True, help="Annotate reports of other examinations too, as if of chest X-rays.")
@click.option("--per-finding", is_flag=True, help="Write a row for each finding, not for each report.")
@click.option("--carry", multiple=True, metavar="NAMES", help="Input columns to copy to the output: date,ward")
@click.option(
    "--sample", "sample_size", type=click.IntRange(1), metavar="N", help="Annotate N reports, drawn at random."
)
@click.option("--seed", type=click.IntRange(0), metavar="N", help="Draw another --sample.  [default: 0]")
@column_options
@click.option(
    "--input-format",
    type=click.Choice(INPUT_FORMATS, case_sensitive=False),
    metavar="FORMAT",
    help=f"{', '.join(INPUT_FORMATS)}.  [default: by extension]",
)
@click.option("--resume/--restart", default=True, show_default=True, help="Go on from an interrupted run, or not.")
def annotate(
    paths: tuple[str, ...],
    texts: tuple[str, ...],
    output: Path | None,
    output_format: str | None,
    model_folders: tuple[Path, ...],
    no_relations: bool,
    any_exam: bool,
    per_finding: bool,
    carry: tuple[str, ...],
    sample_size: int | None,
    seed: int | None,
    columns: "Columns",
    encoding: str | None,
    input_format: str | None,
    resume: bool,
) -> None:
    """Annotate reports in files, folders or standard input (-).

    \b
    tfradannot annotate --text "Small left pleural effusion."
    tfradannot annotate export.xlsx -o labels.csv
    tfradannot annotate reports/ --sample 200 -o review.html
    """
    from tfradannot.formats.console import Console
    from tfradannot.formats.destination import check_destination, earlier_output
    from tfradannot.formats.job import Output, run_job
    from tfradannot.formats.permissions import widest_mode
    from tfradannot.formats.readers import Inputs
    from tfradannot.formats.sampling import sample
    from tfradannot.formats.writers import WRITERS, choose_format
    from tfradannot.runtime import unwinding_on_signals

    if not paths and not texts:
        raise click.UsageError("Give a file, a folder, - for standard input, or --text.")
    if any(" " in path and (path.endswith(".") or "\n" in path) and not os.path.lexists(path) for path in paths):
        raise click.UsageError("That looks like a report, not the name of a file. Write --text before it.")
    if seed is not None and not sample_size:
        raise click.UsageError("--seed needs --sample.")
    output = None if output in (Path("-"), Path("/dev/stdout")) else output
    on_terminal = output is None and sys.stdout.isatty()
    is_matrix = output_format == "matrix"
    output_format = choose_format(output_format, output, on_terminal)
    if on_terminal and WRITERS[output_format].binary:
        raise click.UsageError(f"The {output_format} format is not for a terminal. Name a file with -o.")
    columns = replace(columns, bare_column=output_format == "chexpert")
    carried = tuple(dict.fromkeys(name.strip() for names in carry for name in names.split(",") if name.strip()))
    wanted = Output(output, output_format, carried, per_finding, resume, is_sample=bool(sample_size), matrix=is_matrix)

    relations = not no_relations and WRITERS[output_format].relations
    load_annotator = partial(load_for_command, model_folders, relations, any_exam)

    with unwinding_on_signals(), Console(output) as console:
        inputs = Inputs(
            paths, columns, texts=texts, encoding=encoding, input_format=input_format, is_output=earlier_output(output)
        )
        check_destination(output, inputs.files)
        wanted = replace(wanted, mode=widest_mode(output, inputs.files))
        rows = sample(inputs, sample_size, seed or 0) if sample_size else inputs
        progress = None if on_terminal else console.progress_of(inputs, sample_size)
        tally = run_job(rows, load_annotator, wanted, progress)
        console.summarise(tally)
    if tally.problems:
        raise click.exceptions.Exit(1)
