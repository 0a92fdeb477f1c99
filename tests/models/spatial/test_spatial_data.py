from collections import Counter
from random import Random

import numpy as np
import pytest

from tfradannot.models.families import load_config
from tfradannot.models.spatial.augmentation import PhraseSwapper, with_unknown_words
from tfradannot.models.spatial.batches import make_batches, undersample
from tfradannot.models.spatial.examples import distinct_sentences, tagged_sentences
from tfradannot.models.spatial.invented import invent, parse_markup
from tfradannot.models.spatial.tags import ROLE_TAGS
from tfradannot.records import LabelledReport, Relation, Span

CHAIN = "[T1 Old scar] [I1 next to] the [L1T2 apex] [N2 of] the [L2 lung]."


@pytest.fixture(scope="module")
def sentences():
    return distinct_sentences(invent(400, Random(3)))


def names(sentence):
    return [" ".join(ROLE_TAGS[tag][:3] for tag in row) for row in sentence.relations]


def test_each_indicator_has_its_own_row_of_tags():
    _, sentence = tagged_sentences([parse_markup(f"Clear chest. {CHAIN}"), LabelledReport(2, "Not labelled.")])
    assert names(sentence) == ["B-t I-t B-i I-i O B-l O O O", "O O O O O B-t B-n O B-l"]
    assert sentence.indicator_tags() == [0, 0, 1, 2, 0, 0, 1, 0, 0]


def test_spans_grow_to_whole_tokens_and_stay_in_their_sentence():
    relation = Relation(Span(17, 19), trajector=[Span(0, 4), Span(13, 15)], landmark=[Span(20, 24)])
    first, second = tagged_sentences([LabelledReport(1, "Mass found. Scar in apex.", relations=[relation])])
    assert (names(first), names(second)) == ([], ["B-t B-i B-l"])


def test_a_repeated_sentence_is_learned_once_with_its_commonest_labels():
    odd = parse_markup("OLD SCAR NEXT TO THE APEX OF THE LUNG")
    (sentence,) = distinct_sentences([odd, parse_markup(CHAIN), parse_markup(CHAIN)])
    assert len(sentence.relations) == 2


def test_markup_splits_a_bracket_at_tildes():
    report = parse_markup("[T1 ~areas of ~scar~ or ~fluid] [I1 in] the [L1 base]")
    assert report.text == "areas of scar or fluid in the base"
    assert report.relations[0].trajector == [Span(9, 13, "scar"), Span(17, 22, "fluid")]


def test_the_grammar_leaves_no_markup_and_gives_whole_relations():
    for report in invent(3000, Random(1)):
        assert not set("[]{}|~") & set(report.text)
        assert all(relation.trajector and relation.landmark for relation in report.relations)


def test_undersampling_keeps_every_positive_sentence(sentences):
    rows = undersample(sentences, load_config("bilstm-crf", ["negative_ratio=0.05"]))
    kept = Counter(bool(sentences[row].relations) for row in rows)
    positive = sum(bool(sentence.relations) for sentence in sentences)
    assert kept == {True: positive, False: round(0.05 * positive)}


def test_an_epoch_holds_each_sentence_and_each_relation_once(sentences):
    batches = make_batches(sentences, 16, np.random.default_rng(0))

    def rows(stage):
        return sorted(
            (tuple(batch[f"{stage}_words"][word[:length]]), tuple(tags[:length]))
            for batch in batches
            for word, tags, length in zip(
                *(batch[f"{stage}_{key}"] for key in ("word", "tags", "lengths")), strict=True
            )
        )

    assert rows("indicator") == sorted((each.words, tuple(each.indicator_tags())) for each in sentences)
    assert rows("role") == sorted((each.words, tags) for each in sentences for tags in each.relations)


def test_a_swap_changes_phrases_and_nothing_else(sentences):
    def frame(sentence):
        outside = [
            word for place, word in enumerate(sentence.words) if all(row[place] <= 4 for row in sentence.relations)
        ]
        return outside, [[tag for tag in row if tag % 2] for row in sentence.relations]

    swapper, random = PhraseSwapper(sentences), Random(0)
    swapped = [swapper.swap(sentence, 1, random) for sentence in sentences]
    assert list(map(frame, swapped)) == list(map(frame, sentences))
    assert all(len(row) == len(sentence.words) for sentence in swapped for row in sentence.relations)
    assert sum(new.words != old.words for new, old in zip(swapped, sentences, strict=True)) > len(sentences) / 2


def test_unknown_words_spare_indicators_hedges_and_negation():
    (sentence,) = tagged_sentences([parse_markup("without [H1 possible] [T1 nodule] [N1 overlying] the [L1 spine]")])
    words = with_unknown_words(sentence, 1, Random(0)).words
    assert [new == old for new, old in zip(words, sentence.words, strict=True)] == [
        True,
        True,
        False,
        True,
        True,
        False,
    ]
