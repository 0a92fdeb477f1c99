#!/usr/bin/env python
"""Measure the bundled spatial tagger, for the docs."""

from pathlib import Path

import click

from tfradannot.errors import TfradannotError
from tfradannot.files import write_json


@click.command(help=__doc__)
@click.option("--data", default="openi", show_default=True, help="Or the path of Open-i's archive.")
@click.option("--out", type=click.Path(path_type=Path), default="docs/results/spatial.json", show_default=True)
def main(data: str, out: Path) -> None:
    from measurements.bundled_tagger import measure_tagger
    from tfradannot.corpora.loading import load_splits
    from tfradannot.models.folder import BUNDLED_MODELS

    try:
        train, _, test = load_splits(data, seed=0)
        labelled = [report for report in test if report.relations is not None]
        write_json(out, measure_tagger(BUNDLED_MODELS["spatial"], labelled, [report.text for report in train]))
    except (TfradannotError, OSError) as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
