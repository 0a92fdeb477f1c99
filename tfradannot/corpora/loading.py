"""Labelled reports from whatever `--data` names."""

from pathlib import Path

import msgspec

from tfradannot.corpora.splits import Splits, split_reports
from tfradannot.records import LabelledReport


def load_reports(path: str | Path) -> list[LabelledReport]:
    lines = Path(path).read_bytes().splitlines()
    rows = [{"id": number, **msgspec.json.decode(line)} for number, line in enumerate(lines, 1) if line.strip()]
    return msgspec.convert(rows, list[LabelledReport])


def load_splits(data: str | Path, validation: Path | None = None, *, seed: int, random_split: bool = False) -> Splits:
    if validation is not None:
        return Splits(load_reports(data), load_reports(validation), [])
    return split_reports(load_reports(data), seed=seed, random_split=random_split)
