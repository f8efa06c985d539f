"""Torch counterparts of encoders/recurrent.py, and the padding that they read."""

import numpy as np
import torch


class Sequences:
    """Sequences of numbers that lie end to end in one array."""

    def __init__(self, tokens: np.ndarray, lengths: np.ndarray) -> None:
        self.tokens = tokens
        self.lengths = lengths
        self._starts = np.cumsum(lengths) - lengths

    def padded(self, rows: np.ndarray, least: int = 1) -> tuple[np.ndarray, np.ndarray]:
        """The chosen sequences as rows of one width, and a mask of the places that are real."""
        steps = np.arange(max(least, self.lengths[rows].max()))
        real = steps < self.lengths[rows, None]
        return self.tokens[np.where(real, self._starts[rows, None] + steps, 0)], real


class BiRecurrent(torch.nn.Module):
    """Two one-way layers: on a CPU, torch's packed sequences miss its fast kernels."""

    def __init__(self, kind: type[torch.nn.LSTM | torch.nn.GRU], inputs: int, units: int) -> None:
        super().__init__()
        self.ahead = kind(inputs, units, batch_first=True)
        self.back = kind(inputs, units, batch_first=True)

    def forward(self, inputs: torch.Tensor, real: torch.Tensor) -> torch.Tensor:
        steps = torch.arange(inputs.shape[1], device=inputs.device)
        mirrored = torch.where(real, real.sum(1, keepdim=True) - 1 - steps, steps)
        places = (mirrored + len(steps) * torch.arange(len(inputs)).to(steps)[:, None]).flatten()

        def mirror(values: torch.Tensor) -> torch.Tensor:
            return values.flatten(0, 1).index_select(0, places).unflatten(0, real.shape)

        return torch.cat([self.ahead(inputs)[0], mirror(self.back(mirror(inputs))[0])], dim=2)


def batches_of_like_length(
    rows: np.ndarray, lengths: np.ndarray, size: int, rng: np.random.Generator
) -> list[np.ndarray]:
    """`rows` in shuffled batches that need little padding."""
    rows = rng.permutation(rows)
    batches = []
    for start in range(0, len(rows), 50 * size):
        pool = rows[start : start + 50 * size]
        pool = pool[np.argsort(lengths[pool], kind="stable")]
        batches += np.split(pool, range(size, len(pool), size))
    return [batches[index] for index in rng.permutation(len(batches))]


def hold_out(count: int, most: int, seed: int, least: int = 1) -> tuple[np.ndarray, np.ndarray]:
    """Split `range(count)` into rows to train on and a twentieth, up to `most`, to measure on."""
    rows = np.random.default_rng(seed).permutation(count)
    held = min(most, max(least, count // 20))
    return rows[held:], rows[:held]
