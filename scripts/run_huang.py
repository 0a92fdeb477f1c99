#!/usr/bin/env python
"""Run the experiment of Huang et al. 2019, from data to tables and figures."""

import shutil
from pathlib import Path

import click

from tfradannot.errors import TfradannotError
from tfradannot.runtime import use_plain_kernels


@click.command()
@click.option("--data", help="openi, or a labelled file, folder or archive.  [default: openi]")
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), help="[default: runs/huang or runs/huang-quick]"
)
@click.option("--seeds", type=click.IntRange(1), help="Runs of each model.  [default: 3]")
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="Change a setting of the neural models.")
@click.option("--quick", is_flag=True, help="Try every step offline, with tiny models on invented reports.")
@click.option("--results", type=click.Path(dir_okay=False, path_type=Path), help="Copy huang.json to this file.")
@click.option("--figures/--no-figures", default=True, show_default=True)
def main(
    data: str | None,
    out: Path | None,
    seeds: int | None,
    settings: tuple[str, ...],
    quick: bool,
    results: Path | None,
    figures: bool,
) -> None:
    """Train and score Huang's model and its baselines. Finished runs are skipped, and an interrupted one resumes."""
    use_plain_kernels()
    from tfradannot.experiments.huang.run import full_experiment, quick_experiment

    if quick and (data or seeds):
        raise click.UsageError("--quick has its own data and one seed. Leave out --data and --seeds.")
    out = out or Path("runs/huang-quick" if quick else "runs/huang")
    try:
        experiment = (
            quick_experiment(out, settings) if quick else full_experiment(data or "openi", out, seeds or 3, settings)
        )
        written = experiment.run()
        if results:
            results.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(written, results)
        if figures:
            experiment.draw()
    except (TfradannotError, OSError) as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Finished. The results are in {out}.", err=True)


if __name__ == "__main__":
    main()
