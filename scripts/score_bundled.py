#!/usr/bin/env python
"""Measure the bundled models beside another labeller, for the docs."""

import shlex
from pathlib import Path

import click

from tfradannot.errors import TfradannotError
from tfradannot.files import write_json


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--peer", required=True, help="A command that takes INPUT.jsonl OUTPUT.jsonl as its last arguments.")
@click.option("--peer-name", default="medspaCy", show_default=True)
@click.option("--peer-cache", type=click.Path(file_okay=False, path_type=Path), help="Keep the peer's answers here.")
@click.option("--model", "models", multiple=True, type=click.Path(path_type=Path), help="In place of a bundled model.")
@click.option("--out", type=click.Path(path_type=Path), default="docs/results/default.json", show_default=True)
def main(data: Path, peer: str, peer_name: str, peer_cache: Path | None, models: tuple[Path, ...], out: Path) -> None:
    """Score the public sets in openi/ and outside/ of the folder DATA, and the invented ones in tests/data."""
    from measurements.bundled_scores import Peer, score_bundled

    try:
        results = score_bundled(data, Peer(peer_name, shlex.split(peer), peer_cache), models)
    except (TfradannotError, OSError) as error:
        raise click.ClickException(str(error)) from None
    write_json(out, results)


if __name__ == "__main__":
    main()
