import pytest

from tfradannot.errors import TfradannotError
from tfradannot.training.workspace import CHECKPOINT, clear_workspace, open_workspace

JOB = {"config": {"family": "findings"}, "data": {}}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)


def read(folder):
    return {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*") if path.is_file()}


def test_someone_elses_unfinished_job_is_left_as_it_is(tmp_path):
    files = {"unfinished/job.json": '{"title": "mine"}', "unfinished/thesis.txt": "mine"}
    write(tmp_path, files)
    with pytest.raises(TfradannotError, match="holds other files"):
        open_workspace(tmp_path, JOB, overwrite=True)
    assert read(tmp_path) == files


def test_starting_again_spares_what_the_user_put_beside_the_run(tmp_path):
    workspace, mine = open_workspace(tmp_path, JOB, overwrite=False), {"notes.txt": "mine", "logs/mine.log": "mine"}
    write(workspace, mine | {CHECKPOINT: "cut off", "logs/events.out.tfevents.1": ""})
    open_workspace(tmp_path, JOB, overwrite=True)
    assert read(workspace).keys() == {*mine, "job.json"}
    clear_workspace(workspace)
    assert read(workspace) == mine


def test_a_run_leaves_no_workspace(tmp_path):
    workspace = open_workspace(tmp_path, JOB, overwrite=False)
    write(workspace, {CHECKPOINT: "", f".{CHECKPOINT}.7.tmp": "", "logs/events.out.tfevents.1": ""})
    clear_workspace(workspace)
    assert not workspace.exists()
