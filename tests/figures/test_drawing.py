from itertools import combinations, islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text

from tfradannot.figures.attention import MAX_WORDS, attention_map, condensed
from tfradannot.figures.catalogue import FIGURES, TABLES, Material, write_outputs
from tfradannot.figures.confusion import confusion_matrices
from tfradannot.figures.curves import metric_title
from tfradannot.figures.examples import choose_examples, example_comparison, label_words, missed_labels
from tfradannot.figures.relations import Sentence, choose_sentences, lay_out
from tfradannot.figures.runs import Run
from tfradannot.figures.style import looks
from tfradannot.figures.text import Word, drawable, text_width, wrap
from tfradannot.models.huang.explanation import Explanation
from tfradannot.records import ROLES, LabelledReport, Record, Relation, Span

pytestmark = [pytest.mark.usefixtures("style"), pytest.mark.filterwarnings("error::UserWarning")]

AWKWARD = r"$\frac{a$ \undefined 肺炎 плевра " + "x" * 90


def sentence(text, *relations, start=0):
    """Each relation is a dictionary of phrases of the text."""

    def span(phrase):
        return Span(start + text.index(phrase), start + text.index(phrase) + len(phrase), phrase)

    return Sentence(
        text,
        start,
        [
            Relation(span(each["indicator"]), **{role: [span(each[role])] for role in ROLES if role in each})
            for each in relations
        ],
    )


@pytest.fixture(scope="module")
def awkward(run_keeping):
    """Long names, TeX, other scripts, a refusal and several runs, all at once."""
    report = LabelledReport(1, f"FINDINGS: {AWKWARD} " + "A long sentence goes on. " * 20, [f"{AWKWARD}/left"])
    names = [*ROLES, "none"]
    roles = Run({"role_confusion": {gold: dict.fromkeys(names, 12_345) for gold in names}})
    random = np.random.default_rng(0)
    explanation = Explanation(
        AWKWARD.split() * 30, AWKWARD.split(), random.dirichlet([0.02] * 150, 5), random.random(5), np.arange(5) > 2
    )
    phrases = {"trajector": "$a$", "indicator": "in", "landmark": "肺", "diagnosis": "肺", "hedge": "?"}
    return Material(
        {
            AWKWARD: [run_keeping(1)],
            "_seeds": [run_keeping(2), run_keeping(3)],
            "c": [run_keeping(9)],
            "tagger": [roles],
        },
        examples=[report, report],
        predictions={AWKWARD: [Record(normal=False, labels=report.labels), Record(normal=None, problem="empty")]},
        explained=(explanation, AWKWARD),
        sentences=[sentence(f"$a$ in 肺? {AWKWARD}", phrases)],
    )


def drawn_texts(figure, monkeypatch):
    """Each text that is really drawn, with its box. Ticks beyond an axis exist but are not drawn."""
    boxes, draw = {}, Text.draw

    def record(text, renderer):
        draw(text, renderer)
        if text.get_visible() and text.get_text():
            boxes[text] = text.get_window_extent(renderer)

    monkeypatch.setattr(Text, "draw", record)
    FigureCanvasAgg(figure).draw()
    return [(text.get_text(), box.padded(-0.5)) for text, box in boxes.items()]


@pytest.mark.parametrize("name", FIGURES)
def test_no_text_overlaps_another_or_leaves_the_figure(name, awkward, monkeypatch):
    figure = FIGURES[name](awkward)
    texts = drawn_texts(figure, monkeypatch)
    assert len(texts) > 5
    assert [(a, b) for (a, one), (b, other) in combinations(texts, 2) if one.overlaps(other)] == []
    assert [text for text, box in texts if figure.bbox.padded(1).count_contains(box.corners()) < 4] == []


def test_the_confusion_matrix_has_the_reference_in_rows_and_shows_refusals():
    counts = {
        "normal": {"normal": 3, "abnormal": 1, "refused": 0},
        "abnormal": {"normal": 2, "abnormal": 5, "refused": 1},
    }
    (axes,) = confusion_matrices({"m": [Run({"counts": counts})]}, "counts", "Title").axes
    columns, rows = ([tick.get_text() for tick in axis.get_ticklabels()] for axis in (axes.xaxis, axes.yaxis))
    cells = {(rows[text.get_position()[1]], columns[text.get_position()[0]]): text.get_text() for text in axes.texts}
    assert axes.get_ylabel() == "Reference"
    assert cells["abnormal", "normal"] == "2\n25.0%"
    assert cells["abnormal", "refused"] == "1\n12.5%"


