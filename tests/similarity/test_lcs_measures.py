from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from compend.budget import Budget
from compend.encoders.lda import word_topics
from compend.errors import UsageError
from compend.job import Job
from compend.similarity.lcs import lcs, padded, shared_pairs, subsequence_lengths, weighted_lengths
from compend.text.corpus import Corpus
from compend.types import Document

SENTENCES = st.lists(st.lists(st.integers(0, 3), max_size=9), min_size=1, max_size=6)
NONE = {"plain": 0, "weighted": 0, "skip": 0, "semantic": 0, "power": 1}


def lin(first, second, weight):
    """The table of Lin 2004, section 4, cell by cell."""
    score, run = np.zeros((2, len(first) + 1, len(second) + 1))
    for i, one in enumerate(first):
        for j, other in enumerate(second):
            if one == other:
                k = run[i, j]
                score[i + 1, j + 1] = score[i, j] + weight(k + 1) - weight(k)
                run[i + 1, j + 1] = k + 1
            else:
                score[i + 1, j + 1] = max(score[i, j + 1], score[i + 1, j])
    return score[-1, -1]


def likeness(text, **options):
    job = Job(Corpus([Document("a", text)], "en"), Budget("words", 100))
    return lcs(job, **options).column(0)


@given(SENTENCES)
def test_the_three_counts_equal_their_definitions(sentences):
    words = padded([np.array(sentence, int) for sentence in sentences])
    lengths = subsequence_lengths(words)
    pairs = [set(combinations(sentence, 2)) for sentence in sentences]
    assert lengths.tolist() == [[lin(a, b, lambda k: k) for b in sentences] for a in sentences]
    assert weighted_lengths(words, lengths).tolist() == [
        [lin(a, b, lambda k: k * k) for b in sentences] for a in sentences
    ]
    assert shared_pairs(words, 99).tolist() == [[len(a & b) for b in pairs] for a in pairs]


@pytest.mark.parametrize(
    ("weights", "expected"),
    [
        ({"plain": 1}, 3 / 4),
        ({"weighted": 1}, np.sqrt(1 + 4) / 4),
        ({"skip": 1}, 3 / 6),
        ({"plain": 3, "skip": 1, "power": 2}, ((3 * 3 / 4 + 3 / 6) / 4) ** 2),
    ],
)
def test_a_worked_pair(weights, expected):
    text = "Wind broke old windows. Wind rattled the old window."
    assert likeness(text, **NONE | weights)[1] == pytest.approx(expected)


def test_topics_link_sentences_with_no_word_in_common():
    text = "Flour, yeast. Oven, dough. Mast, keel. " + (
        "Flour, yeast, oven, dough. Mast, keel, tide, rope. " * 8
    )
    column = likeness(text, **NONE | {"semantic": 1, "topics": 2})
    assert column[1] > 0.9 > 0.1 > column[2]


@pytest.mark.parametrize("seed", range(3))
def test_lda_finds_planted_topics(seed):
    counts = np.kron(np.eye(2), np.random.default_rng(1).poisson(1, (20, 6)))
    shares = word_topics(sparse.csr_array(counts), 2, seed)
    assert np.sort(shares, axis=1) == pytest.approx(np.tile([0, 1], (12, 1)), abs=0.02)
    assert shares[:6].mean(axis=0) + shares[6:].mean(axis=0) == pytest.approx([1, 1], abs=0.02)


def test_text_of_function_words_alone_is_compared():
    assert likeness("It is. So it was.").tolist() == [1, 0]


def test_all_weights_at_zero_are_refused():
    with pytest.raises(UsageError, match="give one a weight"):
        likeness("Wind blew.", **NONE)
