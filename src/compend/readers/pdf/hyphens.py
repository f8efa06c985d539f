"""Whether a hyphen at a line's end belongs to the word."""

import re
from functools import cached_property

from compend.text.languages import detect_language

_WORD = re.compile(r"\w+(?:-\w+)*")
_CONJUNCTIONS = frozenset({"and", "or", "und", "oder", "bzw", "och", "eller", "og"})
# The dictionary also knows "wellknown" and "longterm".
_COMPOUND_HEADS = frozenset({"well", "ill", "long", "short", "high", "low", "full", "half", "self"})


class Hyphens:
    """Goes by how the document spells the word elsewhere, then by an English dictionary."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines

    def mend(self, line: str, following: str) -> str:
        """`line`, ready to have `following` put straight after it."""
        head = _WORD.findall(line[-100:])[-1]
        tail = _WORD.match(following)
        if not tail:
            return f"{line} "
        if tail[0] in _CONJUNCTIONS and (head + tail[0]).lower() not in self._words:
            return f"{line} "  # as in "sea- and airports"
        return line[:-1] + "-" * self._belongs(head, tail[0])

    def _belongs(self, head: str, tail: str) -> bool:
        if f"{head}-{tail}".lower() in self._words:
            return True
        if (head + tail).lower() in self._words:
            return False
        if not (head[-1] + tail[0]).isalpha() or head[-1].isupper() != tail[0].isupper():
            return True
        if not self._is_english:
            return False
        from simplemma import is_known

        head, tail = head.lower().rpartition("-")[2], tail.lower().partition("-")[0]
        if not (is_known(head, "en") and is_known(tail, "en")):
            return False
        return (head in _COMPOUND_HEADS and len(tail) > 3) or not is_known(head + tail, "en")

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(_WORD.findall("\n".join(self._lines).lower()))

    @cached_property
    def _is_english(self) -> bool:
        return detect_language([" ".join(self._lines)]) == "en"
