"""What the words around a mention say of its status. These rules only narrow the targets; the network decides."""

import re
from typing import Literal

from tfradannot.models.findings.training.examples import cue

Reading = Literal["plain", "likely", "unsure", "denied", "aside"]


def read_mention(text: str, mention: re.Match[str]) -> Reading:
    clause = text[: mention.start()]
    for scope_end in cue("scope_end").finditer(text, 0, mention.start()):
        clause = text[scope_end.start() : mention.start()]
    rest = text[mention.end() :].partition(" ")[2]
    if scope_end_after := cue("scope_end").search(rest):
        rest = rest[: scope_end_after.start()]

    if cue("aside_before").search(clause):
        return "aside"
    if cue("negation_before").search(cue("false_negation").sub("", f"{clause}{mention[0]}")):
        return "denied"
    if cue("negation_after").match(rest) and not cue("false_negation").search(rest):
        return "denied"
    if cue("unsure_before").search(clause) or cue("unsure_after").match(rest):
        return "unsure"
    if re.search(r"(^| )(or|/) (\S+ )?$", clause) or re.match(r"(and )?(or|/) ", rest):
        return "unsure"
    return "likely" if cue("likely_before").search(clause) else "plain"
