"""Huang's clustering baseline for normal against abnormal: K-medoids over clauses by edit distance (section IV-D).

The paper gives neither the number of clusters nor how a cluster gets its class. Here a cluster is abnormal if enough
of its clauses stand in abnormal training reports, and a report is abnormal if any of its clauses falls in such a
cluster. The number of clusters and the share that is enough are those with the best validation accuracy. So
only the clustering is unsupervised, and the baseline is partly supervised, unlike the paper's.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tfradannot.errors import TfradannotError, require
from tfradannot.records import LabelledReport, Record
from tfradannot.runtime import import_tensorflow_quietly

CLUSTER_COUNTS = (100, 200, 400, 800, 1600)
ABNORMAL_SHARES = (0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 1.0)
MAX_CLAUSES = 10_000  # the commonest are clustered, as the distance matrix grows with the square


def clauses(texts: Sequence[str]) -> list[list[str]]:
    """The sentences of each report's findings and impression, in lower case."""
    import_tensorflow_quietly()
    from tfradannot.models.reader.reading import read_reports
    from tfradannot.text.reports import as_tensor

    sentences = read_reports(as_tensor(texts)).read
    result: list[list[str]] = [[] for _ in texts]
    for row, text in zip(sentences.report.numpy(), sentences.text.numpy(), strict=True):
        result[row].append(" ".join(text.decode().lower().split()).rstrip("."))
    return result


def edit_distances(rows: Sequence[str], columns: Sequence[str]) -> np.ndarray:
    rapidfuzz = require("rapidfuzz", "experiments")
    return np.asarray(
        rapidfuzz.process.cdist(rows, columns, scorer=rapidfuzz.distance.Levenshtein.distance, dtype=np.int32)
    )


def nearest_medoids(reports: Sequence[Sequence[str]], medoids: Sequence[str]) -> list[list[int]]:
    distinct = list({clause for report in reports for clause in report})
    nearest = dict(zip(distinct, edit_distances(distinct, medoids).argmin(axis=1).tolist(), strict=True))
    return [[nearest[clause] for clause in report] for report in reports]


class KMedoids(NamedTuple):
    medoids: list[str]
    abnormal_shares: np.ndarray  # per cluster: the share of its training clauses that stand in abnormal reports
    threshold: float

    def verdicts(self, clusters: Sequence[Sequence[int]]) -> list[bool | None]:
        """Whether each report is normal; None if it has no clause."""
        return [bool(self.abnormal_shares[list(row)].max() < self.threshold) if row else None for row in clusters]

    def annotate(self, texts: Sequence[str]) -> list[Record]:
        """Records that hold only `normal`."""
        return [Record(normal=normal) for normal in self.verdicts(nearest_medoids(clauses(texts), self.medoids))]


def abnormal_shares(clusters: Sequence[Sequence[int]], reports: Sequence[LabelledReport], count: int) -> np.ndarray:
    members = [cluster for row in clusters for cluster in row]
    abnormal = [bool(report.labels) for row, report in zip(clusters, reports, strict=True) for _ in row]
    return np.bincount(members, abnormal, count) / np.maximum(np.bincount(members, minlength=count), 1)


def fit_kmedoids(train: Sequence[LabelledReport], validation: Sequence[LabelledReport], seed: int = 0) -> KMedoids:
    train, validation = ([report for report in split if report.labels is not None] for split in (train, validation))
    train_clauses, validation_clauses = (clauses([report.text for report in split]) for split in (train, validation))
    frequency = Counter(clause for report in train_clauses for clause in report)
    if not frequency or not validation:
        raise TfradannotError("K-medoids needs training and validation reports with text and labels.")
    common = [clause for clause, _ in frequency.most_common(MAX_CLAUSES)]
    distances = edit_distances(common, common)
    fasterpam = require("kmedoids", "experiments").fasterpam
    normal = [not report.labels for report in validation]

    candidates: list[tuple[int, KMedoids]] = []
    for count in sorted({min(count, len(common)) for count in CLUSTER_COUNTS}):
        medoids = [common[row] for row in fasterpam(distances, count, random_state=seed, n_cpu=1).medoids]
        shares = abnormal_shares(nearest_medoids(train_clauses, medoids), train, len(medoids))
        clusters = nearest_medoids(validation_clauses, medoids)
        for threshold in ABNORMAL_SHARES:
            model = KMedoids(medoids, shares, threshold)
            candidates.append((sum(a is b for a, b in zip(model.verdicts(clusters), normal, strict=True)), model))
    return max(candidates, key=lambda candidate: candidate[0])[1]
