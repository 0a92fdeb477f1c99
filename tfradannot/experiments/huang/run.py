"""Train what is missing, score every model on the test split, and write the results."""

import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

import tfradannot
from tfradannot.corpora.loading import load_splits
from tfradannot.corpora.splits import Splits, split_reports
from tfradannot.errors import TfradannotError, require
from tfradannot.evaluation.predictions import read_predictions
from tfradannot.evaluation.scoring import evaluate
from tfradannot.experiments.huang.invented import invented_reports
from tfradannot.experiments.huang.paired import METHOD, paired_gain
from tfradannot.experiments.huang.tables import BASELINE, GUIDED, HEADLINE_SCORES, NAMES, TABLES
from tfradannot.files import atomic_write, json_sha256, write_json
from tfradannot.metrics.huang import huang_measures
from tfradannot.metrics.measure import Measures
from tfradannot.metrics.summary import scorable_pairs, summary_measures
from tfradannot.models.config import ModelConfig
from tfradannot.models.families import load_config, parse_config
from tfradannot.models.folder import BUNDLED_MODELS, MANIFEST, load_model, read_manifest
from tfradannot.records import LabelledReport, Record
from tfradannot.runtime import import_tensorflow_quietly
from tfradannot.training.run import train_model

Scores = dict[str, Any]

NEURAL = (BASELINE, GUIDED["concatenate"], GUIDED["embedding"], "paper")
TAGGER_TRAINING = {"epochs": 6, "batch_size": 64, "learning_rate": 0.01, "decay": 0.7, "metric": "disease_f1"}
FIGURES = ("huang_figure*", "training_curves", "heading_f1", "attention")
QUICK_FIGURES = ("huang_figure4_complete", "attention")
QUICK_REPORTS = 120
QUICK_SETTINGS = (
    "encoder_units=16", "word_size=16", "indication_size=8", "attention_units=16", "output_units=32", "beam_width=2",
    "max_steps=20", "training.epochs=2", "training.batch_size=16",
)  # fmt: skip


