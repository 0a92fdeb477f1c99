"""The bundled corpus and templates are trained on, so they may not copy a sentence that a model is scored on."""

import json
import re
from collections import defaultdict
from random import Random

import numpy as np
import pytest
from rapidfuzz import fuzz, process

from tfradannot.corpora.bundled import CORPUS_FOLDER
from tfradannot.training.findings.templates import templated_line

SHORTEST = 4  # words; anybody writes "No pleural effusion."
CLOSE = 88  # percent of the characters
# A grammar cannot avoid every plain sentence, so it is held only to the long ones.
SHORTEST_TEMPLATED, CLOSE_TEMPLATED = 8, 95
STOCK = {"endotracheal tube tip is 0 0 cm above carina"}  # long, but every intensive care report has it


def skeletons(text):
    """Each sentence without what a copy could vary for free: case, marks, articles, sides and numbers."""
    for sentence in re.split(r"(?<=[.!?])\s+|\n| // ", text.lower()):
        masked = re.sub(r"\b(left|right)\b", "side", re.sub(r"\d+", " 0 ", sentence))
        words = [word for word in re.findall(r"\w+", masked) if word not in ("the", "a", "an")]
        if len(words) >= SHORTEST:
            yield " ".join(words)


def copies(texts, folder=CORPUS_FOLDER):
    """The file and number of each line with a sentence close to one of `texts`. Headers are no sentences."""
    places = defaultdict(set)
    for path in folder.glob("*.txt"):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            for skeleton in skeletons(line[2:].split(" || ")[0]) if line[:1] not in "=L" else ():
                places[skeleton].add((path.name, number))
    scored = list({skeleton for text in texts for skeleton in skeletons(text)})
    close = process.cdist(list(places), scored, scorer=fuzz.ratio, score_cutoff=CLOSE, dtype=np.uint8).any(axis=1)
    return sorted(
        {place for found, is_close in zip(places.values(), close, strict=True) if is_close for place in found}
    )


def texts_of(*paths):
    return [json.loads(line)["text"] for path in paths for line in path.read_text(encoding="utf-8").splitlines()]


def test_a_copy_is_found_under_another_side_and_number(tmp_path):
    lines = [
        "= loose",
        "F Clear lungs. // A 7 mm clip lies by the LEFT hilum || +Surgical Instruments/left @clip",
        "F A clip lies in the neck. || +Surgical Instruments @clip",
    ]
    (tmp_path / "own.txt").write_text("\n".join(lines))
    assert copies(["Normal heart. The 12 mm clips lie by the right hilum."], tmp_path) == [("own.txt", 2)]


def test_the_corpus_has_no_copy_from_the_invented_sets(invented):
    assert copies(texts_of(*invented.glob("*.jsonl"))) == []


@pytest.mark.parametrize("name", ["outside/reports", "outside/other_exams", "openi/validation", "openi/test"])
def test_the_corpus_has_no_copy_from_a_public_set(shared, name):
    assert copies(texts_of(shared / "data" / f"{name}.jsonl")) == []


def test_a_sample_of_the_templates_repeats_no_long_sentence_of_the_invented_sets(invented):
    random = Random(0)
    drawn = {each for _ in range(20_000) for line in templated_line(random).sentences for each in skeletons(line)}
    scored = {each for text in texts_of(*invented.glob("*.jsonl")) for each in skeletons(text)}
    long = sorted(each for each in scored - STOCK if len(each.split()) >= SHORTEST_TEMPLATED)
    close = process.cdist(long, list(drawn), scorer=fuzz.ratio, score_cutoff=CLOSE_TEMPLATED, dtype=np.uint8)
    assert long
    assert [each for each, row in zip(long, close, strict=True) if row.any()] == []
