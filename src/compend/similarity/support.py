"""Which other documents say much the same as a sentence."""

from collections.abc import Iterator, Sequence

import numpy as np

from compend.similarity.vsm import tfidf_cosine
from compend.text.corpus import Corpus

LEAST_COSINE = 0.4
_MOST_PAIRS = 10_000_000


def supporters(corpus: Corpus, indices: Sequence[int]) -> dict[int, tuple[str, ...]]:
    """For each sentence, the ids of other documents with a sentence close to it by TF-IDF."""
    if len(corpus.documents) == 1:
        return {index: tuple(copy.id for copy in corpus.copies[0]) for index in indices}
    found = {}
    for index, alike in _alike(corpus, indices):
        own = corpus.documents[corpus.document[index]]
        documents = {int(corpus.document[index]), *corpus.document[alike].tolist()}
        found[index] = tuple(
            document.id
            for number in sorted(documents, key=corpus.given.__getitem__)
            for document in (corpus.documents[number], *corpus.copies[number])
            if document is not own
        )
    return found


def _alike(corpus: Corpus, indices: Sequence[int]) -> Iterator[tuple[int, np.ndarray]]:
    """Each sentence with those close to it, a few at a time so that memory stays bounded."""
    similarity = tfidf_cosine(corpus)
    size = max(_MOST_PAIRS // len(corpus), 1)
    for first in range(0, len(indices), size):
        batch = indices[first : first + size]
        alike, places = similarity.close_pairs(None, np.array(batch), LEAST_COSINE)
        for place, index in enumerate(batch):
            if similarity.members[index]:
                yield index, alike[places == place]
            else:  # function words only, so that only a repeat is like it
                yield index, np.flatnonzero(corpus.identity == corpus.identity[index])
