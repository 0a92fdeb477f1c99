"""Linking, judging and serialising, given a perfect reader and perfect mentions, so that no weights are involved.

A report is written in the corpus's notation. Role L or M puts a line under a LEFT or RIGHT header, and H
makes it doubtful.
"""

import json
from types import SimpleNamespace

import numpy as np
import pytest
import tensorflow as tf

from tfradannot.corpora.notation import parse_documents
from tfradannot.knowledge.names import NAMES, name_of_label
from tfradannot.knowledge.sides import side_of
from tfradannot.knowledge.vocabulary import HEADINGS, OBSERVATIONS, QUALIFIER_PATTERNS, split_label
from tfradannot.models.findings.decoding import MentionFinder
from tfradannot.models.findings.pointing import as_details
from tfradannot.models.findings.terms import KINDS, Terms
from tfradannot.models.outputs import Found, Mentions, RoleSpans, Tally
from tfradannot.pipeline import graph
from tfradannot.records import CHANGES, PROBLEM_MESSAGES, STATUSES, Problem
from tfradannot.text.reports import Reports, Section, Sentences
from tfradannot.text.tokens import token_lists, tokenize

TERMS = Terms(HEADINGS, tuple(QUALIFIER_PATTERNS)).extended([], [])
SIGNS = dict(zip(STATUSES, "+?-", strict=True))


def read(lines):
    texts, roles = tf.constant([line.text for line in lines]), np.array([line.role for line in lines])
    sentences = Sentences(
        texts,
        texts,
        tf.zeros(len(lines), tf.int32),
        tf.constant(np.cumsum([0, *(len(line.text) + 1 for line in lines[:-1])]), tf.int32),
        tf.constant(np.where(np.isin(roles, ["I", "C"]), Section.IMPRESSION, Section.FINDINGS), tf.int32),
        tf.constant((roles == "L") + 2 * (roles == "M"), tf.int32),
        tf.constant(roles == "C"),
        tf.constant(roles == "H"),
    )
    one_report = tf.constant(1), tf.constant([0]), tf.constant([False])
    return Reports(*one_report, sentences, sentences, tf.range(len(lines)), texts, tokenize(texts), texts)


def find(lines, reports):
    stated = [(row, finding) for row, line in enumerate(lines) for finding in line.findings]
    tokens = token_lists([line.text for line in lines])

    def words(row, span):
        inside = [at for at, token in enumerate(tokens[row]) if span and span.start <= token.start < span.end] or [-1]
        return inside[0], inside[-1]

    def choices(row, finding):
        name = 1 + TERMS.names.index(finding.name) if finding.name in TERMS.names else 0
        flags = bool(finding.device and finding.device.misplaced), finding.replaces
        mention, tip = (
            words(row, finding.mentions and finding.mentions[0]),
            words(row, finding.device and finding.device.tip),
        )
        change = (None, *CHANGES).index(finding.change or None)
        return [name, change, *flags, *mention, words(row, finding.size)[0], -1, *tip, words(row, finding.carina)[0]]

    def column(values, dtype=np.int32, *shape):
        return tf.constant(np.array(values, dtype).reshape(-1, *shape))

    sentence, labels = column([row for row, _ in stated]), [split_label(finding.label) for _, finding in stated]
    qualifiers = column([TERMS.qualifier_mask(own) for _, own in labels], np.float32, len(TERMS.qualifiers))
    mentions = Mentions(
        sentence,
        column([TERMS.heading_ids[heading] for heading, _ in labels]),
        column([STATUSES.index(finding.status) for _, finding in stated]),
        MentionFinder._with_implied_sides(SimpleNamespace(terms=TERMS), qualifiers),
        tf.fill([len(stated)], 0.9),
        column([[finding.status == "present"] * 2 for _, finding in stated], np.float32, 2),
        as_details(
            column([choices(*each) for each in stated], np.int32, 11), sentence, reports.distinct_text, reports.tokens
        ),
    )
    kinds = [
        line.kind or ("normal" if all(f.status == "absent" for f in line.findings) else "abnormal") for line in lines
    ]
    assert set(kinds) <= set(KINDS)
    tally = Tally(*(tf.constant([float(kinds.count(kind))]) for kind in Tally._fields))
    return Found(tally, mentions, advises=tf.constant([line.follow_up for line in lines]))


