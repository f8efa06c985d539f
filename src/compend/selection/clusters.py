"""Selectors that first group the sentences."""

from typing import Annotated

import numpy as np

from compend.job import Job, Selection
from compend.parameters import Between, Cap, Exponent, Length
from compend.ranking.clustering import merges, symmetric_factor
from compend.ranking.pagerank import jump_weights
from compend.selection.basket import Basket, by_score, worth_choosing
from compend.similarity.operator import Similarity
from compend.similarity.pairwise import best_candidates

MOST_GROUPS = 50


def cluster(
    job: Job,
    similarity: Similarity,
    *,
    pairs: bool = False,
    position: Exponent = 0.0,
    min_words: Length = 8,
    cap: Cap = 2000,
) -> Selection:
    """Rank sentences as hierarchical clustering first merges them (Daiya et al. 2018, 3.4).

    The paper lists both sentences of each merge, so its summary says everything twice; `pairs`
    does that. Otherwise the more central sentence of each new group comes before all the others.
    A query, or `position` above 0, scales each similarity by the two sentences' weights.
    """
    jump = jump_weights(job, position)
    pool = _pool(job, similarity, "cluster", min_words, cap)
    centrality = similarity.matvec(jump)
    weights = np.sqrt(jump[pool] / jump.max())
    openers, followers = [], []
    for merged in merges(similarity.block(pool) * np.outer(weights, weights)):
        new = sorted(pool[merged[merged < len(pool)]], key=lambda index: -centrality[index])
        leading = len(new) if pairs else len(new) // 2
        openers += new[:leading]
        followers += new[leading:]
    ranked = openers + followers
    scores = centrality / centrality.max()
    scores[ranked] = 1 + np.arange(len(ranked), 0, -1)
    return by_score(job, scores, _mask(job, pool))


def snmf(
    job: Job,
    similarity: Similarity,
    *,
    groups: Annotated[int, Between(0, 200)] = 0,
    position: Exponent = 0.0,
    min_words: Length = 8,
    cap: Cap = 2000,
) -> Selection:
    """Group by symmetric NMF, then take the most central of each (Wang et al. 2008).

    Groups take turns, the heaviest first. With `groups` at 0 there is one for each sentence that
    the budget has room for. A query, or `position` above 0, weights centrality.
    """
    jump = jump_weights(job, position)
    pool = _pool(job, similarity, "snmf", min_words, cap)
    matrix = similarity.block(pool)
    room = round(job.budget.capacity / job.budget.costs(job.corpus)[pool].mean())
    count = min(groups or min(max(room, 1), MOST_GROUPS), len(pool))
    group_of = symmetric_factor(matrix, count).argmax(axis=1)
    scores = np.zeros(len(jump))
    scores[pool] = (matrix * (group_of[:, None] == group_of)) @ jump[pool]
    basket = Basket(job, _mask(job, pool))
    # Scores are at most 1, so a group that has had its turn waits for all the others.
    gains = scores - len(jump)
    gains[pool] = scores[pool]
    for index in basket.fill(gains):
        gains[pool[np.isin(group_of, group_of[pool == index])]] -= 1
    return Selection(basket.picks, scores)


def _pool(job: Job, similarity: Similarity, part: str, min_words: int, cap: int) -> np.ndarray:
    """The sentences to group: at most `cap`, and those worth choosing if there are any."""
    worthy = worth_choosing(job, similarity, min_words)
    if 0 < worthy.sum() <= cap:
        return np.flatnonzero(worthy)
    pool = best_candidates(job, part, cap)
    return pool[worthy[pool]] if worthy[pool].any() else pool


def _mask(job: Job, indices: np.ndarray) -> np.ndarray:
    mask = np.zeros(len(job.corpus), bool)
    mask[indices] = True
    return mask
