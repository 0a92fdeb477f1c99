"""Running parts of the benchmark, and keeping their results with the conditions that they were measured in."""

import json
import os
import re
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from measurements.benchmark.bench import FULL, QUICK, Bench
from measurements.benchmark.parts import PARTS
from tfradannot.errors import TfradannotError
from tfradannot.files import write_json
from tfradannot.models.folder import BUNDLED_MODELS, read_manifest


def run_benchmark(
    parts: Sequence[str],
    out: Path,
    *,
    openi: str,
    peers: Mapping[str, Sequence[str]],
    quick: bool,
    say: Callable[[str], None],
    prose: Path | None = None,
) -> dict[str, Any]:
    """Each part replaces its entry in `out` as soon as it ends, and the other entries stay."""
    if sys.platform != "linux":
        raise TfradannotError("The benchmark pins processes to cores, so it needs Linux.")
    results = read_results(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="tfradannot-benchmark-") as folder:
        bench = Bench(Path(folder), QUICK if quick else FULL, openi, peers, prose)
        for peer in peers:  # a mistyped command should fail now, and each peer's files are then in the disk cache
            bench.time_peer(peer, bench.reports("mixed", 1))
        for name in parts:
            start, conditions = time.perf_counter(), _conditions(quick)
            measured = PARTS[name](bench)
            seconds = time.perf_counter() - start
            results[name] = {"conditions": conditions, "seconds": seconds, "measured": measured}
            write_json(out, results)
            say(f"{name}: {seconds:.0f} s")
    return results


def read_results(path: Path) -> dict[str, Any]:
    return json.loads(path.read_bytes()) if path.exists() else {}


def _conditions(quick: bool) -> dict[str, Any]:
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text(encoding="utf-8"))
    return {
        "quick": quick,
        "processor": processor[1] if processor else os.uname().machine,
        "cores": len(os.sched_getaffinity(0)),
        "load_average": os.getloadavg()[0],
        "thread_settings": {name: value for name, value in sorted(os.environ.items()) if name.endswith("_THREADS")},
        "weights_sha256": {kind: read_manifest(folder).weights_sha256 for kind, folder in BUNDLED_MODELS.items()},
    }
