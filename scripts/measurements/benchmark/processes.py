"""Running each measurement in a process of its own, on a set number of cores."""

import multiprocessing
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from tfradannot.errors import TfradannotError

Result = TypeVar("Result")
Cost = dict[str, float]


@contextmanager
def _on_cores(count: int | None) -> Iterator[None]:
    """A process started in this block keeps to these cores, with all its threads. None is all of them."""
    available = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(available)[:count])
    try:
        yield
    finally:
        os.sched_setaffinity(0, available)


def time_command(command: Sequence[str | Path], cores: int | None = None, statuses: Sequence[int] = (0,)) -> Cost:
    """Linux counts the caller's memory in a child's peak, so the caller must stay small: no TensorFlow, no texts."""
    with tempfile.TemporaryFile() as errors, _on_cores(cores):
        start = time.perf_counter()
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=errors) as process:
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        seconds = time.perf_counter() - start
        if process.returncode not in statuses:
            errors.seek(0)
            said = errors.read().decode(errors="replace").strip()[-500:]
            raise TfradannotError(f"{command[0]} ended with status {process.returncode}: {said}")
    return {
        "seconds": seconds,
        "cpu_seconds": usage.ru_utime + usage.ru_stime,
        "peak_megabytes": usage.ru_maxrss * 1024 / 1e6,
    }


def time_call(function: Callable[..., object], *arguments: Any) -> Cost:
    start, cpu_start = time.perf_counter(), time.process_time()
    function(*arguments)
    return {"seconds": time.perf_counter() - start, "cpu_seconds": time.process_time() - cpu_start}


def in_fresh_process(function: Callable[..., Result], *arguments: Any, cores: int | None = None) -> Result:
    with _on_cores(cores), ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()
