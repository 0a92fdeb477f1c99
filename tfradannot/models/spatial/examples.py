"""Labelled reports as tagged sentences, cut and tokenised by the graph's own text layers."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tfradannot.models.reader.reading import read_reports
from tfradannot.models.spatial.tags import FIRST_ROLE, INDICATOR, NEGATED, span_tags
from tfradannot.records import ROLES, LabelledReport, Relation, Span
from tfradannot.text.reports import Reports, as_tensor
from tfradannot.text.tokens import Token, token_lists


class TaggedSentence(NamedTuple):
    words: tuple[str, ...]  # in lower case
    texts: tuple[str, ...]  # as written
    relations: tuple[tuple[int, ...], ...]  # for each indicator, a row of ROLE_TAGS

    def indicator_tags(self) -> list[int]:
        rows = [indicator_tags(row) for row in self.relations]
        return [max(column) for column in zip([0] * len(self.words), *rows, strict=True)]


def indicator_tags(role_tags: Sequence[int]) -> list[int]:
    """One relation's indicator in INDICATOR_TAGS."""
    return [2 - tag % 2 if 0 < tag <= 2 * FIRST_ROLE else 0 for tag in role_tags]


def tag_sentence(tokens: Sequence[Token], relations: Iterable[Relation], offset: int = 0) -> TaggedSentence:
    """Tag the relations whose indicator is in a sentence that starts at `offset`.

    A span grows to whole tokens. BIO tags cannot hold a span outside the sentence, or two that overlap, of which the
    shorter is kept. Scoring reads the reports and not these tags, so what is left out here still counts as missed.
    """
    starts, ends = [offset + token.start for token in tokens], [offset + token.end for token in tokens]

    def place(span: Span) -> tuple[int, int]:
        return bisect_right(ends, span.start), bisect_left(starts, span.end)

    def write(row: list[int], kind: int, first: int, stop: int) -> None:
        if first < stop and not any(row[first:stop]):
            row[first:stop] = span_tags(kind, stop - first)

    rows: dict[tuple[int, int], list[int]] = {}
    for relation in relations:
        first, stop = place(relation.indicator)
        if first >= stop or any(first < end and start < stop for start, end in rows.keys() - {(first, stop)}):
            continue
        row = rows.setdefault((first, stop), [0] * len(tokens))
        write(row, NEGATED if relation.negated else INDICATOR, first, stop)
        spans = [(kind, span) for kind, role in enumerate(ROLES, FIRST_ROLE) for span in getattr(relation, role)]
        for kind, span in sorted(spans, key=lambda item: item[1].end - item[1].start):
            write(row, kind, *place(span))
    words, texts = tuple(token.word for token in tokens), tuple(token.text for token in tokens)
    return TaggedSentence(words, texts, tuple(tuple(rows[key]) for key in sorted(rows)))


def read_labelled(reports: Sequence[LabelledReport]) -> Reports:
    """A report with no relation labels is read as empty."""
    return read_reports(as_tensor(["" if report.relations is None else report.text for report in reports]))


def tagged_sentences(reports: Sequence[LabelledReport]) -> list[TaggedSentence]:
    """Every sentence that the annotator would read in the reports that have relation labels."""
    read = read_labelled(reports).read
    tokens = token_lists([text.decode() for text in read.plain.numpy()])
    columns = zip(tokens, read.report.numpy().tolist(), read.start.numpy().tolist(), strict=True)
    return [tag_sentence(its, reports[row].relations or [], start) for its, row, start in columns]


def distinct_sentences(reports: Sequence[LabelledReport]) -> list[TaggedSentence]:
    """Each wording once, with its commonest labelling. Most of a corpus is repeats, which teach nothing new."""
    wordings: dict[tuple[str, ...], list[TaggedSentence]] = defaultdict(list)
    for sentence in tagged_sentences(reports):
        wordings[sentence.words].append(sentence)
    return [
        copies[0]._replace(relations=Counter(copy.relations for copy in copies).most_common(1)[0][0])
        for copies in wordings.values()
    ]
