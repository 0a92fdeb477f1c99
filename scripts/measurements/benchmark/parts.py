"""The parts of the benchmark. Each gives plain data, and names its inputs by the stems of their files."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

from measurements.benchmark import interfaces
from measurements.benchmark.arithmetic import measure_arithmetic
from measurements.benchmark.bench import COMMAND, Bench, count_lines
from measurements.benchmark.features import measure_features
from measurements.benchmark.file_costs import measure_formats
from measurements.benchmark.processes import Cost, in_fresh_process, time_command
from measurements.benchmark.repeats import describe_inputs
from tfradannot.errors import TfradannotError

WHOLE, NO_RELATIONS = "whole record", "no relations"
RELATIONS = {WHOLE: True, NO_RELATIONS: False}
PEER_SECONDS = 60


def _rate_inputs(bench: Bench) -> list[Path]:
    sized = [bench.reports(text, getattr(bench.scale, text)) for text in ("openi", "unique", "icu")]
    return [bench.reports("prose", None), *sized] if bench.prose else sized


def inputs(bench: Bench) -> dict[str, Any]:
    scale = bench.scale
    mixed = [bench.reports("mixed", size) for size in sorted({*scale.sizes, scale.large, scale.cores, scale.formats})]
    short = [bench.reports("short", size) for size in scale.memory]
    return in_fresh_process(describe_inputs, [*_rate_inputs(bench), *mixed, *short])


def rates(bench: Bench) -> dict[str, Any]:
    """Reports per CPU-second on one core, start-up left out. A peer's start-up is its time for one report."""
    sources = _rate_inputs(bench)
    measured: dict[str, Any] = {source.stem: {"ours": {}, "peers": {}} for source in sources}
    for name, relations in RELATIONS.items():
        runs = [in_fresh_process(interfaces.time_jobs, sources, relations, cores=1) for _ in range(bench.scale.repeats)]
        for source, *costs in zip(sources, *runs, strict=True):
            measured[source.stem]["ours"][name] = count_lines(source) / median(cost["cpu_seconds"] for cost in costs)
    for peer in bench.peers:
        one = bench.reports("mixed", 1)
        start_up = median(bench.time_peer(peer, one, cores=1)["cpu_seconds"] for _ in range(bench.scale.repeats))
        for source in sources:
            times = [bench.time_peer(peer, source, cores=1)["cpu_seconds"]]
            while len(times) < bench.scale.repeats and sum(times) < PEER_SECONDS / 6:
                times.append(bench.time_peer(peer, source, cores=1)["cpu_seconds"])
            seconds = median(times) - start_up
            # On a tiny input, the noise of start-up can be more than the work.
            measured[source.stem]["peers"][peer] = (count_lines(source) - 1) / seconds if seconds > 0 else None
    return measured


def latency(bench: Bench) -> dict[str, Any]:
    commands: dict[str, list[str | Path]] = {
        "import_seconds": [sys.executable, "-c", "import tensorflow"],
        "command_seconds": [COMMAND, "annotate", "--text", interfaces.FIRST_REPORT],
    }
    with patch.dict(os.environ, TFRADANNOT_CACHE=str(bench.folder / "cache")):
        first = time_command(commands["command_seconds"])["seconds"]  # with no graph in the cache
        runs = [{name: time_command(command) for name, command in commands.items()} for _ in range(bench.scale.repeats)]
    source = bench.reports("openi", bench.scale.openi)
    warm = in_fresh_process(interfaces.time_single_calls, source, bench.scale.single_calls)
    return {name: median(run[name]["seconds"] for run in runs) for name in commands} | {
        "first_command_seconds": first,
        "warm_seconds": warm,
    }


def cores(bench: Bench) -> dict[str, Any]:
    if len(os.sched_getaffinity(0)) < 2:
        raise TfradannotError("The part 'cores' needs two cores. Choose the others with --only.")
    source = bench.reports("mixed", bench.scale.cores)
    one, two = (in_fresh_process(interfaces.time_python, [source], True, cores=count)[source.stem] for count in (1, 2))
    return {"input": source.stem, "one": one, "two": two}


def formats(bench: Bench) -> dict[str, Any]:
    source = bench.reports("mixed", bench.scale.formats)
    return {"input": source.stem, "pairs": in_fresh_process(measure_formats, source, bench.scale.repeats, cores=1)}


def features(bench: Bench) -> dict[str, Any]:
    return {str(size): measure_features(bench.reports("mixed", size)) for size in bench.scale.features}


def arithmetic(bench: Bench) -> dict[str, Any]:
    source = bench.reports("openi", bench.scale.openi)
    return {"input": source.stem, **in_fresh_process(measure_arithmetic, source, cores=1)}


def memory(bench: Bench) -> dict[str, Any]:
    sources = [bench.reports("short", size) for size in bench.scale.memory]
    return {source.stem: bench.time_command_line(source) for source in sources}


def sizes(bench: Bench) -> dict[str, Any]:
    sources = [bench.reports("mixed", size) for size in bench.scale.sizes]
    ours = {name: _time_interfaces(bench, sources, relations) for name, relations in RELATIONS.items()}
    return {"ours": ours, "peers": {peer: _time_peer_within_limit(bench, peer, sources) for peer in bench.peers}}


def large(bench: Bench) -> dict[str, Any]:
    source = bench.reports("mixed", bench.scale.large)
    return {"ours": {WHOLE: _time_interfaces(bench, [source], relations=True)}}


def _time_interfaces(bench: Bench, sources: list[Path], relations: bool) -> dict[str, dict[str, Cost]]:
    exports = bench.folder / f"export-{relations}"
    if not exports.exists():
        time_command([COMMAND, "export", "--out", exports, *([] if relations else ["--no-relations"])])
    return {
        "command line": {source.stem: bench.time_command_line(source, relations) for source in sources},
        "Python": in_fresh_process(interfaces.time_python, sources, relations),
        "SavedModel": in_fresh_process(interfaces.time_saved_model, sources, exports / "1"),
    }


def _time_peer_within_limit(bench: Bench, peer: str, sources: list[Path]) -> dict[str, Cost]:
    """Stops before the size that the smaller ones show would take too long."""
    costs: dict[str, Cost] = {}
    start_up = seconds_per_report = 0.0
    for source in sources:
        if start_up + seconds_per_report * count_lines(source) > PEER_SECONDS:
            break
        cost = costs[source.stem] = bench.time_peer(peer, source)
        start_up = start_up or cost["seconds"]
        seconds_per_report = (cost["seconds"] - start_up) / count_lines(source)
    return costs


PARTS: dict[str, Callable[[Bench], dict[str, Any]]] = {
    part.__name__: part for part in (inputs, rates, latency, cores, formats, features, arithmetic, memory, sizes, large)
}
