"""From what the user typed to the named model folders and the reports to draw."""

import logging
from collections.abc import Mapping, Sequence, Set
from pathlib import Path

from tfradannot.corpora.loading import PUBLIC_CORPORA, load_reports
from tfradannot.corpora.openi import trained_bundled_models
from tfradannot.errors import TfradannotError, UsageError
from tfradannot.evaluation.job import load_gold
from tfradannot.formats.readers import Columns
from tfradannot.models.families import model_class
from tfradannot.models.folder import BUNDLED_MODELS, MANIFEST, read_manifest
from tfradannot.records import LabelledReport
from tfradannot.runtime import import_tensorflow_quietly

logger = logging.getLogger(__name__)

ModelFolders = Mapping[str, Sequence[Path]]  # by a model's name, the folder of each of its runs
MAX_EXAMPLES = 8


def _runs_in(folder: Path) -> list[Path]:
    """The folder itself, or the model folders directly within it."""
    inner = [] if (folder / MANIFEST).exists() else sorted(path.parent for path in folder.glob(f"*/{MANIFEST}"))
    return inner or [folder]


def _name_and_folder(argument: str) -> tuple[str, Path]:
    name, _, folder = argument.partition("=") if "=" in argument and not Path(argument).exists() else ("", "", argument)
    return name, Path(folder).expanduser().resolve()  # the shell leaves a "~" after "=" as it is


def _short_name(folder: Path, others: Set[Path]) -> str:
    """As much of the end of its path as tells it from the others."""
    length = 1
    while any(other.parts[-length:] == folder.parts[-length:] for other in others - {folder}):
        length += 1
    return Path(*folder.parts[-length:]).as_posix()


def named_folders(arguments: Sequence[str]) -> dict[str, list[Path]]:
    """Each argument is DIR or NAME=DIR. Folders that are given one name are runs of one model."""
    pairs = dict.fromkeys(map(_name_and_folder, arguments))
    unnamed = {folder for name, folder in pairs if not name}
    models: dict[str, list[Path]] = {}
    for name, folder in pairs:
        models.setdefault(name or _short_name(folder, unnamed), []).extend(_runs_in(folder))
    for name, folders in models.items():
        settings = [read_manifest(folder).config | {"seed": None} for folder in folders]
        if any(each != settings[0] for each in settings):
            raise UsageError(f"The runs of {name} differ in more than their seed. Give each its own --model and name.")
    return models


def with_bundled(models: ModelFolders, both: bool) -> ModelFolders:
    """The models, then the bundled model of each kind that they lack, or both bundled models."""
    import_tensorflow_quietly()
    kinds = {model_class(read_manifest(runs[0]).config["family"]).kind for runs in models.values()}
    folders = [BUNDLED_MODELS[kind] for kind in ("labels", "spatial") if both or kind not in kinds]
    bundled = {f"Bundled {folder.name} model": [folder] for folder in folders}
    if taken := bundled.keys() & models.keys():
        raise UsageError(f"The name '{taken.pop()}' is taken. Choose another.")
    return {**models, **bundled}


def held_out_reports(
    data: str, models: ModelFolders, test_split: bool, columns: Columns | None, encoding: str | None
) -> list[LabelledReport]:
    """As `evaluate` reads them. A test split must be the same for all models, or some would have trained on it."""
    folders = [folder for runs in models.values() for folder in runs]
    reports = load_gold(data, folders, test_split, columns, encoding)
    if test_split or data in PUBLIC_CORPORA:
        configs = {folder: read_manifest(folder).config for folder in folders}
        one_of_each_split = {(config["seed"], config["split"]): folder for folder, config in reversed(configs.items())}
        for folder in sorted(set(one_of_each_split.values()) - set(folders[:1])):
            if load_gold(data, [folder], test_split, columns, encoding) != reports:
                raise UsageError(
                    f"{folders[0]} and {folder} held out different reports of {data}, by their seed or split. "
                    "Give --data a file that neither was trained on."
                )
    if seen := sum(map(trained_bundled_models, reports)):
        logger.warning("%d of these reports are outside Open-i's test split, and flatter models trained on it.", seen)
    return reports


def invented_reports() -> list[LabelledReport]:
    """Model-written, model-labelled reports, for figures that must show no patient's."""
    return load_reports(Path(__file__).with_name("invented_reports.json"))


def reports_by_id(reports: Sequence[LabelledReport], ids: Sequence[str]) -> list[LabelledReport]:
    if len(ids) > MAX_EXAMPLES:
        raise UsageError(f"A figure holds at most {MAX_EXAMPLES} examples.")
    chosen = []
    for wanted in ids:
        found = [report for report in reports if str(report.id).strip() == wanted.strip()]
        if len(found) != 1:
            raise TfradannotError(f"An example needs one labelled report, and {len(found)} have the id {wanted}.")
        chosen += found
    return chosen
