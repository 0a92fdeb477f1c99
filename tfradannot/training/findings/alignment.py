"""Ties report-level labels to sentences, so that a hospital can train on the codes it already has."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tfradannot.knowledge.files import read_knowledge
from tfradannot.knowledge.sides import SIDES
from tfradannot.knowledge.vocabulary import OTHER_ABNORMALITY, split_label
from tfradannot.records import STATUSES
from tfradannot.training.findings.cues import STATUSES_OF, Reading, fit, read_mention, states
from tfradannot.training.findings.examples import (
    NOTHING_ABNORMAL,
    Example,
    Statement,
    advises_if_known,
    cue,
    kinds_of,
    mention_pattern,
    word_pattern,
)

AFFIRMED = ("plain", "likely", "unsure")
RELIABLE = 0.6  # the share of a pattern's plain matches that coders must index for its other matches to count
REPEAT_WEIGHT = 0.3  # a second mention may hold qualifiers that the coders passed over
LEAST_ASSOCIATION = 0.08


class Sentence(NamedTuple):
    text: str
    in_impression: bool
    hedged: bool = False


class CodedReport(NamedTuple):
    sentences: list[Sentence]
    labels: list[str]
    is_partial: bool = False  # with no labels, it may still be abnormal


class Aligner:
    def __init__(self, reports: Sequence[CodedReport], headings: Sequence[str]) -> None:
        coded = [{split_label(label)[0] for label in report.labels} for report in reports]
        texts = {sentence.text for report in reports for sentence in report.sentences}
        self.readings = {text: _readings(text, headings) for text in texts}
        normal = [report for report in reports if not report.labels and not report.is_partial]
        self.in_normal_reports = {sentence.text for report in normal for sentence in report.sentences}
        # Coders who never use a heading say nothing about it.
        self.unused = frozenset(headings) - set().union(*coded)

        matches: Counter[str] = Counter()
        hits: Counter[str] = Counter()
        self.word_counts: Counter[str] = Counter()
        self.pair_counts: Counter[tuple[str, str]] = Counter()
        self.heading_counts = Counter(heading for report in coded for heading in report)
        for report, report_headings in zip(reports, coded, strict=True):
            plain = {h for s in report.sentences for h, reading in self.readings[s.text].items() if reading == "plain"}
            matches.update(plain)
            hits.update(plain & report_headings)
            words = {word for sentence in report.sentences for word in sentence.text.split()}
            self.word_counts.update(words)
            self.pair_counts.update((word, heading) for word in words for heading in report_headings)
        self.reliable = {heading for heading in headings if hits[heading] + 1 >= RELIABLE * (matches[heading] + 1)}

    def align(self, report: CodedReport) -> list[Example]:
        labels: dict[str, list[frozenset[str]]] = defaultdict(list)
        for heading, qualifiers in map(split_label, report.labels):
            labels[heading].append(frozenset(qualifiers))
        statements: dict[Sentence, list[Statement]] = {sentence: [] for sentence in report.sentences}
        unplaced = set()
        for heading, qualifier_sets in labels.items():
            placed = self._place(heading, qualifier_sets, list(statements))
            for sentence, statement in placed:
                statements[sentence].append(statement)
            if not placed:
                unplaced.add(heading)
        return [self._complete(sentence, own, set(labels), unplaced) for sentence, own in statements.items()]

    def _place(
        self, heading: str, labels: list[frozenset[str]], sentences: list[Sentence]
    ) -> list[tuple[Sentence, Statement]]:
        """Each label goes to the mention that states most of it, and each other mention repeats its nearest label."""
        mentions = [s for s in sentences if self.readings[s.text].get(heading) in AFFIRMED]
        mentions = [
            s for s in mentions if not (s.text in self.in_normal_reports and cue("normal").search(s.text))
        ] or mentions
        placed = []
        for label in labels:
            if candidates := mentions or self._associated(heading, label, sentences):
                best = max(candidates, key=lambda sentence: fit(label, sentence.text))
                # What only another sentence states is left to the merge. What none states is the coders' habit.
                elsewhere = {q for q in label if any(states(q, other.text) for other in sentences)} - {"lung"}
                kept = frozenset(q for q in label if q not in elsewhere or states(q, best.text))
                placed.append((best, self._indexed(heading, kept, best, 1.0)))
        for sentence in mentions:
            if all(sentence != taken for taken, _ in placed):
                label = max(labels, key=lambda label: fit(label, sentence.text))
                kept = frozenset(q for q in label if q == "lung" or states(q, sentence.text))
                placed.append((sentence, self._indexed(heading, kept, sentence, _repeat_weight(kept, label, sentence))))
        return placed

    def _indexed(self, heading: str, qualifiers: frozenset[str], sentence: Sentence, weight: float) -> Statement:
        reading = self.readings[sentence.text].get(heading)
        if reading in AFFIRMED and reading != "unsure":
            statuses = STATUSES_OF[reading]
        elif cue("unsure_before").search(sentence.text) or reading == "unsure":
            statuses = ("uncertain", "present")
        else:
            statuses = ("present",)
        return Statement(heading, qualifiers, statuses, True, weight)

    def _associated(self, heading: str, label: frozenset[str], sentences: list[Sentence]) -> list[Sentence]:
        """With no match by pattern: the sentence whose words come with the heading most (Dice), if any does."""

        def association(sentence: Sentence) -> float:
            if sentence.text in self.in_normal_reports and heading not in self.readings[sentence.text]:
                return 0.0
            words = sentence.text.split()
            dice = max(
                2 * self.pair_counts[word, heading] / (self.word_counts[word] + self.heading_counts[heading])
                for word in words
            )
            is_denial = words[0] == "no" or self.readings[sentence.text].get(heading) == "denied"
            return (dice + 0.1 * fit(label - {"lung"}, sentence.text)) * (0.2 if is_denial else 1)

        best = max(sentences, key=association, default=None)
        return [best] if best and association(best) >= LEAST_ASSOCIATION else []

    def _complete(self, sentence: Sentence, placed: list[Statement], coded: set[str], unplaced: set[str]) -> Example:
        """Add what coders never index: denied findings, most hedged ones, and organs called normal."""
        text = sentence.text
        statements = list(placed)
        unknown = set(unplaced)
        for heading, reading in self.readings[text].items():
            if any(statement.heading == heading for statement in placed):
                continue
            if reading in ("plain", "aside"):
                unknown |= {heading} & self.unused
            elif heading in self.reliable:
                sides = frozenset(side for side in SIDES[:2] if states(side, text))
                weight = 0.5 if reading == "denied" and not sides and heading != "Mediastinum" else 0.0
                indexed = None if reading == "denied" or heading in self.unused | coded else False
                statements.append(Statement(heading, frozenset(), STATUSES_OF[reading], indexed, weight))
            elif reading == "denied" and heading in read_knowledge("mentions"):
                statements.append(Statement(heading, frozenset(), ("absent",), weight=0.0, optional=True))
        for heading, words in read_knowledge("cues")["uncoded"].items():
            if word_pattern(words).search(text) and all(statement.heading != heading for statement in statements):
                indexed = None if heading in self.unused | coded else False
                statements.append(Statement(heading, frozenset(), STATUSES, indexed, weight=0.0, optional=True))
        is_normal = bool(cue("normal").search(text))
        for label, organ in read_knowledge("cues")["normal_organs"].items():
            heading, qualifiers = split_label(label)
            if word_pattern(organ).search(text) and all(statement.heading != heading for statement in statements):
                sure = is_normal and not placed and _calls_normal(organ, text)
                statements.append(Statement(heading, frozenset(qualifiers), ("absent",), None, float(sure), not sure))

        kinds = kinds_of(statements)
        if text in self.in_normal_reports or (is_normal and not placed and not unplaced):
            kinds = kinds or (frozenset({"normal"}) if is_normal else NOTHING_ABNORMAL)
        elif not kinds:
            kinds = NOTHING_ABNORMAL | {"abnormal"}
        if OTHER_ABNORMALITY in unknown:
            kinds |= {"abnormal"}
        # Coders have no heading for other abnormalities, and call some reports that have one normal.
        if not is_normal and kinds != {"normal"} and (coded or sentence.hedged):
            unknown.add(OTHER_ABNORMALITY)
        return Example(
            text, tuple(statements), kinds, frozenset(unknown), sentence.in_impression, advises_if_known(text)
        )


def _readings(text: str, headings: Sequence[str]) -> dict[str, Reading]:
    """For each heading that the sentence mentions, its strongest reading."""
    order = (*AFFIRMED, "denied", "aside")
    found: dict[str, Reading] = {}
    for heading in headings:
        if readings := [read_mention(text, match) for match in mention_pattern(heading).finditer(text)]:
            found[heading] = min(readings, key=order.index)
    return found


def _calls_normal(organ: str, text: str) -> bool:
    names_it = re.search(rf"\b(?:{organ})(?!pulm)", text) and re.search(r"\b(normal|unremarkable|not enlarged)", text)
    return bool(names_it) and not cue("qualified_normal").search(text) and not re.search("stable|unchanged", text)


def _repeat_weight(kept: frozenset[str], label: frozenset[str], sentence: Sentence) -> float:
    if kept == label:
        return 1.0
    names_another_side = any(states(side, sentence.text) for side in SIDES[:2]) and not kept & set(SIDES)
    return 0.0 if names_another_side else REPEAT_WEIGHT
