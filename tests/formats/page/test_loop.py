"""docs/correcting.md from end to end, with the bundled model: sample, correct in the page, evaluate, fine-tune."""

import csv
import json
import re
from itertools import product
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from tfradannot.commands.main import main

GUIDE = Path(__file__).parents[3] / "docs" / "correcting.md"
# One department's shorthand for a pleural effusion, which no model can know.
SHORTHAND = "QXV"
USUAL = ["There is a {} QXV.", "A {} QXV is seen.", "QXV on the {}.", "The film shows a {} QXV."]
HELD_OUT = ["We note a {} QXV today.", "Findings: {} QXV.", "A {} QXV is evident."]
OTHERS = ["No pneumothorax.", "Mild cardiomegaly."]
SHORT_TRAINING = [
    "training.batch_size=16",
    "mixture.composed=400",
    "mixture.joined=50",
    "mixture.bundled_sentences=false",
]


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def write_export():
    random = Random(0)
    with Path("export.csv").open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["id", "patient_id", "text"])
        for number in range(400):
            finding = random.choice(USUAL).format(random.choice(["left", "right"]))
            sentences = [finding if number % 2 else "The lungs are clear.", random.choice(OTHERS)]
            rows.writerow([f"r{number}", f"p{number // 2}", f"Film {number}.\n{' '.join(sentences)}"])


def write_held_out():
    rows = [
        {
            "text": f"{wording.format(side)} No pneumothorax.",
            "normal": False,
            "findings": [
                {"status": "present", "label": f"Pleural Effusion/{side}"},
                {"status": "absent", "label": "Pneumothorax"},
            ],
        }
        for wording, side in product(HELD_OUT, ["left", "right"])
    ]
    Path("held-out.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))


def review(page):
    """By keyboard: whatever the model made of the shorthand gives way to an effusion."""
    page.press("j")
    for text in page.texts(".text"):
        if SHORTHAND in text:
            names = page.texts("article:focus .findings b")
            wrong = [row for row, name in enumerate(names) if name not in ("Pneumothorax", "Cardiomegaly")]
            for row in reversed(wrong):
                page.press(*["<UP>"] * len(names), *["<DOWN>"] * (row + 1), "x")
            page.press("n", "pleural eff", "<TAB>", SHORTHAND, "<ENTER>", "l" if "left" in text else "r")
        page.press("c")


@pytest.mark.parametrize("browser", ["chromium"], indirect=True)
def test_corrections_teach_a_model_that_is_better_on_held_out_reports(page):
    commands = re.findall("^tfradannot (.*)", GUIDE.read_text(encoding="utf-8"), re.MULTILINE)
    sample, evaluate, fine_tune, compare = (command.split() for command in commands)
    write_export()
    write_held_out()

    run(*sample, "--sample", 40)
    page.open("review.html")
    review(page)
    assert page.text("#progress") == "40 of 40 confirmed"
    corrected = sum(SHORTHAND in row["text"] for row in page.gold().values())

    assert "Pleural Effusion" in run(*evaluate)
    with Path("errors.csv").open(encoding="utf-8-sig", newline="") as file:
        assert len({row["id"] for row in csv.DictReader(file) if SHORTHAND in row["text"]}) == corrected > 10

    run(*fine_tune, *(f"--set={setting}" for setting in SHORT_TRAINING))
    before, after = json.loads(run(*compare, "--data", "held-out.jsonl", "--json"))["models"].values()
    assert (after["reports"], after["absent_f1"]) == (6, 100)
    assert before["exact_label_f1"] < 50
    assert after["exact_label_f1"] >= 80
