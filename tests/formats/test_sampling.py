import json
import tracemalloc
from collections import Counter
from itertools import combinations
from pathlib import Path

from scipy.stats import chisquare

from tfradannot.formats.sampling import sample


def test_every_subset_is_as_likely_and_in_input_order():
    drawn = Counter(tuple(sample(range(6), 3, seed)) for seed in range(4000))
    assert set(drawn) == set(combinations(range(6), 3))
    assert chisquare(list(drawn.values())).pvalue > 0.01


def test_a_larger_sample_holds_the_smaller():
    for seed in range(20):
        sizes = [set(sample(range(100), size, seed)) for size in (1, 10, 50, 500)]
        assert sizes[0] < sizes[1] < sizes[2] < sizes[3] == set(range(100))


def test_only_the_sample_is_kept_in_memory():
    tracemalloc.start()
    drawn = list(sample((bytes(10_000) for _ in range(5000)), 10, 0))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(drawn) == 10
    assert peak < 500_000


def test_the_command_annotates_only_the_sample_and_keeps_its_ids(annotate, annotator):
    def ids(*options):
        return [json.loads(line)["id"] for line in annotate("in.csv", "--sample", 5, *options).stdout.splitlines()]

    Path("in.csv").write_text("text\n" + "".join(f"Report {number}.\n" for number in range(1, 201)))
    drawn = ids()
    assert len(drawn) == 5
    assert annotator.seen == [f"Report {number}." for number in drawn]
    assert drawn == ids() == ids("--seed", 0) != ids("--seed", 1)
    assert "--seed needs --sample" in annotate("in.csv", "--seed", 1).stderr
    assert annotate("in.csv", "--sample", 0).exit_code == 2
