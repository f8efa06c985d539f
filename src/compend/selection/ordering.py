"""The order in which chosen sentences are read."""

from collections.abc import Sequence

from compend.job import Pick
from compend.text.corpus import UNDATED, Corpus


def source_order(corpus: Corpus, picks: Sequence[Pick]) -> list[Pick]:
    """By the documents' dates, then as the documents were given, then as each one runs."""

    def place(pick: Pick) -> tuple[str, int, int]:
        document = corpus.document[pick.index]
        return corpus.documents[document].date or UNDATED, corpus.given[document], pick.index

    return sorted(picks, key=place)


def opener_first(corpus: Corpus, picks: Sequence[Pick], openers: Sequence[int]) -> list[Pick]:
    """An order that owes nothing to the documents' names. `picks` and `openers` go best first.

    The earliest opener's document comes first, then the others by date. Undated ones go by
    how early their sentences stand in them, as reports put the news before its background.
    """

    def date(index: int) -> str:
        return corpus.documents[corpus.document[index]].date or UNDATED

    opening = corpus.document[min(openers, key=date)] if openers else None
    by_document: dict[int, list[Pick]] = {}
    for pick in picks:
        by_document.setdefault(corpus.document[pick.index], []).append(pick)

    def place(document: int) -> tuple[bool, str, int]:
        first = min(pick.index for pick in by_document[document])
        return document != opening, date(first), corpus.position[first]

    return [
        pick
        for document in sorted(by_document, key=place)
        for pick in sorted(by_document[document], key=lambda pick: pick.index)
    ]
