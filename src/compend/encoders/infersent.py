"""InferSent (Conneau et al. 2017): word vectors, a BiLSTM, and the maximum over time.

The shipped network is smaller than the published one, and reads words without punctuation.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from compend.encoders.recurrent import BiLSTM
from compend.encoders.word_vectors import WordVectors, number_words, shipped_vectors
from compend.errors import UsageError
from compend.models.store import Model
from compend.text.words import tokenize

PART = "infersent"
MAX_WORDS = 64
_SENTENCES_AT_ONCE = 512
_CLOSING_MARKS = (".", "?", "!")


def sentence_words(sentence: str) -> list[str]:
    """What a network trained by Compend reads of a sentence; never nothing."""
    return tokenize(sentence.lower())[:MAX_WORDS] or ["."]


class InferSent:
    """`vectors` matters only to a converted checkpoint, which needs those it was trained on."""

    def __init__(self, model: Model, vectors: WordVectors | None = None) -> None:
        self._layer = _layer(model)
        self._published = model.entry("published", bool)
        if not self._published:
            vectors = shipped_vectors()
        if vectors is None or vectors.dimension != self._layer.inputs:
            raise UsageError(
                f"{model.path}: needs the {self._layer.inputs}-dimension word vectors that it "
                "was trained on; give them with --vectors"
            )
        self._vectors = vectors

    def encode(self, sentences: Sequence[str]) -> np.ndarray:
        encoded = np.empty((len(sentences), 2 * self._layer.units), np.float32)
        read = self._published_words if self._published else sentence_words
        for start in range(0, len(sentences), _SENTENCES_AT_ONCE):
            batch = slice(start, start + _SENTENCES_AT_ONCE)
            words, tokens, lengths = number_words(map(read, sentences[batch]))
            states = self._layer.states(self._vectors.vectors(words), tokens, lengths)
            encoded[batch] = [rows.max(axis=0) for rows in np.split(states, lengths.cumsum()[:-1])]
        return encoded

    def _published_words(self, sentence: str) -> list[str]:
        """As the published code reads: cased, between markers, less the words without a vector."""
        closing = [sentence[-1]] if sentence.endswith(_CLOSING_MARKS) else []
        words = ["<s>", *tokenize(sentence)[:MAX_WORDS], *closing, "</s>"]
        known = self._vectors.rows(words) >= 0
        return [word for word, keep in zip(words, known, strict=True) if keep] or ["</s>"]


@lru_cache(maxsize=2)
def _layer(model: Model) -> BiLSTM:
    return BiLSTM(model, "encoder", None)
