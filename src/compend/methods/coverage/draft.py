"""A summary being written, in rounds: shortlist the best candidates, then search among them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from scipy import sparse

from compend.job import Job
from compend.methods.coverage import standards
from compend.methods.coverage.candidates import Candidate, Candidates
from compend.methods.coverage.concepts import Concepts
from compend.methods.coverage.standards import Standard, fit_to_open
from compend.selection import beam
from compend.similarity.vsm import tfidf_cosine

ROUND_WORDS = 320
"""More room than this is filled a few sentences at a time, which keeps long summaries linear."""
ROUND_SENTENCES = 16
SENTENCE_WORDS = 20
"""Under a budget of sentences, what one costs beyond its words; else the longest would win."""
SPARE_WORDS = 25
"""Less room than this is left empty rather than filled with lesser sentences."""
OPENERS = 10
_RESCORED = 800
_UNLIMITED = 2**40


@dataclass(frozen=True)
class Plan:
    """What the search is to cover, and how hard it looks."""

    worth: np.ndarray
    """Concepts × (uses + 1), as in `beam.Covering`."""
    counts: sparse.csr_array
    """Sentences × concepts."""
    quality: np.ndarray
    """For each sentence, a factor on its gain."""
    values: np.ndarray
    """What each sentence would be worth as the whole summary."""
    opening: np.ndarray
    """How well each sentence would open the summary."""
    words: float
    """About how many words the budget allows."""
    width: int
    shortlist: int


class Draft:
    def __init__(self, job: Job, concepts: Concepts, plan: Plan) -> None:
        self.chosen: list[Candidate] = []
        self._job, self._concepts, self._plan = job, concepts, plan
        self._candidates = Candidates(job, concepts)
        self._used = np.zeros(len(concepts), np.int64)
        self._room = job.budget.capacity
        self._by_sentences = job.budget.unit == "sentences"
        self._words = job.corpus.words[concepts.sentences]
        self._overhead = SENTENCE_WORDS if self._by_sentences else 0
        self._identity = job.corpus.identity[concepts.sentences]
        self._open = np.ones(len(self._words), bool)
        self._eligible = self._open.copy()
        """Open sentences that have not yet failed the present standard."""
        self._indices: set[int] = set()
        self._promise = plan.values / (self._words + self._overhead)

    def write(self) -> None:
        """Fill the budget, lowering the standard only where the summary would fall short."""
        self._fill(standards.WELL_FORMED)
        for standard, least_room in (
            (standards.SHORT, 0),
            (standards.SAYS_SOMETHING, self._job.budget.capacity / 2),
        ):
            if self._falls_short() or (self._has_room() and self._room > least_room):
                self._fill(standard)
        for standard in (standards.ON_SUBJECT, standards.ANYTHING):
            if self._falls_short():
                self._fill(standard)

    def overfill(self) -> None:
        """Add the best sentences whatever their length, until the last one has to be cut."""
        for standard in (standards.WELL_FORMED, standards.ANYTHING):
            self._eligible = self._open.copy()
            while self._room > 0 and (best := self._round(standard, _UNLIMITED, steps=1)):
                self._add(best[0])

    def _falls_short(self) -> bool:
        return self._room > 0 and (self._by_sentences or not self.chosen)

    def _has_room(self) -> bool:
        return self._room_in_words() >= min(SPARE_WORDS, self._words[self._open].sum())

    def _room_in_words(self) -> float:
        return self._plan.words * self._room / self._job.budget.capacity

    def _fill(self, standard: Standard) -> None:
        self._eligible = self._open.copy()
        while self._room > 0:
            stepwise = self._by_sentences or self._room_in_words() > ROUND_WORDS
            steps = min(self._room, ROUND_SENTENCES) if stepwise else None
            # Sentences that wait for their context would clog every shortlist but the first.
            found = [] if self.chosen else self._round(standard, self._room, steps, in_pairs=True)
            found = found or self._round(standard, self._room, steps)
            for candidate in found:
                self._add(candidate)
            if not found or not (self._falls_short() or self._has_room()):
                return

    def _add(self, candidate: Candidate) -> None:
        self.chosen.append(candidate)
        self._room -= candidate.cost
        self._indices.add(candidate.pick.index)
        self._open &= self._identity != self._identity[candidate.sentence]
        # The next sentence may have been waiting for this one.
        self._eligible[candidate.sentence + 1 : candidate.sentence + 2] = True
        self._eligible &= self._open

    def _round(
        self, standard: Standard, room: int, steps: int | None, in_pairs: bool = False
    ) -> list[Candidate]:
        shortlist = self._shortlist(standard, room, in_pairs)
        if not shortlist:
            return []
        problem = self._problem(shortlist, standard)
        # A wide beam pays where a few sentences must fit together; a long summary has slack.
        width = max(1, round(self._plan.width * min(1, (150 / self._plan.words) ** 1.5)))
        found = beam.search(problem, room, width, steps)
        if found:
            added = problem.counts[found]
            np.add.at(self._used, added.indices, added.data)
            touched = added.indices
            self._used[touched] = np.minimum(self._used[touched], self._plan.worth.shape[1] - 1)
        return [shortlist[number] for number in found]

    def _shortlist(self, standard: Standard, room: int, in_pairs: bool) -> list[Candidate]:
        """The forms of the most promising sentences that fit and meet the standard.

        With `in_pairs`, also those that need their context, for the search to choose together.
        """
        # A review's point takes five words, and its summary may have only twenty.
        least_words = min(standard.least_words, self._plan.words // 5)
        seen: set[int] = set()

        def acceptable(sentences: Iterable[int], opening: bool) -> Iterator[list[Candidate]]:
            for sentence in sentences:
                if self._identity[sentence] in seen:
                    continue
                in_context = in_pairs or self._is_introduced(sentence)
                barred = standard.barred | (0 if in_context else standard.needs_context)
                forms = [
                    form
                    for form in self._candidates[sentence]
                    if form.cost <= room and form.words >= least_words and not form.faults & barred
                ]
                if not forms:
                    self._eligible[sentence] = False
                elif not opening or any(not form.faults & standards.POOR_OPENER for form in forms):
                    seen.add(self._identity[sentence])
                    yield forms

        groups = [] if self.chosen else [*islice(acceptable(self._by_opening(), True), OPENERS)]
        promising = acceptable(self._by_promise(standard, least_words), False)
        groups += islice(promising, self._plan.shortlist)
        return [form for forms in groups for form in forms]

    def _by_opening(self) -> list[int]:
        leads = np.flatnonzero(self._plan.opening)
        return leads[np.lexsort((-self._promise[leads], -self._plan.opening[leads]))].tolist()

    def _by_promise(self, standard: Standard, least_words: float) -> Iterator[int]:
        """Open sentences by their gain for their length, repeats of the summary left out.

        Gains only fall, so only the most promising need scoring again.
        """
        remaining = np.flatnonzero(self._eligible & (self._words >= least_words))
        while len(remaining):
            if len(remaining) > _RESCORED:
                remaining = remaining[np.argpartition(-self._promise[remaining], _RESCORED)]
            best, remaining = np.sort(remaining[:_RESCORED]), remaining[_RESCORED:]
            if self.chosen:
                gains = beam.gains(self._plan.counts[best], self._plan.worth, self._used)
                lengths = self._words[best] + self._overhead
                self._promise[best] = gains * self._plan.quality[best] / lengths
            best = best[np.argsort(-self._promise[best], kind="stable")]
            for first in range(0, len(best), 2 * self._plan.shortlist):
                batch = best[first : first + 2 * self._plan.shortlist]
                if self.chosen:
                    self._eligible[batch[self._repeats(batch, standard)]] = False
                yield from batch[self._eligible[batch]].tolist()

    def _is_introduced(self, sentence: int) -> bool:
        """Whether the sentence before it in its document is in the summary."""
        index = self._concepts.sentences[sentence]
        return bool(index - 1 in self._indices and self._job.corpus.position[index] > 0)

    def _repeats(self, sentences: np.ndarray, standard: Standard) -> np.ndarray:
        similarity, chosen = tfidf_cosine(self._job.corpus), np.array([*self._indices])
        indices = self._concepts.sentences[sentences]
        return similarity.close_pairs(indices, chosen, standard.repeat_cosine)[0]

    def _problem(self, shortlist: list[Candidate], standard: Standard) -> beam.Covering:
        sentences, _, stems, costs, words, faults = zip(*shortlist, strict=True)
        local = np.array(sentences)
        indices = self._concepts.sentences[local]
        alike = tfidf_cosine(self._job.corpus).block(indices) > standard.repeat_cosine
        conflicts = alike | (local[:, None] == local)
        poor = (np.array(faults) & standards.POOR_OPENER) > 0
        document = self._job.corpus.document[indices]
        follows = self._job.corpus.position[indices] > 0
        introduced = np.array([*map(self._is_introduced, sentences)])
        needs = ((np.array(faults) & standard.needs_context) > 0) & ~introduced
        if self.chosen:
            openers, before_opener = np.ones(len(local), bool), np.zeros_like(conflicts)
        else:
            openers = fit_to_open(self._plan.opening[local], poor)
            before_opener = (document[:, None] == document) & (indices[:, None] > indices) & poor
        return beam.Covering(
            counts=self._concepts.count(np.concatenate(stems), np.array([*map(len, stems)])),
            worth=self._plan.worth,
            used=self._used,
            quality=self._plan.quality[local] * [*map(standards.blemish, faults)],
            costs=np.array(costs),
            lengths=np.array(words) + self._overhead,
            conflicts=conflicts,
            needs=needs,
            enables=(indices[:, None] + 1 == indices) & follows,
            openers=openers,
            barred_by_opener=before_opener,
        )
