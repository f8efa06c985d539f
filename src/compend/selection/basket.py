"""The greedy loop that selectors share: take the best sentence that still fits."""

from collections.abc import Iterator

import numpy as np

from compend.job import Job, Pick, Selection
from compend.similarity.operator import Similarity


class Basket:
    """A summary being filled. It keeps the budget, and never takes a sentence twice.

    Sentences outside `preferred` are taken only when no preferred one is left, or when the
    summary would otherwise be empty. With `job.trim`, each is taken in its shortest form.
    """

    def __init__(self, job: Job, preferred: np.ndarray | None = None) -> None:
        self.picks: list[Pick] = []
        self._job = job
        self._costs = job.budget.costs(job.corpus)
        self._room = job.budget.capacity
        self._unused = np.ones(len(job.corpus), bool)
        self._preferred = self._unused.copy() if preferred is None else preferred

    def take_best(self, scores: np.ndarray) -> int | None:
        """Add the best sentence that fits and return its index; None when there is none."""
        fitting = self._unused & self._may_fit(self._costs)
        while True:
            pool = fitting & self._preferred
            if not pool.any() and not self._holds_out():
                pool = fitting
            indices = np.flatnonzero(pool)
            if not len(indices):
                return None
            best = int(indices[np.argmax(scores[indices])])
            if self._add(best):
                self._unused &= self._job.corpus.identity != self._job.corpus.identity[best]
                return best
            fitting[best] = False

    def fill(self, scores: np.ndarray) -> Iterator[int]:
        """Take sentences until none fits. The caller may change `scores` in place meanwhile."""
        while (index := self.take_best(scores)) is not None:
            yield index

    def _holds_out(self) -> bool:
        """Whether to leave room unused rather than pad it with lesser sentences."""
        return bool(self.picks) and bool((self._unused & self._preferred).any())

    def _may_fit(self, costs: np.ndarray) -> np.ndarray | bool:
        if self._room <= 0 or self._job.budget.cut_last:
            return self._room > 0
        # Trimming seldom halves a sentence, so longer ones are not worth trying.
        return costs <= self._room * (2 if self._job.trim else 1)

    def _add(self, index: int) -> bool:
        pick, cost = Pick(index), int(self._costs[index])
        if self._job.trim:
            from compend.text.trimming import apply_cuts, short_forms

            text = self._job.corpus.text(index)
            if forms := short_forms(text):
                pick = Pick(index, forms[0])
                cost = self._job.budget.cost(apply_cuts(text, forms[0]))
        if cost > self._room and not self._job.budget.cut_last:
            return False
        self.picks.append(pick)
        self._room -= cost
        return True


def worth_choosing(job: Job, similarity: Similarity, min_words: int) -> np.ndarray:
    """The sentences that a selector prefers: those compared, and long enough to say something."""
    return similarity.members & (job.corpus.words >= min_words)


def by_score(job: Job, scores: np.ndarray, preferred: np.ndarray | None = None) -> Selection:
    """Fill the budget from a fixed ranking."""
    basket = Basket(job, preferred)
    for _ in basket.fill(scores):
        pass
    return Selection(basket.picks, scores)
