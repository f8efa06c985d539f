"""Prestige in which a sentence starves those that resemble it."""

import numpy as np

from compend.ranking.pagerank import MOST_STEPS, TOLERANCE
from compend.similarity.operator import Similarity


def reinforced_walk(
    similarity: Similarity, jump: np.ndarray, alpha: float, damping: float
) -> np.ndarray:
    """Pointwise DivRank (Mei et al. 2010), in two products with the similarity a step.

    The plain walk leaves a sentence with chance `alpha`. The reinforced one weights each move by
    the prestige that its end has so far. A sentence with no neighbour passes its share to the jump.
    """
    jump = jump / jump.sum()
    degree = similarity.matvec(np.ones(len(jump))) - 1
    linked = degree > 1e-9
    leave = np.divide(alpha, degree, out=np.zeros(len(jump)), where=linked)
    prestige = jump
    for _ in range(MOST_STEPS):
        pull = (1 - alpha) * prestige + leave * (similarity.matvec(prestige) - prestige)
        sent = np.divide(prestige, pull, out=np.zeros(len(jump)), where=linked & (pull > 1e-15))
        outward = leave * sent
        received = damping * prestige * ((1 - alpha) * sent + similarity.matvec(outward) - outward)
        previous, prestige = prestige, received + (1 - received.sum()) * jump
        if np.abs(prestige - previous).sum() < TOLERANCE:
            break
    return np.maximum(prestige, 0)
