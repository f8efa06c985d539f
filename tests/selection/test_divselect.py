import math
from itertools import combinations

import numpy as np
import pytest

import compend
from compend.budget import Budget
from compend.job import Job
from compend.selection.divselect import divselect, first_gains, penalty
from compend.similarity.operator import Dense
from compend.text.corpus import Corpus
from compend.types import Document

SIZE = 9


def quality(chosen, prestige, matrix, alpha):
    """Equation 3 of Yin & Pei, as printed."""
    return alpha * sum(prestige[i] ** 2 for i in chosen) - sum(
        prestige[i] * matrix[i, j] * prestige[j] for i in chosen for j in chosen
    )


def random_matrix(seed):
    matrix = np.triu(np.random.default_rng(seed).random((SIZE, SIZE)) ** 3, 1)
    return matrix + matrix.T + np.eye(SIZE)


@pytest.mark.parametrize("alpha", [2, 3.5])
@pytest.mark.parametrize("seed", range(5))
def test_gains_are_differences_of_equation_3(seed, alpha):
    matrix, generator = random_matrix(seed), np.random.default_rng(seed)
    prestige = generator.dirichlet(np.ones(SIZE))
    gains, chosen = first_gains(prestige, alpha), []
    for index in generator.permutation(SIZE):
        before = quality(chosen, prestige, matrix, alpha)
        for other in set(range(SIZE)) - set(chosen):
            after = quality([*chosen, other], prestige, matrix, alpha)
            assert gains[other] == pytest.approx(after - before)
        chosen.append(index)
        gains = gains - penalty(Dense(matrix, np.arange(SIZE), SIZE), prestige, index)


@pytest.mark.parametrize("seed", range(10))
def test_the_choice_is_greedy_and_near_the_brute_force_optimum(seed):
    matrix = random_matrix(seed)
    corpus = Corpus([Document("a", " ".join(f"Point {n} stands." for n in range(SIZE)))], "en")
    job = Job(corpus, Budget.choose(sentences=3))
    selection = divselect(job, Dense(matrix, np.arange(SIZE), SIZE), position=0, min_words=0)

    def value(chosen):
        return quality(chosen, selection.scores, matrix, 2)

    greedy = []
    for _ in range(3):
        greedy.append(max(set(range(SIZE)) - set(greedy), key=lambda i: value([*greedy, i])))
    assert [pick.index for pick in selection.picks] == greedy
    assert value(greedy) >= (1 - 1 / math.e) * max(map(value, combinations(range(SIZE), 3)))


@pytest.mark.parametrize(
    ("method", "reaches_the_school"),
    [("divselect+vsm", True), ("mmr+vsm", True), ("top+vsm", False), ("relevance+vsm", False)],
)
def test_only_the_diverse_selectors_leave_the_main_topic(method, reaches_the_school):
    texts = [
        "The flood closed the old stone bridge over the river.",
        "The old stone bridge over the river was closed by a flood.",
        "A flood has closed the old stone bridge across the river.",
        "The primary school by the river will get a new roof in the spring.",
        "Parents paid for the primary school and its library to get a roof.",
    ]
    summary = compend.summarize(texts, method=method, sentences=2)
    assert "bridge" in summary.text
    assert ("school" in summary.text) == reaches_the_school
