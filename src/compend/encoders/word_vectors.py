"""A table of word vectors, and the shipped one that all the word-based encoders share."""

import hashlib
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count

import numpy as np

from compend.models.packing import PackedRows, pack_rows, pack_words, unpack_words
from compend.models.store import Model, shipped_model

PART = "vectors"


class WordVectors:
    """Words, the commonest first, and a vector for each."""

    def __init__(self, words: Sequence[str], matrix: np.ndarray | PackedRows) -> None:
        self.words = words
        self.matrix = matrix
        self.dimension = matrix.shape[1]
        self._row_of = dict(zip(reversed(words), range(len(words) - 1, -1, -1), strict=True))
        sample = matrix[:: max(1, len(words) // 500)]
        self._typical_value = float(np.sqrt(np.mean(np.square(sample, dtype=np.float32))))

    def rows(self, words: Iterable[str]) -> np.ndarray:
        """Each word's row, as written or else in lower case; -1 for an unknown word."""
        find = self._row_of.get
        return np.fromiter((find(word, find(word.lower(), -1)) for word in words), np.intp)

    def vectors(self, words: Sequence[str]) -> np.ndarray:
        """A vector for each word. An unknown word's is made from a hash of its spelling.

        So a rare name still matches itself and, unlike with one shared vector, no other name.
        """
        rows = self.rows(words)
        vectors = self.matrix[rows].astype(np.float32, copy=False)
        unknown = np.flatnonzero(rows < 0).tolist()
        size = (self.dimension + 7) // 8
        digests = b"".join(
            hashlib.shake_128(words[index].lower().encode()).digest(size) for index in unknown
        )
        hashes = np.frombuffer(digests, np.uint8).reshape(len(unknown), size)
        bits = np.unpackbits(hashes, axis=1, count=self.dimension)
        vectors[unknown] = np.where(bits, self._typical_value, -self._typical_value)
        return vectors

    def tensors(self) -> dict[str, np.ndarray]:
        """What a model file holds. Its card must give the `dimension`."""
        return {"words": pack_words(self.words), **pack_rows("vectors", self.matrix[:])}


@lru_cache(maxsize=4)
def stored_vectors(model: Model) -> WordVectors:
    words = unpack_words(model, "words")
    dimension = model.entry("dimension", int)
    if dimension < 1:
        raise model.damaged("its vectors have no dimensions")
    return WordVectors(words, PackedRows(model, "vectors", len(words), dimension))


def shipped_vectors() -> WordVectors:
    return stored_vectors(shipped_model(PART))


def number_words(sentences: Iterable[Sequence[str]]) -> tuple[list[str], np.ndarray, np.ndarray]:
    """The distinct words, every token's index among them, and each sentence's length."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    tokens = array("i")
    lengths = []
    for sentence in sentences:
        tokens.extend(map(numbers.__getitem__, sentence))
        lengths.append(len(sentence))
    return list(numbers), np.array(tokens, np.intp), np.array(lengths, np.intp)
