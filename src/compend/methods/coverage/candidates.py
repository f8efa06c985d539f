"""The forms in which a sentence may enter a summary: whole, or trimmed."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from compend.job import Job, Pick
from compend.methods.coverage.concepts import Concepts
from compend.text.readability import faults
from compend.text.words import count_words, tokenize
from compend.types import Span


class Candidate(NamedTuple):
    sentence: int
    """Its number among the concepts' sentences."""
    pick: Pick
    stems: np.ndarray
    cost: int
    words: int
    faults: int


class Candidates:
    """Works a sentence's forms out when first asked, as most sentences are never considered."""

    def __init__(self, job: Job, concepts: Concepts) -> None:
        self._job, self._concepts = job, concepts
        self._known: dict[int, list[Candidate]] = {}

    def __getitem__(self, sentence: int) -> list[Candidate]:
        if sentence not in self._known:
            self._known[sentence] = list(self._forms(sentence))
        return self._known[sentence]

    def _forms(self, sentence: int) -> Iterator[Candidate]:
        job, index = self._job, int(self._concepts.sentences[sentence])
        whole, stems = job.corpus.text(index), self._concepts.stems_in(sentence)

        def form(text: str, cuts: tuple[Span, ...], stems: np.ndarray) -> Candidate:
            flaws = int(faults(text, job.corpus.language))
            cost = job.budget.cost(text)
            return Candidate(sentence, Pick(index, cuts), stems, cost, count_words(text), flaws)

        if job.trim:
            from compend.text.trimming import apply_cuts, short_forms

            for cuts in short_forms(whole):
                yield form(apply_cuts(whole, cuts), cuts, _without(whole, cuts, stems))
        yield form(whole, (), stems)


def _without(text: str, cuts: tuple[Span, ...], stems: np.ndarray) -> np.ndarray:
    kept = np.ones(len(stems), bool)
    for start, end in cuts:
        first = len(tokenize(text[:start]))
        kept[first : first + len(tokenize(text[start:end]))] = False
    return stems[kept]
