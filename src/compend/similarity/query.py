"""How well each sentence matches the user's query."""

import numpy as np

from compend.job import Job
from compend.similarity.vsm import idf, tfidf_cosine
from compend.text.vocabulary import index_tokens


def query_stems(job: Job) -> np.ndarray:
    """A mask of the corpus's stems that are content words of the query."""
    corpus = job.corpus

    def compute() -> np.ndarray:
        if job.query is None:
            return np.zeros(len(corpus.tokens.stems), bool)
        query = index_tokens([job.query], corpus.language)
        wanted = {query.stems[stem] for stem in query.stem_of[~query.is_stop]}
        return np.fromiter(map(wanted.__contains__, corpus.tokens.stems), bool)

    return corpus.cached(("query stems", job.query), compute)


def query_match(job: Job) -> np.ndarray | None:
    """Each sentence's TF-IDF cosine with the query; None without a query that matches."""
    if job.query is None:
        return None
    weights = idf(job.corpus) * query_stems(job)
    match = tfidf_cosine(job.corpus).rows @ weights
    if not match.any():
        job.warn(f"no word of the query {job.query!r} is in the text, so the summary is general")
        return None
    return match / np.linalg.norm(weights)
