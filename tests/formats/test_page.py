import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import msgspec
import pytest

from tfradannot.formats.writers.html import notebook_html
from tfradannot.records import Record

HOSTILE = "😀 </script><!-- <img src=x onerror='document.title=1'>. Opacity in the left base."


def test_a_notebook_shows_the_text_unchanged_with_its_marks(annotator):
    record = msgspec.json.decode(msgspec.json.encode(annotator.record(HOSTILE) | {"id": "<b>"}), type=Record)
    cards = ElementTree.fromstring(notebook_html([record], [HOSTILE]).partition("</style>")[2])
    text = cards.find(".//div[@class='text']")
    assert "".join(text.itertext()) == HOSTILE
    assert "".join(piece for mark in text.iter("mark") for piece in mark.itertext()) == "Opacity in the left base."
    assert text.find(".//span[@class='landmark']").text == "left base"
    assert cards.find(".//b").text == "<b>"


@pytest.mark.slow
def test_the_page_in_chromium(annotate):
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or pytest.skip("needs chromium on PATH")
    texts = ["Left effusion.", "No left effusion. Right opacity.", "Clear.", "Right effusion. Left tube."] * 1249
    texts += [HOSTILE, "", "Bilateral effusion.", "Possible opacity, faint and hard to make out at all."]
    Path("in.jsonl").write_text("".join(json.dumps({"id": f"r{n}", "text": t}) + "\n" for n, t in enumerate(texts)))
    annotate("in.jsonl", "-o", "review.html")

    with playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=chromium).new_page()
        errors, requests = [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address := Path("review.html").resolve().as_uri())
        assert page.inner_text("#totals") == "5,000 reports\n3,750 abnormal, 1,249 normal, 1 with a problem"
        assert page.locator("article").count() == 50
        assert page.locator("article b").first.inner_text() == "r4999"  # the least confident

        for name, value in (("heading", "Pleural Effusion"), ("status", "present"), ("side", "left")):
            page.select_option(f"[name={name}]", value)
        assert page.inner_text("#shown") == "1 to 50 of 1,250"
        page.click("#next")
        assert page.inner_text("#shown") == "51 to 100 of 1,250"

        page.click("[type=reset]")
        page.fill("[name=search]", "r4996")
        assert page.inner_text(".text") == HOSTILE
        page.hover("[data-finding]")
        assert "".join(page.locator(".pointed").all_text_contents()) == "Opacity in the left base."
        assert (errors, requests, page.title()) == ([], [address], "Report review")
