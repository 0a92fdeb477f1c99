"""The bundled models beside a peer labeller, on Open-i's test split and on other hospitals' reports."""

import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

import tfradannot
from tfradannot.corpora.loading import load_reports
from tfradannot.errors import TfradannotError
from tfradannot.evaluation.predictions import read_predictions
from tfradannot.evaluation.robustness import robustness
from tfradannot.evaluation.scoring import evaluate
from tfradannot.files import sha256
from tfradannot.metrics.measure import RESAMPLES
from tfradannot.models.folder import BUNDLED_MODELS, WEIGHTS, read_manifest
from tfradannot.records import LabelledReport, Record

SETS = {"openi": "openi/test.jsonl", "other_hospitals": "other_hospitals/reports.jsonl"}


def score_bundled(data: Path, peer: Sequence[str], peer_name: str, models: Sequence[Path] = ()) -> dict[str, Any]:
    gold = {name: load_reports(data / file) for name, file in SETS.items()}
    texts = {name: [report.text for report in reports] for name, reports in gold.items()}
    peer_scores = {name: evaluate(reports, run_peer(peer, reports)) for name, reports in gold.items()}
    annotator = tfradannot.load(*models)
    return {
        "models_fingerprint": annotator.fingerprint,
        "data": {name: {"file": file, "sha256": sha256(data / file)} for name, file in SETS.items()},
        "training": _training(BUNDLED_MODELS["labels"]),
        "resamples": RESAMPLES,
        "peer_name": peer_name,
        "bundled": {name: evaluate(reports, annotator.annotate(texts[name])) for name, reports in gold.items()},
        "peer": peer_scores,
        "robustness": robustness(annotator.annotate, texts["openi"]),
    }


def _training(folder: Path) -> dict[str, Any]:
    history = msgspec.json.decode((folder / "history.json").read_bytes())
    return {
        "reports_and_sentences": read_manifest(folder).provenance["data"]["train"]["reports"],
        "epochs": len(history),
        "cpu_minutes": round(sum(epoch["cpu_seconds"] for epoch in history) / 60, 1),
        "megabytes": round((folder / WEIGHTS).stat().st_size / 1e6, 1),
    }


def run_peer(command: Sequence[str], gold: Sequence[LabelledReport]) -> list[Record]:
    """The peer is given ids and texts, never the gold labels."""
    with TemporaryDirectory() as folder:
        source, target = Path(folder, "reports.jsonl"), Path(folder, "predictions.jsonl")
        source.write_bytes(msgspec.json.Encoder().encode_lines({"id": r.id, "text": r.text} for r in gold))
        if status := subprocess.run([*command, source, target], check=False).returncode:
            raise TfradannotError(f"The peer command ended with status {status}.")
        return read_predictions(target, gold)
