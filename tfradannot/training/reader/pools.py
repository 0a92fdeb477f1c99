"""Sorts the corpus's lines into the pools from which training reports are assembled."""

import re
from typing import NamedTuple

from tfradannot.corpora.notation import Document, Line
from tfradannot.knowledge.sides import SIDES
from tfradannot.models.reader.classes import Role

# With no header, only a line that sounds like a history can be known for one.
SOUNDS_CLINICAL = re.compile(
    r"(?i)year|\by/?o\b|histor|patient|pain|cough|fever|dyspn|breath|\bsob\b|rule out|r/o|eval|assess|check"
    r"|please|smok|refer|\bfall|trauma|pre-?op|screen|weight|symptom|complain|admit|days|weeks|crackles|wheez|sepsis|hypox|syncope|exclu"
    r"|positive|tight|sweat|nausea|dizz|hemoptysis|palpit|injury|physical|employ|\bmale|female|woman"
)
ADVISES = re.compile(
    r"(?i)recommend|advis|suggest|consider|follow|repeat|should|could|would|\bCT\b|limited|rotat|inspir"
)
NAMES_SIDE = re.compile(
    r"(?i)left|right|bilat|both|\b[lr]t?\b|\b[lr][ulm][lz]\b|bibas|lungs|heart|cardi|mediast|aort|spine"
)
NAMES_CHEST = re.compile(
    r"(?i)lung|pulmon|pleura|chest|thora|heart|mediastin|cardi|bronch|lobe|\bribs?\b|stern|hil[aiu]|aort|clavic|diaphragm"
)
SOUNDS_LIKE_A_SCAN = re.compile(
    r"(?i)slice|helical|axial|reconstruct|enhanc|intravenous|contrast (agent|medium)|phase\b|series \d"
    r"|filling defect|\bHU\b"
    r"|hypodens|hyperdens|intens|sequence|echoic|echogen|adrenal|station|centrilobular|lung window|\bSUV|scan(ned|s)\b"
)
STARTS_WITH_HEADER = re.compile(r"(?i)(impression|findings|addendum|conclusion|history|indication|comment|report)\b ?:")
ANYWHERE = ("Fractures", "Spine", "Lymph", "Mass", "Calcinosis", "Bone", "Arthritis", "Osteo", "Other")
_INNER_STOP = re.compile(r"(?<=[a-z0-9)]{4}\.) (?=[A-Z][a-z])")


class Statement(NamedTuple):
    sentences: list[str]
    also: tuple[Role, ...] = ()  # roles that are as right as its part's
    side: int = 0


def statement(line: Line) -> Statement:
    sentences = [each for sentence in line.sentences for each in _INNER_STOP.split(sentence)]
    says_nothing = line.role in "FICR" and line.kind == "aside" and not line.follow_up and not ADVISES.search(line.text)
    also: tuple[Role, ...] = (Role.ASIDE, Role.HISTORY) if says_nothing else ()
    # A remark on image quality is a finding to Open-i's coders.
    also += (Role.FINDING,) if line.role == "T" and ADVISES.search(line.text) else ()
    side = re.match(r"(?i)(?:on the )?(left|right)( lung| side| hemithorax)? ?[:,](?!.*(left|right))", line.text)
    return Statement(sentences, also, 1 + SIDES.index(side[1].lower()) if side else 0)  # type: ignore[arg-type]


def pools_of(line: Line, document: Document) -> list[str]:
    """The pools from which a line is drawn into assembled reports."""
    if line.role == "H":
        return ["H", "clinical"] if SOUNDS_CLINICAL.search(line.text) else ["H"]
    if document.kind == "other" and line.role in "TX":
        return ["scan"] if SOUNDS_LIKE_A_SCAN.search(line.text) else []
    if document.kind not in ("chest", "loose") or line.role in "LX" or STARTS_WITH_HEADER.match(line.text):
        return []
    if line.role == "T":
        return [] if any(each.role == "X" for each in document.lines) else ["T"]
    if line.role in "CR":
        return [line.role]
    if line.kind == "aside" and SOUNDS_CLINICAL.search(line.text) and not ADVISES.search(line.text):
        return ["clinical"]
    if line.kind in ("foreign", "aside"):
        return ["foreign" if line.kind == "foreign" else "R" if line.follow_up else "none"]
    words = line.text.count(" ") + 1
    is_present = bool(line.findings) and all(finding.status == "present" for finding in line.findings)
    pools = {
        "F": document.kind == "chest",
        "loose": document.kind == "loose",
        "joined": len(line.sentences) > 1,
        "ribs": bool(re.search(r"(?i)\bribs?\b", line.text)) and words <= 14,
        "bones": bool(re.search(r"(?i)thoracic (spine|vert)|dorsal spine|sternum|retrostern|clavic", line.text)),
        "aorta": bool(re.search(r"(?i)\baort", line.text)) and words <= 12,
        "abdomen": bool(re.search(r"(?i)bowel|abdom|stomach|gastric|colon|flank", line.text)),
        "narrative": words > 5 and bool(re.search(r"(?i)chest (x.?ray|radiogra|film)|\bCXR\b", line.text)),
        "brief": words <= 5,
        "term": words <= 3 and is_present and bool(re.fullmatch(r"[A-Za-z ]+\.?", line.text)),
        "sideless": words <= 10 and not NAMES_SIDE.search(line.text) and ":" not in line.text,
        "anywhere": not NAMES_CHEST.search(line.text)
        and all(each.label.startswith(ANYWHERE) for each in line.findings)
        and bool(re.search("(?i)bon[ey]|soft tissue|fracture|degenerat|node|lesion|mass", line.text)),
        "central": bool(re.match(r"(?i)(the )?(heart|cardi|mediastin|bones)", line.text)),
    }
    return [pool for pool, fits in pools.items() if fits]
