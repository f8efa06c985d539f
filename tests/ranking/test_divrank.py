import numpy as np
import pytest

from compend.ranking.divrank import reinforced_walk
from compend.similarity.operator import Dense


def operator(matrix):
    return Dense(matrix, np.arange(len(matrix)), len(matrix))


@pytest.mark.parametrize("seed", range(3))
def test_the_walk_equals_that_of_the_formed_transition_matrix(seed):
    random = np.random.default_rng(seed)
    edges = np.triu(random.random((8, 8)), 1)
    edges += edges.T
    jump = random.dirichlet(np.ones(8))
    plain = 0.25 * edges / edges.sum(axis=1, keepdims=True) + 0.75 * np.eye(8)
    expected = jump
    for _ in range(500):
        moves = plain * expected / (plain @ expected)[:, None]
        expected = expected @ (0.1 * jump + 0.9 * moves)
    assert reinforced_walk(operator(edges), jump, 0.25, 0.9) == pytest.approx(expected, abs=1e-3)


def test_the_best_two_come_from_different_groups_and_a_loner_is_last():
    edges = np.zeros((9, 9))
    edges[:5, :5] = edges[5:8, 5:8] = 0.5
    edges[0, :5] = edges[:5, 0] = edges[5, 5:8] = edges[5:8, 5] = 0.9
    prestige = reinforced_walk(operator(edges), np.ones(9), 0.25, 0.9)
    assert set(np.argsort(-prestige)[:2]) == {0, 5}
    assert prestige.argmin() == 8
    assert prestige.sum() == pytest.approx(1)
