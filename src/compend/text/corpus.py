"""The one pass of text processing that every method shares."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, TypeVar

import numpy as np
from scipy import sparse

from compend.text.sentences import split_sentences
from compend.text.vocabulary import (
    index_tokens,
    integers,
    numbering,
    offsets_of,
    ranges,
    run_sums,
)
from compend.types import Document

Value = TypeVar("Value")

UNDATED = "~"
"""Sorts after every date."""
ARTICLE_CHARACTERS = 200
"""A longer text that comes twice was saved twice; a shorter one may be two people agreeing."""


class Corpus:
    """The sentences of some documents, in columns: sentence `i` is row `i` of each array.

    Documents are held in an order that depends on their text alone, so no result hangs on
    their names. An article that was given twice is held once.
    """

    def __init__(self, documents: Sequence[Document], language: str) -> None:
        self.language = language
        groups = _group_copies(documents)
        self.documents = [documents[group[0]] for group in groups]
        self.copies = [[documents[index] for index in group[1:]] for group in groups]
        self.given = integers(group[0] for group in groups)
        """For each document, its place in the caller's list."""

        spans = [split_sentences(document.text, language) for document in self.documents]
        self.sizes = integers(map(len, spans))
        """For each document, its number of sentences."""
        self.document = np.repeat(np.arange(len(spans), dtype=np.int32), self.sizes)
        self.position = ranges(np.zeros_like(self.sizes), self.sizes)
        bounds = np.fromiter(chain.from_iterable(chain.from_iterable(spans)), np.int64)
        self.start, self.end = bounds[0::2], bounds[1::2]
        self.tokens = index_tokens(
            (
                document.text[start:end]
                for document, own in zip(self.documents, spans, strict=True)
                for start, end in own
            ),
            language,
        )
        self.words = self.tokens.words
        self._cache: dict[Hashable, Any] = {}

    def __len__(self) -> int:
        return len(self.document)

    def raw(self, index: int) -> str:
        """The sentence as its document has it."""
        return self.documents[self.document[index]].text[self.start[index] : self.end[index]]

    def text(self, index: int) -> str:
        """The sentence with each run of whitespace as one space."""
        return " ".join(self.raw(index).split())

    def cached(self, key: Hashable, compute: Callable[[], Value]) -> Value:
        """Compute something of this corpus once, however many methods ask."""
        if key not in self._cache:
            self._cache[key] = compute()
        return self._cache[key]

    def best(self, scores: np.ndarray, most: int) -> np.ndarray:
        """The `most` distinct sentences of highest score, in corpus order."""
        _, distinct = np.unique(self.identity, return_index=True)
        return np.sort(distinct[np.argsort(-scores[distinct], kind="stable")[:most]])

    @cached_property
    def identity(self) -> np.ndarray:
        """A number that sentences share if they differ only in case, spacing and punctuation."""
        tokens = self.tokens
        lowered = integers(map(numbering().__getitem__, tokens.lowered))
        identity = np.empty(len(self), np.int64)
        for sentences, ids, offsets in tokens.blocks():
            places = ranges(np.zeros(len(offsets) - 1, np.int64), np.diff(offsets))
            keys = (lowered[ids].astype(np.int64) << 32) + places + 1
            identity[sentences] = run_sums(_scramble(keys), offsets)
        return identity

    @cached_property
    def counts(self) -> sparse.csr_array:
        """Sentences × stems: how often each has each, function words left out."""
        tokens = self.tokens
        stems, lengths = [], []
        for _, ids, offsets in tokens.blocks():
            content = ~tokens.is_stop[ids]
            stems.append(tokens.stem_of[ids[content]])
            lengths.append(run_sums(content, offsets))
        columns = np.concatenate(stems)
        rows = offsets_of(np.concatenate(lengths)).astype(np.int32)
        counts = sparse.csr_array(
            (np.ones(len(columns), np.float32), columns, rows), (len(self), len(tokens.stems))
        )
        counts.sum_duplicates()
        return counts


def _group_copies(documents: Sequence[Document]) -> list[list[int]]:
    """The indices of documents, sorted by text, with copies of one article together."""
    openings = [
        "".join(document.text.lstrip()[: 4 * ARTICLE_CHARACTERS].split())[:ARTICLE_CHARACTERS]
        for document in documents
    ]
    by_opening: dict[str, list[int]] = {}
    for index in sorted(range(len(documents)), key=lambda index: documents[index].date or UNDATED):
        by_opening.setdefault(openings[index], []).append(index)
    groups: list[list[int]] = []
    for opening, indices in sorted(by_opening.items()):
        if len(indices) == 1 or len(opening) < ARTICLE_CHARACTERS:
            groups.extend([index] for index in indices)
            continue
        by_text: dict[str, list[int]] = {}
        for index in indices:
            by_text.setdefault(" ".join(documents[index].text.split()), []).append(index)
        groups.extend(group for _, group in sorted(by_text.items()))
    return groups


def _scramble(keys: np.ndarray) -> np.ndarray:
    """SplitMix64's mixing step, so that sums of different keys differ."""
    mixed = keys.view(np.uint64)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed = (mixed ^ (mixed >> np.uint64(shift))) * np.uint64(factor)
    return (mixed ^ (mixed >> np.uint64(31))).view(np.int64)
