"""Sentence vectors made by averaging word vectors, plainly or with smooth inverse frequency."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from scipy import sparse

from compend.encoders.word_vectors import WordVectors, number_words
from compend.text.languages import stop_words
from compend.text.tagging import lemmatize
from compend.text.words import tokenize


def mean_vectors(sentences: Sequence[str], table: WordVectors, lemmas: bool = False) -> np.ndarray:
    """The mean vector of each sentence's content words (Daiya et al. 2018, section 3.3.3)."""
    words, shares = _word_shares(sentences, lemmas)
    stop = stop_words("en")
    is_content = np.array([word.lower() not in stop for word in words], np.float32)
    totals = np.maximum(shares @ is_content, 1e-9)[:, None]
    return shares @ (table.vectors(words) * is_content[:, None]) / totals


def sif_vectors(
    sentences: Sequence[str], table: WordVectors, smoothing: float, lemmas: bool = False
) -> np.ndarray:
    """Arora et al. 2017: weigh a word by a / (a + frequency), and remove the common component.

    Departures: frequency is estimated from a word's rank in the table by Zipf's law, and the
    common component is that of the table's words, not of the input, whose topic it would be.
    """
    words, shares = _word_shares(sentences, lemmas)
    weights = smoothing / (smoothing + _frequencies(table.rows(words), table))
    vectors = shares @ (table.vectors(words) * weights[:, None])
    common = _common_component(table, smoothing)
    return vectors - np.outer(vectors @ common, common)


def _word_shares(sentences: Sequence[str], lemmas: bool) -> tuple[list[str], sparse.csr_array]:
    """The distinct words, and the share of each sentence that each makes up."""
    words, tokens, lengths = number_words(map(tokenize, sentences))
    if lemmas:
        words = lemmatize(words)
    shares = np.repeat(1 / np.maximum(lengths, 1), lengths).astype(np.float32)
    offsets = np.concatenate([[0], lengths.cumsum()])
    return words, sparse.csr_array((shares, tokens, offsets), (len(sentences), len(words)))


def _frequencies(rows: np.ndarray, table: WordVectors) -> np.ndarray:
    zipf = 1 / ((rows + 2) * np.log(len(table.words) + 2))
    return np.where(rows < 0, 0, zipf).astype(np.float32)


@lru_cache(maxsize=4)
def _common_component(table: WordVectors, smoothing: float) -> np.ndarray:
    """The direction of the expected sentence vector, to which rare words add little."""
    rows = np.arange(min(len(table.words), 10_000))
    frequencies = _frequencies(rows, table)
    expected = frequencies / (smoothing + frequencies) @ table.matrix[rows]
    return expected / max(np.linalg.norm(expected), 1e-12)
