"""A document as HTML: shaded by score, with the summary's sentences marked.

Text is cut here and not in the browser, whose offsets count UTF-16 units.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from compend.render.abridgement import Exhibit
from compend.render.markup import counted, direction, escape, isolated
from compend.types import Document, Sentence

SHADES = 5


@dataclass(frozen=True)
class Anchors:
    """The ids by which a view's parts link to each other. None holds a user's text."""

    prefix: str
    documents: Mapping[str, int]
    sentences: Mapping[tuple[str, int], int]

    def document(self, name: str) -> str:
        return f"{self.prefix}-d{self.documents[name]}"

    def number(self, sentence: Sentence) -> int:
        return self.sentences[sentence.document, sentence.start]

    def in_summary(self, sentence: Sentence) -> str:
        return f"{self.prefix}-s{self.number(sentence)}"

    def in_source(self, sentence: Sentence) -> str:
        return f"{self.prefix}-m{self.number(sentence)}"


def source_html(exhibit: Exhibit, anchors: Anchors, language: str, lowest: float) -> str:
    """One document. `lowest` is the score that gets no shade."""
    document = exhibit.document
    details = [isolated(each) for each in (document.title, document.date) if each]
    if document.row is not None:
        details.append(f"row {document.row}")
    if document.pages:
        details.append(counted(len(document.pages), "page"))
    about = f"<p>{' · '.join(details)}</p>" if details else ""
    return (
        f'<article id="{anchors.document(document.id)}"'
        f' class="source{" quoted" if exhibit.quoted else ""}" tabindex="-1">'
        f"<header><h4>{isolated(document.id)}</h4>{about}</header>"
        f'<div class="text" lang="{escape(language)}" dir="{direction(document.text)}">'
        f"{''.join(_body(exhibit, anchors, lowest))}</div></article>"
    )


def _body(exhibit: Exhibit, anchors: Anchors, lowest: float) -> Iterator[str]:
    document, scores = exhibit.document, exhibit.scores
    quoted = {sentence.start: sentence for sentence in exhibit.quoted}
    starts = [score.start for score in scores]
    place = 0
    for first, last in exhibit.passages:
        yield _gap(document.text, place, first)
        if document.pages and first > place:
            yield _page_label(bisect_right(document.pages, first))
        place = first
        for score in scores[bisect_left(starts, first) : bisect_left(starts, last)]:
            yield _text(document, place, score.start)
            if sentence := quoted.get(score.start):
                yield _mark(document, sentence, anchors)
                place = sentence.end
            else:
                place = min(score.end, last)
                shade = min(int((score.score - lowest) / (1 - lowest or 1) * SHADES), SHADES - 1)
                yield (
                    f'<span class="s{shade}" title="Score {score.score:.2f}">'
                    f"{_text(document, score.start, place)}</span>"
                )
        yield _text(document, place, last)
        place = last
    yield _gap(document.text, place, len(document.text))


def _mark(document: Document, sentence: Sentence, anchors: Anchors) -> str:
    place, pieces = sentence.start, []
    for start, end in sentence.cuts:
        pieces += [_text(document, place, start), f"<del>{_text(document, start, end)}</del>"]
        place = end
    number = anchors.number(sentence)
    return (
        f'<a class="badge" href="#{anchors.in_summary(sentence)}" data-number="{number}"'
        f' aria-label="Back to sentence {number} of the summary"></a>'
        f'<mark id="{anchors.in_source(sentence)}" tabindex="-1"'
        f' title="Score {sentence.score:.2f}">'
        f"{''.join(pieces)}{_text(document, place, sentence.end)}</mark>"
    )


def _text(document: Document, start: int, end: int) -> str:
    """A stretch of the text, with a label where a later page starts."""
    pages, pieces = document.pages, []
    for page in range(bisect_right(pages, start), bisect_right(pages, end)):
        pieces += [escape(document.text[start : pages[page]]), _page_label(page + 1)]
        start = pages[page]
    return "".join(pieces) + escape(document.text[start:end])


def _page_label(number: int) -> str:
    return f'<hr data-page="{number}">'


def _gap(text: str, start: int, end: int) -> str:
    if not text[start:end].strip():
        return ""
    return f'<p class="gap" lang="en" dir="ltr">{counted(end - start, "character")} not shown</p>'
