import random
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tfradannot
from tfradannot.models.families import load_config
from tfradannot.models.folder import MANIFEST, WEIGHTS
from tfradannot.records import LabelledReport, Relation, Span
from tfradannot.training.privacy import masked
from tfradannot.training.run import train_model

TINY = {
    "default": ["mixture.composed=20", "mixture.templated=20", "mixture.joined=5", "network.buckets=256"],
    "paper": [
        "encoder_units=4",
        "word_size=4",
        "indication_size=4",
        "min_count=1",
        "embedding_epochs=1",
        "max_steps=6",
    ],
    "spatial": ["buckets=256", "word_size=4", "role_units=[4]", "invented_sentences=10"],
    "bilstm-crf": ["units=4", "word_size=4", "character_size=4", "word_vector_epochs=1"],
}


def mask(*texts):
    return [report.text for report in masked([LabelledReport(1, text) for text in texts])[0]]


def reports(seed):
    """They differ only in a name, a number and a date each. A name is in its report twice."""
    draw, made = random.Random(seed), []
    for row in range(12):
        words = (
            "".join(draw.choices(string.ascii_lowercase, k=draw.randint(6, 11))) for _ in range(draw.randint(1, 3))
        )
        name, number = " ".join(words).title(), draw.randrange(10**4, 10**9)
        start = f"INDICATION: {name} has a cough.\nFINDINGS: Film {number} of {name} shows a "
        spans = [Span(len(start) + first, len(start) + last) for first, last in ((0, 4), (5, 7), (12, 21))]
        relation = Relation(spans[1], False, [spans[0]], [spans[2]])
        made.append(
            LabelledReport(
                row,
                f"{start}scar in the left lung.{' No edema. No pleural edema.' * (row % 5)}",
                ["Cicatrix/lung/left"],
                relations=[relation],
                patient=str(number),
            )
        )
    return made


@pytest.mark.slow
@pytest.mark.parametrize("name", [*TINY, "bert"])
def test_names_and_numbers_leave_no_trace_in_a_folder(name, tmp_path, request):
    settings = TINY.get(name) or [f"encoder={request.getfixturevalue('tiny_bert')}"]
    for seed in (0, 1):
        data = reports(seed)
        train_model(load_config(name, [*settings, "training.epochs=1"]), data[:9], data[9:], tmp_path / str(seed))
    for file in (WEIGHTS, MANIFEST):
        assert (tmp_path / "0" / file).read_bytes() == (tmp_path / "1" / file).read_bytes()


@pytest.fixture
def tiny_bert(tmp_path):
    import transformers

    (tmp_path / "vocab.txt").write_text(
        "\n".join(
            ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *string.ascii_lowercase, *(f"##{c}" for c in string.ascii_lowercase)]
        )
    )
    transformers.BertTokenizerFast(str(tmp_path / "vocab.txt")).save_pretrained(tmp_path / "bert")
    sizes = {"hidden_size": 4, "intermediate_size": 4, "num_hidden_layers": 1, "num_attention_heads": 1}
    model = transformers.TFBertModel(transformers.BertConfig(vocab_size=56, **sizes))
    model.build_in_name_scope()
    model.save_pretrained(tmp_path / "bert")
    return tmp_path / "bert"


def test_clinical_words_and_measurements_stay():
    text = "Empyema, with a 13.5 x 27 mm bronchogenic cyst in the LLL."
    assert mask(text) == [text]


def test_a_word_stays_once_enough_reports_use_it_but_a_record_number_never_does():
    texts = [f"Film 4471902: a zorblat{'.' * count}" for count in range(4)]
    assert mask(*texts[:3], texts[0])[0].endswith("0: a XXXX")
    assert mask(*texts)[0].endswith("0: a zorblat")


def test_a_name_that_is_also_a_word_is_masked():
    assert mask("Called to Dr. Brush, aged 47.") == mask("Called to Dr. Quillfeather-O'Hara, aged 63.")


@given(st.lists(st.sampled_from(["Zebediah", "8841210", "left", "mass", "Qzx-Wvb"]), min_size=1, max_size=8))
def test_spans_follow_their_words(words):
    starts = [sum(len(word) + 4 for word in words[:at]) for at in range(len(words))]
    spans = [Span(start, start + len(word), word) for start, word in zip(starts, words, strict=True)]
    ((report,),) = masked([LabelledReport(1, " in ".join(words), follow_up=spans)])
    expected = [{"left": "left", "mass": "mass", "8841210": "0"}.get(word, "XXXX") for word in words]
    assert (
        [report.text[span.start : span.end] for span in report.follow_up]
        == expected
        == [s.text for s in report.follow_up]
    )


def test_a_patients_reports_count_once():
    def shown(patient):
        data = [LabelledReport(row, f"Quillfeather has a cough{'.' * row}", patient=patient(row)) for row in range(30)]
        return masked(data)[0][0].text

    assert shown(lambda row: "p1") == "XXXX has a cough"
    assert shown(str) == "Quillfeather has a cough"


def test_a_date_is_masked_though_each_of_its_parts_is_common():
    common = [f"Ribs 3 and 11, aged 21{'.' * count}" for count in range(4)]
    assert mask("Seen 3/11/21 at 11:21.", *common)[:2] == ["Seen 0 at 0.", common[0]]


def test_no_accent_of_a_name_is_left():
    assert mask("Seen with Jose\u0301 Nu\u0301n\u0303ez.") == ["Seen with XXXX."]


@pytest.mark.parametrize("mark", ["_x000D_", "\\n", "\\.br\\", "<br>", "&#8217;", "&nbsp;"])
def test_markup_stays_and_hides_no_name(mark):
    assert mask(f"No mass{mark}Quillfeather{mark}Effusion") == [f"No mass{mark}XXXX{mark}Effusion"]


@pytest.mark.slow
def test_a_dozen_reports_teach_a_new_heading(tmp_path):
    wordings = ["There is a {} zorblax.", "Zorblax on the {}.", "Old {} zorblax again noted."]
    reports = [
        LabelledReport(f"{side}{number}", f"{wordings[number % 3].format(side)} No pneumothorax.", [f"Glimmer/{side}"])
        for side in ("left", "right")
        for number in range(6)
    ]
    reports += [LabelledReport(number, "The lungs are clear. No pneumothorax.", []) for number in range(12)]
    settings = [
        "training.batch_size=16",
        "mixture.composed=300",
        "mixture.joined=30",
        "mixture.templated=30",
    ]
    train_model(load_config("fine-tune", settings), reports[2:], [*reports[:2], reports[-1]], tmp_path)
    assert tfradannot.load(tmp_path, relations=False).annotate(["Right zorblax."])[0].labels == ["Glimmer/right"]
