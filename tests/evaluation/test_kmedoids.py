import pytest

from tfradannot.errors import TfradannotError
from tfradannot.evaluation.kmedoids import fit_kmedoids
from tfradannot.records import LabelledReport

NORMAL = ["The lungs are clear.", "Heart size is normal.", "No pleural effusion."]
ABNORMAL = ["Large mass in the left upper lobe.", "Severe thoracic scoliosis."]


def corpus():
    normal = [LabelledReport(None, f"{first} {second}", labels=[]) for first in NORMAL for second in NORMAL]
    return normal + [LabelledReport(None, f"{a} {b}", labels=["Mass"]) for a in NORMAL for b in ABNORMAL]


def test_an_unseen_clause_takes_the_class_of_the_nearest_cluster():
    model = fit_kmedoids(corpus(), corpus())
    texts = [
        "Lungs are clear. The heart size is normal.",
        "Lungs are clear. Small mass in the right upper lobe.",
        "INDICATION: Severe thoracic scoliosis.\nFINDINGS: Lungs clear.",
        "",
    ]
    assert [record.normal for record in model.annotate(texts)] == [True, False, True, None]


def test_unlabelled_reports_are_refused():
    with pytest.raises(TfradannotError, match="labels"):
        fit_kmedoids([LabelledReport(1, "The lungs are clear.")], corpus())
