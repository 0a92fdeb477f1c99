"""The review page in real browsers, which Selenium drives."""

import json
import os
import runpy
import shutil
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

DESKTOP = (1280, 800)
SCRIPTED = runpy.run_path(str(Path(__file__).with_name("scripted_reports.py")))


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]} on PATH")


def start_chromium(downloads):
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium", "chromium-browser", "google-chrome")
    options.enable_bidi = True
    flags = ["headless", "disable-gpu", "disable-background-networking", "disable-component-update"]
    for flag in flags + ["no-sandbox"] * (os.geteuid() == 0):  # Chromium has no sandbox for root
        options.add_argument(f"--{flag}")
    preferences = {"download.default_directory": str(downloads)}
    options.add_experimental_option(
        "prefs", preferences | {"profile.default_content_setting_values.automatic_downloads": 1}
    )
    options.set_capability("unhandledPromptBehavior", "ignore")
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def start_firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.enable_bidi = True
    options.add_argument("--headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    options.set_capability("unhandledPromptBehavior", "ignore")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


class Page:
    """What a reviewer can do and see."""

    def __init__(self, driver, downloads):
        self.driver, self.downloads, self.errors = driver, downloads, []
        self.run = driver.execute_script
        driver.script.add_javascript_error_handler(lambda entry: self.errors.append(entry.text))

    def open(self, path, view="", size=DESKTOP):
        self.driver.get("about:blank")
        self.driver.browsing_context.set_viewport(
            context=self.driver.current_window_handle, viewport={"width": size[0], "height": size[1]}
        )
        self.driver.get(Path(path).resolve().as_uri() + (view and f"#{view}"))

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector):
        self.find(selector).click()

    def choose(self, name, value):
        Select(self.find(f"#filters [name={name}]")).select_by_value(value)

    def press(self, *keys):
        """A key in angle brackets is one of Selenium's: <ENTER>."""
        ActionChains(self.driver).send_keys(*(getattr(Keys, k[1:-1]) if k[0] == "<" else k for k in keys)).perform()

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)", selector)

    def text(self, selector):
        return "".join(self.texts(selector))

    def ids(self):
        return self.texts("article header b")

    def wait_for(self, get, wanted):
        deadline = time.monotonic() + 20
        while get() != wanted and time.monotonic() < deadline:
            time.sleep(0.05)
        assert get() == wanted

    def is_in_view(self, element):
        """On the screen, with nothing on top of its first line."""
        return self.run(
            """const box = arguments[0].getClientRects()[0];
            return arguments[0].contains(document.elementFromPoint(box.left + box.width / 2, box.top + 4));""",
            element,
        )

    def download(self, action):
        for old in self.downloads.iterdir():
            old.unlink()
        self.click(f"[data-action={action}]")
        path = self.downloads / self.text("#message").partition(":")[0]
        self.wait_for(lambda: list(self.downloads.iterdir()) == [path] and path.stat().st_size > 0, True)
        return Path(shutil.copy(path, "."))

    def gold(self):
        return {row["id"]: row for row in map(json.loads, self.download("downloadGold").read_bytes().splitlines())}


@pytest.fixture(scope="package", params=["chromium", "firefox"])
def browser(request, tmp_path_factory):
    downloads = tmp_path_factory.mktemp("downloads")
    with {"chromium": start_chromium, "firefox": start_firefox}[request.param](downloads) as driver:
        yield Page(driver, downloads)


@pytest.fixture
def page(browser):
    yield browser
    browser.run("if (location.protocol === 'file:') localStorage.clear()")
    errors, browser.errors[:] = list(browser.errors), []
    assert not errors


@pytest.fixture
def scripted():
    return SimpleNamespace(**SCRIPTED)


@pytest.fixture
def write_page(annotate, annotator, scripted):
    """Writes review.html for these rows, or for each of the scripted reports under its own name."""
    annotator.record = scripted.record
    annotator.fields = ("normal", "problem", "labels", "findings", "relations", "follow_up")

    def write(rows=None, *options):
        rows = rows or [{"id": name, "text": text} for name, text in scripted.TEXTS.items()]
        Path("in.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
        annotate("in.jsonl", "-o", "review.html", *options)
        return "review.html"

    return write
