"""Training CNNLM (Yin & Pei 2015, sections 3.1 and 6.1).

A sentence's vector, averaged with five words of left context, predicts the next word against
ten noise words (NCE). The paper does not say how a predicted word is represented: here by its
input vector through one shared matrix, so that rare words are predicted as well as read.
The pretrained word vectors are whitened first, so that learning favours none of their directions.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from compend.encoders.cnnlm import PART, WIDTH, Cnnlm, content_words, load_cnnlm, porter_stems
from compend.encoders.whitening import Whitening
from compend.encoders.word_vectors import number_words, shipped_vectors
from compend.errors import InputError
from compend.models.packing import pack_rows, pack_words
from compend.models.store import Model
from compend.training.layers import Sequences, batches_of_like_length, hold_out
from compend.training.loop import Network, fit, half_precision
from compend.training.pairs import ScoredPair, rank_correlation
from compend.training.run import Run

CONTEXT = 5
NOISE = 10
NOISE_POOL = 1024
"""Each word's noise comes from a pool drawn for the batch, so one product scores it all."""
TUNED_STEMS = 20_000
BATCH = 256
WORD_SPREAD = 0.1
"""Small word vectors keep the five of the context from drowning the sentence's in the average."""
WORD_RATE, CONVOLUTION_RATE, PREDICTION_RATE = 1e-3, 5e-4, 2e-2
_CONTENT_WORDS = slice(200, 10_000)
FURTHER_PACE = 0.3
WHITENING_SENTENCES = 20_000


class Lexicon:
    """The rows of the input layer: fine-tuned stems first, then rarer words, which stay fixed."""

    def __init__(self, words: Sequence[str], counts: np.ndarray, start: Cnnlm | None) -> None:
        stems = porter_stems(words)
        stem_counts: Counter[str] = Counter()
        spelling: dict[str, str] = {}
        for index in np.argsort(-counts, kind="stable").tolist():
            stem_counts[stems[index]] += int(counts[index])
            spelling.setdefault(stems[index], words[index])
        inherited = start.stems if start else []
        known = set(inherited)
        added = [stem for stem, _ in stem_counts.most_common(TUNED_STEMS) if stem not in known]
        self.stems = inherited + added
        row_of = {stem: row for row, stem in enumerate(self.stems)}
        self.rows = np.array([row_of.get(stem, -1) for stem in stems])
        """For each word, its row."""
        rare = np.flatnonzero(self.rows < 0).tolist()
        self.rows[rare] = len(self.stems) + np.arange(len(rare))
        looked_up = [spelling[stem] for stem in added] + [words[index] for index in rare]
        table = shipped_vectors()
        if start:
            self.whitening = start.word_whitening
        else:
            self.whitening = Whitening.fit(table.matrix[_CONTENT_WORDS], WORD_SPREAD)
        self.vectors = self.whitening(table.vectors(looked_up))
        if start:
            self.vectors = np.concatenate([start.tuned[:], self.vectors])


