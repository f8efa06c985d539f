"""Prestige in the graph of sentences."""

import numpy as np

from compend.job import Job
from compend.similarity.operator import Similarity
from compend.similarity.query import query_match

TOLERANCE = 1e-6
MOST_STEPS = 200
QUERY_SHARE = 0.9
"""How much of the jump a query directs; the rest keeps every sentence reachable."""


def pagerank(
    similarity: Similarity, jump: np.ndarray, damping: float, tolerance: float = TOLERANCE
) -> np.ndarray:
    """PageRank (Page et al. 1999) with similarities as edge weights; it sums to 1.

    A sentence does not vote for itself, or one that resembles no other would keep all its
    prestige. Such a sentence passes its share to the jump.
    """
    jump = jump / jump.sum()
    degree = similarity.matvec(np.ones(len(jump))) - 1
    share = np.divide(damping, degree, out=np.zeros(len(jump)), where=degree > 1e-9)
    prestige = jump
    for _ in range(MOST_STEPS):
        sent = prestige * share
        received = similarity.matvec(sent) - sent
        previous, prestige = prestige, received + (1 - received.sum()) * jump
        if np.abs(prestige - previous).sum() < tolerance:
            break
    return np.maximum(prestige, 0)


def jump_weights(job: Job, position: float) -> np.ndarray:
    """Where the walk restarts: by 1 / (1 + place in the document)^position, and by the query."""
    jump = (1.0 + job.corpus.position) ** -position
    jump /= jump.sum()
    match = query_match(job)
    if match is None:
        return jump
    return (1 - QUERY_SHARE) * jump + QUERY_SHARE * match / match.sum()
