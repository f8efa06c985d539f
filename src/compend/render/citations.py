"""Where a sentence came from, in words."""

from collections.abc import Callable

from compend.types import Sentence

NAMED_SUPPORTERS = 3


def place_of(sentence: Sentence) -> str:
    """The sentence's place in its document."""
    page = f"page {sentence.page}, " if sentence.page else ""
    row = "" if sentence.row is None else f"row {sentence.row}, "
    return f"{page}{row}characters {sentence.start}–{sentence.end}"


def support_of(sentence: Sentence, show: Callable[[str], str] = str) -> str:
    """The first few documents that agree, each as `show` writes its id; empty if none does."""
    names = ", ".join(map(show, sentence.support[:NAMED_SUPPORTERS]))
    others = len(sentence.support) - NAMED_SUPPORTERS
    return f"{names} and {others:,} more" if others > 0 else names


def citation(sentence: Sentence) -> str:
    """The document, the place and the support, as plain text."""
    support = f"; also in {support_of(sentence)}" if sentence.support else ""
    return f"{sentence.document}, {place_of(sentence)}{support}"
