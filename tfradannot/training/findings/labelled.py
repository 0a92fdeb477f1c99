"""Examples from texts whose `findings` are labelled: the bundled statements, and a user's corrected records."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

import numpy as np
import tensorflow as tf
from msgspec import UNSET
from msgspec.structs import replace

from tfradannot.corpora.notation import MEASUREMENT, CorpusFinding
from tfradannot.knowledge.files import read_knowledge
from tfradannot.knowledge.names import LEARNED_NAMES
from tfradannot.knowledge.vocabulary import split_label
from tfradannot.models.reader.reading import read_reports
from tfradannot.records import LabelledReport, Span, StatedFinding
from tfradannot.text.cues import cued
from tfradannot.text.measures import NUMBER_WORDS, millimetres
from tfradannot.text.reports import as_tensor
from tfradannot.text.tokens import Token, token_lists
from tfradannot.training.findings.cues import states
from tfradannot.training.findings.examples import (
    NOTHING_ABNORMAL,
    Example,
    Statement,
    advises_if_known,
    kinds_of,
    mention_pattern,
)

# Labelled sentences follow a guide that differs a little from coders' habits, and coders have the last word.
SENTENCE_QUALIFIER_WEIGHT = 0.25
_KIND_NAMES = {
    known["device"]: name for name, known in LEARNED_NAMES.items() if known.get("device") not in (None, "other")
}


def labelled_examples(reports: Sequence[LabelledReport]) -> list[Example]:
    """A report whose findings give their `evidence` is shared out among its sentences. Any other is one example."""
    whole = [report for report in reports if not _has_evidence(report)]
    whole += _by_sentence([report for report in reports if _has_evidence(report)])
    texts = [report.text for report in whole]
    rows = zip(whole, token_lists(texts), cued(texts, read_knowledge("cues")["hedge"]), strict=True)
    return [
        _example(report, kept, hedged) for report, tokens, hedged in rows if (kept := [t for t in tokens if t.word])
    ]


def _has_evidence(report: LabelledReport) -> bool:
    """A long normal report has no findings to give evidence for, and is cut up too."""
    return any(each.evidence for each in report.findings) if report.findings else "\n" in report.text


def _example(report: LabelledReport, tokens: list[Token], hedged: bool) -> Example:
    text = " ".join(token.word for token in tokens)
    statements = tuple(_statement(finding, report.text, tokens, hedged) for finding in report.findings or [])
    kinds = kinds_of(statements) or (frozenset({report.kind}) if report.kind else NOTHING_ABNORMAL)
    if kinds != {"abnormal"} and any(each.optional for each in statements):
        # Two passes that name one abnormality differently still agree that it is one.
        is_abnormal = sum("absent" not in each.statuses for each in statements) > 1
        kinds = frozenset({"abnormal"}) if is_abnormal else kinds | {"abnormal", "normal"}
    # The guide gives no label to the film's quality, which coders index.
    unknown = frozenset(each for each in read_knowledge("cues")["unlabelled"] if mention_pattern(each).search(text))
    follow_up = advises_if_known(text) if report.follow_up is None else bool(report.follow_up)
    return Example(text, statements, kinds | ({"abnormal"} if unknown else set()), unknown, follow_up=follow_up)


def _statement(finding: StatedFinding, text: str, tokens: list[Token], hedged: bool) -> Statement:
    starts, ends = [token.start for token in tokens], [token.end for token in tokens]

    def words(span: Span | None) -> range | None:
        return (range(bisect_right(ends, span.start), bisect_left(starts, span.end)) or None) if span else None

    def number_in(span: Span | None) -> range | None:
        return next((range(at, at + 1) for at in words(span) or () if _is_number(tokens[at].word)), None)

    details: dict[str, str | bool | None] = {}
    spans: dict[str, range | None] = {}
    name = _KIND_NAMES.get(finding.device.kind, finding.name) if finding.device else finding.name
    if name is not UNSET:
        details["name"] = name if name in LEARNED_NAMES else None
    if finding.change is not UNSET:
        details["change"] = finding.change
    if finding.mentions and (mention := words(finding.mentions[0])):
        spans["mention"] = mention
    if finding.device is not UNSET:
        details["misplaced"] = bool(finding.device and finding.device.misplaced)
        spans["tip"] = words(finding.device.tip) if finding.device else None
        spans |= _measured("carina", finding.device.carina_mm if finding.device else None, text, tokens)
    if finding.size_mm is not UNSET:
        spans |= _measured("size", finding.size_mm, text, tokens)

    heading, qualifiers = split_label(finding.label)
    indexed = True if finding.status == "present" and not hedged else None
    statement = Statement(heading, frozenset(qualifiers), (finding.status,), indexed, SENTENCE_QUALIFIER_WEIGHT)
    if isinstance(finding, CorpusFinding):
        statuses = (finding.status, finding.other_status) if finding.other_status else (finding.status,)
        statement = statement._replace(statuses=statuses, optional=finding.disputed)
        if finding.mentions:
            details["replaces"] = finding.replaces
            spans |= {"size": number_in(finding.size), "carina": number_in(finding.carina)}
            for span in _earlier_size(finding, text):
                spans["earlier_size"] = number_in(span)
    return statement._replace(details=details, spans=spans)


def _earlier_size(finding: CorpusFinding, text: str) -> list[Span | None]:
    """Nothing where it cannot be told. The corpus marks no earlier sizes, but a changed finding's other one is that."""
    lengths = [Span(*found.span()) for found in MEASUREMENT.finditer(text)]
    if finding.earlier_size or len(lengths) < 2 or (finding.device and finding.device.tip):
        return [finding.earlier_size]
    others = [each for each in lengths if finding.size and not _overlap(each, finding.size)]
    was_compared = finding.change in ("worse", "better") and re.search(
        r"\b(from|was|prev|earlier|compared|versus|against|opposed)", text
    )
    return [others[0]] if was_compared and len(lengths) == 2 and len(others) == 1 else []


