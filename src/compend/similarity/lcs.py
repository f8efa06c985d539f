"""Likeness of word order and of word meaning, in four measures."""

from typing import Annotated

import numpy as np
from scipy import sparse

from compend.encoders.lda import word_topics
from compend.errors import UsageError
from compend.job import Job
from compend.parameters import Between, Cap, Power, Seed, Weight
from compend.similarity.operator import Dense
from compend.similarity.pairwise import pairwise
from compend.similarity.terms import content_forms, dice, presence

MOST_WORDS = 64
"""Content words compared in a sentence, since the work grows with their square."""

_PAIRS_AT_ONCE = 2048
_NO_WORD = -1


def lcs(
    job: Job,
    *,
    plain: Weight = 1.0,
    weighted: Weight = 1.0,
    skip: Weight = 1.0,
    semantic: Weight = 1.0,
    topics: Annotated[int, Between(2, 200)] = 20,
    seed: Seed = 0,
    power: Power = 2.0,
    cap: Cap = 1000,
) -> Dense:
    """A weighted mean of LCS, weighted LCS, skip-bigrams and LDA word similarity.

    Yin & Pei 2015, section 6.4, names these four and no formulas. The first three are Lin's
    (2004) F-measures over stems without function words.
    """
    if not plain + weighted + skip + semantic:
        raise UsageError("lcs.plain, weighted, skip and semantic are all 0; give one a weight")

    def measure(indices: np.ndarray) -> np.ndarray:
        sentences = content_forms(job.corpus, indices, MOST_WORDS)
        words = padded([job.corpus.tokens.stem_of[forms] for forms in sentences])
        lengths = subsequence_lengths(words)
        total = plain * dice(lengths)
        if weighted:
            total += weighted * dice(np.sqrt(weighted_lengths(words, lengths)))
        if skip:
            total += skip * dice(shared_pairs(words, words.shape[1]))
        if semantic:
            total += semantic * topic_likeness(words, topics, seed)
        return (total / (plain + weighted + skip + semantic)) ** power

    return pairwise(job, "lcs", cap, measure)


def padded(sentences: list[np.ndarray]) -> np.ndarray:
    """A row for each sentence, with its words renumbered from 0 and then padding."""
    sizes = np.fromiter(map(len, sentences), int)
    words = np.full((len(sizes), sizes.max()), _NO_WORD, np.int32)
    _, numbers = np.unique(np.concatenate(sentences), return_inverse=True)
    words[np.arange(words.shape[1]) < sizes[:, None]] = numbers
    return words


def subsequence_lengths(words: np.ndarray) -> np.ndarray:
    from rapidfuzz import distance, process

    sentences = [row[row != _NO_WORD].tolist() for row in words]
    return process.cdist(sentences, sentences, scorer=distance.LCSseq.similarity, dtype=np.float64)


def weighted_lengths(words: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Lin's WLCS, where a run of k words counts k². Without a shared bigram it is the LCS."""
    sizes = lengths.diagonal().astype(int)
    weighted = lengths.copy()
    np.fill_diagonal(weighted, sizes**2)
    first, second = np.nonzero(np.triu(shared_pairs(words, 1), 1))
    by_size = np.argsort(sizes[first] + sizes[second])
    for start in range(0, len(by_size), _PAIRS_AT_ONCE):
        block = by_size[start : start + _PAIRS_AT_ONCE]
        one, other = first[block], second[block]
        weighted[one, other] = weighted[other, one] = _weighted_lcs(
            words[one, : sizes[one].max()].T, words[other, : sizes[other].max()].T
        )
    return weighted


def _weighted_lcs(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Lin's table for many pairs, a pair to a column, filled one antidiagonal at a time."""
    sizes = (first != _NO_WORD).sum(axis=0)
    last_step = sizes + (second != _NO_WORD).sum(axis=0) - 2
    scores, runs = np.zeros((2, 3, len(first) + 1, first.shape[1]), np.int16)
    result = np.zeros(first.shape[1])
    for step in range(last_step.max() + 1):
        now, last, before = step % 3, (step - 1) % 3, (step - 2) % 3
        low, high = max(0, step - len(second) + 1), min(step + 1, len(first))
        above, own = slice(low, high), slice(low + 1, high + 1)
        match = first[above] == second[step - high + 1 : step - low + 1][::-1]
        run = runs[before, above]
        scores[now, own] = np.where(
            match,
            scores[before, above] + 2 * run + 1,
            np.maximum(scores[last, above], scores[last, own]),
        )
        runs[now, own] = match * (run + 1)
        done = np.flatnonzero(last_step == step)
        result[done] = scores[now, sizes[done], done]
    return result


def shared_pairs(words: np.ndarray, reach: int) -> np.ndarray:
    """How many distinct ordered pairs of words, at most `reach` apart, two sentences share."""
    places = np.arange(words.shape[1])
    gaps = places - places[:, None]
    left, right = np.nonzero((gaps > 0) & (gaps <= reach))
    rows, pairs = np.nonzero(words[:, right] != _NO_WORD)
    keys = (words[rows, left[pairs]].astype(np.int64) << 32) + words[rows, right[pairs]]
    distinct, columns = np.unique(keys, return_inverse=True)
    sets = presence(rows, columns, (len(words), len(distinct)))
    return (sets @ sets.T).toarray()


def topic_likeness(words: np.ndarray, topics: int, seed: int) -> np.ndarray:
    """The mean, over both sentences' words, of the closest word in the other by LDA topics."""
    rows, places = np.nonzero(words != _NO_WORD)
    counts = sparse.csr_array(
        (np.ones(len(rows)), (rows, words[rows, places])), (len(words), words.max(initial=0) + 1)
    )
    vectors = word_topics(counts, topics, seed)
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
    matched = np.array(
        [
            counts @ (vectors[row[row != _NO_WORD]] @ vectors.T).max(axis=0, initial=0)
            for row in words
        ]
    )
    return dice((matched + matched.T) / 2)
