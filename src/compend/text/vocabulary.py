"""Sentences as arrays of token numbers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, compress, count, islice

import numpy as np

from compend.text.languages import stem_words, stop_words
from compend.text.words import count_words, tokenize

BLOCK = 8192
"""Sentences handled at once, which bounds temporary memory and keeps it in cache."""

# The bits of `Tokens.marks`: the punctuation that a token touches.
OPENS_QUOTE, CLOSES_QUOTE, OPENS_BRACKET, CLOSES_BRACKET, PAUSE, JOINED = 1, 2, 4, 8, 16, 32
_BEFORE = dict.fromkeys('"`“„«»「', OPENS_QUOTE) | dict.fromkeys("([（", OPENS_BRACKET)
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
    remaining = iter(texts)
    blocks = []
    while len((block := _number_chunks(islice(remaining, BLOCK), chunk_numbers))[1]) > 1:
        blocks.append(block)
    table = _ChunkTable(list(chunk_numbers))

    ids, marks = [table.ids[:0]], [table.marks[:0]]
    lengths, words = [integers(())], [integers(())]
    while blocks:
        chunks, bounds = blocks.pop(0)
        sizes = table.sizes[chunks]
        places = ranges(table.starts[chunks], sizes)
        ids.append(table.ids[places])
        marks.append(table.marks[places])
        lengths.append(run_sums(sizes, bounds))
        words.append(run_sums(table.words[chunks], bounds))

    lowered = list(map(str.lower, table.forms))
    stem_numbers = numbering()
    stem_of = integers(map(stem_numbers.__getitem__, stem_words(lowered, language)))
    return Tokens(
        ids=np.concatenate(ids),
        marks=np.concatenate(marks),
        offsets=offsets_of(np.concatenate(lengths)),
        words=np.concatenate(words),
        forms=table.forms,
        lowered=lowered,
        stems=list(stem_numbers),
        stem_of=stem_of,
        is_stop=np.fromiter(map(stop_words(language).__contains__, lowered), bool),
    )


def _number_chunks(texts: Iterable[str], numbers: dict[str, int]) -> tuple[np.ndarray, np.ndarray]:
    """The number of each whitespace-separated chunk, and where each text's chunks start."""
    chunks: list[int] = []
    bounds, number = [0], numbers.__getitem__
    for text in texts:
        chunks += map(number, text.split())
        bounds.append(len(chunks))
    return np.fromiter(chunks, np.int32, len(chunks)), np.array(bounds)


class _ChunkTable:
    """The tokens of each distinct chunk, end to end. Most chunks are one plain word."""

    def __init__(self, chunks: list[str]) -> None:
        plain = np.fromiter(map(str.isalnum, chunks), bool)
        plain &= np.fromiter(map(str.isascii, chunks), bool)
        others = list(compress(chunks, (~plain).tolist()))
        pieces = list(map(tokenize, others))
        numbers = numbering()
        tokens = chain(compress(chunks, plain.tolist()), chain.from_iterable(pieces))
        self.ids = integers(map(numbers.__getitem__, tokens))
        self.forms = list(numbers)

        first_other = np.count_nonzero(plain)
        sizes = integers(map(len, pieces))
        offsets = offsets_of(sizes)
        self.sizes, self.words = np.ones((2, len(chunks)), np.int32)
        self.sizes[~plain] = sizes
        self.words[~plain] = [1 if chunk.isascii() else count_words(chunk) for chunk in others]
        self.starts = np.cumsum(plain) - 1
        self.starts[~plain] = first_other + offsets[:-1]
        self.marks = np.concatenate([np.zeros(first_other, np.uint8), _marks(others, offsets)])


def _marks(chunks: list[str], offsets: np.ndarray) -> np.ndarray:
    before = np.array([_BEFORE.get(chunk[0], 0) for chunk in chunks], np.uint8)
    after = np.array([_closing_marks(chunk[-3:]) for chunk in chunks], np.uint8)
    worded = np.diff(offsets) > 0
    marks = np.full(offsets[-1], JOINED, np.uint8)
    marks[offsets[1:][worded] - 1] = after[worded]
    marks[offsets[:-1][worded]] |= before[worded]
    return marks


@lru_cache(maxsize=8192)
def _closing_marks(ending: str) -> int:
    return 0 if ending[-1].isalnum() else sum({_AFTER.get(character, 0) for character in ending})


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
