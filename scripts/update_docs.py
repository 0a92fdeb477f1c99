#!/usr/bin/env python
"""Fill the tables in README.md and docs/*.md from docs/results, and the output that they show by running it."""

import os
from pathlib import Path

import click

from measurements.doc_outputs import with_current_outputs
from measurements.doc_pages import manual_pages
from measurements.doc_tables import with_current_tables
from tfradannot.errors import TfradannotError
from tfradannot.files import atomic_write

ROOT = Path(__file__).resolve().parents[1]


@click.command(help=__doc__)
def main() -> None:
    os.chdir(ROOT)  # the pages' commands name files from here
    try:
        for page in manual_pages(Path()):
            text = page.read_text(encoding="utf-8")
            current = with_current_outputs(page, with_current_tables(page, text, Path("docs/results")))
            if current != text:
                with atomic_write(page) as temporary:
                    temporary.write_text(current, encoding="utf-8")
                click.echo(f"Updated {page}")
    except (TfradannotError, OSError) as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
