"""A folder with every file that the manual's examples name. All the reports are invented."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

ROOT = Path(__file__).parents[2]
# Each report's text and labels. The cohorts of docs/cohorts.md are expected by these ids.
REPORTS = {
    "new": ("New small right pneumothorax.", ["Pneumothorax/right/small"]),
    "larger": ("The left hydropneumothorax has increased in size.", ["Hydropneumothorax/left"]),
    "drained": ("Small left effusion. The left pneumothorax is smaller. Left chest tube in place.", ["Pneumothorax"]),
    "bronchus": ("The endotracheal tube ends in the right main bronchus.", ["Tube, Inserted"]),
    "coiled": ("The PICC is coiled in the axilla.", ["Catheters, Indwelling"]),
    "advised": ("There is a 1.2 cm nodule in the right upper lobe. CT is recommended.", ["Nodule/lung/right"]),
    "tiny": ("There is a 4 mm nodule in the left lower lobe. CT is recommended.", ["Nodule/lung/left"]),
    "undrained": ("Stable 14 mm left upper lobe nodule. Small left effusion.", ["Nodule", "Pleural Effusion/left"]),
    "heart": ("Mild cardiomegaly.", ["Cardiomegaly/mild"]),
    "clear": ("The lungs are clear. No pneumothorax.", []),
}
MESSAGE = "MSH|^~\\&|||||20240101||ORU^R01|1|P|2.4\rOBR|1||A1|^XR CHEST\rOBX|1|TX|||Mild cardiomegaly.\r"
# Tiny models, chosen to load quickly, stand in for those that the examples train.
MODELS = {"mine": "findings", "a": "findings", "b": "spatial", "paper": "paper", "bert": "spatial"}


def write_reports(folder):
    gold = pd.DataFrame([(name, *report) for name, report in REPORTS.items()], columns=["id", "text", "labels"])
    export = gold[["id", "text"]].assign(patient_id=gold.index, procedure="XR CHEST")
    for name in ("export", "references", "generated"):
        export.to_csv(folder / f"{name}.csv", index=False)
    export.to_excel(folder / "export.xlsx", index=False)
    windows = pd.DataFrame({"Nr": ["1"], "Body": ["Mild cardiomegaly – unchanged."]})
    windows.to_csv(folder / "windows.csv", index=False, encoding="cp1252")
    export.text.to_csv(folder / "reports.csv", index=False, header=False)
    export.text.to_csv(folder / "impressions.csv", index=False, header=["Report Impression"])
    (folder / "reports").mkdir()
    (folder / "reports" / "one.txt").write_text("The lungs are clear.")
    (folder / "feed.hl7").write_text(MESSAGE)
    for name in ("gold", "mine"):
        gold.assign(labels=gold.labels.str.join(";")).to_csv(folder / f"{name}.csv", index=False)
    for name in ("gold", "other", "corrected", "review-corrected"):
        (folder / f"{name}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in gold.to_dict("records")))


@pytest.fixture
def users_folder(tmp_path, monkeypatch):
    """The working folder. It has copies of the repository's files, so that no script writes to the real ones."""
    for part in ("docs", "scripts", "tests/data"):
        shutil.copytree(ROOT / part, tmp_path / part)
    for part in ("README.md", "tfradannot/bundled/example.txt"):
        (tmp_path / part).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / part, tmp_path / part)
    for name, fixture in MODELS.items():
        shutil.copytree(ROOT / "tests" / "fixtures" / "format1" / fixture, tmp_path / "runs" / name)
    (tmp_path / "DATA").mkdir()
    write_reports(tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path
