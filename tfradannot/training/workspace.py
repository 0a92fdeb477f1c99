"""The folder that `train` writes to. It never replaces or deletes a file that it did not write."""

import json
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from safetensors import SafetensorError, safe_open

from tfradannot.errors import TfradannotError
from tfradannot.files import write_json
from tfradannot.models.folder import MANIFEST, Manifest
from tfradannot.models.history import History

CHECKPOINT = "checkpoint.safetensors"
EVENTS = "events.out.tfevents.*"


class _Job(msgspec.Struct):
    config: dict[str, Any]
    data: dict[str, Any]


def open_workspace(out: Path, job: dict[str, Any], overwrite: bool) -> Path:
    """`out/unfinished`, with the checkpoint of an interrupted run of the same job if there is one."""
    workspace = out / "unfinished"
    job_file, checkpoint = workspace / "job.json", workspace / CHECKPOINT
    is_finished, is_started = _is_ours(out / MANIFEST, Manifest), _is_ours(job_file, _Job)
    is_foreign = (job_file.exists() and not is_started) or ((out / MANIFEST).exists() and not is_finished)
    if is_foreign or not (is_finished or is_started or all(path == workspace for path in out.rglob("*"))):
        raise TfradannotError(f"{out} holds other files. Choose a new or empty folder for --out.")
    if is_finished and not overwrite:
        raise TfradannotError(f"{out} holds a finished model. Choose another --out, or pass --overwrite.")
    if checkpoint.exists() and (fault := _why_not_resumed(workspace, job)):
        if not overwrite:
            raise TfradannotError(f"{out} holds an unfinished run {fault} pass --overwrite to start again.")
        clear_workspace(workspace)
    if not checkpoint.exists():
        write_json(job_file, job)
    return workspace


def keep_logs(workspace: Path, history: History) -> None:
    out = workspace.parent
    write_json(out / "history.json", history)
    for earlier in (out / "logs").glob(EVENTS):
        earlier.unlink()
    shutil.copytree(workspace / "logs", out / "logs", dirs_exist_ok=True)


def clear_workspace(workspace: Path) -> None:
    for pattern in (f"logs/{EVENTS}", f".{CHECKPOINT}.*.tmp", CHECKPOINT, "job.json"):
        for path in workspace.glob(pattern):
            path.unlink()
    for folder in (workspace / "logs", workspace):
        with suppress(OSError):  # it holds something of the user's
            folder.rmdir()


def _is_ours(path: Path, kind: type[msgspec.Struct]) -> bool:
    try:
        return bool(msgspec.json.decode(path.read_bytes(), type=kind))
    except (FileNotFoundError, ValueError, RecursionError):
        return False


def _why_not_resumed(workspace: Path, job: dict[str, Any]) -> str | None:
    try:
        with safe_open(workspace / CHECKPOINT, "numpy"):
            is_same = json.loads((workspace / "job.json").read_bytes()) == job
    except (SafetensorError, FileNotFoundError):
        return "whose checkpoint is damaged. It cannot be resumed:"
    return None if is_same else "with other settings or data. Repeat that run's command to resume it, or"
