import pytest

from compend.text import vocabulary
from compend.text.corpus import Corpus
from compend.types import Document

ARTICLE = " ".join(f"The orchard in field {number} lost its whole crop." for number in range(9))


def corpus_of(*texts):
    return Corpus([Document(str(number), text) for number, text in enumerate(texts)], "en")


@pytest.mark.parametrize("block", [1, 2, 8192])
def test_tokens_words_and_counts(monkeypatch, block):
    monkeypatch.setattr(vocabulary, "BLOCK", block)
    corpus = corpus_of("The well-known\nbridges -- closed. It is. Bridge after bridge fell.")
    tokens = corpus.tokens
    assert [tokens.forms[form] for form in tokens.ids[: tokens.offsets[1]]] == [
        *("The", "well", "known", "bridges", "closed")
    ]
    assert corpus.words.tolist() == [5, 2, 4]
    assert corpus.counts.toarray()[:, tokens.stems.index("bridg")].tolist() == [1, 0, 2]
    assert corpus.counts.sum(axis=1).tolist() == [4, 0, 3]


def test_identity_ignores_case_and_punctuation_but_not_order():
    corpus = corpus_of("Dogs chase cats.\n\nDOGS  chase, cats!\n\nCats chase dogs.")
    assert corpus.identity[0] == corpus.identity[1] != corpus.identity[2]


def test_an_article_saved_twice_counts_once_but_short_agreement_counts_twice():
    corpus = corpus_of(ARTICLE, "Great view.", ARTICLE.replace(" ", "\n", 1), "Great view.")
    assert [document.id for document in corpus.documents] == ["1", "3", "0"]
    assert [copy.id for copy in corpus.copies[2]] == ["2"]


def test_articles_that_only_open_alike_are_both_kept():
    assert len(corpus_of(ARTICLE, f"{ARTICLE} Help is coming.").documents) == 2
