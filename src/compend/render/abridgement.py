"""Which documents, and which parts of them, a view has room for."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from compend.render.citations import NAMED_SUPPORTERS
from compend.types import Document, Sentence, SentenceScore, Span, Summary

MOST_DOCUMENTS = 500
CONTEXT = 2
"""The sentences kept on each side of a quoted one."""
LONGEST_CONTEXT = 1000
"""Characters. Text without punctuation can be one sentence of any length."""


@dataclass(frozen=True)
class Exhibit:
    """A document as the view shows it."""

    document: Document
    passages: Sequence[Span]
    """The parts on show, in order."""
    scores: Sequence[SentenceScore]
    quoted: Sequence[Sentence]


def choose_exhibits(documents: Sequence[Document], summary: Summary, room: int) -> list[Exhibit]:
    """All that the summary cites, and as much else as fits in about `room` characters."""
    scores: dict[str, list[SentenceScore]] = defaultdict(list)
    for score in summary.scores or ():
        scores[score.document].append(score)
    quoted: dict[str, list[Sentence]] = defaultdict(list)
    for sentence in summary.sentences:
        quoted[sentence.document].append(sentence)

    cited = set(quoted).union(*(each.support[:NAMED_SUPPORTERS] for each in summary.sentences))
    others = [document.id for document in documents if document.id not in cited]
    others.sort(key=lambda name: -max((each.score for each in scores.get(name, ())), default=0))
    places = min(MOST_DOCUMENTS, room // LONGEST_CONTEXT)
    names = cited.union(others[: max(places - len(cited), 0)])
    shown = [document for document in documents if document.id in names]

    share = _fair_share([len(document.text) for document in shown], room)
    return [
        Exhibit(
            document,
            _passages(document, scores[document.id], quoted[document.id], share),
            scores[document.id],
            quoted[document.id],
        )
        for document in shown
    ]


def _fair_share(lengths: Sequence[int], room: int) -> int:
    """The most that one document may take, once the shorter ones have had what they need."""
    for served, length in enumerate(sorted(lengths)):
        share = room // (len(lengths) - served)
        if length > share:
            return share
        room -= length
    return max(lengths)


def _passages(
    document: Document, scores: Sequence[SentenceScore], quoted: Sequence[Sentence], share: int
) -> list[Span]:
    """The quoted sentences in their context, and then the best of the others."""
    if len(document.text) <= share:
        return [(0, len(document.text))]
    place_of = {score.start: place for place, score in enumerate(scores)}

    def span(place: int) -> Span:
        return scores[place].start, min(scores[place].end, scores[place].start + LONGEST_CONTEXT)

    spans = {(sentence.start, sentence.end) for sentence in quoted}
    for sentence in quoted:
        if (place := place_of.get(sentence.start)) is not None:
            around = range(max(place - CONTEXT, 0), min(place + CONTEXT + 1, len(scores)))
            spans.update(map(span, around))
    left = share - sum(end - start for start, end in spans)
    for place in sorted(range(len(scores)), key=lambda place: -scores[place].score):
        if left <= 0:
            break
        start, end = span(place)
        spans.add((start, end))
        # A passage costs more than its text: a note of what was left out stands before it.
        left -= end - start + 100
    return _merged(sorted(spans) or [(0, share)], document.text)


def _merged(spans: Sequence[Span], text: str) -> list[Span]:
    """Spans joined where they overlap, or where only space lies between them."""
    merged = [spans[0]]
    for start, end in spans[1:]:
        first, last = merged[-1]
        if start - last < LONGEST_CONTEXT and not text[last:start].strip():
            merged[-1] = first, max(last, end)
        else:
            merged.append((start, end))
    return merged
