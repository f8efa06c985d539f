"""Maximal marginal relevance."""

import numpy as np

from compend.job import Job, Selection
from compend.parameters import Exponent, Length, Share
from compend.ranking.pagerank import jump_weights, pagerank
from compend.selection.basket import Basket, worth_choosing
from compend.similarity.operator import Similarity


def mmr(
    job: Job,
    similarity: Similarity,
    *,
    diversity: Share = 0.5,
    damping: Share = 0.85,
    position: Exponent = 0.0,
    min_words: Length = 8,
) -> Selection:
    """MMR (Carbonell & Goldstein 1998) with PageRank as relevance: LexRank in Yin & Pei 2015.

    `diversity` is 1 − λ. PageRank is scaled so that its best is 1, like a similarity.
    """
    prestige = pagerank(similarity, jump_weights(job, position), damping)
    relevance = (1 - diversity) * prestige / prestige.max()
    basket = Basket(job, worth_choosing(job, similarity, min_words))
    gains = relevance.copy()
    for index in basket.fill(gains):
        np.minimum(gains, relevance - diversity * similarity.column(index), out=gains)
    return Selection(basket.picks, prestige)
