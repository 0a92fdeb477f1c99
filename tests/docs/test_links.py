"""Relative links, their anchors, and pictures."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = sorted(page for folder in ("", "docs/", "tests/**/", "tfradannot/**/") for page in ROOT.glob(f"{folder}*.md"))


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links(page):
    """Each relative link's file and anchor."""
    parts = (part for token in tokens(page) for part in token.children or [])
    urls = (urlsplit(target) for part in parts if (target := part.attrs.get("href") or part.attrs.get("src")))
    relative = (url for url in urls if not url.scheme)
    return [((page.parent / (unquote(url.path) or page.name)).resolve(), url.fragment) for url in relative]


def anchors(page):
    """As GitHub makes them of headings."""
    found = tokens(page)
    titles = (found[index + 1].content for index, token in enumerate(found) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def broken_links(page):
    return [
        (path, anchor) for path, anchor in links(page) if not path.exists() or (anchor and anchor not in anchors(path))
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    assert broken_links(page) == []


def test_a_missing_file_picture_or_anchor_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# What's `new`?\n\n[a](#whats-new) [b](#old) ![c](c.png)\n\n| A |\n| - |\n| [d](d.md) |")
    assert broken_links(page) == [(page, "old"), (tmp_path / "c.png", ""), (tmp_path / "d.md", "")]


def test_the_readme_leads_to_every_page():
    assert set(ROOT.resolve().glob("docs/*.md")) <= {path for path, _ in links(ROOT / "README.md")}
