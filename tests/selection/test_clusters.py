import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import compend
from compend.budget import Budget
from compend.job import Job
from compend.ranking.clustering import symmetric_factor
from compend.selection.clusters import cluster, snmf
from compend.similarity.operator import Dense
from compend.text.corpus import Corpus
from compend.types import Document


def chosen(selector, matrix, count, **options):
    size = len(matrix)
    text = " ".join(f"Item{number} stands here." for number in range(size))
    job = Job(Corpus([Document("a", text)], "en"), Budget("sentences", count))
    selection = selector(job, Dense(matrix, np.arange(size), size), min_words=0, **options)
    return [pick.index for pick in selection.picks]


def three_groups():
    """Sentences 0-4, 5-8 and 9-11; the first of each is its centre."""
    matrix = np.zeros((12, 12))
    for low, high, closeness in ((0, 5, 0.9), (5, 9, 0.8), (9, 12, 0.7)):
        matrix[low:high, low:high] = 0.5
        matrix[low, low:high] = matrix[low:high, low] = closeness
    return matrix


@given(st.integers(0, 10**6))
def test_cluster_follows_the_papers_steps(seed):
    edges = np.triu(np.random.default_rng(seed).random((8, 8)), 1)
    edges += edges.T
    order = chosen(cluster, edges, 8, pairs=True)
    listed = set()
    while edges.any():
        i, j = np.unravel_index(edges.argmax(), edges.shape)
        edges[i] = edges[:, i] = (edges[i] + edges[j]) / 2
        edges[j] = edges[:, j] = edges[i, i] = 0
        listed |= {i, j}
        assert set(order[: len(listed)]) == listed


@pytest.mark.parametrize("selector", [cluster, snmf])
def test_the_centre_of_each_group_comes_first(selector):
    assert chosen(selector, three_groups(), 3) == [0, 5, 9]


def test_groups_take_turns_in_snmf():
    picks = chosen(snmf, three_groups(), 6, groups=3)
    assert np.searchsorted([5, 9], picks, "right").tolist() == [0, 1, 2, 0, 1, 2]


def test_the_factor_recovers_a_product():
    planted = np.kron(np.eye(3), np.linspace(0.5, 1, 4)[:, None])
    factor = symmetric_factor(planted @ planted.T, 3)
    assert factor @ factor.T == pytest.approx(planted @ planted.T, abs=0.01)


@pytest.mark.parametrize("selector", ["cluster", "snmf"])
def test_past_the_cap_it_warns_and_still_gives_every_sentence_asked_for(selector, examples):
    summary = compend.summarize(
        compend.read(examples),
        method=f"{selector}+vsm",
        sentences=12,
        options={f"{selector}.cap": 5},
    )
    assert len(summary.sentences) == 12
    assert [f"--set {selector}.cap=N" in warning for warning in summary.warnings] == [True]