@dataclass(frozen=True)
class Experiment:
    """`out` gets models/, predictions/, tables/, figures/ and huang.json. No model is trained twice."""

    splits: Splits
    out: Path
    seeds: Sequence[int]
    settings: Sequence[str] = ()  # overrides for the neural configs
    quick: bool = False

    def run(self) -> Path:
        require("kmedoids", "experiments")  # before the training, not after it
        self._claim_folder()
        import_tensorflow_quietly()
        neural = {name: [self._neural(name, seed) for seed in self.seeds] for name in NEURAL}
        results: dict[str, Any] = {
            "data": {"invented": self.quick, **{name: len(rows) for name, rows in self.splits._asdict().items()}},
            "seeds": list(self.seeds),
            "settings": list(self.settings),
            "models": {
                name: [
                    _scores(self.splits.test, records) | self._cost(name, seed)
                    for seed, records in zip(self.seeds, runs, strict=True)
                ]
                for name, runs in neural.items()
            },
            "indication": self._indication(neural),
            "random_split": self._random_split(),
        }
        for name, predict, task in (("ner", self._tagger, "disease"), ("kmedoids", self._kmedoids, "abnormal")):
            runs = (self._predictions(f"{name}-seed{s}", self.splits, partial(predict, s)) for s in self.seeds)
            results["models"][name] = [_scores(self.splits.test, records, task) for records in runs]
        results["repeated_in_training"] = sum(repeated_in_training(self.splits))
        if not self.quick:  # the bundled model was trained on the sentences that invented reports are made of
            annotator = tfradannot.load(relations=False)
            records = annotator.annotate([report.text for report in self.splits.test])
            results["models"]["default"] = [_scores(self.splits.test, records)]
            results["default_fingerprint"] = annotator.fingerprint

        write_json(self.out / "huang.json", results)
        for name, table in TABLES.items():
            table(self.out).save(self.out / "tables", name)
        return self.out / "huang.json"

    def draw(self) -> None:
        """Figures 2 to 6 and the diagnostic ones, from the trained models. The reports that they quote are invented."""
        from tfradannot.figures.job import draw_figures
        from tfradannot.figures.sources import invented_reports as examples

        names = ("paper",) if self.quick else NEURAL
        models = {NAMES[name]: [self.out / "models" / f"{name}-seed{seed}" for seed in self.seeds] for name in names}
        if not self.quick:
            models[NAMES["default"]] = [BUNDLED_MODELS["labels"]]
        only = QUICK_FIGURES if self.quick else FIGURES
        draw_figures(self.splits.test, models, self.out / "figures", only=only, examples=examples())

    def _neural(self, name: str, seed: int) -> list[Record]:
        return self._trained(f"{name}-seed{seed}", load_config(name, [*self.settings, f"seed={seed}"]), self.splits)

    def _cost(self, name: str, seed: int) -> Scores:
        history = json.loads((self.out / "models" / f"{name}-seed{seed}" / "history.json").read_bytes())
        return {"epochs": len(history), "cpu_seconds": round(sum(row["cpu_seconds"] for row in history), 1)}

    def _indication(self, neural: dict[str, list[list[Record]]]) -> dict[str, Any]:
        """What each way of reading the indication gains, from the runs that have none of our additions."""
        names = (BASELINE, *GUIDED.values())
        measures = {name: [_measures(self.splits.test, records) for records in neural[name]] for name in names}

        def gain(name: str, key: str) -> dict[str, Any]:
            return paired_gain([run[key] for run in measures[BASELINE]], [run[key] for run in measures[name]])

        gains = {way: {key: gain(name, key) for key in HEADLINE_SCORES} for way, name in GUIDED.items()}
        return {"method": METHOD, "gains": gains}

    def _random_split(self) -> dict[str, Any]:
        """The paper's model on the paper's kind of split, scored also without the reports that it saw in training."""
        seed = self.seeds[0]
        splits = split_reports([report for split in self.splits for report in split], seed=seed, random_split=True)
        config = load_config("paper", [*self.settings, f"seed={seed}", "split=random"])
        records = self._trained(f"paper-random-split-seed{seed}", config, splits)
        new = [row for row, repeated in enumerate(repeated_in_training(splits)) if not repeated]
        return {
            "all": _scores(splits.test, records),
            "new": _scores([splits.test[row] for row in new], [records[row] for row in new]) if new else {"reports": 0},
        }

    def _trained(self, run: str, config: ModelConfig, splits: Splits) -> list[Record]:
        folder = self.out / "models" / run
        if (folder / MANIFEST).exists() and parse_config(read_manifest(folder).config) != config:
            raise TfradannotError(f"{folder} was trained with other settings. Choose another --out.")

        def predict() -> list[Record]:
            from tfradannot.pipeline.annotator import Annotator

            if (folder / MANIFEST).exists():
                model = load_model(folder)
            else:
                model = train_model(config, splits.train, splits.validation, folder)
            return [*Annotator([model]).annotate([report.text for report in splits.test])]

        return self._predictions(run, splits, predict)

    def _tagger(self, seed: int) -> list[Record]:
        from tfradannot.experiments.huang.named_entities import candidate_sentences, train_tagger

        training = TAGGER_TRAINING | ({"epochs": 1} if self.quick else {})
        config = ModelConfig.model_validate({"family": "ner", "seed": seed, "training": training})
        tagger = train_tagger(
            config, self.splits.train, self.splits.validation, self.out / "models" / f"ner-seed{seed}"
        )
        return tagger.records(candidate_sentences(self.splits.test))

    def _kmedoids(self, seed: int) -> list[Record]:
        from tfradannot.evaluation.kmedoids import fit_kmedoids

        model = fit_kmedoids(self.splits.train, self.splits.validation, seed)
        return model.annotate([report.text for report in self.splits.test])

    def _predictions(self, run: str, splits: Splits, predict: Callable[[], list[Record]]) -> list[Record]:
        path = self.out / "predictions" / f"{run}.jsonl"
        if not path.exists():
            print(f"Running {run}", file=sys.stderr)
            rows = (record.to_dict() | {"id": report.id} for report, record in zip(splits.test, predict(), strict=True))
            _write(path, msgspec.json.Encoder().encode_lines(rows))
        return read_predictions(path, splits.test)

    def _claim_folder(self) -> None:
        """Runs on other data must never pass for these."""
        path = self.out / "data.sha256"
        used = [[(report.id, report.text, report.labels) for report in split] for split in self.splits]
        checksum = json_sha256(used).encode()
        if path.exists() and path.read_bytes() != checksum:
            raise TfradannotError(f"{self.out} holds an experiment on other data. Choose another --out.")
        _write(path, checksum)


def full_experiment(data: str, out: Path, seeds: int, settings: Sequence[str] = ()) -> Experiment:
    splits = Splits(*([r for r in split if r.labels is not None] for split in load_splits(data, seed=1)))
    if not all(splits):
        raise TfradannotError(f"{data} has too few reports with `labels` for training, validation and test splits.")
    return Experiment(splits, out, range(1, seeds + 1), settings)


def quick_experiment(out: Path, settings: Sequence[str] = ()) -> Experiment:
    """Every step, with tiny models on invented reports. Its scores mean nothing."""
    splits = split_reports(invented_reports(QUICK_REPORTS), seed=1)
    return Experiment(splits, out, [1], [*QUICK_SETTINGS, *settings], quick=True)


def repeated_in_training(splits: Splits) -> list[bool]:
    """Per test report: whether a training report has the same words in its findings and impression."""
    from tfradannot.models.huang.source import encoder_tokens, word_lists
    from tfradannot.models.reader.reading import read_reports
    from tfradannot.text.reports import as_tensor

    def bodies(reports: list[LabelledReport]) -> list[tuple[str, ...]]:
        tokens = encoder_tokens(read_reports(as_tensor([report.text for report in reports])), with_indication=False)
        return [tuple(filter(str.isalnum, words)) for words in word_lists(tokens)]

    seen = set(bodies(splits.train))
    return [body in seen for body in bodies(splits.test)]


def _scores(gold: Sequence[LabelledReport], records: Sequence[Record], task: str = "") -> Scores:
    """A baseline that is made for one `task` keeps only that task's scores."""
    scores = evaluate(gold, records, resamples=0).items()
    return {key: value for key, value in scores if key.startswith((task, "reports")) and not isinstance(value, dict)}


def _measures(gold: Sequence[LabelledReport], records: Sequence[Record]) -> Measures:
    return summary_measures(gold, records) | huang_measures(scorable_pairs(gold, records, "labels"))


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic_write(path) as temporary:
        temporary.write_bytes(content)
