"""`tfradannot figures`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tfradannot.commands.options import column_options

if TYPE_CHECKING:
    from tfradannot.formats.readers import Columns


@click.command(short_help="Draw the papers' figures and tables.")
@click.option("--data", required=True, help="openi or rad-sprl (their test split), or a labelled file or folder.")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder to write to.")
@click.option(
    "--model",
    "model_arguments",
    multiple=True,
    metavar="[NAME=]DIR",
    help="A model folder, or a folder of one model's seeds. Repeat it to compare models. "
    "It replaces the bundled model of its kind.",
)
@click.option("--with-bundled", is_flag=True, help="Show the bundled models beside those given.")
@click.option("--only", multiple=True, metavar="NAME", help="Just this figure or table. A pattern too: 'huang_*'")
@click.option("--no-tables", is_flag=True, help="Draw the figures alone.")
@click.option("--example", "example_ids", multiple=True, metavar="ID", help="A report to quote. Repeat it for more.")
@click.option("--invented", is_flag=True, help="Quote invented reports, so that no figure shows the text of --data.")
@click.option("--format", "formats", multiple=True, type=click.Choice(["png", "pdf"]), help="[default: both]")
@click.option("--dpi", type=click.IntRange(50, 600), default=200, show_default=True, help="The PNG files' resolution.")
@click.option("--test-split", is_flag=True, help="Use only the tenth of --data that training held out.")
@column_options
def figures(
    data: str,
    out: Path,
    model_arguments: tuple[str, ...],
    with_bundled: bool,
    only: tuple[str, ...],
    no_tables: bool,
    example_ids: tuple[str, ...],
    invented: bool,
    formats: tuple[str, ...],
    dpi: int,
    test_split: bool,
    columns: "Columns",
    encoding: str | None,
) -> None:
    """Draw the papers' figures and tables, as far as the models and the data allow."""
    from tfradannot.figures import sources
    from tfradannot.figures.catalogue import FIGURE_FORMATS, QUOTING, TABLES, select
    from tfradannot.figures.job import draw_figures

    if invented and example_ids:
        raise click.UsageError("Give --example or --invented, not both.")
    names = [name for name in select(only) if not (no_tables and name in TABLES)]
    if not names:
        raise click.UsageError("--only names nothing but tables, which --no-tables leaves out.")
    given = sources.named_folders(model_arguments)
    reports = sources.held_out_reports(data, given, test_split, columns, encoding)
    examples = sources.invented_reports() if invented else sources.reports_by_id(reports, example_ids)
    models = sources.with_bundled(given, both=with_bundled)
    from tfradannot.experiments.datta.corpus import corpus_statistics  # imports TensorFlow, so only after the checks
    from tfradannot.experiments.datta.tables import STATISTICS

    spatial = [report for report in reports if report.relations is not None]
    counts = {STATISTICS[key]: count for key, count in corpus_statistics(spatial).items()} if spatial else None
    written, left_out = draw_figures(
        reports,
        models,
        out,
        only=names,
        examples=examples,
        corpus_counts=counts,
        formats=formats or FIGURE_FORMATS,
        dpi=dpi,
    )
    for paths in written.values():
        click.echo("\n".join(map(str, paths)))
    for name, reason in left_out.items():
        click.echo(f"Left out {name}: {reason}.", err=True)
    if not written:
        raise click.ClickException("Nothing could be drawn.")
    if not invented and (quoting := [name for name in QUOTING if name in written]):
        click.echo(f"These quote reports of {data}, which --invented avoids: {', '.join(quoting)}.", err=True)
