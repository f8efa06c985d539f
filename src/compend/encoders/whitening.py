"""A linear map that removes what a set of vectors shares and leaves no direction dominant."""

from typing import NamedTuple

import numpy as np

from compend.models.store import Model

VARIANCE_FLOOR = 0.1
"""Added to each direction's variance, as a share of the mean, so that none is blown up."""


class Whitening(NamedTuple):
    mean: np.ndarray
    matrix: np.ndarray

    @classmethod
    def fit(cls, vectors: np.ndarray, spread: float = 1) -> "Whitening":
        """ZCA whitening, which turns the vectors least. Few vectors are whitened less."""
        mean = vectors.mean(axis=0)
        variances, directions = np.linalg.eigh(np.cov(vectors, rowvar=False, bias=True))
        floor = max(VARIANCE_FLOOR, len(mean) / len(vectors)) * max(variances.mean(), 1e-6)
        matrix = spread * directions / np.sqrt(variances + floor) @ directions.T
        return cls(mean, matrix.astype(np.float16).astype(np.float32))

    @classmethod
    def stored(cls, model: Model, name: str, size: int) -> "Whitening":
        return cls(model.tensor(f"{name}.mean", size), model.tensor(f"{name}.matrix", size, size))

    def tensors(self, name: str) -> dict[str, np.ndarray]:
        return {f"{name}.mean": self.mean, f"{name}.matrix": self.matrix.astype(np.float16)}

    def __call__(self, vectors: np.ndarray) -> np.ndarray:
        return (vectors - self.mean) @ self.matrix
