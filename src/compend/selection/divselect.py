"""DivSelect: prestige and diversity in one objective."""

import numpy as np

from compend.job import Job, Selection
from compend.parameters import Exponent, Length, Share, Weight
from compend.ranking.pagerank import jump_weights, pagerank
from compend.selection.basket import Basket, worth_choosing
from compend.similarity.operator import Similarity


def divselect(
    job: Job,
    similarity: Similarity,
    *,
    alpha: Weight = 2.0,
    damping: Share = 0.85,
    position: Exponent = 0.5,
    min_words: Length = 8,
) -> Selection:
    """Algorithm 1 of Yin & Pei 2015: greedily maximize Q = α·Σ pᵢ² − Σ pᵢ·Sᵢⱼ·pⱼ.

    Departures: PageRank's jump may favour early sentences (`position`; the paper's is 0),
    very short sentences are passed over, and the budget is filled even when gains turn
    negative, which they can, as the paper's proof of monotonicity assumes p = S·p.
    """
    prestige = pagerank(similarity, jump_weights(job, position), damping)
    basket = Basket(job, worth_choosing(job, similarity, min_words))
    gains = first_gains(prestige, alpha)
    for index in basket.fill(gains):
        gains -= penalty(similarity, prestige, index)
    return Selection(basket.picks, prestige)


def first_gains(prestige: np.ndarray, alpha: float) -> np.ndarray:
    """What each sentence adds to Q of the empty set (step 2)."""
    return (alpha - 1) * prestige**2


def penalty(similarity: Similarity, prestige: np.ndarray, chosen: int) -> np.ndarray:
    """How far each sentence's gain falls once `chosen` is in the summary (step 6)."""
    return 2 * prestige[chosen] * similarity.column(chosen) * prestige
