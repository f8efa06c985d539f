"""The sentences of highest DivRank."""

from compend.job import Job, Selection
from compend.parameters import Exponent, Length, Share
from compend.ranking.divrank import reinforced_walk
from compend.ranking.pagerank import jump_weights
from compend.selection.basket import by_score, worth_choosing
from compend.similarity.operator import Similarity


def divrank(
    job: Job,
    similarity: Similarity,
    *,
    alpha: Share = 0.25,
    damping: Share = 0.9,
    position: Exponent = 0.0,
    min_words: Length = 8,
) -> Selection:
    """DivRank (Mei et al. 2010) with its authors' settings, a baseline of Yin & Pei 2015."""
    prestige = reinforced_walk(similarity, jump_weights(job, position), alpha, damping)
    return by_score(job, prestige, worth_choosing(job, similarity, min_words))
