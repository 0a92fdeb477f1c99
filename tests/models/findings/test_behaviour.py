"""What the bundled model must do with every common heading: ignore what is neutral, and follow what is not."""

import random
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tfradannot.knowledge.sides import SIDES
from tfradannot.knowledge.vocabulary import HEADINGS, QUALIFIERS

SIDED = {
    "pleural effusion": "Pleural Effusion",
    "pneumothorax": "Pneumothorax",
    "basilar atelectasis": "Pulmonary Atelectasis",
    "lower lobe consolidation": "Consolidation",
    "upper lobe pneumonia": "Pneumonia",
    "basilar opacity": "Opacity",
    "lower lobe infiltrate": "Infiltrate",
    "lower lobe airspace disease": "Airspace Disease",
    "upper lobe nodule": "Nodule",
    "upper lobe mass": "Mass",
    "apical scarring": "Cicatrix",
    "upper lobe calcified granuloma": "Calcified Granuloma",
    "pleural thickening": "Thickening",
    "rib fracture": "Fractures, Bone",
    "chest tube": "Tube, Inserted",
    "central venous catheter": "Catheters, Indwelling",
}
UNSIDED = {
    "cardiomegaly": "Cardiomegaly",
    "pulmonary edema": "Pulmonary Edema",
    "pulmonary vascular congestion": "Pulmonary Congestion",
    "hiatal hernia": "Hernia, Hiatal",
    "scoliosis": "Scoliosis",
    "hyperinflation": "Lung",
    "pneumoperitoneum": "Pneumoperitoneum",
    "aortic atherosclerosis": "Atherosclerosis",
}
PHRASES = {f"left {phrase}": heading for phrase, heading in SIDED.items()} | UNSIDED
DISEASES = {phrase: heading for phrase, heading in PHRASES.items() if "," not in heading or "Bone" in heading}


def said(record):
    return {(f.status, f.heading, *(q for q in f.qualifiers if q in SIDES)) for f in record.findings}


def failures(annotator, frame, phrases, expected):
    texts = [frame.format(phrase) for phrase in phrases]
    records = annotator.annotate(texts)
    return {
        text: said(record)
        for text, record, (phrase, heading) in zip(texts, records, phrases.items(), strict=True)
        if said(record) != expected(phrase, heading)
    }


def stated(status):
    return lambda phrase, heading: {(status, heading, *(side for side in SIDES if side in phrase))}


@pytest.mark.parametrize(
    "frame",
    [
        "There is {}.",
        "{}",
        "Chest radiograph showing {}.",
        "Film taken after the zorblat procedure reveals {} (arrows).",
        "INDICATION: Possible sarcoidosis.\nFINDINGS: {}.",
        "No change in the {}.",
        "<b>{}</b>",
    ],
)
def test_neutral_words_change_nothing(bundled, frame):
    assert not failures(bundled, frame, PHRASES, stated("present"))


def test_a_result_that_sounds_like_a_history_is_found_or_else_refused(bundled):
    wrong = failures(bundled, "The patient of Dr. Quillfeather has {}.", PHRASES, stated("present"))
    assert len(wrong) <= 1
    assert all(record.problem for record in bundled.annotate(list(wrong)))


@pytest.mark.parametrize(
    ("frame", "status"),
    [
        ("No {}.", "absent"),
        ("The {} is no longer seen.", "absent"),
        ("Possible {}.", "uncertain"),
        ("± {}", "uncertain"),
        ("{} cannot be excluded.", "uncertain"),
        ("The {} has not resolved.", "present"),
    ],
)
def test_a_cue_changes_just_the_status(bundled, frame, status):
    assert not failures(bundled, frame, DISEASES, stated(status))


@pytest.mark.parametrize("side", ["right", "bilateral"])
def test_a_side_changes_just_the_side(bundled, side):
    phrases = {f"{side} {phrase}": heading for phrase, heading in SIDED.items()}
    assert not failures(bundled, "There is {}.", phrases, stated("present"))


@pytest.mark.parametrize(
    "frame",
    [
        "History of {}.\nLungs are clear.",
        "INDICATION: {}\nFINDINGS: Clear lungs.",
        "Clear lungs. Recommend CT to exclude {}.",
    ],
)
def test_history_and_advice_give_no_finding(bundled, frame):
    wrong = failures(bundled, frame, DISEASES, lambda *_: set())
    # The bundled weights still take this for an uncertain finding.
    assert set(wrong) <= {"Clear lungs. Recommend CT to exclude left upper lobe calcified granuloma."}
    assert all(status == "uncertain" for findings in wrong.values() for status, *_ in findings)


