import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tfradannot.corpora.loading import load_reports
from tfradannot.evaluation.gold_indicators import annotate_with_gold_indicators
from tfradannot.metrics.spatial import spatial_scores
from tfradannot.models.folder import BUNDLED_MODELS, load_model
from tfradannot.models.spatial.invented import invent, parse_markup
from tfradannot.pipeline.annotator import Annotator
from tfradannot.records import ROLES

CASES = {
    "landmark_is_next_trajector": "[T1 Faint scar] [I1 in] the [L1T2 apical segment] [I2 of] the [L2 left upper lobe].",
    "several_diagnoses": "[T1 Hazy opacity] [I1 at] the [L1 right base] "
    "[H1 could reflect] [D1 edema], [D1 aspiration] or [D1 early pneumonia].",
    "one_phrase_in_two_roles": "[T1 Dense shadowing] [I1 in] the [L1 left apex] [H1H2 may represent] "
    "a [D1T2 small abscess] [I2 in] the [L2 left upper lobe].",
    "place_first": "The [L1 aorta] is tortuous [I1 with] [T1 mural calcification].",
    "hedged_trajector": "[H1 Possible] [T1 tiny nodule] [I1 within] the [L1 lingula].",
    "negated": "There is no [T1 free gas] [N1 beneath] the [L1 right hemidiaphragm].",
    "gone": "The [T1 consolidation] [N1 in] the [L1 right middle lobe] has resolved.",
    "negation_of_another_finding": "No pneumothorax, but there is a [T1 new mass] [I1 in] the [L1 left hilum].",
    "device": "The [T1 endotracheal tube] terminates 4 cm [I1 above] the [L1 carina].",
    "two_word_indicator": "[T1 Surgical clips] are seen [I1 adjacent to] the [L1 aortic arch].",
    "no_relation": "The heart is within normal limits in size. CT of the chest is advised.",
}
PIECES = [
    "nodule",
    "no",
    "in",
    "of",
    "the",
    "left lung",
    "may be",
    "FINDINGS:",
    " ",
    " ",
    " ",
    "\n",
    ". ",
    '"',
    "\\",
    "🫁",
    "é",
    "\x01",
]


@pytest.fixture(scope="module")
def annotator():
    return Annotator([load_model(BUNDLED_MODELS["spatial"])])


def spans(relation):
    return [relation.indicator, *(span for role in ROLES for span in getattr(relation, role))]


@pytest.mark.parametrize("case", CASES)
def test_hard_cases(annotator, case):
    gold = parse_markup(CASES[case])
    assert annotator.annotate([gold.text])[0].relations == gold.relations


def test_case_and_line_wraps_change_no_offset(annotator):
    texts = [parse_markup(markup).text for markup in CASES.values()]

    def offsets(rewrite):
        records = annotator.annotate(map(rewrite, texts))
        return [[(r.negated, [(s.start, s.end) for s in spans(r)]) for r in record.relations] for record in records]

    assert (
        offsets(str)
        == offsets(str.upper)
        == offsets(str.lower)
        == offsets(lambda text: text.replace(" the ", " the\n"))
    )


def test_each_copy_of_a_sentence_has_its_own_offsets_whatever_else_is_in_the_batch(annotator):
    one, other = CASES["negated"], CASES["landmark_is_next_trajector"].replace("2", "3").replace("1", "2")
    markups = [f"{one} {other}", "", f"Clear 🫁 lungs. {other} {one} {one.replace('1', '4')}", "Normal chest."]
    gold = [parse_markup(markup) for markup in markups]
    assert [record.relations for record in annotator.annotate(report.text for report in gold)] == [
        r.relations for r in gold
    ]
    assert annotator.annotate([]) == []


def test_history_gives_no_relation(annotator):
    assert annotator.annotate(["INDICATION: Mass in the left lung.\nFINDINGS: Clear lungs."])[0].relations == []


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join), st.text(max_size=4))
def test_every_span_is_the_report_sliced_at_its_offsets(annotator, noise, inside):
    text = f"{noise}. Small {inside} nodule in the left {inside} lung {noise}"
    for relation in annotator.annotate([text])[0].relations:
        assert all(span.text and text[span.start : span.end] == span.text for span in spans(relation))
        assert all(
            one.end <= other.start for one, other in pairwise(sorted(spans(relation), key=lambda span: span.start))
        )


def test_gold_indicators_are_used_even_where_the_tagger_finds_none(annotator):
    gold = [parse_markup(markup) for markup in ("[T1 Nodule] [I1 atop] the [L1 rib].", "Scar in the left apex.")]
    found = annotate_with_gold_indicators(annotator.models[0], gold)
    assert [[relation.indicator.text for relation in record.relations] for record in found] == [["atop"], []]
    assert [len(record.relations) for record in annotator.annotate(report.text for report in gold)] == [0, 1]


def test_the_folder_is_small_and_holds_no_word_that_only_reports_have(annotator):
    assert sum(path.stat().st_size for path in BUNDLED_MODELS["spatial"].iterdir()) < 4_000_000
    invented = {word for sentence in invent(10_000, Random(0)) for word in sentence.text.lower().split()}
    assert annotator.models[0].assets.keys() == {"negation", "indicator_words"}
    assert set(annotator.models[0].assets["indicator_words"]) <= invented


@pytest.mark.slow
def test_annotating_imports_no_training_library():
    code = (
        "import sys; from tfradannot.models import folder; from tfradannot.pipeline.annotator import Annotator; "
        "record, = Annotator([folder.load_model(folder.BUNDLED_MODELS['spatial'])]).annotate(['Scar in the apex.']); "
        "print(len(record.relations), {'tensorflow_addons', 'transformers', 'gensim'} & set(sys.modules))"
    )
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "1 set()\n"
    )


def test_scores_on_the_test_split(annotator, shared):
    gold = load_reports(shared / "data" / "openi" / "test.jsonl")
    scores = spatial_scores(gold, annotator.annotate(report.text for report in gold))
    floors = {"indicator_f1": 97, "role_f1": 95, "diagnosis_f1": 88, "hedge_f1": 88, "negated_f1": 97}
    assert {key: scores[key] for key, floor in floors.items() if scores[key] < floor} == {}
