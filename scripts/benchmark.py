#!/usr/bin/env python
"""Measure the speed and memory of the bundled models, beside other labellers."""

import shlex
from pathlib import Path

import click

from measurements.benchmark.parts import PARTS
from measurements.benchmark.running import run_benchmark
from measurements.benchmark.tables import SPEED_TABLES
from tfradannot.errors import TfradannotError

RESULTS = Path(__file__).resolve().parents[1] / "docs" / "results" / "speed.json"


def parse_peers(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> dict[str, list[str]]:
    peers = {name: shlex.split(command) for name, _, command in (value.partition("=") for value in values)}
    if not all(peers.values()):
        raise click.BadParameter("Write NAME=COMMAND, as in medspaCy='python medspacy_peer.py'.")
    return peers


@click.command(help=__doc__)
@click.option("--openi", default="openi", metavar="PATH", help="Open-i's reports.  [default: download them]")
@click.option("--prose", type=click.Path(exists=True, path_type=Path), help="Further reports that people wrote.")
@click.option(
    "--peer",
    "peers",
    multiple=True,
    metavar="NAME=COMMAND",
    callback=parse_peers,
    help="A labeller whose command takes INPUT.jsonl OUTPUT.jsonl as its last arguments.",
)
@click.option("--only", multiple=True, type=click.Choice(list(PARTS)), help="Run this part, and keep the others.")
@click.option("--quick", is_flag=True, help="A trial on small inputs.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="[default: docs/results/speed.json; runs/speed.json with --quick]",
)
def main(
    openi: str, prose: Path | None, peers: dict[str, list[str]], only: tuple[str, ...], quick: bool, out: Path | None
) -> None:
    out = out or (Path("runs/speed.json") if quick else RESULTS)
    try:
        results = run_benchmark(
            only or list(PARTS),
            out,
            openi=openi,
            prose=prose,
            peers=peers,
            quick=quick,
            say=lambda line: click.echo(line, err=True),
        )
    except (TfradannotError, OSError) as error:
        raise click.ClickException(str(error)) from None
    for table in (make(results) for make in SPEED_TABLES.values()):
        if table.rows:
            click.echo(f"## {table.title}\n\n{table.markdown()}\n")


if __name__ == "__main__":
    main()
