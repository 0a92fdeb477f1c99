"""What comparing, DataFrames, the matrix and the review page cost, apart from the models."""

import os
import pickle
import re
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import tfradannot
from measurements.benchmark.file_costs import Replay, record_models, replay_annotate, replay_command, write_input
from measurements.benchmark.interfaces import read_texts
from measurements.benchmark.processes import Cost, in_fresh_process, time_call
from tfradannot.batches import BATCH_REPORTS
from tfradannot.errors import TfradannotError
from tfradannot.runtime import import_tensorflow_quietly

PAGE_REPORTS = 20_000
FEATURES = ("compare", "compare command", "annotate_frame", "annotate_frame per finding", "matrix", "page")
# Each waits until the browser has drawn the result, and gives the line that says how many reports are listed.
_DRAWN = "requestAnimationFrame(() => setTimeout(() => arguments[0](document.getElementById('shown').textContent)));"
_FILTER = "location.hash = '{}'; addEventListener('hashchange', () => {{" + _DRAWN + "}}, {{once: true}});"
_FILTERS = {"page, filter": "name=Pleural+Effusion&status=present", "page, search": "search=effusion"}


def measure_features(source: Path) -> dict[str, dict[str, float]]:
    """By feature: `reports`, `seconds`, `cpu_seconds`, and `added_megabytes`, the rise in memory at its peak.

    The models read the first batch of the source. Its reports are then repeated up to the source's length, with their
    stored records in the models' place. The page is opened and filtered only if Chromium and its driver are on PATH.
    """
    with TemporaryDirectory(dir=source.parent) as name:
        folder = Path(name)
        count = in_fresh_process(_prepare, source, folder)
        counts = dict.fromkeys(FEATURES, count) | {"page": min(count, PAGE_REPORTS)}
        costs = {feature: in_fresh_process(_measure, feature, folder, counts[feature]) for feature in FEATURES}
        costs |= _measure_browser(folder / "page.html")
    return {feature: {"reports": counts.get(feature, counts["page"]), **cost} for feature, cost in costs.items()}


def _prepare(source: Path, folder: Path) -> int:
    given = read_texts(source)
    first = given[:BATCH_REPORTS]
    texts = list(islice(cycle(first), len(given)))
    for name, reports in {"reports": texts, "generated": texts[::-1], "page": texts[:PAGE_REPORTS]}.items():
        write_input(reports, folder / f"{name}.csv")
    replays = {relations: record_models(first, relations)[0] for relations in (True, False)}
    (folder / "replays.pickle").write_bytes(pickle.dumps(replays))
    return len(texts)


def _measure(feature: str, folder: Path, count: int) -> Cost:
    import_tensorflow_quietly()
    import pandas as pd

    from tfradannot.pipeline.annotator import Annotator

    replay: Replay = pickle.loads((folder / "replays.pickle").read_bytes())[feature == "page"]
    annotator = Annotator.__new__(Annotator)  # with no graph
    vars(annotator).update(fields=replay.fields, _annotate_batch=replay.annotate_batch)
    reports, generated = folder / "reports.csv", folder / "generated.csv"
    frame = pd.read_csv(reports)
    texts = frame["text"].tolist()
    comparing: list[str | Path] = ["compare", reports, generated, "-o", folder / "pairs.csv"]
    calls: dict[str, Callable[[], object]] = {
        "compare": partial(tfradannot.compare, texts, texts[::-1], annotator=annotator),
        "compare command": partial(replay_command, annotator, comparing, f"{count:,} pairs"),
        "annotate_frame": partial(annotator.annotate_frame, frame),
        "annotate_frame per finding": partial(annotator.annotate_frame, frame, per_finding=True),
        "matrix": partial(replay_annotate, replay, count, reports, folder / "matrix.csv", "matrix"),
        "page": partial(replay_annotate, replay, count, folder / "page.csv", folder / "page.html", "html"),
    }
    for module in ("evaluation.comparing", "formats.console", "pipeline.frames"):  # imports count as start-up
        import_module(f"tfradannot.{module}")
    before = _reset_peak([os.getpid()])
    return time_call(calls[feature]) | {"added_megabytes": _peak_megabytes([os.getpid()]) - before}


def _measure_browser(page: Path) -> dict[str, Cost]:
    """Time and memory are those of all the browser's processes."""
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not chromium or not driver:
        return {}
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    flags = ["headless", "disable-gpu", "disable-background-networking", "disable-component-update"]
    for flag in flags + ["no-sandbox"] * (os.geteuid() == 0):  # Chromium has no sandbox for root
        options.add_argument(f"--{flag}")
    costs = {}
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        processes = partial(_family, browser.service.process.pid)
        browser.get(page.parent.resolve().as_uri())  # starts the process that will show the page
        for name, script in {"page, open": _DRAWN, **{k: _FILTER.format(view) for k, view in _FILTERS.items()}}.items():
            memory, cpu_start, start = _reset_peak(processes()), _cpu_seconds(processes()), time.perf_counter()
            if name == "page, open":
                browser.get(page.resolve().as_uri())
            if not browser.execute_async_script(script):
                raise TfradannotError("The review page did not start.")
            costs[name] = {
                "seconds": time.perf_counter() - start,
                "cpu_seconds": _cpu_seconds(processes()) - cpu_start,
                "added_megabytes": _peak_megabytes(processes()) - memory,
            }
    return costs


def _family(process: int) -> list[int]:
    children = []
    for listing in Path(f"/proc/{process}/task").glob("*/children"):
        with suppress(OSError):  # a thread may end meanwhile
            children += listing.read_text(encoding="ascii").split()
    return [process, *(each for child in children for each in _family(int(child)))]


def _read_proc(processes: list[int], name: str) -> Iterator[str]:
    for process in processes:
        with suppress(OSError):
            yield Path(f"/proc/{process}/{name}").read_text(encoding="utf-8")


def _cpu_seconds(processes: list[int]) -> float:
    """User and system time, with that of children which have ended."""
    ticks = (int(tick) for stat in _read_proc(processes, "stat") for tick in stat.rpartition(")")[2].split()[11:15])
    return sum(ticks) / os.sysconf("SC_CLK_TCK")


def _peak_megabytes(processes: list[int]) -> float:
    return sum(map(int, re.findall(r"VmHWM:\s*(\d+)", "".join(_read_proc(processes, "status"))))) * 1024 / 1e6


def _reset_peak(processes: list[int]) -> float:
    """Lowers each process's peak to what it holds now, and gives their sum."""
    for process in processes:
        with suppress(FileNotFoundError, ProcessLookupError):
            Path(f"/proc/{process}/clear_refs").write_text("5", encoding="ascii")
    return _peak_megabytes(processes)
