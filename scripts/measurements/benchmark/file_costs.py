"""What reading and writing cost in each format, apart from the models."""

import csv
import gzip
import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest import mock
from xml.sax.saxutils import escape

import msgspec

import tfradannot
from measurements.benchmark.interfaces import read_texts, warm_annotator
from measurements.benchmark.processes import time_call
from tfradannot.batches import Batch, in_batches
from tfradannot.commands.main import main
from tfradannot.errors import TfradannotError
from tfradannot.formats.writers import WRITERS

# An input and an output format. A format that is only read, or only written, goes with JSON Lines or CSV.
PAIRS = (
    *((name, name) for name in ("jsonl", "json", "csv", "tsv", "parquet", "xlsx")),
    *((name, "jsonl") for name in ("jsonl.gz", "txt", "xml", "hl7")),
    *(("csv", name) for name in ("chexpert", "chexbert", "html")),
    ("fhir.ndjson", "fhir-ndjson"),
)


@dataclass(frozen=True)
class Replay:
    """Gives back what the models said before, so that a job with it costs all but their work."""

    fields: tuple[str, ...]
    records: dict[str, bytearray]  # by text, less the space around it
    fingerprint: str = "replay"

    def annotate_batch(self, batch: Batch) -> list[bytes]:
        return [bytes(self.records[text.strip()]) for text, _ in batch]  # a copy, so that keeping it takes memory

    def annotate_json(self, batches: Iterable[Batch]) -> Iterator[list[bytes]]:
        return map(self.annotate_batch, batches)


def measure_formats(source: Path, repeats: int) -> list[dict[str, Any]]:
    texts = read_texts(source)
    models = {relations: record_models(texts, relations) for relations in (True, False)}
    measured = []
    for reader, writer in PAIRS:
        replay, model_seconds = models[WRITERS[writer].relations]
        path = write_input(texts, source.with_name(f"input.{reader}"))
        job = (replay, len(texts), path, source.with_name(f"written.{writer}"), writer)
        # The least is free of the imports that the first run pays for.
        seconds = min(time_call(replay_annotate, *job)["cpu_seconds"] for _ in range(max(repeats, 2)))
        measured.append({"read": reader, "write": writer, "cpu_seconds": seconds, "model_cpu_seconds": model_seconds})
    return measured


def record_models(texts: Sequence[str], relations: bool) -> tuple[Replay, float]:
    """The bundled models' records of these texts, and the CPU-seconds that they took."""
    annotator = warm_annotator(relations)
    results: list[list[bytes]] = []
    batches = ([(text, "") for text in batch] for batch in in_batches(texts, len))
    cost = time_call(results.extend, annotator.annotate_json(batches))
    records = [bytearray(record) for batch in results for record in batch]
    return Replay(annotator.fields, dict(zip(map(str.strip, texts), records, strict=True))), cost["cpu_seconds"]


def replay_annotate(replay: Replay, count: int, source: Path, target: Path, output_format: str) -> None:
    replay_command(replay, ["annotate", source, "-o", target, "--format", output_format], f"Wrote {count:,} report")


def replay_command(annotator: object, arguments: Sequence[str | Path], expected: str) -> None:
    """A whole command, with this annotator in the models' place. It must print what is `expected`."""
    said = io.StringIO()
    loading = mock.patch.object(tfradannot, "load", return_value=annotator)
    with loading, redirect_stdout(said), redirect_stderr(said), suppress(SystemExit):
        main(list(map(str, arguments)))
    if expected not in said.getvalue():
        raise TfradannotError(f"`{arguments[0]}` did not take all the reports: {said.getvalue()[-500:]}")


def write_input(texts: Sequence[str], path: Path) -> Path:
    """The texts in the format that the path's extension names. Text and XML are folders with a file a report."""
    rows = [(f"{number:07}", text) for number, text in enumerate(texts)]
    objects = [{"id": name, "text": text} for name, text in rows]
    table = [("id", "text"), *rows]
    encode_lines = msgspec.json.Encoder().encode_lines
    match kind := path.name.partition(".")[2]:
        case "jsonl":
            path.write_bytes(encode_lines(objects))
        case "jsonl.gz":
            path.write_bytes(gzip.compress(encode_lines(objects)))
        case "json":
            path.write_bytes(msgspec.json.encode(objects))
        case "fhir.ndjson":
            resource = {"resourceType": "DiagnosticReport", "status": "final", "code": {"text": "Chest X-ray"}}
            path.write_bytes(encode_lines([resource | {"id": name, "conclusion": text} for name, text in rows]))
        case "csv" | "tsv":
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file, "excel" if kind == "csv" else "excel-tab").writerows(table)
        case "parquet":
            import pyarrow.parquet

            pyarrow.parquet.write_table(pyarrow.Table.from_pylist(objects), path)
        case "xlsx":
            import openpyxl

            workbook = openpyxl.Workbook()
            for row in table:
                workbook.active.append(row)
            workbook.save(path)
        case "hl7":
            path.write_bytes("".join(_hl7_message(*row) for row in rows).encode())
        case "txt" | "xml":
            path.mkdir(exist_ok=True)
            for name, text in rows:
                (path / f"{name}.{kind}").write_bytes((text if kind == "txt" else _openi_xml(name, text)).encode())
    return path


def _hl7_message(name: str, text: str) -> str:
    lines = text.replace("&", "\\T\\").replace("~", "\\R\\").splitlines()
    header = f"MSH|^~\\&|RIS||||20240101||ORU^R01|{name}|P|2.5\rOBR|1||{name}|XR CHEST\r"
    return header + "".join(f"OBX|{number}|TX|REPORT||{line}||||||F\r" for number, line in enumerate(lines, 1))


def _openi_xml(name: str, text: str) -> str:
    sections = (line.split(": ", 1) for line in text.splitlines())
    parts = "".join(f'<AbstractText Label="{label}">{escape(body)}</AbstractText>' for label, body in sections)
    return f'<eCitation><uId id="{name}"/><Abstract>{parts}</Abstract></eCitation>'
