"""What a card shows, in a notebook and in the page."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from tfradannot.formats.writers.html import notebook_html
from tfradannot.formats.writers.page.places import place_phrase
from tfradannot.formats.writers.page.vocabulary import page_vocabulary
from tfradannot.knowledge.names import LEARNED_NAMES, NAMES, name_of_label
from tfradannot.records import Record, Relation, Span


def notebook(record, text):
    return ElementTree.fromstring(notebook_html([record], [text]).partition("</style>")[2]).find("article")


def marks(card):
    return [(mark.get("class"), mark.text) for mark in card.find("div[@class='text']").iter("mark")]


def rows(card):
    return [" ".join(" ".join(row.itertext()).split()) for row in card.iter("li")]


@pytest.fixture
def card(scripted):
    return lambda name: notebook(scripted.record(scripted.TEXTS[name]), scripted.TEXTS[name])


def test_each_finding_of_a_sentence_has_its_own_words_and_status(card):
    assert marks(card("mixed")) == [("absent", "pneumothorax"), ("present", "effusion"), ("uncertain", "pneumonia")]


def test_a_card_shows_names_and_details(card):
    assert rows(card("nodule")) == [
        "present Lung Nodule right worse 14 mm lung 0.900",
        "present Rib Fracture ribs, healed 0.900",
        "follow-up CT is recommended.",
    ]
    assert "Endotracheal Tube misplaced tip: right main bronchus 10 mm from the carina" in rows(card("tube"))[0]


def test_markup_stays_text(scripted):
    text = scripted.TEXTS["markup"]
    card = notebook(replace(scripted.record(text), id="<b>"), text)
    assert "".join(card.find("div[@class='text']").itertext()) == text.replace("\x1b", "\ufffd")
    assert card.find(".//b").text == "<b>"


def test_models_that_give_less_still_show(annotator):
    text = "Clear. Left effusion."
    assert marks(notebook(Record(**annotator.record(text)), text))[0][0] == "present"
    only_labels = Record(normal=False, labels=["Lung/hyperdistention/mild"])
    assert rows(notebook(only_labels, text)) == ["present Hyperinflation hyperdistention, mild"]
    assert rows(notebook(Record(normal=False, labels=[]), text)) == ["present Other Abnormality"]


@pytest.mark.parametrize(
    ("sentence", "negated", "phrase"),
    [
        ("L:Costophrenic angles|I:without|T:effusion", True, "Costophrenic angles: no effusion"),
        ("L:Costophrenic angles|I:without|T:effusion", UNSET, "Costophrenic angles: no effusion"),
        ("L:Lungs|are clear|I:of|T:edema|or|T:masses", True, "Lungs: no edema, no masses"),
        ("L:Aorta|is unfolded|I:with|T:calcium", False, "Aorta: calcium"),
        ("No|T:free gas|I:under|the|L:right\ndome", True, "No free gas under right dome"),
        ("No|T:haze|I:at|the|L:apex|H:to suggest|D:TB", True, "No haze at apex"),
        ("I:In|the|L:SVC|is a|T:PICC", False, "PICC in SVC"),
        ("T:Haze|I:at|the|L:apex|H:may be|D:scar|or|D:TB", False, "Haze at apex (may be scar, TB)"),
        ("H:Possible|T:fracture|I:of|a|L:rib", False, "Fracture of rib (hedged: possible)"),
    ],
)
def test_a_relation_reads_as_it_was_meant(sentence, negated, phrase):
    spans = {role: [] for role in "ITLDH"}
    for start, (role, _, words) in enumerate(part.rpartition(":") for part in sentence.split("|")):
        spans.get(role, []).append(Span(start, start + 1, words))
    assert place_phrase(Relation(spans["I"][0], negated, *(spans[role] for role in "TLDH"))) == phrase


def test_places_carry_a_caveat_if_the_tagger_does_not_tell_negation():
    relation = Relation(Span(7, 9, "in"), trajector=[Span(3, 6, "air")], landmark=[Span(10, 14, "neck")])
    assert "whether stated or denied" in "".join(notebook(Record(relations=[relation]), "No air in neck").itertext())


def test_every_name_can_be_added_with_a_label_that_has_that_name():
    entries = page_vocabulary()["names"]
    assert tuple(entries) == NAMES
    for name in set(NAMES) - set(LEARNED_NAMES):
        assert name_of_label(entries[name]["heading"], entries[name]["qualifiers"]) == name


def test_the_page_and_a_notebook_show_the_same_cards(page, write_page, scripted):
    describe = """return [...document.querySelectorAll("article")].map((card) => {
        card.querySelectorAll(".buttons, .row-buttons").forEach((each) => each.remove());
        const marks = [...card.querySelectorAll("mark, i, .outcome")].map((each) => each.className + each.textContent);
        return [card.textContent, marks];
    })"""
    names = [name for name in scripted.TEXTS if name != "empty"]
    texts = [scripted.TEXTS[name] for name in names]
    records = [replace(scripted.record(text), id=name) for name, text in zip(names, texts, strict=True)]
    Path("notebook.html").write_text('<meta charset="utf-8">' + notebook_html(records, texts), encoding="utf-8")
    page.open("notebook.html")
    in_notebook = page.run(describe)
    page.open(write_page(), "order=input")
    assert len(in_notebook) == len(names)
    assert page.run(describe)[:-1] == in_notebook
    assert (page.driver.title, page.texts("img")) == ("Report review", [])
    assert page.run("return performance.getEntriesByType('resource').length") == 0
