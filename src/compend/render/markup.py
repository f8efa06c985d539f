"""Users' text in HTML."""

import html
import re
from collections import Counter
from unicodedata import bidirectional

_NOT_IN_HTML = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_SAMPLE = 1000


def escape(text: str) -> str:
    """The text, safe inside an element or a quoted attribute."""
    return _NOT_IN_HTML.sub("\ufffd", html.escape(text))


def isolated(name: str) -> str:
    """A name that keeps its own direction, and does not reorder the words around it."""
    return f"<bdi>{escape(name)}</bdi>"


def direction(text: str) -> str:
    """By most letters: `dir="auto"` goes by the first, which is often of a foreign name."""
    sample = text[:_SAMPLE]
    if sample.isascii():
        return "ltr"
    kinds = Counter(map(bidirectional, sample))
    return "rtl" if kinds["R"] + kinds["AL"] > kinds["L"] else "ltr"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
