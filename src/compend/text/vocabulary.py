"""Sentences as arrays of token numbers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, count, islice

import numpy as np

from compend.text.languages import stem_words, stop_words
from compend.text.words import count_words, tokenize

BLOCK = 8192
"""Sentences handled at once, which bounds temporary memory and keeps it in cache."""

# The bits of `Tokens.marks`: the punctuation that a token touches.
OPENS_QUOTE, CLOSES_QUOTE, OPENS_BRACKET, CLOSES_BRACKET, PAUSE, JOINED = 1, 2, 4, 8, 16, 32
_BEFORE = dict.fromkeys("\"`“„«»「", OPENS_QUOTE) | dict.fromkeys("([（", OPENS_BRACKET)
_AFTER = (
    dict.fromkeys("\"'”“»«」", CLOSES_QUOTE)
    | dict.fromkeys(")]）", CLOSES_BRACKET)
    | dict.fromkeys(",;:،", PAUSE)
)


@dataclass(frozen=True)
class Tokens:
    """Every token of every sentence. A form is a token as written; forms share stems."""

    ids: np.ndarray
    """The form of each token. Sentence `i` is `ids[offsets[i]:offsets[i + 1]]`."""
    marks: np.ndarray
    offsets: np.ndarray
    words: np.ndarray
    """The length of each sentence, as budgets count words."""
    forms: list[str]
    lowered: list[str]
    stems: list[str]
    stem_of: np.ndarray
    """For each form, its place in `stems`."""
    is_stop: np.ndarray
    """For each form, whether it is a function word."""

    def of(self, sentence: int) -> np.ndarray:
        return self.ids[self.offsets[sentence] : self.offsets[sentence + 1]]

    def places(self, sentences: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Where the tokens of `sentences` stand in `ids`, and how many each has."""
        lengths = self.offsets[sentences + 1] - self.offsets[sentences]
        return ranges(self.offsets[sentences], lengths), lengths

    def blocks(self) -> Iterator[tuple[slice, np.ndarray, np.ndarray]]:
        """Runs of sentences, each with its tokens and their offsets from 0."""
        for first in range(0, len(self.words), BLOCK):
            offsets = self.offsets[first : first + BLOCK + 1]
            sentences = slice(first, first + len(offsets) - 1)
            yield sentences, self.ids[offsets[0] : offsets[-1]], offsets - offsets[0]


def index_tokens(texts: Iterable[str], language: str) -> Tokens:
    """Number the tokens of `texts`, tokenizing and stemming each distinct string once."""
    chunk_numbers = numbering()
    blocks = []
    remaining = iter(texts)
    while block := [text.split() for text in islice(remaining, BLOCK)]:
        chunks = integers(map(chunk_numbers.__getitem__, chain.from_iterable(block)))
        blocks.append((chunks, offsets_of(integers(map(len, block)))))

    form_numbers = numbering()
    pieces = list(map(tokenize, chunk_numbers))
    piece_forms = integers(map(form_numbers.__getitem__, chain.from_iterable(pieces)))
    piece_counts = integers(map(len, pieces))
    piece_starts = offsets_of(piece_counts)
    chunk_words = integers(1 if chunk.isascii() else count_words(chunk) for chunk in chunk_numbers)
    piece_marks = _marks(list(chunk_numbers), piece_starts)

    ids, lengths, words = [integers(())], [integers(())], [integers(())]
    marks = [piece_marks[:0]]
    while blocks:
        chunks, bounds = blocks.pop(0)
        places = ranges(piece_starts[chunks], piece_counts[chunks])
        ids.append(piece_forms[places])
        marks.append(piece_marks[places])
        lengths.append(run_sums(piece_counts[chunks], bounds))
        words.append(run_sums(chunk_words[chunks], bounds))

    forms = list(form_numbers)
    lowered = list(map(str.lower, forms))
    stem_numbers = numbering()
    stem_of = integers(map(stem_numbers.__getitem__, stem_words(lowered, language)))
    return Tokens(
        ids=np.concatenate(ids),
        marks=np.concatenate(marks),
        offsets=offsets_of(np.concatenate(lengths)),
        words=np.concatenate(words),
        forms=forms,
        lowered=lowered,
        stems=list(stem_numbers),
        stem_of=stem_of,
        is_stop=np.fromiter(map(stop_words(language).__contains__, lowered), bool),
    )


def _marks(chunks: list[str], starts: np.ndarray) -> np.ndarray:
    """The marks of the tokens of each whitespace-separated chunk, end to end."""
    before = np.array([_BEFORE.get(chunk[0], 0) for chunk in chunks], np.uint8)
    after = np.array(
        [0 if chunk[-1].isalnum() else _closing_marks(chunk) for chunk in chunks], np.uint8
    )
    worded = np.diff(starts) > 0
    marks = np.full(starts[-1], JOINED, np.uint8)
    marks[starts[1:][worded] - 1] = after[worded]
    marks[starts[:-1][worded]] |= before[worded]
    return marks


def _closing_marks(chunk: str) -> int:
    return _AFTER.get(chunk[-1], 0) | _AFTER.get(chunk[-2:-1], 0) | _AFTER.get(chunk[-3:-2], 0)


def numbering() -> defaultdict[str, int]:
    """A mapping that gives each new key the next number."""
    return defaultdict(count().__next__)


def integers(values: Iterable[int]) -> np.ndarray:
    return np.fromiter(values, np.int32)


def offsets_of(lengths: np.ndarray) -> np.ndarray:
    """Where runs of these lengths start when laid end to end, then where the last ends."""
    offsets = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=offsets[1:])
    return offsets


def run_sums(values: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """The integer sum of each run of `values`; runs may be empty."""
    return np.diff(offsets_of(values)[offsets])


def ranges(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """`range(start, start + length)` for each pair, end to end."""
    offsets = offsets_of(lengths)
    return np.repeat(starts - offsets[:-1], lengths) + np.arange(offsets[-1])
