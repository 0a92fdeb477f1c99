"""The pages of the manual, and the blocks in them that a script writes."""

import re
from collections.abc import Callable
from pathlib import Path

from tfradannot.errors import TfradannotError


def manual_pages(root: Path) -> list[Path]:
    return [root / "README.md", *sorted(root.glob("docs/*.md"))]


def with_blocks(page: Path, text: str, kind: str, write: Callable[[str], str]) -> str:
    """`text` with `write(NAME)` between each `<!-- KIND: NAME -->` and its `<!-- /KIND -->`."""
    opening = rf"<!--\s*{kind}:"
    block = re.compile(rf"(<!-- {kind}: ([^\n]+?) -->)(?:(?!{opening}).)*?(<!-- /{kind} -->)", re.DOTALL)
    if len(block.findall(text)) != len(re.findall(opening, text)):
        raise TfradannotError(f"{page} has a block that is not between <!-- {kind}: NAME --> and <!-- /{kind} -->.")
    return block.sub(lambda found: f"{found[1]}\n\n{write(found[2])}\n\n{found[3]}", text)
