"""Loading the models in a process that does nothing else."""

import gc
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import tfradannot
from tfradannot.runtime import collection_paused, use_one_thread_per_op

if TYPE_CHECKING:
    from tfradannot.pipeline.loaded import LoadedAnnotator


def load_for_command(folders: Sequence[Path], relations: bool, any_exam: bool = False) -> "LoadedAnnotator":
    use_one_thread_per_op()
    with collection_paused():
        annotator = tfradannot.load(*folders, relations=relations, any_exam=any_exam)
        gc.freeze()  # or every full collection walks all of TensorFlow's objects again
    return annotator