class CnnlmNetwork(Network):
    fixed: torch.Tensor

    def __init__(self, sentences: Sequence[str], seed: int, start: Model | None = None) -> None:
        super().__init__()
        # Without repeats, no held-out sentence is also trained on.
        distinct = dict.fromkeys(tuple(content_words(sentence)) for sentence in sentences)
        words, tokens, lengths = number_words(each for each in distinct if len(each) > 1)
        if len(lengths) < 2:
            raise InputError("the text has under two distinct sentences to train on; give more")
        self.lexicon = Lexicon(words, np.bincount(tokens), load_cnnlm(start) if start else None)
        self.sentences = Sequences(self.lexicon.rows[tokens], lengths)
        self.rows, self.dev = hold_out(len(lengths), 5000, seed)
        vectors = torch.from_numpy(self.lexicon.vectors)
        size, tuned = vectors.shape[1], len(self.lexicon.stems)
        self.tuned = torch.nn.Parameter(vectors[:tuned].clone())
        self.register_buffer("fixed", vectors, persistent=False)
        self.convolution = torch.nn.Linear(WIDTH * size, size)
        self.prediction = torch.nn.Linear(size, size)
        self._pace = FURTHER_PACE if start else 1
        if start:
            for name, weight in self.named_parameters():
                if name != "tuned":
                    weight.data = torch.tensor(start.tensor(name, *weight.shape))
        else:
            self._start_as_sum(size)

    @torch.no_grad()
    def _start_as_sum(self, size: int) -> None:
        """Let a phrase start as the sum of its words, which keeps what their vectors know."""
        gain = 0.2 / WORD_SPREAD
        self.convolution.weight.copy_(gain * torch.eye(size).repeat(1, WIDTH))
        # About the maximum over a sentence, so that the vector starts where tanh is steepest.
        self.convolution.bias.fill_(-0.54)
        self.prediction.weight.copy_(5 * torch.eye(size))
        self.prediction.bias.zero_()

    def embed(self, rows: torch.Tensor) -> torch.Tensor:
        is_tuned = rows < len(self.tuned)
        tuned = functional.embedding(rows * is_tuned, self.tuned)
        return torch.where(is_tuned[..., None], tuned, functional.embedding(rows, self.fixed))

    def encode(self, words: torch.Tensor, real: torch.Tensor) -> torch.Tensor:
        """Equations 1 and 2, for word vectors that are zero past each sentence's end."""
        count = words.shape[1] - WIDTH + 1
        phrases = torch.cat([words[:, offset : offset + count] for offset in range(WIDTH)], dim=2)
        outside = ~real[:, WIDTH - 1 :]
        outside[:, 0] = False
        pooled = self.convolution(phrases).masked_fill(outside[..., None], -1e4).max(dim=1).values
        return torch.tanh(pooled.float())

    def sentence_vectors(self, rows: np.ndarray) -> torch.Tensor:
        tokens, real = map(self.place, self.sentences.padded(rows, WIDTH))
        return self.encode(self.embed(tokens) * real[..., None], real)

    def loss(self, batch: np.ndarray, rng: np.random.Generator) -> torch.Tensor:
        tokens, mask = self.sentences.padded(batch, WIDTH)
        # A random token of the text is a draw from the unigram distribution.
        pool = rng.choice(self.sentences.tokens, NOISE_POOL)
        embedded = self.embed(self.place(np.concatenate([tokens.ravel(), pool])))
        words, noise_words = embedded.split([tokens.size, NOISE_POOL])
        real = self.place(mask)
        words = words.unflatten(0, tokens.shape) * real[..., None]
        steps = torch.arange(tokens.shape[1], device=words.device)
        gaps = steps[:, None] - steps
        is_context = ((gaps > 0) & (gaps <= CONTEXT)).float()
        total = self.encode(words, real)[:, None] + is_context @ words
        predicted = self.prediction(total / (1 + is_context.sum(1, keepdim=True)))
        # The model is p(w) = unigram(w)·exp(score), so NCE's log-odds are score − log(NOISE).
        true = (predicted * words).sum(2) - np.log(NOISE)
        drawn = self.place(rng.integers(NOISE_POOL, size=(*tokens.shape, NOISE)))
        noise = (predicted @ noise_words.T).gather(2, drawn).float() - np.log(NOISE)
        return (functional.softplus(-true) + functional.softplus(noise).sum(2))[real].mean()

    def fingerprint(self) -> Sequence[np.ndarray]:
        return self.sentences.tokens, self.sentences.lengths

    def learning_rates(self) -> list[dict[str, Any]]:
        return [
            {"params": self.convolution.parameters(), "lr": CONVOLUTION_RATE * self._pace},
            {"params": self.prediction.parameters(), "lr": PREDICTION_RATE * self._pace},
            {"params": [self.tuned], "lr": WORD_RATE * self._pace},
        ]

    def batches(self, epoch: int, rng: np.random.Generator) -> Sequence[np.ndarray]:
        return self._batches(self.rows, rng)

    def held_out(self, rng: np.random.Generator) -> dict[str, float]:
        batches = self._batches(self.dev, rng)
        losses = [self.loss(batch, rng).item() for batch in batches]
        sizes = [self.sentences.lengths[batch].sum() for batch in batches]
        return {"held_out_loss": float(np.average(losses, weights=sizes))}

    @torch.no_grad()
    def tensors(self, start: Model | None) -> dict[str, np.ndarray]:
        """What a model file holds."""
        if start and len(self.rows) < WHITENING_SENTENCES:
            # What the sentences of a small text share is its topic, which must not be removed.
            whitening = load_cnnlm(start).sentence_whitening
        else:
            batches = self._batches(self.rows[:WHITENING_SENTENCES], np.random.default_rng(0))
            whitening = Whitening.fit(torch.cat(list(map(self.sentence_vectors, batches))).numpy())
        return {
            "stems": pack_words(self.lexicon.stems),
            **pack_rows("vectors", self.tuned.detach().numpy()),
            **half_precision(self.convolution, "convolution."),
            **half_precision(self.prediction, "prediction."),
            **self.lexicon.whitening.tensors("word_whitening"),
            **whitening.tensors("sentence_whitening"),
        }

    def _batches(self, rows: np.ndarray, rng: np.random.Generator) -> list[np.ndarray]:
        size = min(BATCH, max(8, len(self.rows) // 50))
        return batches_of_like_length(rows, self.sentences.lengths, size, rng)


def train_cnnlm(
    sentences: Sequence[str],
    run: Run,
    *,
    epochs: int,
    start: Model | None = None,
    sts: Sequence[ScoredPair] = (),
) -> None:
    """Train from the shipped word vectors, or further from the model `start`."""
    torch.manual_seed(run.seed)
    network = CnnlmNetwork(sentences, run.seed, start)
    figures = {"sentences": len(network.rows), **fit(network, run, epochs)}
    tensors = network.tensors(start)
    if sts:
        encoder = Cnnlm(Model(run.output, PART, {}, tensors))
        figures["sts_spearman"] = rank_correlation(encoder.encode_whitened, sts)
    run.report_figures("final", figures)
    run.save(PART, tensors, figures=figures, **({"from": dict(start.card)} if start else {}))
