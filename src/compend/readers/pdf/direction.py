"""Arabic and Hebrew words, which PDFium gives in the order of reading only some of the time."""

import re
from collections.abc import Sequence

RIGHT_TO_LEFT = re.compile("[\u05d0-\u05ea\u0620-\u064a\u0671-\u06d3\ufb1d-\ufdff\ufe70-\ufefc]")

_LETTERS = re.compile(r"\w(?:.*\w)?-?")
_LEFT_TO_RIGHT = re.compile(r"[A-Za-z\d]+(?:[.,:/][A-Za-z\d]+)*")
_STOP_FIRST = re.compile(r"([.,:;!?،؛؟])(\w.*)")


def as_read(word: str, across: Sequence[float]) -> str:
    """A word of a right-to-left page, given how far across the page each character stands."""
    letters = _LETTERS.search(word)
    if not letters or not RIGHT_TO_LEFT.search(word):
        # The stop after a number stands on its left, and comes first.
        stop = _STOP_FIRST.fullmatch(word)
        return stop[2] + stop[1] if stop else word
    start, end = letters.span()
    order = list(range(start, end))
    # A ligature's letters share a place. Where PDFium turned the word round, it turned them too.
    if across[start] >= across[end - 1]:
        order.reverse()
    turned = "".join(word[at] for at in sorted(order, key=across.__getitem__, reverse=True))
    return word[:start] + _LEFT_TO_RIGHT.sub(lambda run: run[0][::-1], turned) + word[end:]
