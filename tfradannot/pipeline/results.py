"""Records that keep their report's text, so that Jupyter can show the evidence in place."""

from collections.abc import Sequence

from tfradannot.records import Record


class AnnotatedRecord(Record):
    """`text` is an attribute and no field: it stays out of `to_dict`, JSON and `repr`."""

    def _repr_html_(self) -> str:
        return _page([self])


class Records(list[AnnotatedRecord]):
    def _repr_html_(self) -> str:
        return _page(self)


def _page(records: Sequence[AnnotatedRecord]) -> str:
    from tfradannot.formats.writers.html import notebook_html

    return notebook_html(records, [vars(record)["text"] for record in records])
