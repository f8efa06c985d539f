from itertools import combinations

import numpy as np
import pytest
from scipy import sparse

from compend.selection.beam import Covering, gains, search

SIZE, CONCEPTS, USES = 9, 25, 3


def random_problem(seed):
    generator = np.random.default_rng(seed)
    weights = -np.sort(-(generator.random((CONCEPTS, USES)) ** 2))
    costs = generator.integers(3, 12, SIZE)
    conflicts = np.eye(SIZE, dtype=bool)
    conflicts[0, 1] = conflicts[1, 0] = True
    problem = Covering(
        counts=sparse.csr_array(generator.poisson(0.3, (SIZE, CONCEPTS))),
        worth=np.hstack([np.zeros((CONCEPTS, 1)), weights.cumsum(axis=1)]),
        used=generator.integers(0, 2, CONCEPTS),
        quality=np.ones(SIZE),
        costs=costs,
        lengths=costs,
        conflicts=conflicts,
        needs=np.arange(SIZE) == 3,
        enables=np.eye(SIZE, k=1, dtype=bool),
        openers=np.arange(SIZE) % 4 == 0,
        barred_by_opener=np.zeros((SIZE, SIZE), bool),
    )
    return problem, weights


def covered(problem, weights, chosen):
    times = problem.counts.toarray()[list(chosen)].sum(axis=0)
    return sum(weights[c, used : used + times[c]].sum() for c, used in enumerate(problem.used))


@pytest.mark.parametrize("seed", range(12))
def test_a_wide_beam_finds_the_brute_force_optimum(seed):
    problem, weights = random_problem(seed)
    feasible = [
        chosen
        for size in range(1, SIZE)
        for chosen in combinations(range(SIZE), size)
        if problem.costs[list(chosen)].sum() <= 25
        and problem.openers[list(chosen)].any()
        and (3 not in chosen or 2 in chosen)
        and not {0, 1} <= set(chosen)
    ]
    found = search(problem, 25, width=500)
    assert tuple(sorted(found)) in feasible
    assert problem.openers[found[0]]
    best = max(covered(problem, weights, chosen) for chosen in feasible)
    assert covered(problem, weights, found) == pytest.approx(best)


def test_gains_count_only_the_uses_that_are_left():
    problem, weights = random_problem(0)
    expected = [covered(problem, weights, [row]) for row in range(SIZE)]
    np.testing.assert_allclose(gains(problem.counts, problem.worth, problem.used), expected)