@pytest.mark.parametrize(
    "frame",
    [
        "Looks like {}. Heart size is normal.",
        "Follow-up shows {}. Heart size is normal.",
        "Recommend CT for the {}. Heart size is normal.",
        "Tube removed, {}. Heart size is normal.",
        "I phoned the ward regarding the {}. Heart size is normal.",
        "No prior, {}.",
        "Heart not enlarged, {}.",
        "No pacemaker, {}.",
        "No foreign body, however {}.",
        "{} and nothing more.",
        "Normal were it not for {}.",
        "No findings other than {}.",
        "No acute disease excluding {}.",
        "No evidence that the {} has resolved.",
        "No findings other than {}, and no free fluid.",
        "The {} is not an artifact.",
        "None of this explains the {}.",
        "{} - no comparison.",
        "The {} shows no sign of going.",
    ],
)
def test_a_finding_among_words_of_history_advice_or_denial_is_not_normal(bundled, frame):
    texts = [frame.format(phrase) for phrase in DISEASES]
    normal = {text for text, record in zip(texts, bundled.annotate(texts), strict=True) if record.normal}
    assert normal <= {"No pacemaker, pneumoperitoneum."}  # read as a denied list, as the model card says


@pytest.mark.parametrize("lobe", ["right upper", "right middle", "right lower", "left upper", "left lower"])
@pytest.mark.parametrize("finding", ["consolidation", "pneumonia", "nodule", "atelectasis"])
def test_a_lobes_initials_give_the_same_label_as_its_name(bundled, lobe, finding):
    side, level = lobe.split()
    named, short = bundled.annotate([f"{lobe} lobe {finding}.", f"{side[0]}{level[0]}L {finding}.".upper()])
    assert {side, f"{level} lobe"} <= set(short.findings[0].qualifiers)
    assert short.labels == named.labels


@pytest.mark.parametrize(("word", "place"), [("Bibasilar", "base"), ("Biapical", "apex")])
def test_one_word_gives_a_place_and_both_sides(bundled, word, place):
    (record,) = bundled.annotate([f"{word} scarring."])
    assert {place, "bilateral"} <= set(record.findings[0].qualifiers)


@pytest.mark.parametrize(
    "text", ["The effusion is no longer seen.", "Pleural effusion: no fluid.", "Mediastinum shows no widening."]
)
def test_a_no_can_still_deny_what_stands_before_it(bundled, text):
    assert [finding.status for finding in bundled.annotate([text])[0].findings] == ["absent"]


@pytest.mark.parametrize("frame", ["Chest X-ray showed a {} {}. Heart normal.", "Heart normal. {} {}."])
@pytest.mark.parametrize("finding", ["mass", "opacity", "effusion", "pneumothorax"])
def test_no_size_hides_its_finding(bundled, frame, finding):
    sizes = [size for mm in range(1, 301) for size in (f"{mm} mm", f"{mm / 10:g} cm")]
    texts = [frame.format(size, finding) for size in sizes]
    assert not [record.text for record in bundled.annotate(texts) if record.normal]


@pytest.mark.parametrize("frame", ["{}.", "There is a 12 mm {}.", "The {} measures 3 mm."])
def test_a_side_that_is_not_written_is_not_guessed(bundled, frame):
    texts = [frame.format(phrase) for phrase in [*SIDED, "granuloma"]]
    assert {finding.side for record in bundled.annotate(texts) for finding in record.findings} == {None}


@pytest.mark.parametrize(
    ("text", "side"),
    [("Small rigth pneumothorax.", "right"), ("Middle lobe pneumonia.", "right"), ("Small effusions.", "bilateral")],
)
def test_a_misspelt_or_implied_side_is_read(bundled, text, side):
    assert [finding.side for finding in bundled.annotate([text])[0].findings] == [side]


@pytest.mark.parametrize("escape", [r"\n", r"\r\n", r"\t"])
def test_an_escape_before_a_side_changes_nothing(bundled, escape):
    plain, escaped = bundled.annotate([f"Opacity in the{space}left base." for space in (" ", escape)])
    assert escaped.labels == plain.labels == ["Opacity/lung/base/left"]


@pytest.mark.parametrize("escape", [r"\n", r"\r\n", r"\t"])
def test_an_escape_before_a_reassuring_word_leaves_the_report_normal(bundled, escape):
    assert bundled.annotate([f"The lungs are{escape}clear."])[0].normal is True


def test_a_plural_after_one_side_is_not_bilateral(bundled):
    one, both = bundled.annotate(
        [
            "Streaky densities and patchy consolidations in the right middle and lower lung fields.",
            "Right effusion with atelectasis in the lower lobes.",
        ]
    )
    assert {finding.side for finding in one.findings} == {"right"}
    assert ("present", "Pulmonary Atelectasis", "bilateral") in said(both)


