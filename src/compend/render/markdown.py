"""A summary as Markdown, with numbered citations."""

import re

from compend.render.citations import citation
from compend.render.terminal import printable
from compend.types import Summary

# What CommonMark or GitHub would take as markup. The rest is left bare, to read well as source.
_MARKUP = re.compile(
    r"[\\`*\[\]<>|~$]"
    r"|(?<![^\W_])_|_(?![^\W_])"  # between letters, an underscore is only an underscore
    r"|&(?=#?\w{1,32};)"
    r"|(?<!\S)#"
    r"|:(?=//)|(?<=www)\."  # bare addresses become links
    r"|^[-+]",
    re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^\d{1,9}(?=[.)](?: |$))")


def as_markdown(summary: Summary, title: str | None = None) -> str:
    """One paragraph, and under it the source of each sentence."""
    numbered = list(enumerate(summary.sentences, 1))
    text = " ".join(f"{escape(sentence.text)} [{number}]" for number, sentence in numbered)
    sources = "\n".join(f"{number}. {escape(citation(sentence))}" for number, sentence in numbered)
    heading = "" if title is None else f"## {escape(title)}\n\n"
    return f"{heading}{text}\n\n**Sources**\n\n{sources}"


def escape(text: str) -> str:
    """The text on one line, as Markdown that shows just that text."""
    line = printable(" ".join(text.split()))
    return _LIST_NUMBER.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", line))
