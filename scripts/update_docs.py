#!/usr/bin/env python
"""Fill the tables in README.md and docs/*.md from docs/results."""

from pathlib import Path

import click

from measurements.doc_tables import stale_pages
from tfradannot.errors import TfradannotError
from tfradannot.files import atomic_write

ROOT = Path(__file__).resolve().parents[1]


@click.command(help=__doc__)
def main() -> None:
    try:
        pages = stale_pages(ROOT)
    except (TfradannotError, OSError) as error:
        raise click.ClickException(str(error)) from None
    for page, text in pages.items():
        with atomic_write(page) as temporary:
            temporary.write_text(text, encoding="utf-8")
        click.echo(f"Updated {page.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