@pytest.fixture
def annotate(monkeypatch):
    def record(*written, spans=None):
        (document,) = parse_documents("\n".join(["= chest", *written]))
        monkeypatch.setattr(graph, "read_reports", lambda *_: read(document.lines))
        config = SimpleNamespace(index_threshold=0.5)
        models = [SimpleNamespace(kind="labels", terms=TERMS, config=config, find=lambda r: find(document.lines, r))]
        if spans:
            tagged = RoleSpans(*map(tf.constant, zip(*spans, strict=True)))
            models.append(SimpleNamespace(kind="spatial", assets={"negation": True}, relate=lambda _: tagged))
        return json.loads(graph.annotate_reports(models, None)["record"].numpy()[0])

    return record


def lines_of(short):
    """ "F +Mass, I -Mass" as lines with a dummy text."""
    return [line if " || " in line else f"{line[0]} Text || {line[2:]}" for line in short.split(", ")]


def said(record):
    return ", ".join(SIGNS[finding["status"]] + finding["label"] for finding in record["findings"])


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("F +Mass/left/small, I +Mass", "+Mass/left/small"),
        ("F +Mass, I +Mass/left", "+Mass/left"),
        ("F +Mass/left, I +Mass/large", "+Mass/left/large"),
        ("F +Mass/left, F +Mass/right", "+Mass/left, +Mass/right"),
        ("F ?Mass/left, I +Mass/left", "+Mass/left"),
        ("F +Mass/left, I ?Mass/left", "+Mass/left"),
        ("F +Mass/base/left, I +Mass/lower lobe/left", "+Mass/base/left"),
        ("F +Mass/apex/left, I +Mass/upper lobe/left", "+Mass/apex/left"),
        ("F +Mass/apex/left, I +Mass/base/left", "+Mass/apex/left, +Mass/base/left"),
        ("F +Mass/lingula", "+Mass/lingula/left"),
        ("F +Mass/middle lobe", "+Mass/middle lobe/right"),
        ("F +Mass/middle lobe/lingula", "+Mass/middle lobe/lingula/bilateral"),
        ("F +Lung/hypoinflation, F +Lung/hyperdistention", "+Lung/hypoinflation, +Lung/hyperdistention"),
        ("F -Mass, I -Mass", "-Mass"),
        ("F -Mass/left, F -Mass", "-Mass/left, -Mass"),
        ("F +Mass/left, F -Mass/right", "+Mass/left, -Mass/right"),
        ("F +Empyema, I +ARDS", "+Other Abnormality, +Other Abnormality"),
        ("F +Chest Tube/right, F +Endotracheal Tube", "+Tube, Inserted/right, +Tube, Inserted"),
        # Sides from the context
        ("L +Mass, M -Mass, M +Cardiomegaly", "+Mass/left, -Mass/right, +Cardiomegaly"),
        ("L +Mass/right", "+Mass/right"),
        ("F -Chest Tube/right, F +Pneumothorax", "-Tube, Inserted/right, +Pneumothorax/right"),
        ("F +Chest Tube/right, F -Pneumothorax", "+Tube, Inserted/right, -Pneumothorax"),
        ("F +Chest Tube/right, F +Pneumothorax, I +Pneumothorax/left", "+Tube, Inserted/right, +Pneumothorax/left"),
        (
            "F +Chest Tube/left ; +Chest Tube/right, F +Pneumothorax",
            "+Tube, Inserted/left, +Tube, Inserted/right, +Pneumothorax",
        ),
        # Withdrawals and corrections
        ("F +Mass/left, C -Mass", "-Mass"),
        ("F +Mass/left, C -Mass/right", "+Mass/left, -Mass/right"),
        ("F +Mass, C -Mass/right", "+Mass, -Mass/right"),
        ("F +Mass/left, C No other mass || -Mass", "+Mass/left, -Mass"),
        ("F +Mass/apex/left, F +Mass/base/left, C -Mass/left", "+Mass/apex/left, +Mass/base/left, -Mass/left"),
        ("F +Lung/hypoinflation, C -Lung/hyperdistention", "+Lung/hypoinflation, -Lung/hyperdistention"),
        ("F +Mass/left, C +Mass/right !replaces", "+Mass/right"),
        ("F +Mass/left, C +Mass/right", "+Mass/left, +Mass/right"),
        ("F +Mass/left, C ?Mass/left", "?Mass/left"),
        ("F -Mass, C +Mass/left", "+Mass/left"),
        ("C -Mass, C +Mass/left", "+Mass/left"),
        ("F ?Mass/left, I -Mass", "-Mass"),
        ("F ?Mass/left, I No definite mass || -Mass", "?Mass/left, -Mass"),
        ("F +Mass/left, I -Mass", "+Mass/left, -Mass"),
        ("F ?Mass/left, F -Mass", "?Mass/left, -Mass"),
        # What is probably history
        ("H +Mass, F -Nodule", "?Mass, -Nodule"),
        ("H +Mass, F +Nodule", "+Nodule"),
        ("H -Mass, F -Nodule", "-Nodule"),
    ],
)
def test_what_a_report_finally_says(annotate, lines, expected):
    assert said(annotate(*lines_of(lines))) == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("F +Mediastinum/enlarged", {"Enlarged Cardiomediastinum": "present"}),
        ("F +Cardiomegaly, F -Cardiac Shadow/enlarged", {"Cardiomegaly": "present"}),
        ("F ?Heart/enlarged", {"Cardiomegaly": "uncertain"}),
        ("F ?Nodule/lung, F -Mass", {"Lung Lesion": "uncertain"}),
        ("F +Mass/lung", {"Lung Lesion": "present"}),
        *((f"F +{heading}", {"Lung Opacity": "present"}) for heading in ("Opacity", "Infiltrate", "Airspace Disease")),
        *(
            (f"F +{name}", {name: "present"})
            for name in ("Edema", "Consolidation", "Pneumonia", "Atelectasis", "Fracture")
        ),
        ("F +Pneumothorax, F -Effusion", {"Pneumothorax": "present", "Pleural Effusion": "absent"}),
        ("F ?Hydropneumothorax", {"Pneumothorax": "uncertain", "Pleural Effusion": "uncertain"}),
        ("F +Hemopneumothorax", {"Pneumothorax": "present", "Pleural Effusion": "present"}),
        ("F +Thickening/pleura", {"Pleural Other": "present"}),
        ("F +Thickening/bronchi, F +Mass/mediastinum, F +Mediastinum, F +Congestion, F +Scoliosis", {}),
        *(
            (f"F +{device}", {"Support Devices": "present", "No Finding": "present"})
            for device in ("Chest Tube", "Central Line", "Cardiac Device")
        ),
        ("F +Surgical Instruments, F +Orthopedic Hardware", {"No Finding": "present"}),
        ("F -Edema", {"Edema": "absent", "No Finding": "present"}),
    ],
)
def test_observations(annotate, lines, expected):
    record = annotate(*lines_of(lines))
    assert {name: status for name, status in record["observations"].items() if status} == expected
    assert {name for finding in record["findings"] for name in finding["observations"]} == expected.keys() - {
        "No Finding"
    }


