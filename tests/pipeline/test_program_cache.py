import msgspec
import pytest

import tfradannot
from tfradannot.models.folder import BUNDLED_MODELS
from tfradannot.pipeline import program_cache
from tfradannot.pipeline.annotator import Annotator
from tfradannot.pipeline.program import Program


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A package of one file, and a tracer that numbers its programs."""
    (tmp_path / "package").mkdir()
    (tmp_path / "package" / "stage.py").write_text("first")
    monkeypatch.setattr(program_cache, "PACKAGE", tmp_path / "package")
    monkeypatch.setenv("TFRADANNOT_CACHE", str(tmp_path / "cache"))
    numbers = iter(range(1, 9))

    def get(options=""):
        return int(
            program_cache.cached_program(options, lambda: Program(b"", [], str(next(numbers)), {}, "", ())).output
        )

    return get


def test_each_set_of_options_is_traced_once(cache):
    assert [cache("a"), cache("b"), cache("a"), cache("b")] == [1, 2, 1, 2]


@pytest.mark.parametrize("name", ["stage.py", "new/stage.py", "knowledge/names.yaml", "bundled/reader/model.json"])
def test_a_change_to_the_package_is_traced_again_in_the_same_entry(cache, tmp_path, name):
    cache()
    changed = tmp_path / "package" / name
    changed.parent.mkdir(parents=True, exist_ok=True)
    changed.write_text("other")
    assert [cache(), cache()] == [2, 2]
    assert len(list((tmp_path / "cache" / "graphs").iterdir())) == 1


@pytest.mark.parametrize(
    "spoil",
    [
        lambda entry: entry.write_bytes(entry.read_bytes()[:-1]),
        lambda entry: entry.write_bytes(b""),
        lambda entry: entry.chmod(0o666),
    ],
)
def test_an_entry_that_is_damaged_or_open_to_others_is_replaced(cache, tmp_path, spoil):
    cache()
    spoil(next((tmp_path / "cache" / "graphs").iterdir()))
    assert [cache(), cache()] == [2, 2]


def test_a_cache_that_cannot_be_written_costs_only_time(cache, tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    assert [cache(), cache()] == [1, 2]


def test_the_cached_graph_gives_the_records_of_the_keras_models(bundled, invented):
    texts = [msgspec.json.decode(line)["text"] for line in (invented / "follow_ups.jsonl").read_bytes().splitlines()]
    cached = tfradannot.load()
    assert "models" not in vars(cached)
    for ours, live in zip(cached.annotate(texts), Annotator(bundled.models).annotate(texts), strict=True):
        assert [each.confidence for each in ours.findings] == pytest.approx(
            [each.confidence for each in live.findings], abs=1e-4
        )
        assert (ours.labels, ours.relations, ours.problem) == (live.labels, live.relations, live.problem)


@pytest.mark.slow
def test_nothing_of_a_model_folder_is_cached(tmp_path, monkeypatch):
    (tmp_path / "mine").symlink_to(BUNDLED_MODELS["labels"])
    monkeypatch.setenv("TFRADANNOT_CACHE", str(tmp_path / "cache"))
    assert tfradannot.load(tmp_path / "mine", relations=False).annotate(["Small left effusion."])[0].normal is False
    assert not (tmp_path / "cache").exists()
