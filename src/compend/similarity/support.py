"""Which other documents say much the same as a sentence."""

from collections.abc import Sequence

from compend.similarity.vsm import tfidf_cosine
from compend.text.corpus import Corpus

LEAST_COSINE = 0.4


def supporters(corpus: Corpus, indices: Sequence[int]) -> dict[int, tuple[str, ...]]:
    """For each sentence, the ids of other documents with a sentence close to it by TF-IDF."""
    if len(corpus.documents) == 1:
        return {index: tuple(copy.id for copy in corpus.copies[0]) for index in indices}
    similarity = tfidf_cosine(corpus)
    found = {}
    for index in indices:
        alike = similarity.column(index) >= LEAST_COSINE
        alike |= corpus.identity == corpus.identity[index]
        own = corpus.documents[corpus.document[index]]
        documents = set(corpus.document[alike].tolist())
        found[index] = tuple(
            document.id
            for number in sorted(documents, key=corpus.given.__getitem__)
            for document in (corpus.documents[number], *corpus.copies[number])
            if document is not own
        )
    return found
