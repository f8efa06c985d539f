"""The vote that suits the kind of text."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np

from compend.encoders.han import document_vectors
from compend.job import Job, Selection
from compend.methods.profiles import routable_profiles, router_of, weights_of
from compend.models.store import Model
from compend.text.corpus import Corpus


def domain(job: Job, vote: Callable[[Mapping[str, float], Job], Selection]) -> Selection:
    """Vote with the members and weights of the nearest profile (Daiya et al. 2018, 3.7)."""
    job.require_english("domain")
    profiles = routable_profiles(job.models)
    name = nearest(corpus_vector(job.corpus, router_of(job.models)), profiles)
    return replace(vote(weights_of(profiles[name]), job), domain=name)


def corpus_vector(corpus: Corpus, router: Model) -> np.ndarray:
    """The sum of the input's document vectors, scaled to length 1."""
    total = document_vectors(corpus, router).sum(axis=0)
    return total / (np.linalg.norm(total) or 1)


def nearest(vector: np.ndarray, profiles: Mapping[str, Model]) -> str:
    """The name of the closest profile. Its vector is a sum, so closeness is the cosine."""

    def closeness(name: str) -> float:
        stored = profiles[name].tensor("vector", len(vector)).astype(np.float64)
        return float(vector @ stored / (np.linalg.norm(stored) or 1))

    return max(profiles, key=closeness)
