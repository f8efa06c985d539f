"""Methods that do not look at what sentences say."""

from dataclasses import replace

import numpy as np

from compend.job import Job, Selection
from compend.parameters import Seed
from compend.selection.basket import by_score


def lead(job: Job) -> Selection:
    """Read the latest document from its start, then the one before (Yin & Pei 2015, 6.2).

    Undated documents come after dated ones, in the order given.
    """
    corpus = job.corpus
    _ignore_query(job, "lead")
    documents = np.argsort(corpus.given).tolist()
    documents.sort(key=lambda document: corpus.documents[document].date or "", reverse=True)
    turn = np.argsort(documents)
    places = np.argsort(np.argsort(turn[corpus.document], kind="stable"))
    selection = by_score(job, 1 - places / len(corpus))
    return replace(selection, order=selection.picks)


def random(job: Job, *, seed: Seed = 0) -> Selection:
    """Choose sentences by chance (Yin & Pei 2015, section 6.2), the same ones for a seed."""
    _ignore_query(job, "random")
    generator = np.random.default_rng([seed, len(job.corpus.tokens.ids)])
    return by_score(job, generator.random(len(job.corpus)))


def _ignore_query(job: Job, method: str) -> None:
    if job.query is not None:
        job.warn(f"{method} does not use the query; coverage and the graph methods do")
