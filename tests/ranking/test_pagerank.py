import numpy as np
import pytest

from compend.ranking.pagerank import pagerank
from compend.similarity.operator import Dense


@pytest.mark.parametrize("seed", range(4))
def test_pagerank_solves_its_linear_system(seed):
    generator = np.random.default_rng(seed)
    edges = np.triu(generator.random((7, 7)), 1)
    edges += edges.T
    jump = generator.dirichlet(np.ones(7))
    exact = np.linalg.solve(np.eye(7) - 0.85 * edges / edges.sum(axis=0), 0.15 * jump)
    np.testing.assert_allclose(
        pagerank(Dense(edges, np.arange(7), 7), jump, 0.85), exact, atol=1e-6
    )


def test_a_sentence_like_no_other_has_the_least_prestige():
    edges = np.array([[1, 0.5, 0], [0.5, 1, 0], [0, 0, 1]])
    prestige = pagerank(Dense(edges, np.arange(3), 3), np.ones(3), 0.8)
    np.testing.assert_allclose(prestige, [5 / 11, 5 / 11, 1 / 11], atol=1e-5)
