"""The sentences most like all the others."""

from compend.job import Job, Selection
from compend.parameters import Exponent, Length
from compend.ranking.pagerank import jump_weights
from compend.selection.basket import by_score, worth_choosing
from compend.similarity.operator import Similarity


def relevance(
    job: Job, similarity: Similarity, *, position: Exponent = 0.0, min_words: Length = 8
) -> Selection:
    """Rank by the similarity matrix's row sums (Daiya et al. 2018, section 3.4).

    A query, or `position` above 0, weights the sum as it does PageRank's jump.
    """
    scores = similarity.matvec(jump_weights(job, position))
    return by_score(job, scores, worth_choosing(job, similarity, min_words))
