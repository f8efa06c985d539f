import math

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import sparse

from compend.similarity.operator import Dense, SparseCosine
from compend.similarity.vsm import tfidf_cosine
from compend.text.corpus import Corpus
from compend.types import Document

counts = arrays(
    np.int64, st.tuples(st.integers(1, 8), st.integers(1, 6)), elements=st.integers(0, 3)
)


def cosine(one, other):
    lengths = math.hypot(*one) * math.hypot(*other)
    return sum(a * b for a, b in zip(one, other, strict=True)) / lengths if lengths else 0


def assert_acts_as(operator, matrix):
    size = len(matrix)
    vector = np.random.default_rng(0).normal(size=size)
    np.testing.assert_allclose(operator.matvec(vector), matrix @ vector, atol=1e-12)
    np.testing.assert_allclose([operator.column(i) for i in range(size)], matrix, atol=1e-12)
    some = np.arange(size)[::-2]
    np.testing.assert_allclose(operator.block(some), matrix[np.ix_(some, some)], atol=1e-12)


@given(counts)
def test_the_sparse_operator_equals_the_dense_matrix(rows):
    matrix = np.array([[cosine(one, other) for other in rows] for one in rows], float)
    np.fill_diagonal(matrix, 1)
    assert_acts_as(SparseCosine(sparse.csr_array(rows)), matrix)


def test_sentences_outside_a_dense_similarity_resemble_only_themselves():
    operator = Dense(np.array([[0.9, 0.4], [0.4, 1.2]]), np.array([0, 2]), 3)
    assert_acts_as(operator, np.array([[1, 0, 0.4], [0, 1, 0], [0.4, 0, 1]]))


def test_vsm_stems_drops_function_words_and_weighs_by_rarity():
    text = "The bridges flooded. A bridge was closed. Schools are open."
    shared, rare = math.log(4 / 2), math.log(4 / 1)
    expected = [1, shared**2 / (shared**2 + rare**2), 0]
    similarity = tfidf_cosine(Corpus([Document("a", text)], "en"))
    np.testing.assert_allclose(similarity.column(0), expected)
