"""Whole records, as JSON Lines or as one JSON list."""

from tfradannot.formats.writers.base import Contents, JsonListWriter, Result, Writer
from tfradannot.formats.writers.values import encode_json
from tfradannot.records import Record


class JsonLinesWriter(Writer):
    def write(self, results: list[Result]) -> None:
        self.stream.write(b"\n".join([*_objects(results, self.contents), b""]))


class JsonWriter(JsonListWriter):
    def items(self, results: list[Result]) -> list[bytes]:
        return _objects(results, self.contents)


def _objects(results: list[Result], contents: Contents) -> list[bytes]:
    """The id and the carried columns are spliced in front of the annotator's JSON, which is never decoded."""
    names = ["id", *contents.carried_names(set(Record.__struct_fields__))]
    return [
        b"%b,%b" % (encode_json(dict(zip(names, (result.row.id, *result.carried), strict=True)))[:-1], result.json[1:])
        for result in results
    ]
