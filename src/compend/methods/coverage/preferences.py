"""What coverage wants beyond the network's weights. Each result has a value for each sentence."""

import numpy as np

from compend.methods.coverage.concepts import Concepts
from compend.methods.coverage.salience import Salience, relative
from compend.text.corpus import Corpus

BROAD_QUERY = 0.25
"""A query that matches this share of sentences is about the whole input."""
ANY_MATCH = 0.25
STRONGEST_STEERING = 8
LEAD_PLACES = 3
FIRST_SENTENCE = 1.5
"""How far a lone document's first sentence is favoured: a paper's point comes later."""
STRANGER = 0.85
FULL_SENTENCE = 5
"""A sentence with fewer content words than this counts for less, so that it is not padding."""


def steering(salience: Salience) -> np.ndarray:
    """A factor for sentences that match the query, the greater the fewer do.

    The network has learned only broad queries, which need little more than its own weights.
    """
    if salience.query is None or not salience.query.any():
        return np.ones(len(salience.sentences))
    narrowness = max(1 - np.mean(salience.query > 0) / BROAD_QUERY, 0)
    matches = np.minimum(salience.query / np.median(salience.query[salience.query > 0]), 1)
    best = salience.query / salience.query.max()
    return 1 + ANY_MATCH * matches + STRONGEST_STEERING * narrowness**2 * best


def clarity(corpus: Corpus, concepts: Concepts, words: float) -> np.ndarray:
    """A factor against sentences that say little, or name a minor figure by surname alone."""
    content = np.diff(corpus.counts.indptr)[concepts.sentences]
    substance = np.clip(content / min(FULL_SENTENCE, words / 8), 0.3, 1)
    return substance * np.where(_names_a_stranger(concepts), STRANGER, 1)


def opening(corpus: Corpus, salience: Salience, values: np.ndarray) -> np.ndarray:
    """How well each sentence would state the main point; 0 where it may not open the summary.

    Several documents are opened as one of them opens. A query is answered first.
    """
    if salience.query is not None:
        return values * salience.query**0.15
    position = corpus.position[salience.sentences]
    on_subject = salience.centrality >= 0.3 * salience.centrality.max()
    if len(corpus.documents) == 1:
        return values * on_subject * np.where(position == 0, FIRST_SENTENCE, 1)
    # The main point is what the other documents open with too.
    echoed = 0.3 + relative(salience.like_leads)
    return values * echoed * on_subject * (position < LEAD_PLACES) / (1 + position) ** 0.4


def _names_a_stranger(concepts: Concepts) -> np.ndarray:
    """Whether a lone name stands for someone who is introduced in full, and seldom mentioned."""
    capital = concepts.capital & ~concepts.stop
    joined = (concepts.pairs.group_of >= 0) & (concepts.marks == 0)
    after_name = np.roll(capital & joined, 1)
    before_name = np.roll(capital, -1) & joined
    stems = concepts.stems
    debuts = stems.tokens[stems.starts]
    surname = (capital & after_name & ~before_name)[debuts] & (stems.mean @ capital > 0.99)
    minor = stems.counts < 0.06 * len(concepts.sentences)
    lone = (surname & minor)[stems.group_of] & ~after_name & ~before_name
    return np.bincount(concepts.sentence_of, lone, len(concepts.sentences)) > 0
