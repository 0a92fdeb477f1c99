#!/usr/bin/env python
"""Take the README's picture of the review page, on invented reports. It needs Chromium."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from PIL import Image

from tfradannot.commands.annotate import annotate

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "review-page.png"
WIDTH, HEIGHT = 1000, 540
REPORTS = {
    "A1042": "INDICATION: Intubated. Rule out pneumothorax.\n"
    "FINDINGS: The endotracheal tube ends in the right main bronchus. New left lower lobe atelectasis. "
    "No pneumothorax.",
    "A1043": "A 14 mm nodule in the right upper lobe has grown. Possible small left effusion. CT is recommended.",
}


@click.command(help=__doc__)
def main() -> None:
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not chromium:
        raise click.ClickException("Chromium is not on the PATH.")
    with TemporaryDirectory() as folder:
        reports, page, shot = (Path(folder, name) for name in ("reports.json", "review.html", "shot.png"))
        reports.write_text(json.dumps([{"id": name, "text": text} for name, text in REPORTS.items()]))
        annotate.main([str(reports), "--no-relations", "-o", str(page)], standalone_mode=False)
        flags = [
            *("headless", "disable-gpu", "disable-background-networking", "disable-component-update"),
            *("hide-scrollbars", "force-device-scale-factor=2", f"window-size={WIDTH},{HEIGHT}"),
            *(f"user-data-dir={folder}/profile", f"screenshot={shot}"),
            *["no-sandbox"] * (os.geteuid() == 0),  # Chromium has no sandbox for root
        ]
        command = [chromium, *(f"--{flag}" for flag in flags), f"{page.as_uri()}#order=input"]
        subprocess.run(command, check=True, capture_output=True, timeout=120)
        with Image.open(shot) as picture:  # a palette makes the file much smaller
            picture.convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE).save(PICTURE, optimize=True)
    click.echo(PICTURE)


if __name__ == "__main__":
    main()
