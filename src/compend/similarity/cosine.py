"""Cosine of word counts."""

from compend.job import Job
from compend.parameters import Share
from compend.similarity.operator import SparseCosine
from compend.similarity.terms import filtered_counts


def cosine(job: Job, *, rarest: Share = 0.002, commonest: Share = 0.15) -> SparseCosine:
    """Cosine of stem counts (Daiya et al. 2018, section 3.2.1, which prints the distance).

    Stems in a smaller share of the sentences than `rarest`, or a larger than `commonest`, are
    left out.
    """
    return SparseCosine(filtered_counts(job.corpus, rarest, commonest))
