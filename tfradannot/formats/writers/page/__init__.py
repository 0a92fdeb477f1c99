"""The review page's parts: its cards and vocabulary, and the styles and scripts that go into the one file."""

from importlib.resources import files


def asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")
