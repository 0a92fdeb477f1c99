"""The sets of models that one run compares, and the reports on which that is fair."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from tfradannot.errors import TfradannotError
from tfradannot.models.folder import BUNDLED_MODELS, read_manifest
from tfradannot.records import LabelledReport
from tfradannot.training.seen import Seen, seen_by, uses

logger = logging.getLogger(__name__)

BUNDLED = "bundled"
_KINDS = {"findings": "labels", "paper": "labels", "reader": "reader"}  # the other families are spatial

Contenders = dict[str, list[Path]]  # by name, the folders that replace bundled models


def kind_of(folder: Path) -> str:
    return _KINDS.get(read_manifest(folder).config["family"], "spatial")


def contenders_of(folders: Sequence[Path], with_bundled: bool) -> Contenders:
    """Folders of one kind are compared. One that is alone of its kind works together with each of them."""
    by_kind: dict[str, list[Path]] = defaultdict(list)
    for folder in dict.fromkeys(folders):
        by_kind[kind_of(folder)].append(folder)
    common = [own[0] for own in by_kind.values() if len(own) == 1]
    given = {_name([folder]): [folder, *common] for own in by_kind.values() if len(own) > 1 for folder in own}
    if common and not given:
        given = {_name(common): common}
    return ({BUNDLED: []} if with_bundled or not given else {}) | given


def _name(folders: Sequence[Path]) -> str:
    name = " + ".join(map(str, folders))
    return f"./{name}" if name == BUNDLED else name


def unseen(
    gold: Sequence[LabelledReport], contenders: Contenders, held_out_by: Sequence[Path] = ()
) -> list[LabelledReport]:
    """Without the reports that any of the models has met, so that all are scored on the same ones.

    The folders in `held_out_by` are known to have held these reports out, by their own split.
    """
    met = {folder: uses(seen, gold) for folder, seen in _records(gold, contenders).items() if folder not in held_out_by}
    by_report = [{parts[row] for parts in met.values()} for row in range(len(gold))]
    kept = [report for report, parts in zip(gold, by_report, strict=True) if parts <= {None}]
    culprits = ", ".join(_described(folder) for folder, parts in met.items() if any(parts))
    if not kept:
        kept = [report for report, parts in zip(gold, by_report, strict=True) if "train" not in parts]
        if not kept:
            raise TfradannotError(
                f"All {len(gold)} reports trained {culprits}, or differ from such a report only in names, numbers and "
                "rare words. Score other reports. --include-trained scores these, which flatters the model."
            )
        logger.warning("The reports scored were validation data for %s, which flatters it a little.", culprits)
    if len(kept) < len(gold):
        logger.warning("Left out %d of %d reports, used in training %s.", len(gold) - len(kept), len(gold), culprits)
    return kept


def _records(gold: Sequence[LabelledReport], contenders: Contenders) -> Mapping[Path, Seen]:
    kinds = ["labels", "spatial"] if any(report.relations is not None for report in gold) else ["labels"]
    records = {}
    for folders in contenders.values():
        for folder in (
            {kind: BUNDLED_MODELS[kind] for kind in kinds} | {kind_of(each): each for each in folders}
        ).values():
            if folder in records:
                continue
            if (seen := seen_by(folder)) is None:
                logger.warning("%s does not record its training reports, so any among these flatter it.", folder)
            # Such a folder may well have learned from Open-i, or have started from a model that did.
            records[folder] = seen or Seen(from_bundled=True)
    return records


def _described(folder: Path) -> str:
    kind = next((kind for kind, bundled in BUNDLED_MODELS.items() if folder == bundled), None)
    return f"the bundled {kind} model" if kind else str(folder)
