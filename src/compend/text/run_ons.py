"""Cutting text that runs on without a sentence mark, as transcripts do, into pieces."""

import re
from collections.abc import Iterator
from itertools import pairwise

from compend.text.languages import stop_words
from compend.text.words import count_words, word_ends
from compend.types import Span

# In words. A sentence with commas was punctuated by someone, and is trusted for longer.
_LONGEST_BARE, _LONGEST_PUNCTUATED = 50, 110
_SHORTEST_PIECE, _USUAL_PIECE, _LONGEST_PIECE = 8, 20, 36
_WINDOW = 600  # characters; also the longest piece of a script that is written without spaces
_COMMA = re.compile("[,;，、；،]")

_MARKERS = {
    "okay": 6, "ok": 6, "alright": 6, "anyway": 6, "however": 6, "meanwhile": 5, "so": 4, "but": 4,
    "now": 2, "well": 2, "yeah": 3, "then": 2, "and": 2, "um": 2, "uh": 1, "next": 1, "also": 1,
    "because": 1, "if": 1, "when": 1,
}  # fmt: skip
_SUBJECTS = frozenset({"i", "we", "you", "they", "he", "she", "it", "there", "this", "let"})
_PAUSES = {";": 8, "；": 8, "؛": 8, ":": 4, "：": 4, ",": 3, "，": 5, "،": 3, "、": 2}


def cut_run_on(text: str, start: int, end: int, language: str) -> Iterator[Span]:
    """The span itself if it can be one sentence, or else its sentence-sized pieces."""
    if end - start < 2 * _WINDOW:
        sentence = text[start:end]
        longest = _LONGEST_PUNCTUATED if _COMMA.search(sentence) else _LONGEST_BARE
        if sentence[-1] in ".!?。":
            longest += 20
        if count_words(sentence) <= longest:
            yield start, end
            return
    while start < end:
        window = text[start : min(end, start + _WINDOW)]
        cut = start + _first_piece(window, start + _WINDOW >= end, language)
        yield start, cut
        start = cut
        while start < end and text[start].isspace():
            start += 1


def _first_piece(window: str, is_last: bool, language: str) -> int:
    """The length of the piece that the window opens with."""
    ends = list(word_ends(window))
    if is_last and len(ends) <= _LONGEST_PIECE:
        return len(window)
    if len(ends) <= 2 * _SHORTEST_PIECE:
        return ends[max(0, len(ends) - 2)]
    words = [window[a:b].strip() for a, b in pairwise([0, *ends[: _LONGEST_PIECE + 2]])]
    function_words = stop_words(language)

    def merit(count: int) -> float:
        last, first, second = (word.lower() for word in words[count - 1 : count + 2])
        score = _PAUSES.get(last[-1], 0) - abs(count - _USUAL_PIECE) / 8
        if first[0] in _PAUSES:
            return -100
        if language == "en":
            score += _MARKERS.get(first, 0) + (first.split("'")[0] in _SUBJECTS) * 1.5
            if first in _MARKERS:
                score += 2 * (second in _MARKERS or second.split("'")[0] in _SUBJECTS)
            score -= 5 * (last in _MARKERS)
        if first in function_words:
            score += 2 if words[count].istitle() and first != "i" else 0.5
        return score - 3 * (last in function_words and last not in ("it", "them"))

    longest = min(_LONGEST_PIECE, len(ends) - _SHORTEST_PIECE)
    return ends[max(range(_SHORTEST_PIECE, longest + 1), key=merit) - 1]
