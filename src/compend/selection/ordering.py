"""The order in which chosen sentences are read."""

from collections.abc import Sequence

from compend.job import Pick
from compend.text.corpus import Corpus

UNDATED = "~"
"""Sorts after every date."""


def source_order(corpus: Corpus, picks: Sequence[Pick]) -> list[Pick]:
    """By the documents' dates, then as the documents were given, then as each one runs."""

    def place(pick: Pick) -> tuple[str, int, int]:
        document = corpus.document[pick.index]
        return corpus.documents[document].date or UNDATED, corpus.given[document], pick.index

    return sorted(picks, key=place)
