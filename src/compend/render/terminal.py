"""A summary for a person at a terminal."""

import re
import textwrap

from compend.types import Sentence, Summary

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_DIM, _PLAIN = "\x1b[2m", "\x1b[0m"
_NAMED_SUPPORTERS = 3


def printable(text: str) -> str:
    """The text with a placeholder for each character that a terminal would obey."""
    return _CONTROLS.sub("\ufffd", text)


def source_of(sentence: Sentence) -> str:
    """Where a sentence came from, in words."""
    return sentence.document + (f", page {sentence.page}" if sentence.page else "")


def with_sources(summary: Summary, width: int, color: bool) -> str:
    """Each sentence as a paragraph, with its source under it."""
    blocks = []
    for sentence in summary.sentences:
        source = f"{source_of(sentence)}, characters {sentence.start}–{sentence.end}"
        if sentence.support:
            source += f"; also in {', '.join(sentence.support[:_NAMED_SUPPORTERS])}"
            if (others := len(sentence.support) - _NAMED_SUPPORTERS) > 0:
                source += f" and {others} more"
        note = f"  ↳ {printable(source)}"
        text = textwrap.fill(printable(sentence.text), width, break_on_hyphens=False)
        blocks.append(f"{text}\n{_DIM}{note}{_PLAIN}" if color else f"{text}\n{note}")
    return "\n\n".join(blocks)
