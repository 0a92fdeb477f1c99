import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import accuracy_score, precision_recall_fscore_support
from sklearn.preprocessing import MultiLabelBinarizer

from tfradannot.metrics.measure import intervals, mean, set_measures
from tfradannot.metrics.spatial import role_confusion, spatial_scores
from tfradannot.metrics.summary import summary_measures, summary_scores
from tfradannot.records import Finding, LabelledReport, Record, Relation, Span, StatedFinding

HEADINGS = ["Nodule", "Mass", "Cardiomegaly", "Scoliosis", "Spine"]
heading_lists = st.lists(st.sampled_from(HEADINGS), unique=True)


def finding(label, status="present"):
    heading, *qualifiers = label.split("/")
    return Finding(label, heading, qualifiers, status, 0.9, [], {})


def labelled(*labels):
    return LabelledReport(None, "", labels=list(labels))


@given(st.lists(st.tuples(heading_lists, heading_lists), max_size=20))
def test_heading_scores_agree_with_scikit_learn(rows):
    expected, found = zip((["Nodule"], ["Mass"]), *rows, strict=True)
    scores = summary_scores([labelled(*row) for row in expected], [Record(labels=row) for row in found])
    binary = MultiLabelBinarizer().fit([HEADINGS])
    truth, guess = binary.transform(expected), binary.transform(found)
    micro = precision_recall_fscore_support(truth, guess, average="micro", zero_division=0)
    in_gold = np.flatnonzero(truth.any(axis=0))
    macro = precision_recall_fscore_support(truth, guess, average="macro", labels=in_gold, zero_division=0)
    reference = [*micro[:3], macro[2], accuracy_score(truth.any(axis=1), guess.any(axis=1))]
    names = ["heading_precision", "heading_recall", "heading_f1", "heading_macro_f1", "abnormal_accuracy"]
    assert [scores[name] for name in names] == pytest.approx([100 * value for value in reference], abs=0.1001)


def test_labels_match_whatever_their_case_spacing_and_qualifier_order():
    scores = summary_scores([labelled("Opacity/lung/left")], [Record(labels=["opacity / Left/lung "])])
    assert scores["exact_label_f1"] == 100


def test_a_refused_report_is_right_neither_way():
    refused = Record(normal=None, problem="empty", labels=[])
    assert summary_scores([labelled(), labelled("Mass")], [refused, refused])["abnormal_accuracy"] == 0


def test_a_score_with_nothing_to_count_is_none():
    scores = summary_scores([labelled()], [Record(labels=[])])
    assert (scores["abnormal_accuracy"], scores["heading_f1"], scores["heading_macro_f1"]) == (100, None, None)


def test_a_group_is_scored_only_where_both_sides_have_it():
    gold = [LabelledReport(1, "", labels=["Mass"], relations=[]), LabelledReport(2, "")]
    scores = summary_scores(gold, [Record(labels=["Mass"], observations={}), Record(labels=["Nodule"])])
    assert scores["heading_f1"] == 100
    assert not {"role_f1", "present_f1", "finding_f1"} & scores.keys()


def test_a_finding_needs_its_status():
    gold = LabelledReport(1, "", findings=[StatedFinding("absent", "Mass"), StatedFinding("present", "Nodule/left")])
    scores = summary_scores([gold], [Record(findings=[finding("Mass"), finding("Nodule/right")])])
    assert (scores["finding_f1"], scores["exact_finding_f1"]) == (50, 0)


def test_left_and_right_make_bilateral_and_an_absent_finding_has_no_side():
    sides = {"Pleural Effusion": "bilateral", "Pneumothorax": "left", "Fracture": "left"}
    findings = [
        finding("Pleural Effusion/left"),
        finding("Pleural Effusion/right"),
        finding("Pneumothorax/left"),
        finding("Pneumothorax/right", "absent"),
    ]
    gold = LabelledReport(1, "", present=list(sides), sides=sides)
    assert summary_scores([gold], [Record(findings=findings, observations={})])["side_accuracy"] == 66.7


def test_a_role_counts_only_with_its_indicator():
    one, two, three = Span(0, 4), Span(10, 14), Span(20, 24)
    gold = [LabelledReport(1, "", relations=[Relation(Span(5, 7), trajector=[one], landmark=[two], hedge=[three])])]
    relations = [Relation(Span(5, 7), trajector=[one], diagnosis=[two]), Relation(Span(16, 18), hedge=[three])]
    predicted = [Record(relations=relations)]
    scores = spatial_scores(gold, predicted)
    assert (scores["indicator_precision"], scores["indicator_recall"]) == (50, 100)
    assert (scores["role_f1"], scores["trajector_f1"], scores["hedge_f1"]) == (33.3, 100, 0)
    cells = {
        (row, name): n for row, counts in role_confusion(gold, predicted).items() for name, n in counts.items() if n
    }
    assert cells == {("trajector",) * 2: 1, ("landmark", "diagnosis"): 1, ("hedge", "none"): 1, ("none", "hedge"): 1}


def test_the_interval_of_an_accuracy_is_the_binomial_one():
    margin = 196 * (0.8 * 0.2 / 400) ** 0.5
    found = intervals({"accuracy": mean([1] * 320 + [0] * 80)}, resamples=2000)
    assert found["accuracy"] == pytest.approx((80 - margin, 80 + margin), abs=0.5)


def test_the_macro_interval_is_centred_although_resamples_lose_rare_headings():
    gold = [labelled(f"Common {row % 10}") for row in range(100)] + [labelled(f"Rare {row}") for row in range(10)]
    predicted = [Record(labels=report.labels) for report in gold[:100]] + [Record(labels=[])] * 10
    low, high = intervals(summary_measures(gold, predicted))["heading_macro_f1"]
    assert (low + high) / 2 == pytest.approx(50, abs=4)


def test_an_undefined_score_has_no_interval():
    found = intervals({"nobody": mean([]), **set_measures("nothing", [(set(), set())])})
    assert set(found.values()) == {None}
