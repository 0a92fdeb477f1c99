"""Measures a spatial tagger for the docs: its scores, its indifference to layout, and what it costs."""

import json
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tfradannot.evaluation.display import SET_COLUMNS
from tfradannot.evaluation.rewrites import REWRITES
from tfradannot.experiments.cross_validation import score_tagger
from tfradannot.figures.tables import MISSING, Table
from tfradannot.models.folder import load_model, read_manifest
from tfradannot.pipeline.graph import annotate_reports
from tfradannot.records import ROLES, LabelledReport, Record
from tfradannot.runtime import import_tensorflow_quietly

TIMINGS = 7
PARTS = {"indicator": "Indicator", **{role: role.capitalize() for role in ROLES}, "role": "All four roles"}


def measure_tagger(folder: Path, test: Sequence[LabelledReport], timing_texts: Sequence[str]) -> dict[str, Any]:
    import_tensorflow_quietly()
    import tensorflow as tf

    from tfradannot.batches import BATCH_REPORTS
    from tfradannot.models.reader.reading import read_reports
    from tfradannot.pipeline.annotator import Annotator
    from tfradannot.text.reports import as_tensor

    tagger = load_model(folder)
    annotator = Annotator([tagger])
    texts = [report.text for report in test]
    before = list(map(_wording, annotator.annotate(texts)))
    changed = {}
    for name, rewrite in REWRITES.items():
        after = map(_wording, annotator.annotate(map(rewrite, texts)))
        changed[name] = sum(old != new for old, new in zip(before, after, strict=True))

    batch = as_tensor(timing_texts[:BATCH_REPORTS])

    def milliseconds(graph: Callable[[Any], Any]) -> float:
        run, seconds = tf.function(graph, autograph=False), []
        for _ in range(TIMINGS):
            started = time.process_time()
            run(batch)
            seconds.append(time.process_time() - started)
        return 1000 * min(seconds) / len(batch)

    added = milliseconds(lambda raw: annotate_reports([tagger], raw)) - milliseconds(
        lambda raw: read_reports(raw).tokens
    )
    return {
        "weights_sha256": read_manifest(folder).weights_sha256,
        "reports": len(test),
        **score_tagger(tagger, test),
        "changed_reports": changed,
        "timing_reports": len(batch),
        "cpu_milliseconds_per_report": round(added, 3),
    }


def _wording(record: Record) -> list[Any]:
    """A record's relations without offsets, case or spacing."""
    return [
        (
            relation.negated,
            [
                [span.text.lower().split() for span in spans]
                for spans in ([relation.indicator], *(getattr(relation, role) for role in ROLES))
            ],
        )
        for relation in record.relations or []
    ]


def bundled_scores_table(results: Path) -> Table:
    measured = json.loads((results / "spatial.json").read_bytes())
    predicted, gold = measured["predicted"], measured["gold"]
    rows = [
        [
            name,
            *(f"{predicted[f'{key}_{score}']:.1f}" for score in SET_COLUMNS),
            MISSING if key == "indicator" else f"{gold[f'{key}_f1']:.1f}",
        ]
        for key, name in {**PARTS, "negated": "Negated"}.items()
    ]
    note = (
        f"Exact match, in percent, on the {measured['reports']} Open-i test reports with model-labelled relations. "
        "The first three scores are end to end."
    )
    return Table("The bundled tagger", ["Part", *SET_COLUMNS.values(), "F1 with gold indicators"], rows, note)


def bundled_costs_table(results: Path) -> Table:
    measured = json.loads((results / "spatial.json").read_bytes())
    changed = measured["changed_reports"]
    rows = [
        ["CPU-milliseconds added to an Open-i report", f"{measured['cpu_milliseconds_per_report']:.2f}"],
        ["Test reports whose relations change in capitals", str(changed["capitals"])],
        ["Test reports whose relations change when wrapped at 60 columns", str(changed["wrapped"])],
    ]
    batch = f"one batch of {measured['timing_reports']:,} reports"
    note = f"Time is the best of {TIMINGS} runs on {batch}, less that of reading the text."
    return Table("What the bundled tagger costs", ["Measure", "Value"], rows, note)
