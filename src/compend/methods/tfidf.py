"""The sentences with the weightiest nouns."""

from typing import Literal

import numpy as np

from compend.job import Job, Selection
from compend.parameters import Length
from compend.ranking.pagerank import jump_weights
from compend.selection.basket import by_score
from compend.similarity.vsm import idf
from compend.text.corpus import Corpus
from compend.text.tagging import tag_words


def tfidf(
    job: Job, *, position: Literal["early", "late", "none"] = "early", min_words: Length = 8
) -> Selection:
    """Each sentence's share of the nouns' TF-IDF, by its position (Daiya et al. 2018, 3.2.3).

    The paper's weight o / T is `late`, and `early` is its mirror. TF counts over the whole input
    and IDF over its sentences: over its documents, the topic's own words would weigh nothing.
    """
    job.require_english("tfidf")
    corpus = job.corpus
    scores = _noun_weights(corpus) * jump_weights(job, 0)
    sizes = corpus.sizes[corpus.document]
    if position != "none":
        scores *= (corpus.position + 1 if position == "late" else sizes - corpus.position) / sizes
    return by_score(job, scores / (scores.sum() or 1), corpus.words >= min_words)


def _noun_weights(corpus: Corpus) -> np.ndarray:
    """For each sentence, the TF-IDF of its nouns, summed."""
    tokens = corpus.tokens
    is_noun = np.array([tag.startswith("NN") for tag in tag_words(tokens.forms)], bool)
    weights = (corpus.counts.sum(axis=0) * idf(corpus))[tokens.stem_of] * (
        is_noun & ~tokens.is_stop
    )
    sums = np.zeros(len(corpus))
    for sentences, ids, offsets in tokens.blocks():
        owners = np.repeat(np.arange(len(offsets) - 1), np.diff(offsets))
        sums[sentences] = np.bincount(owners, weights[ids], len(offsets) - 1)
    return sums
