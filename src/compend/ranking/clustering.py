"""Groups of like sentences, from a formed similarity matrix."""

import numpy as np

FACTOR_STEPS = 100


def merges(matrix: np.ndarray) -> np.ndarray:
    """The pairs that hierarchical clustering joins, the closest first, while any are alike.

    A merged pair's similarities are the mean of its two rows (WPGMA). Numbers below
    `len(matrix)` are sentences, and the others earlier merges.
    """
    if len(matrix) < 2:
        return np.zeros((0, 2), int)
    from scipy.cluster.hierarchy import linkage

    tree = linkage(1 - matrix[np.triu(np.ones(matrix.shape, bool), 1)], "weighted")
    return tree[tree[:, 2] < 1, :2].astype(int)


def symmetric_factor(matrix: np.ndarray, groups: int) -> np.ndarray:
    """A non-negative H with H·Hᵀ near `matrix`, by the updates of Wang et al. 2008.

    H starts from the columns of central sentences that differ: a random start often ends with
    one group split and two others joined.
    """
    centrality = matrix.sum(axis=1)
    centres = []
    for _ in range(groups):
        centres.append(centrality.argmax())
        centrality *= 1 - matrix[centres[-1]]
    # The updates multiply, so a zero would stay one.
    factor = matrix[:, centres] + matrix.mean() / 10
    for _ in range(FACTOR_STEPS):
        factor *= (1 + matrix @ factor / np.maximum(factor @ (factor.T @ factor), 1e-30)) / 2
    return factor
