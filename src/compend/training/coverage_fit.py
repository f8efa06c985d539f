"""Fitting the `coverage` network."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
import torch
from scipy import sparse

from compend.methods.coverage import network
from compend.progress import track
from compend.training.coverage_data import Example

Weights = dict[str, torch.Tensor]


@dataclass(frozen=True)
class Recipe:
    epochs: int = 12
    seed: int = 0
    rate: float = 3e-3
    decay: float = 0.05
    word_dropout: float = 0.2
    foreign_share: float = 0.12
    """How often every word is hidden, which teaches the network to read other languages."""
    view_odds: tuple[float, ...] = (3, 3, 1, 1, 1)
    """How often each of a cluster's views is drawn."""


class Clusters(Protocol):
    """Each item is a cluster's views, the whole one first."""

    def __len__(self) -> int: ...

    def __getitem__(self, number: int, /) -> Sequence[Example]: ...


def initial_weights(words: int, seed: int) -> Weights:
    generator = torch.Generator().manual_seed(seed)
    weights = {}
    for name, shape in network.weight_shapes(words).items():
        layer, _, source = name.partition(".")
        if name.endswith("_out.bias"):
            # Few concepts reach a summary, and fewer still twice.
            weights[name] = -3.0 - torch.arange(shape[0])
        elif source in ("", "bias"):
            weights[name] = torch.zeros(shape)
        else:
            fan_in = sum(network.LAYERS[layer][1].values())
            weights[name] = torch.randn(shape, generator=generator) / fan_in**0.5
    return weights


def fit(
    clusters: Clusters,
    vocabulary: Mapping[str, int],
    language: str,
    weights: Weights,
    recipe: Recipe,
) -> None:
    """Train `weights` in place."""
    generator = np.random.default_rng(recipe.seed)
    for weight in weights.values():
        weight.requires_grad_()
    optimizer = torch.optim.AdamW(
        weights.values(), recipe.rate, weight_decay=recipe.decay, fused=True
    )
    turns = np.concatenate([generator.permutation(len(clusters)) for _ in range(recipe.epochs)])
    for step, turn in enumerate(track(turns, "Training", len(turns))):
        if not (views := clusters[turn]):
            continue
        odds = np.array(recipe.view_odds[: len(views)], float)
        example = views[generator.choice(len(odds), p=odds / odds.sum())]
        known = example.language == language and generator.random() >= recipe.foreign_share
        rows = network.word_rows(example.stems, vocabulary if known else {})
        rows *= generator.random(len(rows)) >= recipe.word_dropout
        optimizer.param_groups[0]["lr"] = recipe.rate * min(step / 50 + 0.02, 1 - step / len(turns))
        optimizer.zero_grad()
        torch.stack(losses(weights, example, rows)).sum().backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 2.0, foreach=True)
        optimizer.step()


@torch.no_grad()
def mean_loss(
    clusters: Sequence[Sequence[Example]],
    vocabulary: Mapping[str, int],
    language: str,
    weights: Weights,
) -> float:
    total = 0.0
    for whole, *_ in clusters:
        rows = network.word_rows(whole.stems, vocabulary if whole.language == language else {})
        total += float(sum(losses(weights, whole, rows)))
    return round(total / len(clusters), 4)


def losses(weights: Weights, example: Example, rows: np.ndarray) -> list[torch.Tensor]:
    """Cross-entropy of the stems and of the pairs, for each word of a reference."""
    targets = torch.from_numpy(example.targets).split(
        [len(example.features.stems), len(example.features.pairs)]
    )
    offset = network.length_offset(example.reference_words)
    return [
        torch.nn.functional.binary_cross_entropy_with_logits(
            logit + offset, target, reduction="sum"
        )
        / max(example.reference_words, 50)
        for logit, target in zip(logits(weights, example, rows), targets, strict=True)
    ]


def logits(weights: Weights, example: Example, rows: np.ndarray) -> tuple[Any, Any]:
    inputs = network.inputs_of(example.features, rows)
    return network.forward(
        weights,
        {name: torch.from_numpy(values) for name, values in inputs.items()},
        {
            name: _Averaging(wire) if sparse.issparse(wire) else torch.from_numpy(wire)
            for name, wire in example.wires.items()
        },
        lambda matrix, indices: matrix.index_select(0, indices),
    )


class _Averaging:
    """A SciPy matrix that multiplies tensors, several times as fast as torch's own sparse type."""

    def __init__(self, matrix: sparse.csr_array) -> None:
        self._matrix = matrix

    def __matmul__(self, dense: torch.Tensor) -> torch.Tensor:
        return _SparseProduct.apply(dense, self._matrix)


class _SparseProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, dense: torch.Tensor, matrix: sparse.csr_array) -> torch.Tensor:
        context.matrix = matrix
        return torch.from_numpy(matrix @ dense.detach().numpy())

    @staticmethod
    def backward(context: Any, *gradients: Any) -> tuple[torch.Tensor, None]:
        return torch.from_numpy(context.matrix.T @ gradients[0].numpy()), None