def _is_number(word: str) -> bool:
    return word[0].isdigit() or word in NUMBER_WORDS


def _measured(key: str, length: float | None, text: str, tokens: list[Token]) -> dict[str, range | None]:
    """The number at which a length is written. A length that no words give is left unlabelled."""
    if length is None:
        return {key: None}
    numbers = [at for at, token in enumerate(tokens) if _is_number(token.word)]
    written = millimetres(tf.constant([text[tokens[at].start :] for at in numbers], tf.string)).numpy()
    found = np.compress(np.isclose(written, length), numbers).tolist()
    return {key: range(found[0], found[0] + 1)} if found else {}


def _by_sentence(reports: Sequence[LabelledReport]) -> Iterator[LabelledReport]:
    if not reports:
        return
    read = read_reports(as_tensor([report.text for report in reports]), any_exam=True).read
    sentences: list[list[Span]] = [[] for _ in reports]
    for row, start, plain in zip(read.report.numpy(), read.start.numpy().tolist(), read.plain.numpy(), strict=True):
        sentences[row].append(Span(start, start + len(plain.decode()), plain.decode()))
    for report, own in zip(reports, sentences, strict=True):
        places = [(finding, _places(finding, own)) for finding in report.findings or []]
        if not all(where for _, where in places):
            yield report  # no sentence can be taught as lacking the finding that has no place
            continue
        for sentence in own:
            findings = [_within(finding, sentence, len(where) > 1) for finding, where in places if sentence in where]
            yield LabelledReport(report.id, sentence.text, findings=findings, follow_up=_advises(report, sentence))


def _advises(report: LabelledReport, sentence: Span) -> bool | None:
    """Unknown where the report is only labelled as advising somewhere."""
    if isinstance(report.follow_up, list):
        return any(_overlap(sentence, each) for each in report.follow_up)
    return None if report.follow_up else report.follow_up


def _places(finding: StatedFinding, sentences: list[Span]) -> list[Span]:
    if cited := finding.evidence or finding.mentions:
        return [sentence for sentence in sentences if any(_overlap(sentence, span) for span in cited)]
    pattern = mention_pattern(split_label(finding.label)[0])
    named = [sentence for sentence in sentences if pattern.search(_spaced(sentence))]
    return named if len(named) == 1 else []


def _within(finding: StatedFinding, sentence: Span, is_one_of_several: bool) -> StatedFinding:
    """With offsets from the sentence's start. Of a merged finding, it gets only what it can be seen to state."""

    def inside(spans: Sequence[Span | None]) -> list[Span]:
        kept = (span for span in spans if span and _overlap(sentence, span))
        return [Span(span.start - sentence.start, span.end - sentence.start) for span in kept]

    device = finding.device and replace(finding.device, tip=next(iter(inside([finding.device.tip])), None))
    finding = replace(finding, mentions=inside(finding.mentions or []), device=device)
    if not is_one_of_several:
        return finding
    heading, qualifiers = split_label(finding.label)
    label = "/".join([heading, *(each for each in qualifiers if each == "lung" or states(each, _spaced(sentence)))])
    return replace(finding, label=label, change=finding.change and UNSET, device=finding.device and UNSET)


def _spaced(sentence: Span) -> str:
    return " ".join(re.findall(r"\w+|[^\w\s.]", sentence.text.lower()))


def _overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end
