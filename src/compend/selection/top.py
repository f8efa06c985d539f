"""The sentences of highest PageRank."""

from compend.job import Job, Selection
from compend.parameters import Exponent, Length, Share
from compend.ranking.pagerank import jump_weights, pagerank
from compend.selection.basket import by_score, worth_choosing
from compend.similarity.operator import Similarity


def top(
    job: Job,
    similarity: Similarity,
    *,
    damping: Share = 0.85,
    position: Exponent = 0.0,
    min_words: Length = 8,
) -> Selection:
    """TextRank as in Daiya et al. 2018, section 3.2.2, with the matrix normalized."""
    prestige = pagerank(similarity, jump_weights(job, position), damping)
    return by_score(job, prestige, worth_choosing(job, similarity, min_words))
