"""Annotating pauses Python's garbage collector, which belongs to the caller's program."""

import gc
import weakref

import pandas as pd
import pytest

import tfradannot

TEXTS = ["Small left effusion."]
CALLS = {
    "annotate": lambda annotator: annotator.annotate(TEXTS),
    "annotate_frame": lambda annotator: annotator.annotate_frame(pd.DataFrame({"text": TEXTS})),
    "load": lambda _: tfradannot.load(),
}


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize("name", CALLS)
def test_the_callers_garbage_is_still_freed(bundled, name):
    gc.unfreeze()  # an earlier test may have run a command in this process
    CALLS[name](bundled)
    gc.collect()
    cycle = Cycle()
    garbage = weakref.ref(cycle)
    CALLS[name](bundled)
    del cycle
    gc.collect(1)  # the young generations alone, as the collector does by itself
    assert garbage() is None
    assert gc.isenabled()


@pytest.mark.parametrize("name", CALLS)
def test_a_collector_that_the_caller_stopped_stays_stopped(bundled, name):
    gc.disable()
    try:
        CALLS[name](bundled)
        assert not gc.isenabled()
    finally:
        gc.enable()
