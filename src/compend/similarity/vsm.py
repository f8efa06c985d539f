"""The vector space model."""

import numpy as np

from compend.job import Job
from compend.similarity.operator import SparseCosine
from compend.text.corpus import Corpus


def vsm(job: Job) -> SparseCosine:
    """Cosine of TF-IDF vectors (Yin & Pei 2015, section 6.4).

    Terms are stems without function words. The paper does not say what IDF counts;
    here it counts sentences, smoothed so that a term found in all of them keeps some weight.
    """
    return tfidf_cosine(job.corpus)


def tfidf_cosine(corpus: Corpus) -> SparseCosine:
    return corpus.cached("vsm", lambda: SparseCosine(corpus.counts, idf(corpus)))


def idf(corpus: Corpus) -> np.ndarray:
    """The inverse sentence frequency of each stem."""

    def compute() -> np.ndarray:
        frequency = np.bincount(corpus.counts.indices, minlength=corpus.counts.shape[1])
        return np.log((len(corpus) + 1) / np.maximum(frequency, 1))

    return corpus.cached("idf", compute)
