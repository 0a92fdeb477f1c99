import html
import re

import pytest

from tfradannot.evaluation.rewrites import MANGLINGS, REWRITES
from tfradannot.evaluation.robustness import robustness
from tfradannot.records import Record

REPORT = (
    "INDICATION: Cough, day {}.\n"
    "FINDINGS: A 1.5 cm nodule lies on the left. Right scar/atelectasis. No effusion.\n"
    "IMPRESSION: 1. Nodule. 2. No edema."
)
REPORTS = [REPORT.format(day) for day in range(40)]


def test_robustness_tells_changed_labels_from_changed_headings_and_verdicts():
    def annotate(texts):
        return [Record(labels=["Mass/left" if "left mass" in t else "Mass"] * ("mass" in t)) for t in texts]

    results = robustness(annotate, ["A left mass.", "x" * 52 + " left mass.", "Clear.\nNormal", "Clear"])
    keys = ("altered_texts", "unchanged", "same_headings", "turned_normal")
    assert {name: tuple(results[name][key] for key in keys) for name in REWRITES} == {
        "capitals": (4, 50, 50, 2),
        "wrapped": (1, 75, 100, 0),
        "crlf": (1, 100, 100, 0),
        "no_last_full_stop": (2, 100, 100, 0),
    }


@pytest.mark.parametrize("name", sorted(MANGLINGS.keys() - {"dotted_abbreviations"}))
def test_a_mangling_alters_the_text_and_keeps_its_statements_in_order(name):
    statements = "Cough, day.*A 1.5 cm nodule lies on the left.*Right scar/atelectasis.*No effusion.*Nodule.*No edema"
    for report in REPORTS:
        mangled = MANGLINGS[name](report)
        assert report != mangled == MANGLINGS[name](report)
        unescaped = re.sub(r"(\\r)?\\n|\\\.br\\|_x000D_", " ", html.unescape(mangled))
        assert re.search(statements, " ".join(unescaped.split()))


@pytest.mark.parametrize("name", [name for name in MANGLINGS if name.endswith("_headers")])
def test_no_usual_header_is_left(name):
    assert not re.search(r"\b(INDICATION|FINDINGS|IMPRESSION):", " ".join(map(MANGLINGS[name], REPORTS)))


def test_list_marks_replace_full_stops_and_old_numbers():
    lists = "\n".join(map(MANGLINGS["list_marks"], REPORTS))
    assert re.search(r"IMPRESSION:\s[*-] Nodule\s[*-] No edema$", lists, re.MULTILINE)


def test_an_abbreviation_keeps_its_capital_and_shares_the_last_full_stop():
    assert MANGLINGS["dotted_abbreviations"]("Right scar, on the left. Bright.") == "Rt. scar, on the lt. Bright."
