"""The CSV layouts of the CheXpert and CheXbert labellers."""

from typing import IO, ClassVar

from tfradannot.errors import UsageError
from tfradannot.formats.writers.base import Contents, Result, Writer
from tfradannot.formats.writers.delimited import encode_rows
from tfradannot.formats.writers.table import decode_summary
from tfradannot.formats.writers.values import STATUS_NUMBERS, csv_cell
from tfradannot.knowledge.vocabulary import OBSERVATIONS

_VALUES = {status: f"{number:.1f}" for status, number in STATUS_NUMBERS.items()} | {None: ""}


class ChexpertWriter(Writer):
    carries = relations = False
    text_column: ClassVar[str] = "Reports"
    observations: ClassVar[tuple[str, ...]] = OBSERVATIONS

    def __init__(self, stream: IO[bytes], contents: Contents) -> None:
        if "observations" not in contents.fields:
            raise UsageError("This format needs CheXpert's observations, which the chosen model does not give.")
        super().__init__(stream, contents)
        stream.write(encode_rows([[self.text_column, *self.observations]]))

    def write(self, results: list[Result]) -> None:
        rows = []
        for result in results:
            statuses = decode_summary(result.json).observations
            rows.append([csv_cell(result.row.text), *[_VALUES[statuses[name]] for name in self.observations]])
        self.stream.write(encode_rows(rows))


class ChexbertWriter(ChexpertWriter):
    text_column = "Report Impression"
    observations = (
        *("Enlarged Cardiomediastinum", "Cardiomegaly", "Lung Opacity", "Lung Lesion", "Edema", "Consolidation"),
        *("Pneumonia", "Atelectasis", "Pneumothorax", "Pleural Effusion", "Pleural Other", "Fracture"),
        *("Support Devices", "No Finding"),
    )
