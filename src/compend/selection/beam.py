"""Beam search for the candidates that together cover the most weight."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

LENGTH_POWER = 0.85
"""Unfinished summaries are compared by value / length to this power."""


@dataclass(frozen=True)
class Covering:
    """A budgeted maximum coverage problem (Gillick & Favre 2009), with repeated uses."""

    counts: sparse.csr_array
    """Candidates × concepts."""
    worth: np.ndarray
    """Concepts × (uses + 1): the weight of using each 0, 1, 2, … times."""
    used: np.ndarray
    """How often earlier choices use each concept."""
    quality: np.ndarray
    """A factor on each candidate's gain."""
    costs: np.ndarray
    lengths: np.ndarray
    conflicts: np.ndarray
    """Candidates × candidates: which exclude each other. True on the diagonal."""
    needs: np.ndarray
    """Which candidates may be chosen only after one that `enables` them."""
    enables: np.ndarray
    """Candidates × candidates."""
    openers: np.ndarray
    """Which candidates may be chosen first."""
    barred_by_opener: np.ndarray
    """Candidates × candidates: what the first choice excludes besides."""


def gains(counts: sparse.csr_array, worth: np.ndarray, used: np.ndarray) -> np.ndarray:
    """The weight that each row of `counts` would add."""
    before = used[counts.indices]
    after = np.minimum(before + counts.data, worth.shape[1] - 1)
    added = worth[counts.indices, after] - worth[counts.indices, before]
    return np.bincount(_rows(counts), added, counts.shape[0])


def search(problem: Covering, capacity: int, width: int, steps: int | None = None) -> list[int]:
    """The best choice within `capacity`, its opener first.

    With `steps`, the choice of that many whose value is best for its length.
    """
    counts, table, concept_of, holds, fixed = _shared_concepts(problem)
    most_uses = problem.worth.shape[1] - 1
    cells = np.arange(len(table)) * (most_uses + 1)
    tags = np.random.default_rng(0).integers(0, 2**62, len(problem.costs))

    chosen = np.empty((1, 0), np.int64)
    used = np.zeros((1, counts.shape[1]), np.int8)
    value, length, spent = np.zeros(1), np.zeros(1), np.zeros(1, np.int64)
    tag = np.zeros(1, np.int64)
    barred, waiting = ~problem.openers[None], problem.needs[None]
    best_value, best = -1.0, []
    while steps is None or chosen.shape[1] < steps:
        allowed = ~(barred | waiting) & (spent[:, None] + problem.costs <= capacity)
        if not allowed.any():
            break
        gain = table.take(cells + used[:, concept_of]) @ holds + fixed
        values = np.where(allowed, value[:, None] + gain * problem.quality, -1)
        lengths = length[:, None] + problem.lengths
        merits = values / (lengths if steps else lengths**LENGTH_POWER)
        row, last = divmod(int(np.argmax(merits if steps else values)), values.shape[1])
        if steps or values[row, last] > best_value:
            best_value, best = values[row, last], [*chosen[row].tolist(), last]

        state, added = _distinct_best(merits, tag[:, None] ^ tags, width)
        if chosen.shape[1]:
            barred = barred[state] | problem.conflicts[added]
        else:
            barred = problem.barred_by_opener[added] | problem.conflicts[added]
        waiting = waiting[state] & ~problem.enables[added]
        chosen = np.column_stack([chosen[state], added])
        used = np.minimum(used[state] + counts[added], most_uses)
        value, length = values[state, added], lengths[state, added]
        spent, tag = spent[state] + problem.costs[added], tag[state] ^ tags[added]
    return best


def _distinct_best(merits: np.ndarray, tags: np.ndarray, width: int) -> tuple[np.ndarray, ...]:
    """The best allowed cells, one for each set of candidates, in whatever order it was built."""
    flat = merits.ravel()
    cells = np.flatnonzero(flat >= 0)
    if len(cells) > 4 * width:
        cells = cells[np.argpartition(-flat[cells], 4 * width)[: 4 * width]]
    cells = cells[np.lexsort((cells, -flat[cells]))]
    _, firsts = np.unique(tags.ravel()[cells], return_index=True)
    return np.unravel_index(cells[np.sort(firsts)[:width]], merits.shape)


def _shared_concepts(problem: Covering) -> tuple[np.ndarray, ...]:
    """Reduce the problem to the concepts that several candidates hold.

    Returns their counts (candidates × concepts); for each distinct (concept, count), its gain
    after each number of uses, its concept and the candidates that hold it; and each
    candidate's gain from its other concepts, which no choice changes.
    """
    matrix, most_uses = problem.counts, problem.worth.shape[1] - 1
    rows, times = _rows(matrix), np.minimum(matrix.data, most_uses)
    _, inverse, holders = np.unique(matrix.indices, return_inverse=True, return_counts=True)
    shared = holders[inverse] > 1
    alone = sparse.csr_array((times * ~shared, matrix.indices, matrix.indptr), matrix.shape)
    fixed = gains(alone, problem.worth, problem.used)

    rows, times = rows[shared], times[shared]
    concepts, local = np.unique(matrix.indices[shared], return_inverse=True)
    counts = np.zeros((matrix.shape[0], len(concepts)), np.int8)
    counts[rows, local] = times
    kinds, kind = np.unique(local * (most_uses + 1) + times, return_inverse=True)
    holds = np.zeros((len(kinds), matrix.shape[0]), np.float32)
    holds[kind, rows] = 1
    concept_of, added = np.divmod(kinds, most_uses + 1)
    concept = concepts[concept_of][:, None]
    before = np.minimum(problem.used[concept] + np.arange(most_uses + 1), most_uses)
    after = np.minimum(before + added[:, None], most_uses)
    table = problem.worth[concept, after] - problem.worth[concept, before]
    return counts, table.astype(np.float32), concept_of, holds, fixed


def _rows(matrix: sparse.csr_array) -> np.ndarray:
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
