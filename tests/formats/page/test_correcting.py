"""Corrections in the page, and the file that they download as."""

import json
import re
from random import Random

import msgspec
import pytest
from selenium.webdriver import ActionChains

from tfradannot.corpora.loading import load_reports
from tfradannot.knowledge.names import NAMES
from tfradannot.records import StatedFinding


def stated(row):
    return [(each["status"], each["label"], each["name"]) for each in row["findings"]]


def words(row, spans):
    assert all(row["text"][span["start"] : span["end"]] == span["text"] for span in spans)
    return [span["text"] for span in spans]


@pytest.fixture
def on_report(page, write_page):
    """Opens the page with the focus on this report."""

    def open_at(name):
        page.open(write_page(), f"order=input&search={name}")
        page.press("j" * (1 + page.ids().index(name)))

    return open_at


def test_an_untouched_page_downloads_the_records_unconfirmed(page, write_page, scripted):
    rows = [{"id": name, "text": text, "patient": 7, "confirmed": "x"} for name, text in scripted.TEXTS.items()]
    page.open(write_page(rows, "--carry", "patient,confirmed,text"))
    gold = page.gold()
    assert list(gold) == list(scripted.TEXTS)
    for name, row in gold.items():
        record = json.loads(msgspec.json.encode(scripted.record(scripted.TEXTS[name])))
        found, given = (msgspec.convert(each["findings"], list[StatedFinding]) for each in (row, record))
        assert sorted(found, key=repr) == sorted(given, key=repr)
        assert row == {
            **{"id": name, "patient": 7, "input_confirmed": "x", "text": scripted.TEXTS[name], "confirmed": False},
            **{"normal": record["normal"], "findings": row["findings"], "follow_up": record["follow_up"]},
        }


def test_a_report_is_corrected_by_keyboard_alone(page, on_report):
    on_report("mixed")
    page.press("<DOWN>", "r", "u", "<DOWN>", "x")
    page.press("n", "scarr", "<TAB>", "scar", "<ENTER>")
    assert "2 times" in page.find("[name=words]").get_property("validationMessage")
    page.press("<HOME>", "thin ", "<ENTER>", "l", "c")
    row = page.gold()["mixed"]
    assert stated(row) == [
        ("uncertain", "Pleural Effusion/right", "Pleural Effusion"),
        ("absent", "Pneumothorax", "Pneumothorax"),
        ("present", "Cicatrix/left", "Scarring"),
    ]
    assert (row["confirmed"], row["normal"], row["findings"][0]["side"]) == (True, False, "right")
    assert words(row, row["findings"][2]["mentions"]) == words(row, row["findings"][2]["evidence"]) == ["thin scar"]
    assert page.texts(".text mark.present") == ["thin scar"]


def test_details_and_advice_are_corrected(page, on_report):
    on_report("nodule")
    page.press(
        "<DOWN>", "e", "lung mass", *["<TAB>"] * 4, "b", "<TAB>", "31.5", "<TAB>", "<END>", "; nowhere", "<ENTER>"
    )
    assert "nowhere" in page.find("[name=terms]").get_property("validationMessage")
    page.press(*["<BACKSPACE>"] * 7, "apex", "<ENTER>", "<DOWN>", "e", "pneumo", "<ENTER>")
    assert "Which one?" in page.find("[name=finding]").get_property("validationMessage")
    page.press("nia", "<ENTER>", "<DOWN>", "x", "f", "has grown", "<ENTER>")
    page.open("review.html", "search=tube")
    page.press("j", "<DOWN>", "e", "enteric")
    page.find("[name=tip]").clear()
    page.find("[name=tip]").send_keys("below the carina")
    page.find("[name=carina]").clear()
    page.click("#editor [name=misplaced]")
    page.click("#editor .primary")

    gold = page.gold()
    mass, renamed = gold["nodule"]["findings"]
    assert (mass["label"], mass["change"], mass["size_mm"]) == ("Mass/lung/apex/right", "better", 31.5)
    assert (renamed["label"], words(gold["nodule"], renamed["mentions"])) == ("Pneumonia/healed", ["fracture"])
    assert words(gold["nodule"], gold["nodule"]["follow_up"]) == ["has\r\ngrown"]
    device = gold["tube"]["findings"][0]["device"]
    assert words(gold["tube"], [device.pop("tip")]) == ["below the carina"]
    assert device == {"kind": "enteric tube", "carina_mm": None, "misplaced": False}


def test_words_selected_with_the_mouse_become_the_mention(page, on_report):
    on_report("nodule")  # its emoji and line ends count differently in JavaScript, in the page and in the record
    ActionChains(page.driver).double_click(page.driver.find_elements("css selector", ".text mark")[1]).perform()
    page.click("[data-action=addFinding]")
    page.press("flail", "<ENTER>", "n", "empyema", "<ENTER>", "n", "metastases")
    ActionChains(page.driver).double_click(page.find(".text mark")).perform()
    page.wait_for(lambda: page.find("[name=words]").get_property("value"), "nodule")
    page.press("<ENTER>")
    row = page.gold()["nodule"]
    assert stated(row)[2:] == [
        ("present", "Other Abnormality", name) for name in ("Flail Chest", "Empyema", "Metastases")
    ]
    assert words(row, row["findings"][2]["mentions"]) == ["fracture"]
    assert words(row, row["findings"][4]["mentions"]) == ["nodule"]
    assert not {"mentions", "evidence"} & set(row["findings"][3])


def test_a_side_and_a_one_sided_lobe_never_disagree(page, on_report):
    on_report("long")
    page.press("<DOWN>", "l")
    assert page.text("i.side") == "left"
    page.press("r")
    assert stated(page.gold()["long"]) == [("present", "Opacity/lung/right/small", "Lung Opacity")]


