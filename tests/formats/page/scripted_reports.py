"""Invented reports with records written out, so that the page's tests depend on no model."""

from tfradannot.knowledge.names import name_of_label
from tfradannot.knowledge.sides import side_of
from tfradannot.knowledge.vocabulary import split_label
from tfradannot.records import Device, Finding, Record, Relation, Span

TEXTS = {
    "mixed": "No pneumothorax, but a new left effusion and possible pneumonia. Zebediah has a thin scar, a faint scar.",
    "nodule": "😀 FINDINGS:\r\nA 14 mm right nodule has\r\ngrown. Old rib fracture.\r\nCT is recommended.",
    "tube": "The ET tube ends in the right main bronchus, 1 cm below the carina. Chest drain in place.",
    "hydro": "Worsening bilateral hydropneumothorax.",
    "clear": "Costophrenic angles without effusion.",
    "markup": "</script><!-- <img src=x onerror='document.title=1'> \x1b$a$ Right pneumothorax.",
    "long": "Lungs expand well.\n" * 120 + "Small lingular opacity.\n" + "Bones look fine.\n" * 60,
    "refused": "Stable enlarged heart, as before.",
    "empty": "",
}


def span(report, words):
    start = TEXTS[report].index(words)
    return Span(start, start + len(words), words)


def finding(report, words, label, status="present", confidence=0.9, **details):
    heading, qualifiers = split_label(label)
    evidence = [span(report, next(part for part in TEXTS[report].split(".") if words in part).strip())]
    keys = {"name": name_of_label(heading, qualifiers), "change": None, "size_mm": None, "device": None} | details
    keys |= {"side": side_of(qualifiers), "mentions": [span(report, words)]}
    return Finding(label, heading, qualifiers, status, confidence, evidence, {}, **keys)


MISPLACED = Device("endotracheal tube", span("tube", "right main bronchus"), 10, True)
FINDINGS = {
    "mixed": [
        finding("mixed", "pneumothorax", "Pneumothorax", "absent"),
        finding("mixed", "effusion", "Pleural Effusion/left", change="new"),
        finding("mixed", "pneumonia", "Pneumonia", "uncertain", confidence=0.6),
    ],
    "nodule": [
        finding("nodule", "nodule", "Nodule/lung/right", change="worse", size_mm=14),
        finding("nodule", "fracture", "Fractures, Bone/ribs/healed"),
    ],
    "tube": [
        finding("tube", "ET tube", "Tube, Inserted", name="Endotracheal Tube", device=MISPLACED),
        finding("tube", "Chest drain", "Tube, Inserted", name="Chest Tube", device=Device("chest tube")),
    ],
    "hydro": [finding("hydro", "hydropneumothorax", "Hydropneumothorax/bilateral", confidence=0.4, change="worse")],
    "clear": [finding("clear", "effusion", "Pleural Effusion", "absent")],
    "markup": [finding("markup", "pneumothorax", "Pneumothorax/right")],
    "long": [finding("long", "opacity", "Opacity/lung/lingula/left/small")],
}
ADVICE = {"nodule": [span("nodule", "CT is recommended.")]}
RELATIONS = {
    "clear": [
        Relation(span("clear", "without"), True, [span("clear", "effusion")], [span("clear", "Costophrenic angles")])
    ]
}


def record(text):
    report = next(name for name in TEXTS if TEXTS[name] == text)
    findings = FINDINGS.get(report, [])
    return Record(
        normal=all(each.status == "absent" for each in findings) if findings else None,
        problem=None if findings else "the report only compares with an earlier examination",
        labels=[each.label for each in findings if each.status == "present"],
        findings=findings,
        relations=RELATIONS.get(report, []),
        follow_up=ADVICE.get(report, []),
    )
