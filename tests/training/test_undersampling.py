import pytest

from tfradannot.models.families import load_config
from tfradannot.models.spatial.invented import parse_markup
from tfradannot.records import Record, Relation, Span
from tfradannot.training.undersampling import validated_part


@pytest.mark.slow
@pytest.mark.parametrize(("name", "settings", "negatives"), [("bert", ["negative_ratio=2"], 4), ("spatial", [], 10)])
def test_validation_counts_every_positive_sentence_and_only_the_drawn_negative_ones(name, settings, negatives):
    reports = [parse_markup("[T1 Scar] [I1 in] the [L1 apex]." + " No change in the café sign." * 5)] * 2
    text = reports[0].text
    everywhere = [Relation(Span(at + 1, at + 3)) for at in range(len(text)) if text.startswith(" in ", at)]
    records = validated_part(load_config(name, settings), reports)([Record(relations=everywhere)] * 2)
    assert [record.relations[0] for record in records] == [everywhere[0]] * 2
    assert sum(len(record.relations) - 1 for record in records) == negatives