def test_the_verdict_follows_the_findings_and_a_change_takes_confirmation_back(page, write_page):
    page.open(write_page(), "order=input")
    page.press("j", "c", "o", "c", "c", "<DOWN>", "a", "c", "<DOWN>", "p", "c", "c", "k", "<DOWN>", "x")
    page.press("j", "j", "n", "cardiomegaly", "<ENTER>", "c", "c")
    assert {name: (row["confirmed"], row["normal"]) for name, row in page.gold().items()} == {
        "mixed": (True, False),
        "nodule": (True, None),
        "tube": (True, False),
        "hydro": (True, True),
        "clear": (True, False),
        "markup": (False, True),
        "long": (False, False),
        "refused": (True, False),
        "empty": (False, None),
    }
    assert "gold is the 6 confirmed reports, and not the 1 changed but unconfirmed" in page.text("#message")
    page.press("z", "z", "z")
    assert page.texts("[data-review=confirmed] header b") == ["mixed", "nodule", "tube", "hydro", "clear", "markup"]


def test_work_survives_a_reload_and_no_text_is_stored(page, write_page, scripted):
    page.open(write_page(), "order=input")
    page.press("j", "n", "scarring", "<TAB>", "zebediah has a thin scar", "<ENTER>", *"cccccccc")
    before = page.gold()
    page.driver.refresh()
    assert page.gold() == before
    assert page.text("#progress") == "8 of 9 confirmed"

    stored = page.run("return JSON.stringify([{...localStorage}, {...sessionStorage}, document.cookie, history.state])")
    assert stored.count("tfradannot-review") == 8
    ours = msgspec.json.encode([[each.label, each.name] for found in scripted.FINDINGS.values() for each in found])
    allowed = set(re.findall("[a-z]+", ours.decode().lower())) | {"new", "mm", "carina", "findings"}
    quoted = set(re.findall("[a-z]{2,}", " ".join([*scripted.TEXTS, *scripted.TEXTS.values()]).lower())) - allowed
    assert not quoted & set(re.findall(r"\b[a-z]+\b", stored.lower()))

    page.click("[data-action=forget]")
    page.driver.switch_to.alert.accept()
    page.wait_for(lambda: (page.text("#progress"), page.run("return localStorage.length")), ("0 of 9 confirmed", 0))


def test_work_stays_with_its_report_when_the_page_is_written_again(page, write_page, scripted):
    page.open(write_page([{"id": number, "text": scripted.TEXTS["hydro"]} for number in (1, 2)]))
    page.press("j", "c", "c")
    rows = [(3, "hydro"), (2, "clear"), (1, "hydro")]
    page.open(write_page([{"id": number, "text": scripted.TEXTS[name]} for number, name in rows]))
    assert page.texts("[data-review=confirmed] header b") == ["1"]


def test_counts_and_other_tabs_follow_a_correction(page, write_page):
    page.open(write_page(), "name=Pneumothorax&status=present")
    first_tab = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    page.open("review.html", "name=Pneumothorax&status=present")
    page.press("j", "<DOWN>", "a", "c")
    page.wait_for(lambda: page.text("#totals"), "1 report: 1 abnormal, 0 normal, 0 with a problem")
    assert page.ids() == ["hydro", "markup"]  # it stays listed until the filters change
    assert page.download("downloadIds").read_text() == "id\nmarkup\n"
    page.driver.close()
    page.driver.switch_to.window(first_tab)
    page.wait_for(lambda: page.texts("[data-review=confirmed] .outcome"), ["normal"])


def test_full_storage_is_announced_and_the_work_still_downloads(page, on_report):
    on_report("hydro")
    page.run(
        """for (let size = 2 ** 23; size >= 1; size /= 2) {
            try { localStorage.setItem(size, "x".repeat(size)); } catch {}
        }"""
    )
    page.press("c")
    assert page.find("#unsaved").is_displayed()
    assert page.gold()["hydro"]["confirmed"]
    page.press("z")
    assert not page.find("#unsaved").is_displayed()


def test_a_model_without_details_gives_gold_without_them(page, annotate, annotator):
    annotator.fields = ("normal", "problem", "labels")
    annotate("--text", "Left effusion.", "-o", "review.html")
    page.open("review.html")
    page.press("j", "<DOWN>", "e", "<ENTER>", "r", "f", "c")
    row = page.gold()[1]
    assert stated(row) == [("present", "Pleural Effusion/right", "Pleural Effusion")]
    assert not {"follow_up", "change", "size_mm", "device", "evidence"} & {*row, *row["findings"][0]}


def test_every_name_can_be_given_and_is_read_back_as_gold(page, write_page, scripted):
    texts = [scripted.TEXTS[name] for name in ("mixed", "nodule", "tube", "long")] * 12
    page.open(write_page([{"id": number, "text": text} for number, text in enumerate(texts)]), "order=input")
    names = Random(0).sample(NAMES, len(NAMES))
    page.run(
        """const cards = document.querySelectorAll("article"), form = document.querySelector("#editor");
        arguments[0].forEach((name, number) => {
            const card = cards[number % cards.length];
            card.querySelector(`[data-action=${number < cards.length ? "edit" : "addFinding"}]`).click();
            form.elements.finding.value = name;
            form.elements.terms.value = "";
            form.elements.side.selectedIndex = number % 4;
            form.requestSubmit();
        });
        for (const card of cards) card.querySelector("[data-action=toggleConfirmed]").click();""",
        names,
    )
    gold = load_reports(page.download("downloadGold"))
    assert len(gold) == len(texts)
    assert {finding.name for report in gold for finding in report.findings} == set(NAMES)
