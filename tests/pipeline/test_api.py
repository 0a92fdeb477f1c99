import json
import subprocess
import sys

import pytest

from tfradannot.errors import UsageError
from tfradannot.records import MAX_REPORT_CHARACTERS


@pytest.mark.slow
def test_help_and_import_do_not_load_tensorflow():
    code = "import sys, tfradannot.commands.main; sys.exit('tensorflow' in sys.modules or 'numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.slow
def test_the_command_is_quiet_and_opens_no_socket():
    code = (
        "import sys; from tfradannot.commands.main import main\n"
        "def refuse(event, _):\n"
        "    assert event not in ('socket.connect', 'socket.getaddrinfo'), event\n"
        "sys.addaudithook(refuse); main(['annotate', '--text', 'Mild cardiomegaly.'])"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert json.loads(result.stdout)["labels"] == ["Cardiomegaly/mild"]
    assert "tensorflow" not in result.stderr.lower()


def test_bad_reports_leave_the_others_alone(bundled):
    good = "Opacity in the left lung base."
    *bad, last = bundled.annotate([None, float("nan"), "\ud800", "a" * (MAX_REPORT_CHARACTERS + 1), good], range(5))
    assert all(each.problem and each.normal is None and not each.findings and not each.relations for each in bad)
    assert last.to_dict() == bundled.annotate([good], [4])[0].to_dict()
    assert list(last.to_dict()) == [
        "id",
        "normal",
        "problem",
        "labels",
        "findings",
        "observations",
        "relations",
        "follow_up",
    ]


def test_many_batches_keep_their_order(bundled, monkeypatch):
    monkeypatch.setattr("tfradannot.batches.BATCH_REPORTS", 3)
    texts = [" " * number + "Mild cardiomegaly." for number in range(20)]
    assert [record.findings[0].evidence[0].start for record in bundled.annotate(texts)] == list(range(20))
    assert bundled.annotate([]) == []


@pytest.mark.parametrize(("texts", "ids"), [("One report.", None), ([3], None), (["a"], [1, 2])])
def test_wrong_arguments_are_named(bundled, texts, ids):
    with pytest.raises(UsageError):
        bundled.annotate(texts, ids)
