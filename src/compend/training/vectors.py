"""Learning pretrained word vectors further, by the GloVe objective (Pennington et al. 2014).

Published tables lack GloVe's context vectors, so those start at zero. A penalty keeps each known
word near its pretrained vector, as in Mittens (Dingwall & Potts 2018): a small corpus would
otherwise undo what a large one taught.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from scipy import sparse
from torch.nn import functional

from compend.encoders.word_vectors import PART, WordVectors, number_words
from compend.errors import InputError
from compend.text.words import tokenize
from compend.training.layers import hold_out
from compend.training.loop import Network, fit
from compend.training.run import Run

WINDOW = 10
FULL_WEIGHT_COUNT, WEIGHT_POWER = 100, 0.75
MOST_WORDS = 50_000
BATCH = 16_384
ANCHOR = 0.01


def cooccurrences(tokens: np.ndarray, lengths: np.ndarray, size: int) -> sparse.coo_array:
    """How often two words are near in a sentence, 1/d at distance d; each pair appears once.

    A token of -1 takes up its place and is not counted.
    """
    sentence = np.repeat(np.arange(len(lengths)), lengths)
    counts = sparse.csr_array((size, size), dtype=np.float32)
    for distance in range(1, WINDOW + 1):
        left, right = tokens[:-distance], tokens[distance:]
        low, high = np.minimum(left, right), np.maximum(left, right)
        near = (sentence[:-distance] == sentence[distance:]) & (low >= 0)
        weights = np.full(near.sum(), 1 / distance, np.float32)
        counts += sparse.csr_array((weights, (low[near], high[near])), (size, size))
    return counts.tocoo()


class GloveNetwork(Network):
    pretrained: torch.Tensor
    is_known: torch.Tensor

    def __init__(self, sentences: Sequence[str], table: WordVectors, seed: int) -> None:
        super().__init__()
        words, tokens, lengths = number_words(tokenize(sentence.lower()) for sentence in sentences)
        counts = np.bincount(tokens, minlength=len(words))
        kept = np.argsort(-counts, kind="stable")[: min(MOST_WORDS, (counts > 1).sum())]
        self.words = [words[index] for index in kept]
        renumbered = np.full(len(words), -1)
        renumbered[kept] = np.arange(len(kept))
        self.pairs = cooccurrences(renumbered[tokens], lengths, len(kept))
        if self.pairs.nnz < 2:
            raise InputError("the text has too few repeated words to train on; give more")
        self.rows, self.dev = hold_out(self.pairs.nnz, BATCH, seed)
        pretrained = torch.from_numpy(table.vectors(self.words))
        self.register_buffer("pretrained", pretrained, persistent=False)
        is_known = torch.from_numpy(table.rows(self.words) >= 0)
        self.register_buffer("is_known", is_known, persistent=False)
        self.vectors = torch.nn.Parameter(pretrained.clone())
        self.contexts = torch.nn.Parameter(torch.zeros_like(pretrained))
        self.biases = torch.nn.Parameter(torch.zeros(2, len(kept)))

    def _errors(self, batch: np.ndarray, rng: np.random.Generator) -> tuple[torch.Tensor, ...]:
        """For each pair: its weight, its squared error, and how far its word has moved."""
        ends = rng.permuted([self.pairs.row[batch], self.pairs.col[batch]], axis=0)
        word, context = self.place(ends.astype(np.int64))
        counts = self.place(self.pairs.data[batch])
        vectors = functional.embedding(word, self.vectors)
        estimates = (vectors * functional.embedding(context, self.contexts)).sum(dim=1)
        # Not by indexing, whose gradient is summed in no fixed order on several threads.
        estimates = estimates + self.biases[0].gather(0, word) + self.biases[1].gather(0, context)
        moved = (vectors - self.pretrained[word]).square().sum(dim=1) * self.is_known[word]
        weights = (counts / FULL_WEIGHT_COUNT).clamp(max=1) ** WEIGHT_POWER
        return weights, (estimates - counts.log()).square(), moved

    def loss(self, batch: np.ndarray, rng: np.random.Generator) -> torch.Tensor:
        weights, errors, moved = self._errors(batch, rng)
        return (weights * (errors + ANCHOR * moved)).mean()

    def held_out(self, rng: np.random.Generator) -> dict[str, float]:
        weights, errors, _ = self._errors(self.dev, rng)
        return {"held_out_loss": (weights @ errors / weights.sum()).item()}

    def fingerprint(self) -> Sequence[np.ndarray]:
        return self.pairs.row, self.pairs.col, self.pairs.data

    def learning_rates(self) -> list[dict[str, Any]]:
        return [
            {"params": [self.vectors], "lr": 3e-3},
            {"params": [self.contexts], "lr": 1e-3},
            {"params": [self.biases], "lr": 3e-2},
        ]

    def batches(self, epoch: int, rng: np.random.Generator) -> Sequence[np.ndarray]:
        count = min(len(self.rows), max(20, len(self.rows) // BATCH))
        return np.array_split(rng.permutation(self.rows).astype(np.int32), count)


def train_vectors(sentences: Sequence[str], table: WordVectors, run: Run, *, epochs: int) -> None:
    """Write all of `table`, with the text's words learned further and its new words added."""
    network = GloveNetwork(sentences, table, run.seed)
    figures = fit(network, run, epochs)
    rows, learned = table.rows(network.words), network.vectors.detach().numpy()
    matrix = np.concatenate([table.matrix[:], learned[rows < 0]])
    matrix[rows[rows >= 0]] = learned[rows >= 0]
    new_words = [word for word, row in zip(network.words, rows, strict=True) if row < 0]
    run.report(f"learned {len(rows):,} words, {len(new_words):,} of them new")
    tensors = WordVectors([*table.words, *new_words], matrix).tensors()
    run.save(PART, tensors, dimension=table.dimension, figures=figures)
