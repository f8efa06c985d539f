"""Clusters made from plain articles, to pretrain on: openings stand in for summaries."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy import sparse

from compend.similarity.operator import SparseCosine
from compend.text.vocabulary import index_tokens
from compend.training.coverage_data import Example, example_of
from compend.types import Cluster, Document

SAME_STORY = 0.18
SAME_TEXT = 0.8
"""Between these TF-IDF cosines, two articles tell one story in different words."""
OPENING_WORDS = 100
MOST_DOCUMENTS, MOST_REFERENCES = 10, 3
_COMPARED_WORDS = 250
_DOCUMENT_CHARACTERS = 3500
_BATCH = 500


class StandIns:
    """For each article that others resemble: some of those, summarized by the rest's openings.

    Every look-up draws afresh, and none is kept, so memory stays that of the text.
    """

    def __init__(self, articles: Sequence[str], language: str, seed: int) -> None:
        self._articles, self._language = articles, language
        self._generator = np.random.default_rng(seed)
        counts, self.stems = _term_counts(articles, language)
        self.holders = np.bincount(counts.indices, minlength=len(self.stems))
        """For each of `stems`, the number of articles that use it early on."""
        rarity = np.log((len(articles) + 1) / np.maximum(self.holders, 1))
        self._stories = list(_stories(SparseCosine(counts, rarity).rows))

    def __len__(self) -> int:
        return len(self._stories)

    def __getitem__(self, number: int) -> list[Example]:
        first, *related = self._stories[number]
        related = related[: self._generator.integers(1, MOST_DOCUMENTS + MOST_REFERENCES)]
        self._generator.shuffle(related)
        held_out = min(len(related) // 3, MOST_REFERENCES - 1)
        cluster = Cluster(
            "",
            tuple(
                Document(str(other), _head(self._articles[other])) for other in related[held_out:]
            ),
            tuple(
                _opening(self._articles[other], OPENING_WORDS)
                for other in (first, *related[:held_out])
            ),
        )
        example = example_of(cluster, self._language)
        return [example] if example else []


def _term_counts(articles: Sequence[str], language: str) -> tuple[sparse.csr_array, list[str]]:
    tokens = index_tokens((_opening(article, _COMPARED_WORDS) for article in articles), language)
    counts = sparse.csr_array(
        (np.ones(len(tokens.ids)), tokens.stem_of[tokens.ids], tokens.offsets),
        (len(articles), len(tokens.stems)),
    )
    counts.sum_duplicates()
    counts.data = 1 + np.log(counts.data)
    return counts, tokens.stems


def _stories(rows: sparse.csr_array) -> Iterator[list[int]]:
    """An article, then those that tell its story, the closest first."""
    columns = rows.T.tocsr()
    for start in range(0, rows.shape[0], _BATCH):
        for number, cosines in enumerate((rows[start : start + _BATCH] @ columns).toarray(), start):
            related = np.flatnonzero((cosines >= SAME_STORY) & (cosines < SAME_TEXT))
            if len(related):
                closest = related[np.argsort(-cosines[related], kind="stable")]
                yield [number, *closest[: MOST_DOCUMENTS + MOST_REFERENCES].tolist()]


def _head(article: str) -> str:
    end = article.find("\n", _DOCUMENT_CHARACTERS)
    return article if end < 0 else article[:end]


def _opening(article: str, words: int) -> str:
    return " ".join(article.split(maxsplit=words)[:words])
