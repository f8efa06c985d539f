"""A summary for a person at a terminal."""

import re
import textwrap

from compend.render.citations import citation
from compend.types import Summary

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_DIM, _PLAIN = "\x1b[2m", "\x1b[0m"


def printable(text: str) -> str:
    """The text with a placeholder for each character that a terminal would obey."""
    return _CONTROLS.sub("\ufffd", text)


def with_sources(summary: Summary, width: int, color: bool) -> str:
    """Each sentence as a paragraph, with its source under it."""
    blocks = []
    for sentence in summary.sentences:
        note = f"  ↳ {printable(citation(sentence))}"
        text = textwrap.fill(printable(sentence.text), width, break_on_hyphens=False)
        blocks.append(f"{text}\n{_DIM}{note}{_PLAIN}" if color else f"{text}\n{note}")
    return "\n\n".join(blocks)
