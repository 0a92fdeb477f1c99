from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.translate.bleu_score import corpus_bleu
from rouge_score.rouge_scorer import RougeScorer
from sklearn.metrics import precision_recall_fscore_support

from tfradannot.metrics.huang import disease_terms, huang_measures
from tfradannot.metrics.labels import abnormal_confusion, abnormal_measures
from tfradannot.metrics.measure import values
from tfradannot.metrics.sequences import m_rouge, report_m_rouge, rouge_l, sequence_measures
from tfradannot.records import LabelledReport, Record

REFUSED = Record(normal=None, labels=[])


def sequences(min_size):
    return st.lists(st.sampled_from("abc"), min_size=min_size, max_size=9)


def pair(gold, found):
    return LabelledReport(None, "", labels=gold), found if isinstance(found, Record) else Record(labels=found)


@pytest.mark.filterwarnings("ignore:\\nThe hypothesis contains 0 counts")
@given(st.lists(st.tuples(sequences(1), sequences(4)), min_size=1, max_size=8))
def test_bleu_is_nltks_where_every_hypothesis_holds_four_terms(rows):
    scores = values(sequence_measures("x", rows))
    for order in (1, 2, 3, 4):
        expected = corpus_bleu([[row[0]] for row in rows], [row[1] for row in rows], [1 / order] * order)
        assert scores[f"x_bleu_{order}"] == pytest.approx(100 * expected, abs=0.051)


def test_perfect_short_outputs_have_a_perfect_bleu():
    rows = [(terms, terms) for terms in (["normal"], ["normal"], ["normal"], list("abcde"))]
    assert set(values(sequence_measures("x", rows)).values()) == {100}


@given(sequences(0), sequences(0))
def test_rouge_l_is_the_reference_librarys(reference, hypothesis):
    scorer = RougeScorer(["rougeL"], tokenizer=SimpleNamespace(tokenize=str.split))
    expected = scorer.score(" ".join(reference), " ".join(hypothesis))["rougeL"].fmeasure
    assert rouge_l(reference, hypothesis) == pytest.approx(expected)


def test_m_rouge_puts_half_a_point_between_the_papers_two_examples():
    reference = ["density", "lung", "base", "right", "mild"]
    assert m_rouge(reference, reference[:-1]) == pytest.approx((1 + 8 / 9) / 2)
    assert m_rouge(reference, reference[1:]) == pytest.approx(8 / 9 / 2)


def test_m_rouge_pairs_labels_whatever_their_order_and_charges_for_extra_ones():
    left, right = ["nodule", "left"], ["nodule", "right"]
    assert report_m_rouge([left, right], [right, left]) == 1
    assert report_m_rouge([left], [right, left]) == report_m_rouge([right, left], [left]) == 0.5


@given(st.lists(st.tuples(st.booleans(), st.booleans())))
def test_task_one_agrees_with_scikit_learn(rows):
    rows = [(True, True), *rows]
    scores = values(abnormal_measures([pair(["Mass"] * gold, ["Nodule"] * found) for gold, found in rows]))
    expected = precision_recall_fscore_support(*zip(*rows, strict=True), average="binary")[:3]
    found = [scores[f"abnormal_{name}"] / 100 for name in ("precision", "recall", "f1")]
    assert found == pytest.approx(expected, abs=0.00051)


def test_a_refusal_is_a_wrong_answer_in_every_task():
    pairs = [pair(["Mass"], ["Mass"]), pair(["Mass"], REFUSED), pair([], REFUSED)]
    scores = values(abnormal_measures(pairs) | huang_measures(pairs))
    assert (scores["abnormal_precision"], scores["abnormal_recall"], scores["complete_m_rouge"]) == (50, 50, 33.3)
    assert abnormal_confusion(pairs) == {
        "normal": {"normal": 0, "abnormal": 0, "refused": 1},
        "abnormal": {"normal": 0, "abnormal": 1, "refused": 1},
    }


def test_disease_terms_are_whole_words_of_any_part_of_a_label():
    labels = ["Calcified Granuloma/lung", "Granulomatous Disease", "Calcinosis/aorta, thoracic", "Granuloma"]
    assert disease_terms(Record(labels=labels)) == ["granuloma", "aorta"]


def test_normal_reports_count_in_complete_annotation_but_not_among_abnormal_ones_or_diseases():
    scores = values(huang_measures([pair([], []), pair(["Mass/lung/left"], ["Mass"]), pair(["Opacity"], ["Spine"])]))
    assert (scores["complete_rouge_l"], scores["complete_abnormal_rouge_l"]) == (50, 25)
    assert (scores["disease_precision"], scores["disease_recall"], scores["disease_rouge_l"]) == (100, 50, 50)


def test_sequence_scores_of_no_reports_are_undefined():
    scores = values(huang_measures([pair([], [])]))
    assert scores["complete_bleu_1"] == 100
    assert scores["complete_abnormal_bleu_1"] is scores["complete_abnormal_m_rouge"] is scores["disease_bleu_1"] is None
