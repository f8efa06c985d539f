"""Latent Dirichlet allocation, fitted to the input's own sentences."""

import numpy as np
from scipy import sparse

SENTENCE_PRIOR = 0.1
WORD_PRIOR = 0.01
STEPS = 40


def word_topics(counts: sparse.csr_array, topics: int, seed: int) -> np.ndarray:
    """For each column of sentences × words `counts`, how its uses divide among the topics.

    LDA (Blei et al. 2003) by collapsed variational inference (CVB0, Asuncion et al. 2009), with
    all the uses updated at once. A word that is never used gets zeros.
    """
    uses = counts.tocoo()
    numbers = np.arange(uses.nnz)
    by_sentence, by_word = (
        sparse.csr_array((uses.data, (owners, numbers)), (size, uses.nnz))
        for owners, size in zip(uses.coords, counts.shape, strict=True)
    )
    shares = np.random.default_rng(seed).dirichlet(np.ones(topics), uses.nnz)
    for _ in range(STEPS):
        in_word = by_word @ shares
        updated = (
            (in_word[uses.col] - shares + WORD_PRIOR)
            * ((by_sentence @ shares)[uses.row] - shares + SENTENCE_PRIOR)
            / (in_word.sum(axis=0) - shares + WORD_PRIOR * counts.shape[1])
        )
        # Half steps: with whole ones, two uses of a word swap topics for ever.
        shares = (shares + updated / updated.sum(axis=1, keepdims=True)) / 2
    in_word = by_word @ shares
    return in_word / np.maximum(in_word.sum(axis=1, keepdims=True), 1e-12)