def test_bars_and_tables_give_the_mean_and_deviation_of_the_runs(run_keeping):
    runs = [run_keeping(count) for count in (1, 2, 9)]
    scores = [run.scores["complete_abnormal_rouge_l"] for run in runs]
    mean, deviation = np.mean(scores), np.std(scores, ddof=1)
    assert deviation > 1
    table = TABLES["huang_figure5_values"](Material({"m": runs}))
    column = table.columns.index("ROUGE-L")
    assert table.rows[0][column] == f"{mean:.1f} ± {deviation:.1f}"
    (axes,) = FIGURES["huang_figure5_abnormal"](Material({"m": runs})).axes
    assert axes.patches[column - 1].get_height() == pytest.approx(mean)
    assert axes.lines[column - 1].get_ydata() == pytest.approx(scores)


@pytest.mark.parametrize("name", ["huang_figure4_complete", "heading_f1"])
def test_runs_are_dots_and_an_interval_is_a_capped_line(name, run_keeping):
    def spreads(runs):
        (axes,) = FIGURES[name](Material({"m": runs})).axes
        return {(line.get_marker(), line.get_linestyle()) for line in axes.lines if len(line.get_xdata()) > 1}

    assert spreads([run_keeping(1), run_keeping(2)]) == {("o", "None")}
    assert spreads([run_keeping(1)]) in ({("_", "-")}, {("|", "-")})


def test_a_metric_is_titled_in_words():
    assert metric_title("role_f1") == "Role F1"
    assert metric_title("abnormal_accuracy+heading_f1+complete_rouge_l") == (
        "Mean of abnormal accuracy, heading F1 and complete ROUGE-L"
    )


def test_a_reference_label_with_no_counterpart_is_shown_as_missed():
    report = LabelledReport(1, "Opacities.", ["Opacity/lung/left", "Opacity/lung/right", "Nodule/right"])
    record = Record(normal=False, labels=["Opacity/right", "Mass/right"])
    assert missed_labels(report, record) == ["Opacity/lung/left", "Nodule/right"]
    assert missed_labels(report, Record(normal=None, problem="empty")) == report.labels
    (axes,) = example_comparison([report], {"m": [record]}).axes
    assert [text.get_text() for text in axes.texts].count("Missed:") == 2 + 1  # and once in the key


def test_the_star_is_on_the_best_epoch(run_keeping):
    _, scores = FIGURES["training_curves"](Material({"m": [run_keeping(1)]})).axes
    assert [line.get_xydata().tolist() for line in scores.lines if line.get_marker() == "*"] == [[[2, 80]]]


def test_matches_count_only_under_their_heading_and_new_words_are_bold():
    report = LabelledReport(1, "Low lung volumes. Left opacity.", ["Lung/hypoinflation", "opacity / left"])
    first, second = label_words(report, Record(normal=False, labels=["Lung/hypoinflation/left", "Opacity/left"]))
    assert first[::2] == [Word("Lung", marked=True), Word("hypoinflation", bold=True, marked=True), Word("left")]
    assert second[::2] == [Word("Opacity", marked=True), Word("left", marked=True)]


@pytest.mark.parametrize(
    ("record", "shown"),
    [
        (Record(normal=None, problem="it is empty", labels=[]), "(refused: it is empty)"),
        (Record(normal=False, labels=[]), "(abnormal, with no label)"),
        (Record(normal=True, labels=[]), "normal"),
    ],
)
def test_only_a_normal_record_is_shown_as_normal(record, shown):
    (words,) = label_words(LabelledReport(1, "Text.", ["Mass"]), record)
    assert " ".join(word.text for word in words) == shown
    assert not any(word.marked for word in words)


def test_examples_range_from_no_label_to_many():
    reports = [LabelledReport(row, "", ["Mass"] * count) for row, count in enumerate((2, 1, 6, 0, 0, 3, 5))]
    assert [report.id for report in choose_examples([LabelledReport("none", ""), *reports])] == [3, 0, 5, 2]


