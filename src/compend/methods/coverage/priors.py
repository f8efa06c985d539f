"""Corrections to the network's chances, for inputs of which its training data has few."""

import numpy as np

from compend.methods.coverage.concepts import Concepts
from compend.methods.coverage.salience import Salience
from compend.text.corpus import Corpus

QUERY_LOG_ODDS = 0.7
"""What a concept gains if it stands only in the sentence that best matches the query."""
SLIVER = 0.03
"""A summary under this share of its input retells none of it; at twice this, all it can."""
LONG_SUMMARY = 250
FEW_DOCUMENTS = 4
"""Among twice this many, what documents share says more than where it stands."""
RETOLD_SENTENCES = 16
"""The place in a document at which retelling is half as likely as at its start."""


def with_query(chances: np.ndarray, concepts: Concepts, salience: Salience) -> np.ndarray:
    """Raise the odds of the concepts of sentences that match the query."""
    if salience.query is None or not salience.query.any():
        return chances
    match = concepts.means(salience.query / salience.query.max())
    raised = chances * np.exp(QUERY_LOG_ODDS * match)[:, None]
    return raised / (raised + 1 - chances)


def retold(corpus: Corpus, concepts: Concepts, salience: Salience, words: float) -> np.ndarray:
    """For each concept, the chance that a summary of `words` repeats a passage that holds it.

    The network knows summaries that are a sliver of their input. A long summary of a few
    short documents also retells them, mostly from the start of the central ones.
    """
    sentences = salience.sentences
    odds = salience.relevance[corpus.document[sentences]] ** 2 + 1e-9
    odds = odds / (1 + corpus.position[sentences] / RETOLD_SENTENCES)
    share = words / corpus.words.sum()
    retold_words = words * min(1, words / LONG_SUMMARY) * np.clip(share / SLIVER - 1, 0, 1)
    retold_words *= np.clip(2 - len(corpus.documents) / FEW_DOCUMENTS, 0, 1)
    rates = odds * retold_words / (odds @ corpus.words[sentences])
    occurrences = np.concatenate([concepts.stems.counts, concepts.pairs.counts])
    return 1 - np.exp(-concepts.means(rates) * occurrences)
