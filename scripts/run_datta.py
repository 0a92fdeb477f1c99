#!/usr/bin/env python
"""Run the experiment of Datta et al. 2020, from data to tables and figures."""

import shutil
from pathlib import Path

import click

from tfradannot.errors import TfradannotError


@click.command()
@click.option("--data", multiple=True, help="rad-sprl, openi, or a labelled file; repeat to join.  [default: rad-sprl]")
@click.option("--config", "configs", multiple=True, help="A name or a YAML file.  [default: bilstm-crf, bert, xlnet]")
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), help="[default: runs/datta or runs/datta-quick]"
)
@click.option("--folds", type=click.IntRange(3), default=10, show_default=True)
@click.option("--repeats", type=click.IntRange(1), default=5, show_default=True, help="Different cuts into folds.")
@click.option("--stop-after", type=click.IntRange(1), help="Run only this many folds of each config.")
@click.option("--sweep-negatives", is_flag=True, help="Also try 1 to 6 negative sentences for each positive one.")
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="Change a setting of every config.")
@click.option("--quick", is_flag=True, help="Try every step offline, with a tiny model on invented sentences.")
@click.option("--results", type=click.Path(dir_okay=False, path_type=Path), help="Copy datta.json to this file.")
def main(
    data: tuple[str, ...],
    configs: tuple[str, ...],
    out: Path | None,
    folds: int,
    repeats: int,
    stop_after: int | None,
    sweep_negatives: bool,
    settings: tuple[str, ...],
    quick: bool,
    results: Path | None,
) -> None:
    """Cross-validate spatial taggers. Finished folds are skipped, and an interrupted one resumes."""
    from tfradannot.experiments.datta.run import PAPER_CONFIGS, load_corpus, run_datta, run_quickly

    if quick and (data or configs or stop_after or (folds, repeats) != (10, 5)):
        raise click.UsageError("--quick has its own data, config and folds. Leave out those options.")
    out = out or Path("runs/datta-quick" if quick else "runs/datta")
    try:
        if quick:
            written = run_quickly(out, settings, sweep_negatives)
        else:
            corpus = load_corpus(data or ["rad-sprl"])
            written = run_datta(
                corpus, configs or PAPER_CONFIGS, out, settings, folds, repeats, stop_after, sweep_negatives
            )
        if results:
            results.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(written, results)
    except (TfradannotError, OSError) as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Finished. The tables are in {out / 'tables'}.", err=True)


if __name__ == "__main__":
    main()
