"""`tfradannot train`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tfradannot.commands.options import column_options, gold_options

if TYPE_CHECKING:
    from tfradannot.corpora.options import GoldOptions
    from tfradannot.formats.readers import Columns


@click.command()
@click.option(
    "--config", "config_name", help="A config's name, or a YAML file.  [default: default; starter with no --data]"
)
@click.option("--data", help="openi, rad-sprl, or a labelled file or folder.  [default: the bundled sentences]")
@click.option(
    "--validation",
    type=click.Path(exists=True, path_type=Path),
    help="Labelled reports that pick the best epoch.  [default: a tenth of --data]",
)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Model folder.  [default: runs/CONFIG]")
@click.option("--set", "overrides", multiple=True, metavar="KEY=VALUE", help="Change a setting: training.epochs=3")
@click.option("--overwrite", is_flag=True, help="Replace the model in --out.")
@gold_options
@column_options
def train(
    config_name: str | None,
    data: str | None,
    validation: Path | None,
    out: Path | None,
    overrides: tuple[str, ...],
    overwrite: bool,
    options: "GoldOptions",
    columns: "Columns",
    encoding: str | None,
) -> None:
    """Train or fine-tune a model. After an interruption, the same command resumes.

    \b
    tfradannot train --config fine-tune --data corrected.jsonl --out runs/mine
    """
    from tfradannot.models.families import load_config
    from tfradannot.runtime import use_one_thread_per_op, use_plain_kernels
    from tfradannot.training.data import training_data
    from tfradannot.training.run import train_model

    config_name = config_name or ("default" if data else "starter")
    config = load_config(config_name, overrides)
    if config.family in ("findings", "paper", "spatial"):
        use_one_thread_per_op()
        use_plain_kernels()
    out = out or Path("runs") / Path(config_name).stem
    reports = training_data(config, data, validation, columns, encoding, options, partial(click.echo, err=True))
    if data is None:
        click.echo("No --data given: training on the bundled, model-written sentences, offline.", err=True)
    train_model(config, *reports, out, overwrite)
    click.echo(f"Saved. Use it with: tfradannot annotate --model {out} FILE", err=True)
