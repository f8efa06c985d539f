"""A similarity is an operator on vectors, so that n × n need never be formed."""

from typing import Protocol

import numpy as np
from scipy import sparse


class Similarity(Protocol):
    """A symmetric matrix over a corpus's sentences, in [0, 1] with 1 on the diagonal."""

    @property
    def members(self) -> np.ndarray:
        """A mask of the sentences that were compared. The others resemble only themselves."""

    def matvec(self, vector: np.ndarray) -> np.ndarray: ...

    def column(self, index: int) -> np.ndarray: ...

    def block(self, indices: np.ndarray) -> np.ndarray:
        """The dense similarities among a few sentences, as a new array."""


class SparseCosine:
    """Cosines of non-negative sparse rows `X`: `S·v = X·(Xᵀ·v)`, linear in the text."""

    def __init__(self, rows: sparse.csr_array, column_weights: np.ndarray | None = None) -> None:
        values = rows.data.astype(np.float64)
        if column_weights is not None:
            values *= column_weights[rows.indices]
        squares = sparse.csr_array((values * values, rows.indices, rows.indptr), rows.shape)
        norms = np.sqrt(squares @ np.ones(rows.shape[1]))
        del squares
        self.members = norms > 0
        values /= np.repeat(np.where(self.members, norms, 1), np.diff(rows.indptr))
        self.rows = sparse.csr_array((values, rows.indices, rows.indptr), rows.shape)
        self._transposed = self.rows.T

    def matvec(self, vector: np.ndarray) -> np.ndarray:
        return np.where(self.members, self.rows @ (self._transposed @ vector), vector)

    def column(self, index: int) -> np.ndarray:
        rows = self.rows
        own = slice(rows.indptr[index], rows.indptr[index + 1])
        weights = np.zeros(rows.shape[1])
        weights[rows.indices[own]] = rows.data[own]
        column = np.minimum(rows @ weights, 1)
        column[index] = 1
        return column

    def block(self, indices: np.ndarray) -> np.ndarray:
        rows = self.rows[indices]
        block = np.minimum((rows @ rows.T).toarray(), 1)
        np.fill_diagonal(block, 1)
        return block

    def close_pairs(
        self, some: np.ndarray | None, others: np.ndarray, least: float
    ) -> tuple[np.ndarray, np.ndarray]:
        """Pairs with a cosine above `least`, as places in `some` (None for all) and `others`."""
        cosines = (self.rows if some is None else self.rows[some]) @ self.rows[others].T
        close = np.flatnonzero(cosines.data > least)
        return np.searchsorted(cosines.indptr, close, "right") - 1, cosines.indices[close]


class Dense:
    """A formed matrix over the sentences `indices` of a corpus of `size` sentences."""

    def __init__(self, matrix: np.ndarray, indices: np.ndarray, size: int) -> None:
        self._matrix = np.clip(matrix, 0, 1, dtype=np.float64)
        np.fill_diagonal(self._matrix, 1)
        self._indices = indices
        self._row_of = np.full(size, -1)
        self._row_of[indices] = np.arange(len(indices))
        self.members = self._row_of >= 0

    def matvec(self, vector: np.ndarray) -> np.ndarray:
        product = vector.astype(np.float64)
        product[self._indices] = self._matrix @ product[self._indices]
        return product

    def column(self, index: int) -> np.ndarray:
        column = np.zeros(len(self.members))
        if self.members[index]:
            column[self._indices] = self._matrix[self._row_of[index]]
        column[index] = 1
        return column

    def block(self, indices: np.ndarray) -> np.ndarray:
        block = np.eye(len(indices))
        inside = np.flatnonzero(self.members[indices])
        rows = self._row_of[indices[inside]]
        block[np.ix_(inside, inside)] = self._matrix[np.ix_(rows, rows)]
        return block