def test_a_diagram_boxes_each_phrase_of_a_later_sentence():
    phrases = {"trajector": "Scar", "indicator": "at", "landmark": "left apex"}
    example = sentence("Scar at the left apex.", phrases, start=40)
    segments, indicator, targets = lay_out(example, example.relations[0])
    assert [segment.text for segment in segments] == ["Scar", "at", "the", "left apex", "."]
    assert [(each.text, each.roles) for each in (indicator, *targets)] == [
        ("at", "INDICATOR"),
        ("Scar", "TRAJECTOR"),
        ("left apex", "LANDMARK"),
    ]


def test_one_sentence_is_chosen_for_each_case():
    plain = {"trajector": "scar", "indicator": "in", "landmark": "apex"}
    turned = {"trajector": "scar", "indicator": "with", "landmark": "apex"}
    chained = sentence("scar in apex of lung", plain, {"trajector": "apex", "indicator": "of", "landmark": "lung"})
    given = [
        sentence("apex with scar", turned),
        chained,
        sentence("scar in apex", plain),
        sentence("scar in apex!", plain),
    ]
    assert [each.text for each in choose_sentences(given)] == ["scar in apex", "scar in apex of lung", "apex with scar"]


@pytest.mark.parametrize("words", [1, MAX_WORDS, 400])
def test_a_condensed_map_keeps_all_attention_and_each_steps_peak(words):
    attention = np.random.default_rng(words).dirichlet([0.01] * words, 10)
    names, columns = condensed([str(index) for index in range(words)], attention)
    assert columns.sum(axis=1) == pytest.approx(1)
    assert {str(peak) for peak in attention.argmax(axis=1)} <= set(names)
    assert len(names) == columns.shape[1] <= 2 * MAX_WORDS + 1


def test_generated_terms_are_bold_in_the_attention_map():
    explanation = Explanation(["low", "lung"], ["Lung", "small"], np.eye(2), np.array([0.1, 0.9]), np.array([1, 0]))
    labels = attention_map(explanation, "m").axes[0].get_yticklabels()
    assert [(each.get_text(), each.get_fontweight()) for each in labels] == [("Lung", "normal"), ("small", "bold")]


@given(st.lists(st.text("iWm.$", min_size=1, max_size=30), max_size=6), st.booleans())
def test_wrapping_loses_nothing_and_keeps_within_the_width(words, bold):
    lines = wrap([Word(word, bold) for word in words], 60, indent=10)
    assert "".join(word.text for line in lines for _, word in line) == "".join(words)
    assert all(left + text_width(word.text, bold) <= 60 for line in lines for left, word in line)


def test_only_characters_that_the_font_lacks_are_replaced():
    assert drawable("$5\\ плевра\u202e\r\n肺\x00 e\u0301") == "$5\\ плевра □□ é"


def test_series_differ_without_their_colour():
    series = list(islice(looks(), 6))
    assert len({look.hatch for look in series}) == len({look.marker for look in series}) == 6


def test_the_same_material_gives_the_same_files(tmp_path, run_keeping):
    material = Material({"m": [run_keeping(1)]})
    first, second = (
        [
            path.read_bytes()
            for path in write_outputs(material, tmp_path / name, ["huang_figure3_confusion"], dpi=50).written[
                "huang_figure3_confusion"
            ]
        ]
        for name in "ab"
    )
    assert first == second
    assert [content[:4] for content in first] == [b"\x89PNG", b"%PDF"]
    assert b"CreationDate" not in first[1]


def test_a_file_from_an_earlier_run_is_kept_and_pointed_out(tmp_path):
    (tmp_path / "attention.png").write_bytes(b"old")
    written, left_out = write_outputs(Material(), tmp_path, [*FIGURES, *TABLES])
    assert list(written) == [name for name in FIGURES if name.endswith("_architecture")]  # these need no data
    assert list(left_out) == [name for name in (*FIGURES, *TABLES) if name not in written]
    assert [name for name, reason in left_out.items() if "earlier run" in reason] == ["attention"]
    assert (tmp_path / "attention.png").read_bytes() == b"old"
