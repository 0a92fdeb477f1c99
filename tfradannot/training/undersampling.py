"""Validation on undersampled sentences, as in Datta et al. 2020, section 4.4."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from tfradannot.models.config import ModelConfig
from tfradannot.models.spatial.batches import undersample
from tfradannot.models.spatial.config import DattaConfig
from tfradannot.models.spatial.examples import read_labelled, tagged_sentences
from tfradannot.records import LabelledReport, Record


def validated_part(
    config: ModelConfig, reports: Sequence[LabelledReport]
) -> Callable[[Iterable[Record]], list[Record]]:
    """Gives the reports' records without the relations found in sentences that undersampling leaves out.

    Cutting those sentences from the text would change how the rest of the report is read.
    """
    if not isinstance(config, DattaConfig):
        return list
    read = read_labelled(reports).read
    kept = set(undersample(tagged_sentences(reports), config))
    left_out: dict[int, list[range]] = defaultdict(list)
    for row, (report, start, text) in enumerate(
        zip(*(each.numpy() for each in (read.report, read.start, read.text)), strict=True)
    ):
        if row not in kept:
            left_out[report].append(range(start, start + len(text.decode())))

    def thinned(record: Record, sentences: list[range]) -> Record:
        found = record.relations or []
        return replace(record, relations=[r for r in found if not any(r.indicator.start in each for each in sentences)])

    return lambda records: [thinned(record, left_out[report]) for report, record in enumerate(records)]
