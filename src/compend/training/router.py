"""Training the hierarchical attention network, without labels.

Yang et al. 2016 train theirs as a classifier, whose vectors need tell only its own classes
apart. This one learns to match two excerpts of one text among excerpts of others (InfoNCE),
and to predict their mean word vector. The first task draws each kind of text together. The second
holds for any text, and so gives a place of its own to a domain that training never saw.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from compend.encoders.han import PART, sentence_words
from compend.encoders.word_vectors import number_words, shipped_vectors
from compend.errors import InputError
from compend.training.layers import BiRecurrent, Sequences, hold_out
from compend.training.loop import Network, fit, half_precision
from compend.training.run import Run

UNITS = 50
BATCH = 48
LONGEST_EXCERPT = 8
TEMPERATURE = 1.0
"""High, so that the vectors keep the broad kinds of text together instead of spreading evenly."""
COMMON_WORD_POWER = 0.15
"""Common words weigh more in the mean: they show the kind of text, and rare ones its topic."""
LEAST_TEXTS = 4


class AttentionLevel(torch.nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.layer = BiRecurrent(torch.nn.GRU, inputs, UNITS)
        self.hidden = torch.nn.Linear(2 * UNITS, 2 * UNITS)
        self.context = torch.nn.Linear(2 * UNITS, 1, bias=False)

    def forward(self, inputs: torch.Tensor, real: torch.Tensor) -> torch.Tensor:
        states = self.layer(inputs, real)
        scores = self.context(torch.tanh(self.hidden(states)))
        return (scores.masked_fill(~real[..., None], -1e4).softmax(dim=1) * states).sum(dim=1)


class RouterNetwork(Network):
    vectors: torch.Tensor
    targets: torch.Tensor

    def __init__(self, sources: Sequence[Sequence[Sequence[str]]], seed: int) -> None:
        """Each source is a list of texts, and each text a list of sentences."""
        super().__init__()
        sources = [[text for text in source if len(text) > 1] for source in sources]
        texts = [text for source in sources for text in source]
        if len(texts) < LEAST_TEXTS:
            raise InputError(
                f"the input has under {LEAST_TEXTS} documents or clusters of two or more "
                "sentences; give more"
            )
        words, tokens, lengths = number_words(
            sentence_words(sentence) for text in texts for sentence in text
        )
        self.tokens = Sequences(tokens, lengths)
        self.sizes = np.array([len(text) for text in texts])
        # Each source is drawn from about as often, or the largest would shape all the vectors.
        self.odds = np.array([1 / len(source) for source in sources for _ in source])
        self.rows, self.dev = hold_out(len(texts), 200, seed, least=2)
        vectors = torch.from_numpy(shipped_vectors().vectors(words))
        self.register_buffer("vectors", vectors, persistent=False)
        # The words as the second task sees them: centred, and turned at random into fewer columns.
        shares = np.repeat(np.repeat(self.odds / self.sizes, self.sizes), lengths)
        shares = np.bincount(tokens, shares) / shares.sum()
        weighted = vectors * torch.from_numpy(shares**COMMON_WORD_POWER).float()[:, None]
        centred = weighted - torch.from_numpy(shares).float() @ weighted
        turn = torch.nn.init.orthogonal_(torch.empty(vectors.shape[1], 2 * UNITS))
        self.register_buffer("targets", centred @ turn, persistent=False)
        self.words = AttentionLevel(vectors.shape[1])
        self.sentences = AttentionLevel(2 * UNITS)

    def encode(self, documents: Sequence[np.ndarray]) -> torch.Tensor:
        """Unit vectors for documents, each given as the numbers of its sentences."""
        tokens, real = map(self.place, self.tokens.padded(np.concatenate(documents)))
        sentences = self.words(functional.embedding(tokens, self.vectors), real)
        layout = Sequences(np.arange(len(sentences)), np.array([len(each) for each in documents]))
        rows, real = map(self.place, layout.padded(np.arange(len(documents))))
        return functional.normalize(
            self.sentences(functional.embedding(rows, sentences), real).float()
        )

    def loss(self, batch: np.ndarray, rng: np.random.Generator) -> torch.Tensor:
        firsts = np.cumsum(self.sizes) - self.sizes
        excerpts = []
        for text in batch:
            one, other = rng.integers(1, min(LONGEST_EXCERPT, self.sizes[text] // 2) + 1, 2)
            drawn = firsts[text] + rng.choice(self.sizes[text], one + other, replace=False)
            excerpts += [np.sort(drawn[:one]), np.sort(drawn[one:])]
        vectors = self.encode(excerpts)
        scores = (vectors[::2] @ vectors[1::2].T).float() / TEMPERATURE
        matches = torch.arange(len(batch), device=scores.device)
        matching = functional.cross_entropy(torch.cat([scores, scores.T]), matches.repeat(2))
        likeness = (vectors * self._mean_words(excerpts).repeat_interleave(2, dim=0)).sum(dim=1)
        return matching + 1 - likeness.mean()

    def _mean_words(self, excerpts: Sequence[np.ndarray]) -> torch.Tensor:
        """For each pair of excerpts, the direction of its words' mean."""
        tokens, real = self.tokens.padded(np.concatenate(excerpts))
        sizes = [self.tokens.lengths[excerpt].sum() for excerpt in excerpts]
        starts = self.place((np.cumsum(sizes) - sizes)[::2])
        means = functional.embedding_bag(self.place(tokens[real]), self.targets, starts)
        return functional.normalize(means)

    def fingerprint(self) -> Sequence[np.ndarray]:
        return self.tokens.tokens, self.tokens.lengths, self.sizes, self.odds

    def learning_rates(self) -> list[dict[str, Any]]:
        return [{"params": self.parameters(), "lr": 2e-3}]

    def batches(self, epoch: int, rng: np.random.Generator) -> Sequence[np.ndarray]:
        count = max(10, self.sizes[self.rows].sum() // (BATCH * LONGEST_EXCERPT))
        return self._draw(self.rows, count, rng)

    def held_out(self, rng: np.random.Generator) -> dict[str, float]:
        losses = [self.loss(batch, rng).item() for batch in self._draw(self.dev, 10, rng)]
        return {"held_out_loss": float(np.mean(losses))}

    def _draw(self, rows: np.ndarray, count: int, rng: np.random.Generator) -> list[np.ndarray]:
        odds = self.odds[rows] / self.odds[rows].sum()
        return [rng.choice(rows, min(BATCH, len(rows)), False, odds) for _ in range(count)]


def train_router(sources: Sequence[Sequence[Sequence[str]]], run: Run, *, epochs: int) -> None:
    torch.manual_seed(run.seed)
    network = RouterNetwork(sources, run.seed)
    figures = fit(network, run, epochs)
    run.save(PART, half_precision(network), figures=figures)
