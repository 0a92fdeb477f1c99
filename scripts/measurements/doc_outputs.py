"""Keeps the output that the manual shows equal to what its commands print."""

import shlex
from pathlib import Path

from click.testing import CliRunner

from measurements.doc_pages import with_blocks
from tfradannot.commands.main import main
from tfradannot.errors import TfradannotError

COLUMNS = 100  # as many as a rendered page shows without scrolling


def with_current_outputs(page: Path, text: str) -> str:
    """Runs `tfradannot ARGUMENTS` in the working folder for each `<!-- output: ARGUMENTS -->`."""

    def output(arguments: str) -> str:
        result = CliRunner().invoke(main, shlex.split(arguments), env={"COLUMNS": str(COLUMNS)}, catch_exceptions=False)
        if result.exit_code:
            raise TfradannotError(f"{page} shows `tfradannot {arguments}`, which fails: {result.stderr.strip()}")
        lines = [line.rstrip() for line in result.stdout.splitlines() if line.strip()]
        return "\n".join(["```text", *lines, "```"])

    return with_blocks(page, text, "output", output)
