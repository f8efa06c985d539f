"""The share of their words that two sentences have in common."""

import numpy as np

from compend.job import Job
from compend.parameters import Cap, Share
from compend.similarity.operator import Dense
from compend.similarity.pairwise import pairwise
from compend.similarity.terms import filtered_counts


def jaccard(job: Job, *, rarest: Share = 0.002, commonest: Share = 0.15, cap: Cap = 2000) -> Dense:
    """|A ∩ B| / |A ∪ B| over stems, filtered as for `cosine` (Daiya et al. 2018, 3.2.1)."""

    def measure(indices: np.ndarray) -> np.ndarray:
        sets = filtered_counts(job.corpus, rarest, commonest)[indices].sign()
        shared = (sets @ sets.T).toarray().astype(np.float64)
        sizes = shared.diagonal()
        return shared / np.maximum(sizes[:, None] + sizes - shared, 1)

    return pairwise(job, "jaccard", cap, measure)
