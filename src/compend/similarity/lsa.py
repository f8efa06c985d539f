"""Latent semantic analysis."""

from typing import Annotated

import numpy as np

from compend.job import Job
from compend.parameters import Between, Cap, Power
from compend.similarity.operator import Dense
from compend.similarity.pairwise import embedded
from compend.similarity.vsm import tfidf_cosine


def lsa(
    job: Job,
    *,
    dimensions: Annotated[int, Between(1, 20_000)] = 200,
    power: Power = 1.0,
    cap: Cap = 1500,
) -> Dense:
    """Cosines after a truncated SVD of the TF-IDF matrix (Yin & Pei 2015, section 6.4).

    Rows have length 1 before the SVD, so that long sentences do not own the dimensions.
    """

    def encode(indices: np.ndarray) -> np.ndarray:
        # X·Xᵀ = U·Σ²·Uᵀ, and there are fewer sentences than stems.
        rows = tfidf_cosine(job.corpus).rows[indices]
        squares, directions = np.linalg.eigh((rows @ rows.T).toarray())
        vectors = directions[:, -dimensions:] * np.sqrt(np.maximum(squares[-dimensions:], 0))
        # What is left of a sentence outside these dimensions is rounding, with no direction.
        return vectors * (np.linalg.norm(vectors, axis=1, keepdims=True) > 1e-6)

    return embedded(job, "lsa", cap, power, encode)
