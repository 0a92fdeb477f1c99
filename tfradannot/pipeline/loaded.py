"""The annotator that `tfradannot.load` gives. Its weights are those of model folders, so its graph can be fixed."""

from collections.abc import Mapping
from functools import cached_property
from importlib.metadata import version

import safetensors.numpy

from tfradannot.files import json_sha256
from tfradannot.knowledge.files import knowledge_sha256
from tfradannot.models.base import Model
from tfradannot.models.folder import BUNDLED_MODELS, WEIGHTS, load_model
from tfradannot.pipeline.annotator import Annotator
from tfradannot.pipeline.loading import Folder
from tfradannot.pipeline.program import Program, Session, as_program
from tfradannot.pipeline.program_cache import cached_program


class LoadedAnnotator(Annotator):
    def __init__(self, folders: Mapping[str, Folder], any_exam: bool = False) -> None:
        self._folders, self.any_exam = folders, any_exam
        if all(folder.path == BUNDLED_MODELS[kind] for kind, folder in folders.items()):
            program = cached_program(f"{list(folders)} {any_exam}", self._trace)
        else:
            program = self._trace()
        if program:
            weights = {kind: safetensors.numpy.load_file(folder.path / WEIGHTS) for kind, folder in folders.items()}
            self.fields, self._run = program.fields, Session(program, weights)

    @cached_property
    def models(self) -> tuple[Model, ...]:  # type: ignore[override]
        """As Keras models. Changing their weights does not change this annotator."""
        return tuple(load_model(folder.path) for folder in self._folders.values())

    @cached_property
    def fingerprint(self) -> str:
        """Changes with the models and all else that shapes a record, so that a run is never resumed with others."""
        manifests = [folder.manifest for folder in self._folders.values()]
        models = [(each.config, each.assets, each.weights_sha256) for each in manifests]
        return json_sha256([version("tfradannot"), knowledge_sha256(), self.any_exam, models])

    def _trace(self) -> Program | None:
        super().__init__(self.models, self.any_exam)
        return as_program(self._traced, self.models, self.fields)
