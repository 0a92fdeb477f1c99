"""Coded findings and spatial relations from chest X-ray reports. Importing this does not import TensorFlow."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from tfradannot.errors import TfradannotError

if TYPE_CHECKING:
    from tfradannot.pipeline.annotator import Annotator
    from tfradannot.pipeline.loaded import LoadedAnnotator

__all__ = ["TfradannotError", "compare", "load"]


def load(*model_folders: str | Path, relations: bool = True, any_exam: bool = False) -> "LoadedAnnotator":
    """An annotator on the bundled models. A model folder replaces the bundled model of its kind.

    With `any_exam`, reports of other examinations are annotated as if they were of chest X-rays.
    """
    from tfradannot.pipeline.loading import choose_folders
    from tfradannot.runtime import age_objects_once, collection_paused

    with collection_paused():
        folders = choose_folders(model_folders, relations)
        from tfradannot.pipeline.loaded import LoadedAnnotator

        annotator = LoadedAnnotator(folders, any_exam)
        age_objects_once()
    return annotator


def compare(
    references: Iterable[str],
    generated: Iterable[str],
    uncertain: Literal["positive", "negative"] = "positive",
    annotator: "Annotator | None" = None,
) -> dict[str, Any]:
    """The scores of `tfradannot compare --json`, and each pair's under "pairs". The bundled models are loaded once."""
    from tfradannot.evaluation.comparing import compare_texts

    return compare_texts(references, generated, uncertain, annotator)
