"""`tfradannot export`."""

from pathlib import Path

import click

from tfradannot.commands.options import model_option


@click.command()
@click.option(
    "--out",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder of versions. The export goes to DIR/<next version>.",
)
@model_option
@click.option("--no-relations", is_flag=True, help="Leave out spatial relations, which is faster.")
@click.option("--any-exam", is_flag=True, help="Annotate reports of other examinations too.")
def export(out: Path, model_folders: tuple[Path, ...], no_relations: bool, any_exam: bool) -> None:
    """Write a SavedModel for TF Serving, and print its folder."""
    from tfradannot.pipeline.loading import load_models

    models = load_models(model_folders, relations=not no_relations)

    from tfradannot.pipeline.export import export_models  # imports TensorFlow, so it follows the quiet start

    click.echo(export_models(models, out, any_exam))
