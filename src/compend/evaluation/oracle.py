"""The best sentences that a search finds when it knows the references: a ceiling for methods."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from compend.evaluation.rouge import Scorer, count_grams
from compend.job import Job, Pick, Selection

BEAM = 30
CANDIDATES = 300
_WEIGHTS = {"rouge-1": 1, "rouge-2": 4}
"""ROUGE-2 is about a quarter of ROUGE-1, so these give the two an equal say."""


@dataclass(frozen=True, slots=True)
class _Draft:
    chosen: tuple[int, ...]
    counts: np.ndarray
    recall: float
    cost: int
    length: float


def oracle(job: Job, scorer: Scorer) -> Selection:
    """Beam search for the most ROUGE-1 and ROUGE-2 recall within the budget.

    A budget in sentences does not bound the length, so there it seeks the most F instead.
    """
    corpus = job.corpus
    tokens = [scorer.tokenizer.tokens(corpus.text(index)) for index in range(len(corpus))]
    columns, worth = _reference_grams(scorer)
    counts = _sentence_counts(tokens, columns)
    costs = job.budget.costs(corpus)
    recalls = _gains(counts, worth, np.zeros(len(columns), int))
    references = scorer.reference_grams("rouge-1")
    usual_length = max(sum(grams.total() for grams in references) / len(references), 1)
    lengths = np.array([len(own) for own in tokens]) / usual_length
    if job.budget.unit != "sentences":
        lengths[:] = 0

    distinct = np.unique(corpus.identity, return_index=True)[1]
    promise = recalls[distinct] / np.sqrt(corpus.words[distinct])
    kept = distinct[np.argsort(-promise, kind="stable")][: max(CANDIDATES, job.budget.capacity)]
    chosen = _search(job, counts[kept], worth, costs[kept], lengths[kept])
    return Selection([Pick(int(kept[index])) for index in chosen], recalls)


def _reference_grams(scorer: Scorer) -> tuple[dict[Hashable, int], np.ndarray]:
    """Each gram's column, and the recall that using it 0, 1, 2… times earns."""
    columns: dict[Hashable, int] = {}
    cells = []
    for metric, weight in _WEIGHTS.items():
        references = scorer.reference_grams(metric)
        total = sum(grams.total() for grams in references)
        for grams in references:
            for gram, count in grams.items():
                column = columns.setdefault(gram, len(columns))
                cells += [(column, use, weight / total) for use in range(1, count + 1)]
    worth = np.zeros((len(columns), 1 + max((use for _, use, _ in cells), default=0)))
    for column, use, share in cells:
        worth[column, use] += share
    return columns, worth.cumsum(axis=1)


def _sentence_counts(tokens: Sequence[list[str]], columns: dict[Hashable, int]) -> sparse.csr_array:
    cells = [
        (row, columns[gram], count)
        for row, own in enumerate(tokens)
        for metric in _WEIGHTS
        for gram, count in count_grams(own, metric).items()
        if gram in columns
    ]
    rows, grams, counts = np.array(cells, int).reshape(-1, 3).T
    return sparse.csr_array((counts, (rows, grams)), (len(tokens), len(columns)))


def _gains(sentences: sparse.csr_array, worth: np.ndarray, used: np.ndarray) -> np.ndarray:
    """The recall that each sentence adds to a summary with these counts of grams."""
    grams, most = sentences.indices, worth.shape[1] - 1
    before = np.minimum(used[grams], most)
    added = worth[grams, np.minimum(before + sentences.data, most)] - worth[grams, before]
    totals = np.concatenate([[0], added.cumsum()])
    return np.diff(totals[sentences.indptr])


def _search(
    job: Job, sentences: sparse.csr_array, worth: np.ndarray, costs: np.ndarray, lengths: np.ndarray
) -> tuple[int, ...]:
    capacity = job.budget.capacity
    best = _Draft((), np.zeros(sentences.shape[1], int), 0, 0, 0)
    beam = [best]
    while True:
        recall = np.array([draft.recall + _gains(sentences, worth, draft.counts) for draft in beam])
        cost = np.array([draft.cost + costs for draft in beam])
        length = np.array([draft.length + lengths for draft in beam])
        value = np.where(cost <= capacity, recall / (1 + length), -np.inf)
        for row, draft in enumerate(beam):
            value[row, list(draft.chosen)] = -np.inf
        # The draft that is best as it stands, then those with most promise for their cost.
        ranking = np.argsort(-value / cost**0.7, axis=None, kind="stable")
        grown: dict[frozenset[int], _Draft] = {}
        for cell in (value.argmax(), *ranking[: 4 * BEAM]):
            row, index = at = divmod(int(cell), len(costs))
            chosen = (*beam[row].chosen, index)
            if np.isfinite(value[at]) and len(grown) < BEAM and frozenset(chosen) not in grown:
                counts = beam[row].counts.copy()
                own = slice(*sentences.indptr[index : index + 2])
                counts[sentences.indices[own]] += sentences.data[own]
                grown[frozenset(chosen)] = _Draft(chosen, counts, recall[at], cost[at], length[at])
        if not grown:
            return best.chosen
        beam = list(grown.values())
        if job.budget.unit == "sentences" or beam[0].recall > best.recall:
            best = beam[0]
