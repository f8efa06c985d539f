"""How long a summary may be."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from numbers import Integral, Real
from typing import TYPE_CHECKING

import numpy as np

from compend.errors import UsageError
from compend.text.words import count_words, word_ends

if TYPE_CHECKING:
    from compend.text.corpus import Corpus

DEFAULT_WORDS = 100
_LARGEST = 2**40


@dataclass(frozen=True)
class Budget:
    """A limit in words, sentences, bytes or tokens, or as a ratio until it is resolved."""

    unit: str
    limit: float
    count: Callable[[str], int] | None = None
    cut_last: bool = False

    @classmethod
    def choose(
        cls,
        *,
        count: Callable[[str], int] | None = None,
        cut_last: bool = False,
        **limits: float | None,
    ) -> "Budget":
        """The budget for the one limit that is not None."""
        given = {unit: limit for unit, limit in limits.items() if limit is not None}
        if len(given) > 1:
            raise UsageError(f"give one budget, not {' and '.join(given)}")
        unit, limit = next(iter(given.items()), ("words", DEFAULT_WORDS))
        if unit == "ratio":
            if not (isinstance(limit, Real) and 0 < limit <= 1):
                raise UsageError(f"ratio must be above 0 and at most 1, such as 0.2, not {limit!r}")
        elif isinstance(limit, bool) or not isinstance(limit, Integral) or limit < 1:
            raise UsageError(f"{unit} must be a whole number of at least 1, not {limit!r}")
        if (unit == "tokens") != callable(count):
            raise UsageError("tokens= and count= go together: count(text) gives a text's tokens")
        return cls(unit, min(limit, _LARGEST), count, cut_last and unit != "sentences")

    def resolve(self, corpus: "Corpus") -> "Budget":
        """Turn a ratio into the words that it allows for this input."""
        if self.unit != "ratio":
            return self
        # Rounded first, as 0.29 × 100 is a hair under 29 in floating point.
        words = int(round(self.limit * int(corpus.words.sum()), 6))
        return replace(self, unit="words", limit=max(words, 1))

    @property
    def capacity(self) -> int:
        """What the costs of a summary's sentences may add up to."""
        return int(self.limit) + self._overhead

    def cost(self, text: str) -> int:
        """What one sentence takes of the capacity."""
        if self.unit == "sentences":
            return 1
        return max(self._measure(text) + self._overhead, 1)

    def costs(self, corpus: "Corpus") -> np.ndarray:
        """The cost of every sentence."""
        if self.unit == "words":
            return corpus.words
        if self.unit == "sentences":
            return np.ones(len(corpus), np.int64)
        return corpus.cached(
            ("costs", self.unit, id(self.count)),
            lambda: np.fromiter((self.cost(corpus.text(i)) for i in range(len(corpus))), np.int64),
        )

    def allows(self, text: str) -> bool:
        """Whether a whole summary keeps the limit. Selectors count sentences themselves."""
        return self.unit == "sentences" or self._measure(text) <= self.limit

    def longest_prefix(self, text: str, before: str = "") -> int:
        """How many characters of `text`, ending at a word, fit after `before`."""
        ends = list(word_ends(text))
        return _last_allowed(ends, lambda end: self.allows(before + text[:end]))

    def longest_stub(self, text: str) -> int:
        """How many characters of `text` fit, where not even its first word does."""
        return _last_allowed(range(1, len(text) + 1), lambda end: self.allows(text[:end]))

    def _measure(self, text: str) -> int:
        if self.count is not None:
            return int(self.count(text))
        if self.unit == "bytes":
            return len(text.encode("utf-8", "surrogatepass"))
        return count_words(text)

    @property
    def _overhead(self) -> int:
        """Under a byte limit each sentence pays for a joining space, and the first needs none."""
        return int(self.unit == "bytes")


def _last_allowed(ends: Sequence[int], allowed: Callable[[int], bool]) -> int:
    fitting = bisect_left(ends, True, key=lambda end: not allowed(end))
    return ends[fitting - 1] if fitting else 0
