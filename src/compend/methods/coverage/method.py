"""coverage: the stages put together."""

from typing import Annotated

import numpy as np

from compend.job import Job, Selection
from compend.methods.coverage import preferences, priors, standards
from compend.methods.coverage.candidates import Candidate
from compend.methods.coverage.concepts import Concepts
from compend.methods.coverage.draft import Draft, Plan
from compend.methods.coverage.model import PART, predictor_of
from compend.methods.coverage.salience import MOST_SENTENCES, Salience, assess
from compend.models.store import shipped_model
from compend.parameters import Between, Weight
from compend.selection.beam import gains
from compend.selection.ordering import opener_first

Breadth = Annotated[int, Between(1, 500)]


def coverage(
    job: Job, *, pair_weight: Weight = 2.5, beam: Breadth = 30, candidates: Breadth = 100
) -> Selection:
    """Choose the sentences that cover most of what a person's summary would say.

    The objective is that of ICSISumm (Gillick & Favre 2009), with two departures: a network
    predicts the weight of each stem and stem pair, where ICSISumm counts documents, and a beam
    search under rules for reading takes the place of the integer program.
    """
    predictor = predictor_of(job.model(PART) or shipped_model(PART))
    words = _budget_in_words(job)
    salience = assess(job, max(MOST_SENTENCES, int(4 * words / job.corpus.words.mean())))
    concepts = Concepts(job.corpus, salience.sentences)
    chances = predictor.chances(job, concepts, salience, words)
    chances = priors.with_query(chances, concepts, salience)
    chances[:, 0] += (1 - chances[:, 0]) * priors.retold(job.corpus, concepts, salience, words)
    chances[len(concepts.stems) :] *= pair_weight
    worth = np.pad(chances.cumsum(axis=1), ((0, 0), (1, 0)))
    counts = concepts.count(concepts.stems.group_of, np.diff(concepts.offsets))
    quality = preferences.steering(salience) * preferences.clarity(job.corpus, concepts, words)
    values = gains(counts, worth, np.zeros(len(concepts), np.int64)) * quality
    opening = preferences.opening(job.corpus, salience, values)
    plan = Plan(worth, counts, quality, values, opening, words, beam, candidates)
    draft = Draft(job, concepts, plan)
    draft.write()

    scores = _scores(job, salience, values)
    ranked = sorted(draft.chosen, key=lambda candidate: -scores[candidate.pick.index])
    picks = [candidate.pick for candidate in ranked]
    order = opener_first(job.corpus, picks, _openers(job, ranked, plan))
    if job.budget.cut_last or not picks:
        draft.overfill()
    last = [candidate.pick for candidate in draft.chosen[len(picks) :]]
    return Selection([*picks, *last], scores, [*order, *last])


def _budget_in_words(job: Job) -> float:
    corpus, budget = job.corpus, job.budget
    if budget.unit == "words":
        return budget.limit
    sample = np.unique(np.linspace(0, len(corpus) - 1, 40).astype(int))
    cost = sum(budget.cost(corpus.text(index)) for index in sample)
    return budget.limit * corpus.words[sample].sum() / cost


def _openers(job: Job, chosen: list[Candidate], plan: Plan) -> list[int]:
    """The chosen sentences that could open the summary, the best first: one a document at most."""
    by_document: dict[int, Candidate] = {}
    for candidate in sorted(chosen, key=lambda candidate: candidate.sentence):
        by_document.setdefault(job.corpus.document[candidate.pick.index], candidate)
    if not by_document:
        return []
    sentences, picks, *_, faults = zip(*by_document.values(), strict=True)
    strength = plan.opening[list(sentences)]
    fit = standards.fit_to_open(strength, (np.array(faults) & standards.POOR_OPENER) > 0)
    return [picks[number].index for number in np.argsort(-strength, kind="stable") if fit[number]]


def _scores(job: Job, salience: Salience, values: np.ndarray) -> np.ndarray:
    """Weight covered for length. Sentences that the network did not read score 0."""
    scores = np.zeros(len(job.corpus))
    scores[salience.sentences] = values / (job.corpus.words[salience.sentences] + 10)
    return scores
