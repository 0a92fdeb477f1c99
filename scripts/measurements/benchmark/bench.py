"""What the parts of a benchmark share: its sizes, its input files, and the commands that it times."""

import sysconfig
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import msgspec

from measurements.benchmark.processes import Cost, time_command
from measurements.benchmark.texts import STYLES, invent_reports
from tfradannot.corpora.openi import download_openi
from tfradannot.errors import TfradannotError
from tfradannot.formats.readers import read_rows

COMMAND = Path(sysconfig.get_path("scripts")) / "tfradannot"


@dataclass(frozen=True)
class Scale:
    """How many reports each measurement takes."""

    openi: int | None  # None is all
    unique: int
    icu: int
    sizes: tuple[int, ...]
    large: int
    cores: int
    formats: int
    features: tuple[int, int]
    memory: tuple[int, int]
    single_calls: int
    repeats: int  # of the short measurements, which give their median


FULL = Scale(None, 800, 200, (1, 100, 4000), 200_000, 32_768, 4000, (100, 100_000), (100_000, 1_000_000), 300, 3)
QUICK = Scale(200, 100, 20, (1, 100), 500, 500, 100, (10, 100), (500, 5000), 20, 1)


@dataclass(frozen=True)
class Bench:
    """An input is a JSON Lines file in `folder`, named by its text and its size, as in mixed-4000."""

    folder: Path
    scale: Scale
    openi: str
    peers: Mapping[str, Sequence[str]]  # commands that take INPUT.jsonl OUTPUT.jsonl
    prose: Path | None = None  # reports that people wrote, and that share few sentences

    def reports(self, text: str, count: int | None) -> Path:
        path = self.folder / f"{text}-{count or 'all'}.jsonl"
        if not path.exists():
            if text not in STYLES:
                given = self.prose if self.prose and text == "prose" else self.openi
                source = download_openi() if given == "openi" else given
                texts = islice((row.text for row in read_rows(source)), count)
            else:
                texts = islice(invent_reports(STYLES[text]), count)
            with path.open("wb") as file:
                for number, report in enumerate(texts, 1):
                    file.write(msgspec.json.encode({"id": str(number), "text": report}) + b"\n")
        return path

    def time_command_line(self, source: Path, relations: bool = True) -> Cost:
        options = [] if relations else ["--no-relations"]
        # Status 1 also means that some report has a problem. A failed run is told by its missing output.
        return self._time_labeller([COMMAND, "annotate", *options, source, "-o"], source, None, (0, 1))

    def time_peer(self, name: str, source: Path, cores: int | None = None) -> Cost:
        return self._time_labeller([*self.peers[name], source], source, cores, (0,))

    def _time_labeller(
        self, command: Sequence[str | Path], source: Path, cores: int | None, statuses: Sequence[int]
    ) -> Cost:
        target = self.folder / "output.jsonl"
        cost = time_command([*command, target], cores, statuses)
        written, expected = count_lines(target) if target.exists() else 0, count_lines(source)
        target.unlink(missing_ok=True)
        if written != expected:
            raise TfradannotError(f"{command[0]} wrote {written} lines for {expected} reports.")
        return cost


def count_lines(path: Path) -> int:
    with path.open("rb") as file:
        return sum(1 for _ in file)
