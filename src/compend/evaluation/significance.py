"""How far a mean over clusters can be trusted. The same scores always give the same figures.

Each function takes a row for each cluster, and answers for each column.
"""

from collections.abc import Iterator

import numpy as np

SEED = 0
RESAMPLES = 10_000

_NUMBERS_AT_ONCE = 1 << 20


def confidence_intervals(scores: np.ndarray) -> np.ndarray:
    """The low and high ends of the mean's 95% percentile bootstrap interval (Efron 1979)."""
    random = np.random.default_rng(SEED)
    count = len(scores)
    means = []
    for resamples in _blocks(count):
        drawn = random.integers(count, size=(resamples, count))
        cells = drawn + count * np.arange(resamples)[:, None]
        times_drawn = np.bincount(cells.ravel(), minlength=drawn.size).reshape(drawn.shape)
        means.append(times_drawn @ scores / count)
    return np.percentile(np.concatenate(means), [2.5, 97.5], axis=0)


def paired_p_values(scores: np.ndarray, baseline: np.ndarray) -> np.ndarray:
    """Two-sided p-values by approximate randomization (Noreen 1989).

    If two systems are as good as each other, swapping their scores on any cluster is as likely
    as not. The p-value is the share of random swaps that leave them at least as far apart.
    """
    random = np.random.default_rng(SEED)
    differences = scores - baseline
    # Sums that are equal on paper may differ in their last bits.
    observed = np.abs(differences.sum(axis=0)) - 1e-9
    as_far = np.zeros(scores.shape[1])
    for resamples in _blocks(len(scores)):
        signs = 2.0 * random.integers(2, size=(resamples, len(scores)), dtype=np.int8) - 1
        as_far += (np.abs(signs @ differences) >= observed).sum(axis=0)
    return (as_far + 1) / (RESAMPLES + 1)


def _blocks(clusters: int) -> Iterator[int]:
    """`RESAMPLES`, in portions that bound the memory."""
    size = max(1, _NUMBERS_AT_ONCE // clusters)
    return (min(size, RESAMPLES - done) for done in range(0, RESAMPLES, size))
