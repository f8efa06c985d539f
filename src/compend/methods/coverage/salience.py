"""Which sentences the network reads, and how each stands in the graph of sentences."""

from dataclasses import dataclass

import numpy as np

from compend.job import Job
from compend.ranking.pagerank import jump_weights, pagerank
from compend.similarity.query import query_match
from compend.similarity.vsm import idf, tfidf_cosine
from compend.text.corpus import Corpus
from compend.text.vocabulary import index_tokens

MOST_SENTENCES = 1500
"""The network reads no more, unless the budget calls for it."""
_DAMPING = 0.7
_ROUGH = 1e-2
"""PageRank's tolerance here, where it is one feature among many."""
_MOST_TITLES = 200


@dataclass(frozen=True)
class Salience:
    """The arrays have one entry for each of `sentences`, unless they say otherwise."""

    sentences: np.ndarray
    prestige: np.ndarray
    centrality: np.ndarray
    like_leads: np.ndarray
    like_titles: np.ndarray
    query: np.ndarray | None
    relevance: np.ndarray
    """For each document of the corpus, how central it is, from 0 to 1."""
    titled: np.ndarray
    """For each stem of the corpus, the share of titles that hold it."""


def assess(job: Job, most: int) -> Salience:
    """Measure every sentence in linear time, and keep the `most` of highest PageRank."""
    corpus = job.corpus
    similarity = tfidf_cosine(corpus)
    prestige = pagerank(similarity, jump_weights(job, 0.5), _DAMPING, _ROUGH)
    kept = corpus.best(prestige, most) if len(corpus) > most else np.arange(len(corpus))

    def likeness(weights: np.ndarray) -> np.ndarray:
        return np.maximum(similarity.matvec(weights) - weights, 0)

    # Each document weighs the same, so that one long document does not set the subject.
    centrality = likeness(1 / corpus.sizes[corpus.document])
    totals = np.bincount(corpus.document, centrality, len(corpus.sizes))
    relevance = totals / np.maximum(corpus.sizes, 1)
    titled = _titled(corpus)
    match = query_match(job)
    return Salience(
        sentences=kept,
        prestige=prestige[kept],
        centrality=centrality[kept],
        like_leads=likeness((corpus.position == 0).astype(float))[kept],
        like_titles=(similarity.rows @ (titled * idf(corpus)))[kept],
        query=None if match is None else match[kept],
        relevance=relative(relevance),
        titled=titled,
    )


def relative(values: np.ndarray) -> np.ndarray:
    """The values as shares of the greatest; zeros stay zeros."""
    return values / max(values.max(), 1e-9)


def _titled(corpus: Corpus) -> np.ndarray:
    titles = [document.title for document in corpus.documents if document.title][:_MOST_TITLES]
    if not titles:
        return np.zeros(len(corpus.tokens.stems))
    tokens = index_tokens(titles, corpus.language)
    counts = np.bincount(tokens.stem_of[tokens.ids], minlength=len(tokens.stems)) / len(titles)
    shares = dict(zip(tokens.stems, np.minimum(counts, 1).tolist(), strict=True))
    return np.array([shares.get(stem, 0.0) for stem in corpus.tokens.stems])
