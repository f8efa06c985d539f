"""Several methods' summaries made into one."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

import numpy as np

from compend.job import Job, Method, Selection
from compend.selection.basket import Basket
from compend.similarity.vsm import tfidf_cosine

SPREAD = 0.5
"""How much of a vote reaches another sentence, times their cosine."""
PENALTY = 2.0
"""A sentence keeps (1 − its cosine with a chosen one) to this power of its votes."""
FILLER_WORDS = 8
"""A sentence that no member chose must be this long to be worth leftover room."""

_TIE_BREAK = 1e-6


class Member(NamedTuple):
    method: Method
    weight: float


def vote(
    job: Job, members: Mapping[str, Member], *, fusion: Literal["graph", "none"] = "graph"
) -> Selection:
    """Each member gives its weight to the sentences it chose (Daiya et al. 2018, 3.5 and 3.6).

    The paper's is `fusion=none`; ties, which it leaves open, go to the better ranked sentence.
    `graph` is its future work (3.9): a vote also counts for like sentences, and each sentence
    taken spends the votes of those that resemble it.
    """
    corpus = job.corpus
    total = sum(member.weight for member in members.values())
    scores = np.zeros(len(corpus))
    voters: dict[int, dict[str, float]] = {}
    for name, (method, weight) in members.items():
        selection, share = method(job), weight / total
        scores += _TIE_BREAK * share / _ranks(selection)
        for pick in selection.picks:
            scores[pick.index] += share
            voters.setdefault(pick.index, {})[name] = round(share, 4)

    preferred = corpus.words >= FILLER_WORDS
    preferred[list(voters)] = True
    basket = Basket(job, preferred)
    graph = tfidf_cosine(corpus) if fusion == "graph" else None
    if graph:
        scores += SPREAD * (graph.matvec(scores) - scores)
    gains = scores.copy()
    for index in basket.fill(gains):
        if graph:
            gains *= (1 - graph.column(index)) ** PENALTY
    votes = {pick.index: voters.get(pick.index, {}) for pick in basket.picks}
    return Selection(basket.picks, scores, votes=votes)


def _ranks(selection: Selection) -> np.ndarray:
    """Every sentence's place from 1: the picks in their order, then the rest by score."""
    keys = -selection.scores.astype(np.float64)
    picked = [pick.index for pick in selection.picks]
    keys[picked] = keys.min() - np.arange(len(picked), 0, -1)
    ranks = np.empty(len(keys))
    ranks[np.argsort(keys, kind="stable")] = np.arange(1, len(keys) + 1)
    return ranks
