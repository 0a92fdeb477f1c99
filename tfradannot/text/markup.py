"""What exports leave in a report's text: tags, entities and escapes. They are never words, and many are white space."""

_OPEN, _CLOSE = "(?:<|&lt;)", "(?:>|&gt;)"
_BLOCK_TAGS = "br|p|div|li|tr|h[1-6]|hr|ul|ol|table|pre|section|blockquote"
_CELL_TAGS = "td|th"
_OTHER_TAGS = "b|i|u|a|em|strong|span|font|su[bp]|html|head|body|t(?:body|head)|center|o:p|content|paragraph"
_ATTRIBUTE = r"""\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s<>]+)"""


def _tag(names: str) -> str:
    """Only known names, or "<mass>" would go unread."""
    return rf"{_OPEN}/?(?i:{names})(?:{_ATTRIBUTE})*\s*/?{_CLOSE}"


LINE_BREAK = "|".join([r"(?:\\r)?\\n|\\r|\\\.br\\|_x000[AD]_|&#(?:1[03]|x0*[ADad]);", _tag(_BLOCK_TAGS)])
TAB = rf"\\t|_x0009_|{_tag(_CELL_TAGS)}"
MARKUP = "|".join(
    [
        r"<style[^<>]*>[^<>]*</style>",
        LINE_BREAK,
        TAB,
        _tag(rf"{_OTHER_TAGS}|[a-z]\w*{_ATTRIBUTE}"),
        r"\[(?:0|1|[349]\d)(?:;\d+)*m",  # a terminal's colour codes
        r"&(?:amp;)?(?:nbsp|#160|#xA0);",
    ]
)
ENTITY = r"&(?:[a-z]{2,6}|#\d{2,5}|#x[0-9A-Fa-f]{2,4});"
