"""What each epoch holds: the labelled data, composed sentences and run-ons, reworded afresh."""

import math
from collections import defaultdict
from collections.abc import Sequence
from random import Random

from tfradannot.knowledge.files import read_knowledge
from tfradannot.models.base import Batch
from tfradannot.models.findings.config import FindingsConfig
from tfradannot.models.findings.terms import Terms
from tfradannot.records import LabelledReport
from tfradannot.text.cues import cued
from tfradannot.text.reports import as_tensor, read_reports
from tfradannot.text.sentences import Section
from tfradannot.text.tokens import token_lists
from tfradannot.training.findings.alignment import Aligner, CodedReport, Sentence
from tfradannot.training.findings.batches import make_batch
from tfradannot.training.findings.composing import Composer
from tfradannot.training.findings.examples import Example, sentence_example
from tfradannot.training.findings.new_headings import NewHeadings
from tfradannot.training.findings.rewording import Reworder

LONGEST_JOINED = 22  # words of a sentence that goes into a run-on


class Mixture:
    def __init__(self, config: FindingsConfig, terms: Terms, reports: Sequence[LabelledReport]) -> None:
        self.config = config
        self.terms = terms
        coded = _coded_reports([report for report in reports if report.findings is None])
        aligner = Aligner(coded, terms.headings)
        examples = [example for report in coded for example in aligner.align(report)]
        self.repeats: dict[str, list[Example]] = defaultdict(list)
        for example in examples + _sentence_examples([report for report in reports if report.findings is not None]):
            self.repeats[example.text].append(example)
        self.new_headings = NewHeadings([example for same in self.repeats.values() for example in same])

    def batches(self, epoch: int) -> list[Batch]:
        random = Random(f"{self.config.seed}/{epoch}")
        mixture = self.config.mixture
        # A stock sentence can stand in thousands of reports, and its square root is practice enough.
        examples = [each for same in self.repeats.values() for each in random.sample(same, math.isqrt(len(same)))]
        examples += [each for each in examples if each.in_impression is not None] * (mixture.own_repeats - 1)
        composer, reworder = Composer(random), Reworder(random)
        examples += _sentence_examples([composer.sentence() for _ in range(mixture.composed)])
        examples = [self.new_headings.adapted(example) for example in examples + self.new_headings.practice(random)]
        joinable = [
            each for each in examples if 2 <= each.text.count(" ") < LONGEST_JOINED and "foreign" not in each.kinds
        ]
        if joinable:
            examples += [
                reworder.join(random.choices(joinable, k=random.choice([2, 2, 3, 4]))) for _ in range(mixture.joined)
            ]
        examples = [reworder.reword(each) if random.random() < mixture.reworded else each for each in examples]

        examples.sort(key=lambda example: example.text.count(" ") * random.uniform(0.85, 1.15))
        size = self.config.training.batch_size
        batches = [make_batch(examples[start : start + size], self.terms) for start in range(0, len(examples), size)]
        random.shuffle(batches)
        return [batch for batch in batches if len(batch["sentence"])]  # the fused LSTM cannot take an empty batch


def _token_texts(texts: Sequence[str]) -> list[str]:
    return [" ".join(token.word for token in tokens if token.word) for tokens in token_lists(texts)]


def _sentence_examples(sentences: Sequence[LabelledReport]) -> list[Example]:
    texts = _token_texts([sentence.text for sentence in sentences])
    rows = zip(texts, sentences, _hedged([sentence.text for sentence in sentences]), strict=True)
    return [sentence_example(text, each.findings or [], each.kind, hedged) for text, each, hedged in rows if text]


def _hedged(texts: Sequence[str]) -> list[bool]:
    return cued(texts, read_knowledge("cues")["hedge"])


def _coded_reports(reports: Sequence[LabelledReport]) -> list[CodedReport]:
    read = read_reports(as_tensor([report.text for report in reports])).read
    written = [text.decode() for text in read.text.numpy()]
    coded = [CodedReport([], report.labels or []) for report in reports]
    for text, hedged, row, section in zip(
        _token_texts(written), _hedged(written), read.report.numpy(), read.section.numpy(), strict=True
    ):
        coded[row].sentences.append(Sentence(text, bool(section == Section.IMPRESSION), hedged))
    return coded
