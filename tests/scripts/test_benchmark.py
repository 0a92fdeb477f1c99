import json
import os
import re
import sys
from itertools import islice

import pytest

from measurements.benchmark import parts
from measurements.benchmark.arithmetic import count_flops
from measurements.benchmark.bench import QUICK, Bench
from measurements.benchmark.file_costs import PAIRS, write_input
from measurements.benchmark.processes import time_command
from measurements.benchmark.repeats import describe_inputs
from measurements.benchmark.running import run_benchmark
from measurements.benchmark.tables import SPEED_TABLES, summary_table
from measurements.benchmark.texts import STYLES, invent_reports
from tfradannot.batches import BATCH_REPORTS
from tfradannot.errors import TfradannotError
from tfradannot.formats.readers import read_rows

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark needs Linux")


def python(code):
    return [sys.executable, "-c", code]


@pytest.mark.slow
def test_repeats_are_counted_and_generated_text_has_those_that_its_style_asks_for(tmp_path):
    known = tmp_path / "known.jsonl"
    known.write_text('{"text": "No effusion. Clear lungs."}\n{"text": "No effusion. No effusion."}\n')
    bench, size = Bench(tmp_path, QUICK, "", {}), BATCH_REPORTS + 50
    described = describe_inputs([known, bench.reports("unique", 300), bench.reports("mixed", size)])
    assert described["known"]["repeated_in_file"] == 0.5
    assert described["unique-300"]["repeated_in_file"] < 0.005
    mixed = described[f"mixed-{size}"]
    assert mixed["repeated_in_batch"] < mixed["repeated_in_file"]
    # The first use of each stock phrase is no repeat. Every other sentence ends in a date.
    texts = " ".join(islice(invent_reports(STYLES["mixed"]), size))
    stock = [sentence for sentence in re.findall(r"[A-Z][^.:]*\.", texts) if not sentence[-2].isdigit()]
    first_uses = len(set(stock)) / (size * STYLES["mixed"].sentences)
    assert mixed["repeated_in_file"] + first_uses == pytest.approx(STYLES["mixed"].stock_share, abs=0.02)


@pytest.mark.parametrize("kind", sorted({reader for reader, _ in PAIRS}))
def test_every_input_format_holds_the_same_reports(kind, tmp_path):
    texts = [*islice(invent_reports(STYLES["mixed"]), 5), 'FINDINGS: A & B, ~3 cm <4 "cm".\nIMPRESSION: Clear.']
    rows = read_rows(write_input(texts, tmp_path / f"input.{kind}"))
    assert [(row.text.strip(), row.problem) for row in rows] == [(text, None) for text in texts]


def test_flops_equal_a_count_by_hand():
    import tensorflow as tf

    from tfradannot.layers.lstm import LSTM

    lstm = LSTM(5, 7)
    assert count_flops(lambda: lstm(tf.ones([2, 3, 5]))) == 2 * (2 * 3) * (5 + 7) * (4 * 7)
    assert count_flops(lambda: tf.matmul(tf.ones([4, 2]), tf.ones([4, 3]), transpose_a=True)) == 2 * 2 * 4 * 3
    assert count_flops(lambda: tf.ones([6, 2, 4]) @ tf.ones([6, 4, 3])) == 2 * 6 * 2 * 4 * 3


@on_linux
def test_a_command_is_pinned_and_its_sleep_costs_no_cpu():
    cores = os.sched_getaffinity(0)
    cost = time_command(python("import os, time; assert len(os.sched_getaffinity(0)) == 1; time.sleep(0.5)"), cores=1)
    assert 0 < cost["cpu_seconds"] < cost["seconds"] - 0.4
    assert os.sched_getaffinity(0) == cores


@on_linux
@pytest.mark.parametrize(("code", "message"), [("pass", "wrote 0 lines for 3"), ("exit('broken')", "status 1: broken")])
def test_a_peer_that_does_not_do_the_work_gets_no_time(code, message, tmp_path):
    bench = Bench(tmp_path, QUICK, "", {"lazy": python(code)})
    with pytest.raises(TfradannotError, match=message):
        bench.time_peer("lazy", bench.reports("mixed", 3))


@on_linux
def test_a_part_replaces_its_own_results_and_keeps_the_others(tmp_path, monkeypatch):
    out = tmp_path / "speed.json"
    out.write_text('{"rates": "old", "cores": "old"}')
    monkeypatch.setitem(parts.PARTS, "cores", lambda bench: {"reports": bench.scale.cores})
    run_benchmark(["cores"], out, openi="", peers={}, quick=True, say=print)
    results = json.loads(out.read_text())
    assert (results["rates"], results["cores"]["measured"]) == ("old", {"reports": QUICK.cores})
    assert results["cores"]["conditions"]["quick"]


def test_the_summary_gives_ratios():
    measured = {
        "rates": {"openi-all": {"ours": {"whole record": 2000, "no relations": 1900}, "peers": {"medspaCy": 100}}},
        "latency": {"import_seconds": 2, "command_seconds": 5, "warm_seconds": 0.004},
    }
    conditions = {"quick": True, "cores": 2, "processor": "a processor"}
    results = {part: {"conditions": conditions, "measured": values} for part, values in measured.items()}
    table = summary_table(results)
    assert [row[1] for row in table.rows] == ["20", "19", "2.5"]
    assert "quick trial" in table.note


def test_tables_say_when_nothing_was_measured():
    assert all(make({}).note.endswith("Not measured yet.") for make in SPEED_TABLES.values())
