"""What each epoch holds: the labelled data, composed sentences and run-ons, reworded afresh."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from random import Random

from tfradannot.corpora.bundled import as_report, is_bundled
from tfradannot.knowledge.files import read_knowledge
from tfradannot.models.base import Batch
from tfradannot.models.findings.config import FindingsConfig
from tfradannot.models.findings.terms import Terms
from tfradannot.models.reader.reading import read_reports
from tfradannot.records import LabelledReport
from tfradannot.text.cues import cued
from tfradannot.text.reports import Section, as_tensor
from tfradannot.text.tokens import token_lists
from tfradannot.training.findings.alignment import Aligner, CodedReport, Sentence
from tfradannot.training.findings.batches import make_batch
from tfradannot.training.findings.composing import Composer
from tfradannot.training.findings.examples import Example
from tfradannot.training.findings.labelled import labelled_examples
from tfradannot.training.findings.lexicon import Lexicon
from tfradannot.training.findings.new_headings import NewHeadings
from tfradannot.training.findings.partial import as_far_as_labelled, limited
from tfradannot.training.findings.rewording import Reworder
from tfradannot.training.findings.templates import templated_line

LONGEST_JOINED = 22  # words of a sentence that goes into a run-on


class Mixture:
    def __init__(self, config: FindingsConfig, terms: Terms, reports: Sequence[LabelledReport]) -> None:
        self.config = config
        self.terms = terms
        own = own_examples([each for each in reports if not is_bundled(each)], terms.headings)
        self.bundled = labelled_examples([each for each in reports if is_bundled(each)])
        self.repeats: dict[str, list[Example]] = defaultdict(list)
        for example in own:
            self.repeats[example.text].append(example)
        self.new_headings = NewHeadings(own + self.bundled)
        self.lexicon = Lexicon(own + self.bundled)
        # Only report-level labels show what coders leave out. Without them, a tuned model would learn to index all.
        self.keeps_indexing = bool(config.start_from) and all(each.findings is not None for each in reports)

    def batches(self, epoch: int) -> list[Batch]:
        random = Random(f"{self.config.seed}/{epoch}")
        mixture = self.config.mixture
        # A stock sentence can stand in thousands of reports, and its square root is practice enough.
        examples = [each for same in self.repeats.values() for each in random.sample(same, math.isqrt(len(same)))]
        examples *= mixture.own_repeats
        examples += random.sample(self.bundled, round(mixture.bundled_share * len(self.bundled)))
        examples += self.lexicon.practice(random) if mixture.templated else []
        composer, reworder = Composer(random), Reworder(random, self.lexicon)
        examples += labelled_examples([composer.sentence() for _ in range(mixture.composed)])
        examples += labelled_examples([as_report(None, templated_line(random)) for _ in range(mixture.templated)])
        examples = [self.new_headings.adapted(example) for example in examples + self.new_headings.practice(random)]
        joinable = [
            each for each in examples if 1 <= each.text.count(" ") < LONGEST_JOINED and "foreign" not in each.kinds
        ]
        if joinable:
            examples += [
                reworder.join(random.choices(joinable, k=random.choice([2, 2, 2, 3, 4]))) for _ in range(mixture.joined)
            ]
        examples = [reworder.reword(each) if random.random() < mixture.reworded else each for each in examples]

        examples = [example for example in examples if example.text]
        examples.sort(key=lambda example: example.text.count(" ") * random.uniform(0.85, 1.15))
        size = self.config.training.batch_size
        batches = [make_batch(examples[start : start + size], self.terms) for start in range(0, len(examples), size)]
        if self.keeps_indexing:
            batches = [batch | {"index_weight": 0 * batch["index_weight"]} for batch in batches]
        random.shuffle(batches)
        return [batch for batch in batches if len(batch["sentence"])]  # the fused LSTM cannot take an empty batch


def own_examples(reports: Sequence[LabelledReport], headings: Sequence[str]) -> list[Example]:
    """From a user's reports."""
    indexed = [report for report in reports if report.findings is None]
    coded = _coded_reports(indexed)
    aligner = Aligner(coded, headings)
    examples = []
    for report, own in zip(indexed, coded, strict=True):
        examples += as_far_as_labelled(aligner.align(own), report, headings)
    for covers, group in groupby((each for each in reports if each.findings is not None), lambda each: each.covers):
        examples += [limited(each, covers, headings) if covers else each for each in labelled_examples(list(group))]
    return examples


def _coded_reports(reports: Sequence[LabelledReport]) -> list[CodedReport]:
    read = read_reports(as_tensor([report.text for report in reports]), any_exam=True).read
    read = read.select(~read.doubtful)
    written = [text.decode() for text in read.plain.numpy()]
    texts = [" ".join(token.word for token in tokens if token.word) for tokens in token_lists(written)]
    hedged = cued(written, read_knowledge("cues")["hedge"])
    coded = [CodedReport([], report.labels or [], report.covers is not None) for report in reports]
    for text, is_hedged, row, section in zip(texts, hedged, read.report.numpy(), read.section.numpy(), strict=True):
        coded[row].sentences.append(Sentence(text, bool(section == Section.IMPRESSION), is_hedged))
    return coded
