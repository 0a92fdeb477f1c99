"""Labelled reports from whatever `--data` names: a public corpus, a file, a folder or an archive."""

from pathlib import Path

from msgspec.structs import replace

from tfradannot.corpora.gold import labelled_reports
from tfradannot.corpora.openi import download_openi, fixed_splits, is_openi
from tfradannot.corpora.options import DEFAULTS, GoldOptions
from tfradannot.corpora.splits import Splits, split_reports
from tfradannot.corpora.texts import rows_of, rows_with_texts
from tfradannot.errors import TfradannotError
from tfradannot.formats.readers import Columns
from tfradannot.records import LabelledReport

PUBLIC_CORPORA = ("openi", "rad-sprl")


def load_reports(
    data: str | Path, columns: Columns | None = None, encoding: str | None = None, options: GoldOptions = DEFAULTS
) -> list[LabelledReport]:
    """Every labelled report, in the file's order."""
    return _load(data, columns, encoding, options)[0]


def load_splits(
    data: str | Path,
    validation: Path | None = None,
    *,
    seed: int,
    random_split: bool = False,
    columns: Columns | None = None,
    encoding: str | None = None,
    options: GoldOptions = DEFAULTS,
    by_patient: bool = True,
) -> Splits:
    """Open-i in any of its forms has a fixed split, and other data is split 80/10/10 by `seed`.

    With `validation`, all of a path is for training, but a public corpus still holds out its test split.
    """
    reports, all_openi = _load(data, columns, encoding, options)
    if not by_patient:
        reports = [replace(report, patient=None) for report in reports]
    if validation is not None and data not in PUBLIC_CORPORA:
        splits = Splits(reports, [], [])
    elif not (all_openi and not random_split and all(splits := fixed_splits(reports))):
        splits = split_reports(reports, seed=seed, random_split=random_split)
    if validation is not None:
        splits = splits._replace(validation=load_reports(validation, columns, encoding, options))
    if not splits.train or not splits.validation:
        raise TfradannotError(f"{data} has too few different reports to split. Add more, or give --validation.")
    return splits


def _load(
    data: str | Path, columns: Columns | None, encoding: str | None, options: GoldOptions
) -> tuple[list[LabelledReport], bool]:
    """The reports, and whether all are Open-i's."""
    if data == "rad-sprl" or _is_rad_sprl(Path(data)):
        from tfradannot.corpora.rad_sprl import download_rad_sprl, read_rad_sprl

        return read_rad_sprl(download_rad_sprl() if data == "rad-sprl" else Path(data)), False
    if options.reports and data != "openi":
        rows = rows_with_texts(data, options.reports, columns, encoding)
    else:
        rows = rows_of(download_openi() if data == "openi" else data, columns, encoding)
    return labelled_reports(rows, str(data), options), all(map(is_openi, rows))


def _is_rad_sprl(path: Path) -> bool:
    if path.suffix.lower() != ".xml" or not path.is_file():
        return False
    with path.open("rb") as file:
        return b"<Corpus" in file.read(4096)
