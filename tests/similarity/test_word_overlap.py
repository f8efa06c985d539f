"""cosine, jaccard, lsa and pv, against values worked out by hand or from their definitions."""

import os
import subprocess
import sys

import numpy as np
import pytest

import compend
from compend.budget import Budget
from compend.errors import UnavailableError
from compend.job import Job
from compend.similarity.cosine import cosine
from compend.similarity.jaccard import jaccard
from compend.similarity.lsa import lsa
from compend.similarity.pv import pv
from compend.similarity.vsm import tfidf_cosine
from compend.text.corpus import Corpus
from compend.types import Document

PETS = ["Cats chase mice.", "The cat chased cats and birds.", "Bread rises.", "It is."]


def job_of(sentences):
    job = Job(Corpus([Document("a", "\n\n".join(sentences))], "en"), Budget("words", 100))
    assert len(job.corpus) == len(sentences)
    return job


def matrix(similarity, sentences, **options):
    return similarity(job_of(sentences), **options).block(np.arange(len(sentences)))


def test_jaccard_counts_sets_and_cosine_counts_uses():
    assert matrix(jaccard, PETS)[0] == pytest.approx([1, 2 / 4, 0, 0])
    assert matrix(cosine, PETS)[0] == pytest.approx([1, 3 / np.sqrt(3 * 6), 0, 0])


@pytest.mark.parametrize("similarity", [cosine, jaccard])
class TestFrequencyFilter:
    def test_a_stem_in_over_15_percent_of_sentences_is_dropped(self, similarity):
        def likeness(uses):
            sentences = [f"{'Comet' if n < uses else 'The'} item{n}." for n in range(100)]
            return matrix(similarity, sentences)[0, 1]

        assert likeness(15) > 0
        assert likeness(16) == 0

    def test_a_stem_in_under_a_500th_of_sentences_is_dropped(self, similarity):
        sentences = [f"Group{n // 2} item{n}." for n in range(600)]
        assert matrix(similarity, sentences)[0, 1] == pytest.approx(1)
        assert matrix(similarity, sentences, rarest=0)[0, 1] <= 0.5

    def test_a_sentence_keeps_its_words_rather_than_lose_all(self, similarity):
        sentences = ["Comet tail.", "A comet tail.", *(f"Comet tail item{n}." for n in range(20))]
        assert matrix(similarity, sentences)[0, 1:3] == pytest.approx([1, 0])


@pytest.fixture(scope="module")
def report(examples):
    corpus = Corpus(compend.read(examples), "en")
    return [corpus.text(index) for index in range(20)]


def test_lsa_is_the_cosine_after_a_truncated_svd(report):
    left, values, _ = np.linalg.svd(tfidf_cosine(job_of(report).corpus).rows.toarray())
    vectors = left[:, :5] * values[:5]
    placed = np.linalg.norm(vectors, axis=1) > 1e-6
    vectors = vectors[placed] / np.linalg.norm(vectors[placed], axis=1, keepdims=True)
    found = matrix(lsa, report, dimensions=5, power=1)[np.ix_(placed, placed)]
    assert found == pytest.approx(np.clip(vectors @ vectors.T, 0, 1), abs=1e-6)


def test_lsa_links_words_that_share_their_company():
    sentences = ["Cars.", "Autos.", "Cars, autos.", "Plums.", "Pears.", "Plums, pears."]
    assert matrix(lsa, sentences, dimensions=2)[0] == pytest.approx([1, 1, 1, 0, 0, 0], abs=1e-6)


class TestParagraphVectors:
    def test_the_nearest_sentence_is_on_the_same_subject(self):
        pytest.importorskip("gensim", reason="needs the 'pv' extra")
        subjects = ["oven flour yeast dough crust loaf", "mast deck tide rope hull keel"]
        random = np.random.default_rng(0)
        sentences = [
            " ".join(random.permutation(subjects[n % 2].split())[:5]).capitalize() + "."
            for n in range(30)
        ]
        nearest = (matrix(pv, sentences) - np.eye(30)).argmax(axis=1)
        assert (nearest % 2 == np.arange(30) % 2).all()

    def test_every_process_gets_the_same_scores(self, examples):
        pytest.importorskip("gensim", reason="needs the 'pv' extra")
        code = (
            "import sys, compend; print(compend.summarize("
            "compend.read(sys.argv[1]), method='divselect+pv', scores=True).scores)"
        )
        first, second = (
            subprocess.check_output(
                [sys.executable, "-c", code, examples], env={**os.environ, "PYTHONHASHSEED": seed}
            )
            for seed in "12"
        )
        assert first == second

    def test_without_gensim_it_names_the_extra(self, monkeypatch):
        monkeypatch.setitem(sys.modules, "gensim.models.doc2vec", None)
        with pytest.raises(UnavailableError, match=r"pip install .*\[pv\]"):
            pv(job_of(PETS))
