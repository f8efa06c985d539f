"""Measures that must compare every pair, and so take only the best candidates."""

from collections.abc import Callable

import numpy as np

from compend.job import Job
from compend.similarity.operator import Dense
from compend.similarity.query import query_match
from compend.similarity.vsm import tfidf_cosine


def best_candidates(job: Job, part: str, cap: int) -> np.ndarray:
    """All sentences or, with a warning, the `cap` most central by TF-IDF, in corpus order."""
    corpus = job.corpus
    if len(corpus) <= cap:
        return np.arange(len(corpus))
    job.warn(
        f"{part} compares every pair, so it took the {cap:,} most central of {len(corpus):,} "
        f"sentences; --set {part}.cap=N changes that"
    )
    match = query_match(job)
    centrality = tfidf_cosine(corpus).matvec(np.ones(len(corpus)) if match is None else match)
    return corpus.best(centrality, cap)


def pairwise(job: Job, part: str, cap: int, measure: Callable[[np.ndarray], np.ndarray]) -> Dense:
    """The similarity that `measure(sentence indices)` gives as a square matrix."""
    indices = best_candidates(job, part, cap)
    return Dense(measure(indices), indices, len(job.corpus))


def embedded(
    job: Job, part: str, cap: int, power: float, encode: Callable[[np.ndarray], np.ndarray]
) -> Dense:
    """Cosines of `encode(sentence indices)`, clipped at 0 and raised to `power`.

    Dense vectors make every pair look alike; a power above 1 restores the contrast.
    """

    def measure(indices: np.ndarray) -> np.ndarray:
        vectors = np.asarray(encode(indices), np.float64)
        vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
        return np.clip(vectors @ vectors.T, 0, 1) ** power

    return pairwise(job, part, cap, measure)