def test_no_other_heading_gives_an_observation(annotate):
    record = annotate(*(f"F Text || +{heading}" for heading in HEADINGS))
    giving = {finding["heading"]: finding["observations"] for finding in record["findings"] if finding["observations"]}
    assert len(giving) == 18
    assert {name: [h for h in giving if name in giving[h]] for name in ("Edema", "Fracture", "Pneumonia")} == {
        "Edema": ["Pulmonary Edema"],
        "Fracture": ["Fractures, Bone"],
        "Pneumonia": ["Pneumonia"],
    }


@pytest.mark.parametrize(
    ("lines", "normal", "problem"),
    [
        ("F normal", True, Problem.NONE),
        ("F -Mass", True, Problem.NONE),
        ("F normal, F ?Mass", False, Problem.NONE),
        ("F normal, F +Central Line", False, Problem.NONE),
        ("F normal, H +Mass", False, Problem.NONE),
        ("F +Mass, C -Mass", True, Problem.NONE),
        ("F same", None, Problem.ONLY_COMPARES),
        ("F none", None, Problem.NO_FINDINGS),
        ("F normal, F foreign", None, Problem.NOT_A_CHEST_REPORT),
        ("F +Mass, F foreign", False, Problem.NONE),
        ("F +Mass, F foreign, F foreign", None, Problem.NOT_A_CHEST_REPORT),
    ],
)
def test_the_verdict(annotate, lines, normal, problem):
    record = annotate(*lines_of(lines))
    assert (record["normal"], record["problem"]) == (normal, PROBLEM_MESSAGES[problem])
    if problem:
        assert (record["findings"], record["labels"], record["observations"]) == ([], [], dict.fromkeys(OBSERVATIONS))


