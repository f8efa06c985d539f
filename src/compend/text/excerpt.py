"""The part of a sentence that a summary shows, and where that lies in the source."""

import re
from dataclasses import dataclass
from functools import cached_property

from compend.types import Span


@dataclass(frozen=True)
class Excerpt:
    """A sentence with single spaces, less its `cuts`."""

    sentence: str
    cuts: tuple[Span, ...] = ()
    shown: str | None = None
    """The text, where it stops in mid-sentence and so must not be given closing punctuation."""

    @cached_property
    def text(self) -> str:
        if self.shown is not None:
            return self.shown
        if not self.cuts:
            return self.sentence
        from compend.text.trimming import apply_cuts

        return apply_cuts(self.sentence, self.cuts)

    def shortened(self, length: int) -> "Excerpt":
        """The excerpt that ends after `length` characters of `text`."""
        shown = self.text[:length].rstrip()
        kept = [
            place
            for place, character in enumerate(self.sentence)
            if character != " " and not any(start <= place < end for start, end in self.cuts)
        ]
        end = kept[: len(shown) - shown.count(" ")][-1] + 1
        return Excerpt(self.sentence[:end], tuple(cut for cut in self.cuts if cut[1] < end), shown)

    def in_source(self, raw: str) -> tuple[int, tuple[Span, ...]]:
        """The length and the cuts, counted in `raw`: the sentence with its own whitespace."""
        if raw.startswith(self.sentence):
            return len(self.sentence), self.cuts
        # Each character of the sentence stands for a character of `raw`, or for a whole gap.
        places = [match.start() for match in re.finditer(r"\s+|.", raw)] + [len(raw)]
        cuts = tuple((places[start], places[end]) for start, end in self.cuts)
        return places[len(self.sentence)], cuts
