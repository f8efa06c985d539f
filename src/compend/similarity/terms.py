"""The words that lexical measures compare."""

import numpy as np
from scipy import sparse

from compend.text.corpus import Corpus

NEVER_TOO_COMMON = 10
"""A stem in this many sentences passes the filter, or a short text would share no words."""


def filtered_counts(corpus: Corpus, rarest: float, commonest: float) -> sparse.csr_array:
    """Counts of the stems whose share of sentences is in range (Daiya et al. 2018, 3.2.1).

    The paper says "documents", but of ten documents one is already 10%. A sentence that would
    lose all its stems keeps them.
    """
    counts = corpus.counts
    frequency = np.bincount(counts.indices, minlength=counts.shape[1])
    most = max(commonest * len(corpus), NEVER_TOO_COMMON)
    passes = (frequency >= rarest * len(corpus)) & (frequency <= most)
    emptied = counts @ passes.astype(np.float32) == 0
    filtered = counts.copy()
    filtered.data *= passes[counts.indices] | np.repeat(emptied, np.diff(counts.indptr))
    filtered.eliminate_zeros()
    return filtered


def content_forms(corpus: Corpus, indices: np.ndarray, most: int) -> list[np.ndarray]:
    """The first `most` tokens of each sentence that are not function words, as form numbers."""
    tokens = corpus.tokens
    return [forms[~tokens.is_stop[forms]][:most] for forms in map(tokens.of, indices.tolist())]


def presence(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> sparse.csr_array:
    """A matrix with 1 at each (row, column), however often that pair is given."""
    matrix = sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape)
    return matrix.sign()


def dice(shared: np.ndarray) -> np.ndarray:
    """2·|A ∩ B| / (|A| + |B|) from the sizes of all intersections, whose diagonal has each |A|."""
    sizes = shared.diagonal()
    return 2 * shared / np.maximum(sizes[:, None] + sizes, 1e-12)
