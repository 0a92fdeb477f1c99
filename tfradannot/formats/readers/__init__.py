"""Reports from the files that hospitals have. Annotating, training and evaluating all read through `read_rows`."""

from tfradannot.formats.readers.columns import Columns
from tfradannot.formats.readers.inputs import READERS, Inputs, read_rows
from tfradannot.formats.readers.rows import Row

__all__ = ["READERS", "Columns", "Inputs", "Row", "read_rows"]
