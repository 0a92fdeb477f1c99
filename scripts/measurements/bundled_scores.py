"""The bundled models beside a peer labeller, on every scored set. The results hold no text."""

import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import msgspec

import tfradannot
from measurements.scored_sets import SETS
from tfradannot.errors import TfradannotError
from tfradannot.evaluation.predictions import read_predictions
from tfradannot.evaluation.robustness import robustness
from tfradannot.evaluation.scoring import evaluate
from tfradannot.files import atomic_write, json_sha256, sha256
from tfradannot.metrics.measure import RESAMPLES, mean
from tfradannot.models.folder import BUNDLED_MODELS, WEIGHTS, read_manifest
from tfradannot.records import LabelledReport, Record


class Peer(NamedTuple):
    name: str
    command: Sequence[str]  # takes INPUT.jsonl OUTPUT.jsonl
    cache: Path | None = None

    def annotate(self, gold: Sequence[LabelledReport]) -> list[Record]:
        """The peer is given ids and texts, never the gold labels. A cached answer is for this command and input."""
        rows = [{"id": report.id, "text": report.text} for report in gold]
        with TemporaryDirectory() as folder:
            source, target = Path(folder, "reports.jsonl"), Path(folder, "predictions.jsonl")
            cached = self.cache and self.cache / f"{json_sha256([self.command, rows])[:16]}.jsonl"
            if cached and cached.exists():
                return read_predictions(cached, gold)
            source.write_bytes(msgspec.json.Encoder().encode_lines(rows))
            if status := subprocess.run([*self.command, source, target], check=False).returncode:
                raise TfradannotError(f"The peer command ended with status {status}.")
            records = read_predictions(target, gold)
            if cached:
                cached.parent.mkdir(parents=True, exist_ok=True)
                with atomic_write(cached) as path:
                    path.write_bytes(target.read_bytes())
            return records


def score_bundled(public: Path, peer: Peer, models: Sequence[Path] = ()) -> dict[str, Any]:
    gold = {name: each.reports(public) for name, each in SETS.items()}
    texts = {name: [report.text for report in reports] for name, reports in gold.items()}
    peer_scores = {name: _scores(reports, peer.annotate(reports)) for name, reports in gold.items()}
    annotator = tfradannot.load(*models)
    return {
        "models_fingerprint": annotator.fingerprint,
        "data": {
            name: dict(zip(each.files, map(sha256, each.paths(public)), strict=True)) for name, each in SETS.items()
        },
        "training": {kind: _training(folder) for kind, folder in BUNDLED_MODELS.items()},
        "resamples": RESAMPLES,
        "peer_name": peer.name,
        "bundled": {name: _scores(reports, annotator.annotate(texts[name])) for name, reports in gold.items()},
        "peer": peer_scores,
        "robustness": robustness(annotator.annotate, texts["openi"]),
    }


def _scores(gold: Sequence[LabelledReport], records: Sequence[Record]) -> dict[str, Any]:
    """Those that are one number, with their intervals."""
    scores = evaluate(gold, records) | {"refused_share": mean(record.normal is None for record in records).value()}
    return {key: value for key, value in scores.items() if key == "intervals" or not isinstance(value, dict)}


def _training(folder: Path) -> dict[str, Any]:
    history = msgspec.json.decode((folder / "history.json").read_bytes())
    return {
        "reports_and_sentences": read_manifest(folder).provenance["data"]["train"]["reports"],
        "epochs": len(history),
        "cpu_minutes": round(sum(epoch["cpu_seconds"] for epoch in history) / 60, 1),
        "megabytes": round((folder / WEIGHTS).stat().st_size / 1e6, 1),
    }
