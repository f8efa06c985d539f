"""Training InferSent (Conneau et al. 2017) on inference pairs, and converting theirs.

Departures: Adam for SGD, and a classifier with a non-linear hidden layer and dropout.
"""

import pickle
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from compend.encoders.infersent import PART, InferSent, sentence_words
from compend.encoders.recurrent import DIRECTIONS, BiLSTM
from compend.encoders.word_vectors import number_words, shipped_vectors
from compend.errors import InputError, UsageError
from compend.models.store import Model
from compend.training.layers import BiRecurrent, Sequences, batches_of_like_length, hold_out
from compend.training.loop import Network, fit, half_precision
from compend.training.pairs import LABELS, InferencePair, ScoredPair, rank_correlation
from compend.training.run import Run

BATCH = 96
FINISHING_EPOCHS = 4
_WAY_OUT = "give the published infersent1.pkl or infersent2.pkl"


class InferSentNetwork(Network):
    """The encoder, and a classifier over [u, v, |u − v|, u·v] of premise and hypothesis."""

    vectors: torch.Tensor

    def __init__(
        self,
        pairs: Sequence[InferencePair],
        units: int,
        plan: Sequence[np.ndarray],
        dev: np.ndarray,
    ) -> None:
        """`plan` holds the rows of `pairs` to train on in each epoch, `dev` those held out."""
        super().__init__()
        words, tokens, lengths = number_words(
            sentence_words(sentence) for pair in pairs for sentence in pair[:2]
        )
        self.sentences = Sequences(tokens, lengths)
        self.labels = np.array([pair.label for pair in pairs], np.int64)
        self.plan, self.dev = plan, dev
        vectors = torch.from_numpy(shipped_vectors().vectors(words))
        self.register_buffer("vectors", vectors, persistent=False)
        self.encoder = BiRecurrent(torch.nn.LSTM, vectors.shape[1], units)
        self.classifier = torch.nn.Sequential(
            torch.nn.Dropout(0.1),
            torch.nn.Linear(8 * units, 256),
            torch.nn.ReLU(),
            torch.nn.Dropout(0.1),
            torch.nn.Linear(256, len(LABELS)),
        )

    def encode(self, sentences: np.ndarray) -> torch.Tensor:
        tokens, real = map(self.place, self.sentences.padded(sentences))
        states = self.encoder(functional.embedding(tokens, self.vectors), real)
        return states.masked_fill(~real[..., None], -1).max(dim=1).values

    def forward(self, pairs: np.ndarray) -> torch.Tensor:
        u, v = self.encode(2 * pairs), self.encode(2 * pairs + 1)
        return self.classifier(torch.cat([u, v, (u - v).abs(), u * v], dim=1))

    def fingerprint(self) -> Sequence[np.ndarray]:
        return self.sentences.tokens, self.sentences.lengths, self.labels

    def learning_rates(self) -> list[dict[str, Any]]:
        return [{"params": self.parameters(), "lr": 1.5e-3}]

    def batches(self, epoch: int, rng: np.random.Generator) -> Sequence[np.ndarray]:
        return self._batches(self.plan[epoch], rng)

    def loss(self, batch: np.ndarray, rng: np.random.Generator) -> torch.Tensor:
        return functional.cross_entropy(self(batch), self.place(self.labels[batch]))

    def held_out(self, rng: np.random.Generator) -> dict[str, float]:
        loss, accuracy = self.score(self.dev)
        return {"held_out_loss": loss, "held_out_accuracy": accuracy}

    @torch.no_grad()
    def score(self, pairs: np.ndarray) -> tuple[float, float]:
        """The mean loss and the accuracy."""
        batches = self._batches(pairs, np.random.default_rng(0))
        scores = torch.cat([self(batch) for batch in batches])
        labels = self.place(self.labels[np.concatenate(batches)])
        right = scores.argmax(dim=1) == labels
        return functional.cross_entropy(scores, labels).item(), right.float().mean().item()

    def _batches(self, pairs: np.ndarray, rng: np.random.Generator) -> list[np.ndarray]:
        premises, hypotheses = self.sentences.lengths.reshape(-1, 2).T
        return batches_of_like_length(pairs, premises // 8 * 1000 + hypotheses, BATCH, rng)


def train_infersent(
    pairs: Sequence[InferencePair],
    run: Run,
    *,
    epochs: int,
    units: int,
    finish_on: str | None = None,
    dev: Sequence[InferencePair] = (),
    test: Sequence[InferencePair] = (),
    sts: Sequence[ScoredPair] = (),
) -> None:
    """`finish_on` adds short epochs on the pairs whose source starts with it."""
    if len(pairs) < 2:
        raise InputError("one pair is too few to train on; give more")
    if dev:
        rows, dev_rows = np.arange(len(pairs)), len(pairs) + np.arange(len(dev))
    else:
        rows, dev_rows = hold_out(len(pairs), 5000, run.seed)
    plan = [rows] * epochs
    if finish_on is not None:
        chosen = rows[[pairs[row].source.startswith(finish_on) for row in rows.tolist()]]
        if not len(chosen):
            raise UsageError(f"no pair's 'source' starts with '{finish_on}'; check --finish-on")
        plan += [chosen] * FINISHING_EPOCHS
    torch.manual_seed(run.seed)
    network = InferSentNetwork([*pairs, *dev, *test], units, plan, dev_rows)
    figures = fit(network, run, len(plan))
    tensors = half_precision(network.encoder, "encoder.")
    if test:
        test_rows = len(pairs) + len(dev) + np.arange(len(test))
        figures["test_accuracy"] = round(network.score(test_rows)[1], 4)
    if sts:
        encoder = InferSent(Model(run.output, PART, {"published": False}, tensors))
        figures["sts_spearman"] = rank_correlation(encoder.encode, sts)
    run.report_figures("final", figures)
    run.save(PART, tensors, published=False, figures=figures)


def convert_checkpoint(path: Path, run: Run) -> None:
    """Store the encoder of a published state dict, such as infersent1.pkl, as a Compend model."""
    try:
        state = torch.load(path, map_location="cpu", weights_only=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}); check the file") from error
    except (pickle.UnpicklingError, RuntimeError, EOFError, LookupError, ValueError) as error:
        raise InputError(f"{path}: is cut short or holds more than weights; {_WAY_OUT}") from error
    tensors = {}
    for direction, suffix in zip(DIRECTIONS, ("", "_reverse"), strict=True):
        for weight in ("weight_ih_l0", "weight_hh_l0", "bias_ih_l0", "bias_hh_l0"):
            key = f"enc_lstm.{weight}{suffix}"
            if not (isinstance(state, Mapping) and isinstance(state.get(key), torch.Tensor)):
                raise InputError(f"{path}: lacks '{key}'; {_WAY_OUT}")
            tensors[f"encoder.{direction}.{weight}"] = state[key].detach().float().numpy()
    layer = BiLSTM(Model(path, PART, {}, tensors), "encoder", None)
    run.save(PART, tensors, published=True)
    run.report(f"converted an encoder of {2 * layer.units:,} dimensions")
