"""The sets on which the bundled models are scored, with who wrote and who labelled each."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tfradannot.corpora.loading import load_reports
from tfradannot.records import LabelledReport

INVENTED = Path(__file__).resolve().parents[2] / "tests" / "data"


class ScoredSet(NamedTuple):
    title: str
    files: tuple[str, ...]
    written_by: str
    labelled_by: str
    use: str
    is_invented: bool = False  # and so in the repository
    keeps: Callable[[LabelledReport], bool] = lambda _: True

    def paths(self, public: Path) -> list[Path]:
        return [(INVENTED if self.is_invented else public) / file for file in self.files]

    def reports(self, public: Path) -> list[LabelledReport]:
        return [report for path in self.paths(public) for report in load_reports(path) if self.keeps(report)]


def is_held_out(report: LabelledReport) -> bool:
    return zlib.crc32(str(report.id).encode()) % 3 == 0


def _invented(title: str, file: str) -> ScoredSet:
    return ScoredSet(title, (file,), "model-written", "model-labelled", "Errors were read", is_invented=True)


_PEOPLE = ScoredSet(
    "People's text",
    ("outside/reports.jsonl",),
    "written by radiologists and clinicians (PARROT's fictional reports, translated; covid-chestxray-dataset; NegEx)",
    "model-labelled twice, blind",
    "Errors were read, except in the held-out third",
)
_OPENI = "written by Indiana University's radiologists"
SETS = {
    "people": _PEOPLE,
    "people_held_out": _PEOPLE._replace(
        title="People's text, held-out third",
        written_by="written by the same people",
        use="Only its scores were seen",
        keeps=is_held_out,
    ),
    "other_exams": ScoredSet(
        "Other examinations",
        ("outside/other_exams.jsonl",),
        "written by radiologists (PARROT)",
        "chosen by pattern as not of a chest radiograph",
        "Errors were read, and it set how readily a report is refused",
    ),
    "openi": ScoredSet(
        "Open-i test", ("openi/test.jsonl",), _OPENI, "labelled by Open-i's coders", "Only its scores were seen"
    ),
    "openi_spatial": ScoredSet(
        "Open-i relations",
        ("openi/validation.jsonl", "openi/test.jsonl"),
        _OPENI,
        "model-labelled",
        "The validation and test splits together; settings were chosen on the first",
        keeps=lambda report: report.relations is not None,
    ),
    "follow_ups": _invented("Invented follow-ups", "follow_ups.jsonl"),
    "hard_probes": _invented("Invented hard probes", "hard_probes.jsonl"),
    "other_hospitals": _invented("Invented reports", "reports.jsonl"),
}
