"""The sentence encoder of CNNLM (Yin & Pei 2015, section 3): convolution, tanh, max-pooling.

As in the paper, it reads Porter stems and no stop words. Where the paper is silent: a sentence
shorter than the filter is padded with zeros, and a word that training did not fine-tune keeps
its vector from the shared table, or gets a hashed one.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import Stemmer

from compend.encoders.whitening import Whitening
from compend.encoders.word_vectors import number_words, shipped_vectors
from compend.models.packing import PackedRows, unpack_words
from compend.models.store import Model
from compend.text.languages import stop_words
from compend.text.words import tokenize

PART = "cnnlm"
WIDTH = 5
MAX_WORDS = 100
_SENTENCES_AT_ONCE = 1000


def content_words(sentence: str) -> list[str]:
    stop = stop_words("en")
    return [word for word in tokenize(sentence.lower()) if word not in stop][:MAX_WORDS]


def porter_stems(words: Sequence[str]) -> list[str]:
    return Stemmer.Stemmer("porter", 0).stemWords(words)


class Cnnlm:
    def __init__(self, model: Model) -> None:
        self._table = shipped_vectors()
        size = self._table.dimension
        self.stems = unpack_words(model, "stems")
        self.tuned = PackedRows(model, "vectors", len(self.stems), size)
        self._row_of = {stem: row for row, stem in enumerate(self.stems)}
        weight = model.tensor("convolution.weight", size, WIDTH * size)
        self._filters = np.ascontiguousarray(weight.T).reshape(WIDTH, size, size)
        self._bias = model.tensor("convolution.bias", size)
        self.word_whitening = Whitening.stored(model, "word_whitening", size)
        self.sentence_whitening = Whitening.stored(model, "sentence_whitening", size)

    def encode(self, sentences: Sequence[str]) -> np.ndarray:
        """The paper's sentence vectors (equations 1 and 2)."""
        encoded = np.empty((len(sentences), len(self._bias)), np.float32)
        for start in range(0, len(sentences), _SENTENCES_AT_ONCE):
            batch = slice(start, start + _SENTENCES_AT_ONCE)
            encoded[batch] = self._pooled(sentences[batch])
        # tanh never falls, so it may come after the maximum, where there is less to do.
        return np.tanh(encoded + self._bias)

    def encode_whitened(self, sentences: Sequence[str]) -> np.ndarray:
        """The vectors less what all training sentences share, with no direction dominant.

        Max-pooling puts all sentences in one narrow cone, so raw cosines tell little apart.
        """
        return self.sentence_whitening(self.encode(sentences))

    def _word_vectors(self, words: Sequence[str]) -> np.ndarray:
        rows = np.array([self._row_of.get(stem, -1) for stem in porter_stems(words)], np.intp)
        vectors = self.tuned[rows]
        others = np.flatnonzero(rows < 0).tolist()
        vectors[others] = self.word_whitening(self._table.vectors([words[i] for i in others]))
        return vectors

    def _pooled(self, sentences: Sequence[str]) -> np.ndarray:
        words, tokens, lengths = number_words(map(content_words, sentences))
        vectors = np.pad(self._word_vectors(words), ((0, 1), (0, 0)))
        counts = np.maximum(lengths - WIDTH + 1, 1)
        first_windows = counts.cumsum() - counts
        ends = np.repeat(lengths.cumsum(), counts)
        starts = np.arange(counts.sum()) + ends - np.repeat(lengths + first_windows, counts)
        tokens = np.append(tokens, -1)
        windows = np.zeros((len(starts), len(self._bias)), np.float32)
        for offset, weights in enumerate(self._filters):
            # Each distinct word meets each part of the filter once; -1 is the padding.
            word = tokens[np.where(starts + offset < ends, starts + offset, -1)]
            used, place = np.unique(word, return_inverse=True)
            windows += (vectors[used] @ weights)[place]
        return np.stack([own.max(axis=0) for own in np.split(windows, first_windows[1:])])


@lru_cache(maxsize=2)
def load_cnnlm(model: Model) -> Cnnlm:
    return Cnnlm(model)
