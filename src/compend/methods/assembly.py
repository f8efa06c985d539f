"""From a method's selection to the summary that the user gets."""

from bisect import bisect_right

import numpy as np

from compend.errors import UsageError
from compend.job import Job, Pick, Selection
from compend.selection.ordering import source_order
from compend.similarity.support import supporters
from compend.text.corpus import Corpus
from compend.text.excerpt import Excerpt
from compend.types import Sentence, SentenceScore, Summary


def assemble(job: Job, selection: Selection, method: str, with_scores: bool) -> Summary:
    corpus = job.corpus
    scores = selection.scores / (selection.scores.max() or 1)
    excerpts = _within_budget(job, selection)
    ranked = [pick.index for pick in selection.picks if pick.index in excerpts] or list(excerpts)
    ranks = {index: rank for rank, index in enumerate(ranked, 1)}
    support = supporters(corpus, list(excerpts))
    sentences = []
    for index, excerpt in excerpts.items():
        document, start = corpus.documents[corpus.document[index]], int(corpus.start[index])
        length, cuts = excerpt.in_source(corpus.raw(index))
        sentences.append(
            Sentence(
                text=excerpt.text,
                document=document.id,
                start=start,
                end=start + length,
                rank=ranks[index],
                score=round(float(scores[index]), 4),
                page=bisect_right(document.pages, start) or None,
                row=document.row,
                support=support[index],
                cuts=tuple((start + first, start + last) for first, last in cuts),
                votes=None if selection.votes is None else selection.votes.get(index, {}),
            )
        )
    return Summary(
        text=" ".join(sentence.text for sentence in sentences),
        method=method,
        language=corpus.language,
        warnings=tuple(job.warnings),
        sentences=tuple(sentences),
        domain=selection.domain,
        scores=_every_score(corpus, scores) if with_scores else None,
    )


def _within_budget(job: Job, selection: Selection) -> dict[int, Excerpt]:
    """The sentences in reading order, checked against the budget as one joined text.

    A tokenizer may count the whole differently from its parts, so the least important
    sentence gives way until the text fits.
    """
    corpus, budget = job.corpus, job.budget
    ranked = list(selection.picks) or [Pick(int(selection.scores.argmax()))]
    excerpts = {
        pick.index: Excerpt(corpus.text(pick.index), pick.cuts)
        for pick in selection.order or source_order(corpus, ranked)
    }
    while not budget.allows(_joined(excerpts)):
        index = ranked.pop().index
        last = excerpts.pop(index)
        if excerpts and not budget.cut_last:
            continue
        length = budget.longest_prefix(last.text, f"{_joined(excerpts)} " if excerpts else "")
        if not excerpts:
            length = length or _stub(job, last.text)
            if not budget.cut_last:
                job.warn("no whole sentence fits the budget, so the best one was cut short")
        if length:
            excerpts[index] = last.shortened(length)
            break
    return excerpts


def _stub(job: Job, text: str) -> int:
    length = job.budget.longest_stub(text)
    if not length:
        raise UsageError(
            f"not one character fits in {job.budget.limit} {job.budget.unit}; allow more"
        )
    job.warn("not even the first word fits the budget, so it was cut short")
    return length


def _joined(excerpts: dict[int, Excerpt]) -> str:
    return " ".join(excerpt.text for excerpt in excerpts.values())


def _every_score(corpus: Corpus, scores: np.ndarray) -> tuple[SentenceScore, ...]:
    order = np.argsort(corpus.given[corpus.document], kind="stable")
    columns = (corpus.document, corpus.start, corpus.end, scores.astype(np.float64).round(4))
    return tuple(
        SentenceScore(document=corpus.documents[document].id, start=start, end=end, score=score)
        for document, start, end, score in zip(
            *(column[order].tolist() for column in columns), strict=True
        )
    )