def test_two_sizes_are_two_findings_and_one_label(annotate):
    record = annotate(
        "F An 8 mm nodule || +Nodule/right @nodule #8 mm",
        "F A nodule of 2,2 x 1 cm has grown || +Nodule/right @nodule #2,2 x 1 cm !worse",
        "I A 22 mm nodule; do a CT || +Nodule @nodule #22 mm ; followup",
    )
    found = [
        (each["size_mm"], each["change"], [span["start"] for span in each["mentions"]]) for each in record["findings"]
    ]
    assert found == [(8, None, [8]), (22, "worse", [17, 56])]
    assert record["labels"] == ["Nodule/right"]
    assert record["follow_up"] == [{"start": 48, "end": 71, "text": "A 22 mm nodule; do a CT"}]


def test_an_impression_may_round_a_size_and_a_correction_changes_it(annotate):
    lines = ["F Nodule, 9 mm || +Nodule @Nodule #9 mm", "I Nodule, 1 cm || +Nodule @Nodule #1 cm"]
    assert [each["size_mm"] for each in annotate(*lines)["findings"]] == [9]
    assert [each["size_mm"] for each in annotate(lines[0], "C" + lines[1][1:])["findings"]] == [10]


def test_each_device_keeps_its_own_tip(annotate):
    record = annotate(
        "F ETT 1 cm above the carina || +Endotracheal Tube @ETT >1 cm above the carina ^1 cm",
        "F PICC in the SVC || +Central Line @PICC >SVC",
        "F CVC in the neck || +Central Line @CVC >neck !misplaced",
        "I Clips || +Surgical Instruments @Clips",
    )
    devices = [each["device"] for each in record["findings"]]
    assert [(d["kind"], d["tip"] and d["tip"]["text"], d["carina_mm"], d["misplaced"]) for d in devices] == [
        ("endotracheal tube", "1 cm above the carina", 10, False),
        ("central line", "SVC", None, False),
        ("central line", "neck", None, True),
        ("other", None, None, False),
    ]


def test_names_and_sides_agree_with_those_of_a_bare_label(annotate):
    random = np.random.default_rng(0)
    labels = [[heading, *random.choice(TERMS.qualifiers, 2, replace=False)] for heading in HEADINGS for _ in range(5)]
    labels = [label for label in labels if not set(label[1:]) <= {"left", "right", "bilateral"}]
    findings = annotate(*(f"F Text || -{'/'.join(label)}" for label in labels))["findings"]
    assert len(findings) > 500
    for finding in findings:
        assert finding["name"] == name_of_label(finding["heading"], finding["qualifiers"])
        assert finding["name"] in NAMES
        assert finding["side"] == side_of(finding["qualifiers"])


@pytest.mark.parametrize(("sign", "tagged", "negated"), [("-", 0, True), ("+", 1, False), ("?", 1, False)])
def test_a_relation_is_negated_as_its_finding_is(annotate, sign, tagged, negated):
    spans = [(0, 1, 1, 1, tagged), (0, 1, 0, 0, 2), (0, 1, 2, 2, 3)]
    (relation,) = annotate(f"F Mass in lung || {sign}Mass @Mass", spans=spans)["relations"]
    assert (relation["trajector"][0]["text"], relation["negated"]) == ("Mass", negated)


def test_a_relation_is_negated_when_its_finding_is_withdrawn(annotate):
    lines = ["F Mass in lung || +Mass @Mass", "F Scar in lung || +Scar @Scar", "C No mass || -Mass @mass"]
    spans = [(row, 3 * row + 1, *[3 * row + at] * 2, kind) for row in (0, 1) for at, kind in ((1, 0), (0, 2), (2, 3))]
    relations = annotate(*lines, spans=spans)["relations"]
    assert [(each["trajector"][0]["text"], each["negated"]) for each in relations] == [("Mass", True), ("Scar", False)]
