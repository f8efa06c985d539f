"""Document vectors from the hierarchical attention network of Yang et al. 2016.

A biGRU with attention reads each sentence's words, and another reads the sentences.
Daiya et al. 2018 (section 3.7) route a text to its domain by these vectors.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from compend.encoders.recurrent import BiGRU
from compend.encoders.word_vectors import number_words, shipped_vectors
from compend.models.store import Model, shipped_model
from compend.text.corpus import Corpus

PART = "router"
MAX_WORDS = 32
MAX_SENTENCES = 48
"""Of one document."""
MAX_DOCUMENTS = 256
TOTAL_SENTENCES = 512
# Punctuation is read too: colons, quotation marks and brackets tell kinds of text apart.
_TOKEN = re.compile(r"\w+|[^\w\s]")


def sentence_words(sentence: str) -> list[str]:
    """What the network reads of a sentence; never nothing."""
    return _TOKEN.findall(sentence[:1000].lower())[:MAX_WORDS] or ["."]


def document_vectors(corpus: Corpus, model: Model | None = None) -> np.ndarray:
    """A row of unit length for each document of the corpus.

    The work is bounded by reading evenly spaced documents and sentences of a large corpus.
    The row of a document that is passed over, or that has no sentences, is zero.
    """
    network = _load(model or shipped_model(PART))
    documents = np.flatnonzero(corpus.sizes)
    documents = documents[_spaced(len(documents), MAX_DOCUMENTS)]
    vectors = np.zeros((len(corpus.documents), network.dimension), np.float32)
    if len(documents):
        most = min(MAX_SENTENCES, TOTAL_SENTENCES // len(documents))
        firsts = np.cumsum(corpus.sizes) - corpus.sizes
        samples = [firsts[each] + _spaced(corpus.sizes[each], most) for each in documents]
        vectors[documents] = network.encode([list(map(corpus.raw, rows)) for rows in samples])
    return vectors


class Han:
    def __init__(self, model: Model) -> None:
        self._words = _Level(model, "words", shipped_vectors().dimension)
        self._sentences = _Level(model, "sentences", self._words.dimension)
        self.dimension = self._sentences.dimension

    def encode(self, documents: Sequence[Sequence[str]]) -> np.ndarray:
        """Unit vectors for documents of at least one sentence each."""
        words, tokens, lengths = number_words(
            sentence_words(sentence) for document in documents for sentence in document
        )
        sentences = self._words(shipped_vectors().vectors(words), tokens, lengths)
        sizes = np.array([len(document) for document in documents])
        vectors = self._sentences(sentences, np.arange(len(sentences)), sizes)
        return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)


class _Level:
    """A biGRU, and the mean of its states weighted by attention."""

    def __init__(self, model: Model, name: str, inputs: int) -> None:
        self._layer = BiGRU(model, f"{name}.layer", inputs)
        self.dimension = size = 2 * self._layer.units
        self._weight = model.tensor(f"{name}.hidden.weight", size, size)
        self._bias = model.tensor(f"{name}.hidden.bias", size)
        self._context = model.tensor(f"{name}.context.weight", 1, size)[0]

    def __call__(self, vectors: np.ndarray, tokens: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        states = self._layer.states(vectors, tokens, lengths)
        scores = np.tanh(states @ self._weight.T + self._bias) @ self._context
        starts = lengths.cumsum() - lengths
        attention = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), lengths))[
            :, None
        ]
        return np.add.reduceat(states * attention, starts) / np.add.reduceat(attention, starts)


@lru_cache(maxsize=2)
def _load(model: Model) -> Han:
    return Han(model)


def _spaced(count: int, most: int) -> np.ndarray:
    taken = min(count, most)
    return np.arange(taken) * int(count) // max(taken, 1)