# A line break before a small letter may be a wrapped line, so the reader leaves some of those pairs as one sentence.
@pytest.mark.parametrize(("link", "least"), [(". ", 98), ("\n", 95), (" and ", 98), ("; ", 98)])
def test_joined_findings_keep_their_own_sides(bundled, link, least):
    draw = random.Random(0)
    pairs = [draw.sample(list(SIDED), 2) for _ in range(100)]
    records = bundled.annotate([f"Left {first}{link}right {second}" for first, second in pairs])
    right = [
        said(record) == {("present", SIDED[first], "left"), ("present", SIDED[second], "right")}
        for record, (first, second) in zip(records, pairs, strict=True)
    ]
    assert sum(right) >= least


def test_layout_changes_nothing(bundled):
    text = " ".join(f"There is no evidence of any {a}. There is {b}." for a, b in zip(UNSIDED, SIDED, strict=False))
    plain, *variants = bundled.annotate([text, text.upper(), textwrap.fill(text, 60).replace("\n", "\r\n"), text[:-1]])
    assert len(plain.findings) == 2 * len(UNSIDED)
    assert all(said(variant) == said(plain) and variant.labels == plain.labels for variant in variants)


@pytest.mark.parametrize("filler", ["The lungs are clear. ", "the lungs are clear ", "heart normal "])
def test_nothing_is_cut_off(bundled, filler):
    (record,) = bundled.annotate([filler * 160 + "small right pneumothorax"])
    assert ("present", "Pneumothorax", "right") in said(record)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "HISTORY: Cough and fever.",
        "45 year old with cough, rule out pneumonia.",
        "eggs, milk, two loaves of bread, washing-up liquid",
        "Campos pulmonares sin condensaciones. Silueta cardiaca normal. No hay derrame pleural.",
        "EXAM: Right knee\nFINDINGS: No fracture. No effusion.\nIMPRESSION: Normal.",
        "No interval change.",
        "Chest X-ray.",
        "Report to follow.",
        "Лёгкие без очаговых изменений.",
        "两肺纹理清晰。",
        "qwrt zxcv plmk",
        "Lungs are clear. Heart size is normal. Lytic metastases in the scapula.",
        "There is an empyema.",
        "The trachea is not midline. Lungs are clear.",
        "No pneumothorax. Fractured third sternal wire.",
    ],
)
def test_never_normal(bundled, text):
    (record,) = bundled.annotate([text])
    assert record.normal is not True
    assert (record.normal is None) == (record.problem is not None)
    assert record.observations["No Finding"] is None


def test_the_whole_record(bundled):
    text = "FINDINGS: Small left effusion. No pneumothorax.\nIMPRESSION: Left pleural effusion. Right chest tube."
    (record,) = bundled.annotate([text], ["007"])
    effusion = record.findings[0]
    assert (record.id, record.normal, record.problem) == ("007", False, None)
    assert record.labels == ["Pleural Effusion/left/small", "Tube, Inserted/right"]
    assert [span.text for span in effusion.evidence] == ["Small left effusion.", "Left pleural effusion."]
    assert effusion.codes == {"mesh": "D010996", "radlex": "RID34539"}
    assert {name: status for name, status in record.observations.items() if status} == {
        "Pleural Effusion": "present",
        "Pneumothorax": "absent",
        "Support Devices": "present",
    }


def test_devices_alone_are_no_finding_but_not_normal(bundled):
    (record,) = bundled.annotate(["Left pacemaker. Lungs are clear."])
    assert (record.normal, record.observations["No Finding"]) == (False, "present")


WORDS = [*SIDED, *UNSIDED, "no", "possible", "and", ",", ".", "\n", "small", "lingula", '"\\', "é😀", "\x00", "\x01"]


@given(st.lists(st.lists(st.sampled_from([*WORDS, "right"]), max_size=14).map(" ".join), min_size=1, max_size=4))
def test_records_are_well_formed_and_do_not_depend_on_the_batch(bundled, texts):
    for text, record in zip(texts, bundled.annotate(texts), strict=True):
        assert said(record) == said(bundled.annotate([text])[0])
        assert set(record.labels) <= {f.label for f in record.findings if f.status != "absent"}
        for finding in record.findings:
            assert finding.heading in HEADINGS
            assert set(finding.qualifiers) <= set(QUALIFIERS)
            assert len(set(finding.qualifiers) & set(SIDES)) <= 1
            assert all(text[span.start : span.end] == span.text for span in finding.evidence)
            if all("right" in span.text and "lingula" not in span.text for span in finding.evidence):
                assert "left" not in finding.qualifiers
