"""Finding one's way in the page: filters, counts, the address, the keyboard and small screens."""

import csv

import pytest
from selenium.webdriver import ActionChains, Keys

SIZES = {"desktop": (1280, 600), "phone": (360, 640)}


def test_filters(page, write_page):
    wanted = {
        "name=Pneumothorax": "mixed hydro markup",
        "name=Pneumothorax&status=present+uncertain&change=new+worse": "hydro",
        "name=Pneumothorax&side=left": "hydro",  # the left finding of "mixed" is another one
        "name=Fracture": "nodule",
        "name=Lung+Nodule&size=8&advice=yes": "nodule",
        "size=15": "",
        "device=all": "tube",
        "device=endotracheal+tube&misplaced=yes": "tube",
        "device=chest+tube&misplaced=yes": "",
        "outcome=problem": "refused empty",
        "search=PNEUMOTHORAX": "mixed hydro markup",
        "search=has+grown": "nodule",
        "search=$a$": "markup",
        "search=refu": "refused",
        "name=Unheard+Of&page=x&constructor=1&outcome=normal": "clear",
    }
    page.open(write_page())
    assert page.ids()[:2] == ["hydro", "mixed"]  # the least confident
    for view, ids in wanted.items():
        page.run("location.hash = arguments[0]", f"{view}&order=input")
        page.wait_for(page.ids, ids.split())


def test_back_and_reload_keep_the_view(page, write_page):
    def view():
        return (
            page.find("[name=name]").get_property("value"),
            page.find("[name=search]").get_property("value"),
            page.ids(),
        )

    page.open(write_page(), "order=input")
    everything = view()
    page.choose("name", "Pneumothorax")  # which leaves out the report that denies it
    assert view() == ("Pneumothorax", "", ["hydro", "markup"])
    page.click("[name=search]")
    page.press("ri")
    page.wait_for(page.ids, ["markup"])
    page.press("ght")
    page.wait_for(lambda: page.text(".hit"), "Right")
    page.driver.refresh()
    assert view() == ("Pneumothorax", "right", ["markup"])
    page.driver.get("about:blank")
    page.driver.back()
    page.wait_for(view, ("Pneumothorax", "right", ["markup"]))
    page.driver.back()
    page.wait_for(view, ("Pneumothorax", "", ["hydro", "markup"]))
    page.driver.back()
    page.wait_for(view, everything)


@pytest.mark.parametrize(
    ("view", "pneumothorax"), [("", "201"), ("side=left", "100"), ("name=Pleural+Effusion&outcome=abnormal", "101")]
)
def test_counts_follow_the_filters_and_lead_to_that_many_reports(page, write_page, view, pneumothorax):
    page.open(write_page(), view)
    assert f"Pneumothorax{pneumothorax}" in page.texts("#counts tr")
    for target, count in page.run("return [...document.querySelectorAll('aside a')].map(a => [a.hash, +a.text])"):
        page.run("location.hash = arguments[0]", target)
        page.wait_for(lambda: len(page.ids()), count)
    page.open("review.html", view)
    page.click("[aria-label$='present Hydropneumothorax']")
    page.wait_for(page.ids, ["hydro"])


def test_filtered_ids_download_as_text(page, write_page, scripted):
    ids = ["007", "=1+1", 'a,"b"', 2**63 + 1]
    rows = [{"id": each, "text": scripted.TEXTS["tube"]} for each in ids]
    page.open(write_page([*rows, {"id": "other", "text": scripted.TEXTS["clear"]}]), "misplaced=yes")
    with page.download("downloadIds").open(newline="") as file:
        assert [row["id"] for row in csv.DictReader(file)] == ["007", "'=1+1", 'a,"b"', str(2**63 + 1)]
    assert list(page.gold()) == [*ids, "other"]


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_the_keyboard_is_soon_at_a_report_and_nothing_hides_the_focus(page, write_page, size):
    page.open(write_page(), "order=input", size)
    presses = 0
    while page.driver.switch_to.active_element.tag_name != "article":
        page.press("<TAB>")
        presses += 1
        assert presses <= 5
    for key in ["<DOWN>"] * 3 + ["j", "<DOWN>", "j", "j", "j", "k", "k", "<DOWN>", "<DOWN>", "<UP>", "e", "<ESCAPE>"]:
        page.press(key)
        assert page.is_in_view(page.driver.switch_to.active_element), key
    for _ in range(9):
        ActionChains(page.driver).key_down(Keys.SHIFT).send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()
        assert page.is_in_view(page.driver.switch_to.active_element)
    assert page.run("return document.documentElement.scrollWidth") <= size[0]


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_a_finding_shows_its_words_in_its_colour_and_in_view(page, write_page, size):
    page.open(write_page(), "order=input", size)
    page.press("j")
    colours = set()
    for words, status in [("effusion", "present"), ("pneumonia", "uncertain"), ("pneumothorax", "absent")]:
        page.press("<DOWN>")
        assert page.text(f"[data-pointed={status}]") == words
        colours.add(page.find(f"[data-pointed={status}]").value_of_css_property("background-color"))
    assert len(colours) == 3
    page.press(*"jjjjjj", "<DOWN>")
    assert page.text("[data-pointed=present]") == "opacity"
    assert page.is_in_view(page.find("[data-pointed=present]"))
    assert page.is_in_view(page.driver.switch_to.active_element)


def test_a_phone_filters_and_corrects_by_touch(page, write_page):
    page.open(write_page(), size=SIZES["phone"])
    page.click("#open-filters")
    page.choose("device", "chest tube")
    page.click("#apply")
    assert (page.ids(), page.text("#open-filters")) == (["tube"], "Filters (2)")
    page.click("[data-action=remove]")
    page.click("[data-action=toggleConfirmed]")
    gold = page.gold()["tube"]
    assert (gold["confirmed"], [each["name"] for each in gold["findings"]]) == (True, ["Chest Tube"])


def test_twenty_thousand_reports_stay_quick(page, write_page, scripted):
    texts = [scripted.TEXTS[name] for name in ("mixed", "nodule", "tube", "clear")] * 5000
    page.open(write_page([{"id": number, "text": text} for number, text in enumerate(texts)]))
    assert page.text("#totals") == "20,000 reports: 15,000 abnormal, 5,000 normal, 0 with a problem"
    assert len(page.ids()) == 50
    milliseconds = page.run(
        """const start = performance.now();
        const side = document.querySelector("#filters [name=side]");
        side.value = "left";
        side.dispatchEvent(new Event("change", { bubbles: true }));
        document.querySelector("[data-action=toggleConfirmed]").click();
        return performance.now() - start;"""
    )
    assert (page.text("#shown"), page.text("#progress")) == ("1 to 50 of 5,000", "1 of 20,000 confirmed")
    assert milliseconds < 2000  # many times what it takes, so that a busy machine passes and a quadratic step fails
    page.press("j" * 51)
    page.driver.refresh()
    assert page.text("#shown") == "51 to 100 of 5,000"


def test_a_sample_is_listed_in_an_order_that_favours_no_report(page, write_page, scripted):
    rows = [{"id": number, "text": scripted.TEXTS["hydro" if number < 50 else "clear"]} for number in range(100)]
    page.open(write_page(rows, "--sample", "100"))
    assert 15 < sum(int(each) < 50 for each in page.ids()) < 35
