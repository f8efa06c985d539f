"""Cosine of word counts."""

from compend.job import Job
from compend.similarity.operator import SparseCosine


def cosine(job: Job) -> SparseCosine:
    """Cosine of stem counts (Daiya et al. 2018, section 3.2.1, which prints the distance)."""
    return SparseCosine(job.corpus.counts)
