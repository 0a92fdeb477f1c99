"""The tables of docs/speed.md. A figure whose part or peer has not been run is a dash."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from measurements.benchmark.parts import RELATIONS, WHOLE
from measurements.benchmark.running import read_results
from tfradannot.figures.tables import MISSING, Table

Results = Mapping[str, Any]

TEXTS = {
    "openi": "Open-i",
    "prose": "People's text",
    "unique": "No repeats",
    "icu": "Long ICU",
    "mixed": "Mixed",
    "short": "Short",
}


def _measured(results: Results, part: str) -> dict[str, Any]:
    measured: dict[str, Any] = results.get(part, {}).get("measured", {})
    return measured


def _note(results: Results, *parts: str) -> str:
    conditions = [results[part]["conditions"] for part in parts if part in results]
    if not conditions:
        return "Not measured yet."
    machines = "; ".join(sorted({f"{each['cores']} cores of {each['processor']}" for each in conditions}))
    trial = " A quick trial on small inputs: not a result to quote." if any(e["quick"] for e in conditions) else ""
    return f"Measured on {machines}.{trial}"


def _cell(value: float | None, template: str) -> str:
    return MISSING if value is None else template.format(value)


def _ratio(top: float | None, bottom: float | None) -> float | None:
    return None if top is None or bottom is None else top / bottom


def _input_cells(results: Results, name: str) -> list[str]:
    """The text, its size, and its share of repeated sentences."""
    described = _measured(results, "inputs").get(name, {})
    size, repeated = described.get("reports"), described.get("repeated_in_file")
    return [TEXTS[name.partition("-")[0]], _cell(size, "{:,}"), _cell(repeated, "{:.0%}")]


def _openi_rate(results: Results) -> float | None:
    rates = _measured(results, "rates").items()
    return next((each["ours"][WHOLE] for name, each in rates if name.startswith("openi")), None)


def _file_share(pair: Mapping[str, Any]) -> float:
    return float(pair["cpu_seconds"] / (pair["cpu_seconds"] + pair["model_cpu_seconds"]))


def _comparisons(results: Results) -> Iterator[tuple[str, float | None]]:
    for name, rates in _measured(results, "rates").items():
        if name.startswith(("openi", "prose")):
            for peer, rate in rates["peers"].items():
                for record, ours in rates["ours"].items():
                    yield f"Rate on {_input_cells(results, name)[0]}, {record}, against {peer}", _ratio(ours, rate)
    if latency := _measured(results, "latency"):
        start_up = latency["command_seconds"] / latency["import_seconds"]
        yield "Time for one report from the command line, against `import tensorflow`", start_up
    if cores := _measured(results, "cores"):
        yield "Rate through Python on two cores, against one", cores["one"]["seconds"] / cores["two"]["seconds"]
        yield (
            "CPU time through Python on two cores, against one",
            cores["two"]["cpu_seconds"] / cores["one"]["cpu_seconds"],
        )
    if peaks := [cost["peak_megabytes"] for cost in _measured(results, "memory").values()]:
        yield "Peak memory for ten times the reports", peaks[-1] / peaks[0]


def summary_table(results: Results) -> Table:
    rows = [[measure, _cell(ratio, "{:.3g}")] for measure, ratio in _comparisons(results)]
    return Table("Speed in brief", ["Measure", "Ratio"], rows, _note(results, *results))


def rates_table(results: Results) -> Table:
    measured = _measured(results, "rates")
    peers = list(next(iter(measured.values()))["peers"]) if measured else []
    rows = [
        [*_input_cells(results, name), *(_cell(rate, "{:,.0f}") for side in rates.values() for rate in side.values())]
        for name, rates in measured.items()
    ]
    columns = ["Text", "Reports", "Repeated", *(record.capitalize() for record in RELATIONS), *peers]
    return Table("Reports per CPU-second", columns, rows, _note(results, "rates"))


def sizes_table(results: Results) -> Table:
    lines: dict[tuple[str, str], dict[str, Any]] = {}
    for part in (_measured(results, "sizes"), _measured(results, "large")):
        for record, interfaces in part.get("ours", {}).items():
            for interface, costs in interfaces.items():
                lines.setdefault((interface, record), {}).update(costs)
        lines |= {(peer, MISSING): costs for peer, costs in part.get("peers", {}).items()}
    inputs = list(dict.fromkeys(name for costs in lines.values() for name in costs if name != "start-up"))
    rows = [
        [*line, *(_cell(costs.get(name, {}).get("seconds"), "{:.3g}") for name in ("start-up", *inputs))]
        for line, costs in lines.items()
    ]
    sizes = ["{1} ({2} repeated)".format(*_input_cells(results, name)) for name in inputs]
    note = f"Seconds by the clock, by the number of reports. {_note(results, 'sizes', 'large')}"
    return Table("Seconds by size", ["Through", "Record", "Start-up", *sizes], rows, note)


def details_table(results: Results) -> Table:
    rows = []
    if latency := _measured(results, "latency"):
        rows += [
            ["`import tensorflow`", f"{latency['import_seconds']:.2f} s"],
            ["One report from the command line", f"{latency['command_seconds']:.2f} s"],
            ["The same, the first time after installing", f"{latency['first_command_seconds']:.2f} s"],
            ["One Open-i report, warm, from Python", f"{1000 * latency['warm_seconds']:.1f} ms"],
        ]
    if cores := _measured(results, "cores"):
        work = "{1} mixed reports ({2} repeated)".format(*_input_cells(results, cores["input"]))
        rows += [[f"{work}, on {count}", f"{cores[count[:3]]['seconds']:.1f} s"] for count in ("one core", "two cores")]
    if arithmetic := _measured(results, "arithmetic"):
        rate = _openi_rate(results)
        reached = rate and rate * arithmetic["flops_per_report"] / arithmetic["peak_flops"]
        rows += [
            ["Matrix arithmetic for one Open-i report", f"{arithmetic['flops_per_report'] / 1e6:.1f} MFLOP"],
            ["One core's matrix-multiply peak", f"{arithmetic['peak_flops'] / 1e9:.0f} GFLOP/s"],
            ["Share of that peak reached on Open-i, whole record", _cell(reached, "{:.0%}")],
        ]
    return Table("Latency, cores and arithmetic", ["Measure", "Measured"], rows, _note(results, "latency", "cores"))


def formats_table(results: Results) -> Table:
    measured = _measured(results, "formats")
    rows = [[f"`{p['read']}`", f"`{p['write']}`", f"{_file_share(p):.0%}"] for p in measured.get("pairs", [])]
    work = "On {1} mixed reports ({2} repeated). ".format(*_input_cells(results, measured["input"])) if rows else ""
    return Table("Reading and writing", ["Read", "Write", "Share of CPU time"], rows, work + _note(results, "formats"))


def features_table(results: Results) -> Table:
    few, many = list(_measured(results, "features").values()) or ({}, {})
    rows = [
        [
            name,
            f"{few[name]['cpu_seconds']:.3f}",
            *(f"{cost['reports']:,}", f"{cost['cpu_seconds']:.1f}", f"{cost['added_megabytes']:,.0f}"),
        ]
        for name, cost in many.items()
    ]
    columns = ["Feature", "CPU-seconds, small input", "Reports, large input", "CPU-seconds", "MB added"]
    return Table("Other features", columns, rows, _note(results, "features"))


def memory_table(results: Results) -> Table:
    large = _measured(results, "large").get("ours", {}).get(WHOLE, {}).get("command line", {})
    rows = [
        [*_input_cells(results, name), f"{cost['peak_megabytes']:,.0f}"]
        for name, cost in (_measured(results, "memory") | large).items()
    ]
    return Table("Peak memory", ["Text", "Reports", "Repeated", "Peak, MB"], rows, _note(results, "memory", "large"))


def inputs_table(results: Results) -> Table:
    rows = [
        [*_input_cells(results, name), f"{each['repeated_in_batch']:.0%}", f"{each['characters_per_report']:,.0f}"]
        for name, each in _measured(results, "inputs").items()
    ]
    columns = ["Text", "Reports", "Repeated", "Repeated within a batch", "Characters a report"]
    return Table("Inputs", columns, rows, "" if rows else _note(results))


SPEED_TABLES: dict[str, Callable[[Results], Table]] = {
    "speed-summary": summary_table,
    "speed-rates": rates_table,
    "speed-sizes": sizes_table,
    "speed-details": details_table,
    "speed-formats": formats_table,
    "speed-features": features_table,
    "speed-memory": memory_table,
    "speed-inputs": inputs_table,
}


def speed_table(name: str, results: Path) -> Table:
    return SPEED_TABLES[name](read_results(results / "speed.json"))
