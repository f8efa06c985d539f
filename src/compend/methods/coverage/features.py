"""What the network is told about an input. No feature names a word.

Model files depend on the meaning and order of these columns: a change needs a new
`network.LAYOUT`, and a way to read the old one.
"""

from dataclasses import dataclass

import numpy as np

from compend.job import Job
from compend.methods.coverage.concepts import Concepts, Occurrences
from compend.methods.coverage.salience import Salience, relative
from compend.similarity.query import query_stems
from compend.text import vocabulary
from compend.text.corpus import Corpus


@dataclass(frozen=True)
class Features:
    """One row for the input as a whole, and for each sentence, token, stem and pair."""

    shape: np.ndarray
    sentences: np.ndarray
    tokens: np.ndarray
    stems: np.ndarray
    pairs: np.ndarray


def describe(job: Job, concepts: Concepts, salience: Salience) -> Features:
    return _Describer(job, concepts, salience).features()


class _Describer:
    def __init__(self, job: Job, concepts: Concepts, salience: Salience) -> None:
        corpus, chosen = job.corpus, concepts.sentences
        self.job, self.corpus, self.concepts, self.salience = job, corpus, concepts, salience
        self.lengths = np.diff(concepts.offsets)
        self.document = corpus.document[chosen]
        self.documents = int(np.count_nonzero(np.diff(self.document))) + 1
        self.position = corpus.position[chosen]
        self.depth = self.position / corpus.sizes[self.document]
        self.dated, lateness = _lateness(corpus)
        self.lateness = lateness[self.document]
        self.place = np.arange(len(concepts.forms)) - concepts.offsets[concepts.sentence_of]
        self.quoted = self._between(vocabulary.OPENS_QUOTE, vocabulary.CLOSES_QUOTE)
        self.asked = query_stems(job)[concepts.stems.keys] & (salience.query is not None)

    def features(self) -> Features:
        concepts = self.concepts
        standing = self._standing()
        stems, stem_reach = self._spread(concepts.stems, standing)
        pairs, pair_reach = self._spread(concepts.pairs, standing)
        # A token that ends its sentence starts no pair, and reads the appended 0.
        token_reach = stem_reach[concepts.stems.group_of]
        onward_reach = np.append(pair_reach, 0)[concepts.pairs.group_of]
        tokens = self._tokens(onward_reach)
        return Features(
            shape=self._shape(),
            sentences=self._sentences(standing, token_reach, onward_reach),
            tokens=tokens,
            stems=np.hstack([stems, self._stems()]),
            pairs=np.hstack([pairs, self._pairs()]),
        )

    def _shape(self) -> np.ndarray:
        sentences, tokens = len(self.lengths), len(self.concepts.stop)
        return _columns(
            [self.documents == 1],
            [np.log(min(self.documents, 100)) / 2],
            [np.log(min(sentences / self.documents, 500)) / 3],
            [np.log(min(tokens, 20_000) / 3000) / 2],
            [np.log(np.clip(tokens / sentences, 8, 35) / 20)],
            [self.dated],
            [self.salience.query is not None],
            [self.salience.titled.any()],
        )

    def _standing(self) -> np.ndarray:
        """For each sentence, the measures that its concepts are credited with."""
        salience = self.salience
        query = np.zeros(len(self.lengths)) if salience.query is None else salience.query
        return _columns(
            salience.prestige / salience.prestige.mean(),
            relative(salience.centrality),
            relative(salience.like_leads),
            relative(salience.like_titles),
            relative(query),
            1 / (1 + self.position),
            self.depth,
            self.lateness,
        )

    def _spread(self, groups: Occurrences, standing: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How often, how widely and how prominently each concept occurs; and its reach."""
        sentence = self.concepts.sentence_of[groups.tokens]
        document = self.document[sentence]
        debut = np.ones(len(sentence), bool)
        debut[1:] = document[1:] != document[:-1]
        debut[groups.starts] = True

        # From here on, one entry for each document that holds each concept.
        group, document = groups.group_of[groups.tokens[debut]], document[debut]
        position = self.position[sentence[debut]]

        def documents_where(condition: np.ndarray | None) -> np.ndarray:
            return np.bincount(group, condition, len(groups))

        def most(values: np.ndarray) -> np.ndarray:
            return (
                np.maximum.reduceat(values[sentence], groups.starts) if len(groups) else values[:0]
            )

        holders = documents_where(None)
        means = groups.mean @ standing.take(self.concepts.sentence_of, axis=0)
        log_count = np.log(groups.counts)
        spread = _columns(
            np.minimum(log_count, 6) / 2,
            np.log1p(groups.counts * (2000 / max(len(self.concepts.stop), 300))) / 2,
            groups.counts == 1,
            holders / self.documents,
            np.minimum(np.log(holders), 4) / 2,
            documents_where(position == 0) / self.documents,
            documents_where(position < 3) / self.documents,
            np.sqrt(documents_where(1 / (1 + position)) / self.documents),
            np.sqrt(documents_where(self.salience.relevance[document]) / self.documents),
            most(standing[:, 1]),
            most(standing[:, 4]),
            most(standing[:, 5]),
            most(-self.lateness),
            most(self.lateness),
        )
        reach = (holders - 1) / self.documents if self.documents > 1 else 1 - groups.counts**-0.5
        return np.hstack([spread, means]), reach

    def _stems(self) -> np.ndarray:
        stems = self.concepts.stems
        named = self.concepts.capital & (self.place > 0)
        means = stems.mean @ _columns(
            self.concepts.stop, named, self.concepts.digit, self.concepts.letters, self.quoted
        )
        content_counts = stems.counts * (means[:, 0] < 0.5)
        commoner = len(stems) - np.searchsorted(np.sort(content_counts), stems.counts, "right")
        others = _columns(
            np.minimum(stems.counts / max(content_counts.max(), 1), 2),
            1 - np.log1p(commoner) / 6,
            self.asked,
            np.sqrt(self.salience.titled[stems.keys]),
        )
        return np.hstack([means, others])

    def _pairs(self) -> np.ndarray:
        concepts = self.concepts
        counts, stem_counts = concepts.pairs.counts, concepts.stems.counts
        return _columns(
            counts / (stem_counts[concepts.first] + 1),
            counts / (stem_counts[concepts.second] + 1),
        )

    def _tokens(self, onward_reach: np.ndarray) -> np.ndarray:
        concepts = self.concepts
        return _columns(
            self.quoted,
            self._between(vocabulary.OPENS_BRACKET, vocabulary.CLOSES_BRACKET),
            (concepts.marks & vocabulary.PAUSE) > 0,
            (concepts.marks & vocabulary.JOINED) > 0,
            self.concepts.capital,
            self.place == 0,
            concepts.pairs.group_of < 0,
            self.place / self.lengths[concepts.sentence_of],
            np.log1p(self.place) / 3,
            *(np.roll(np.sqrt(onward_reach), shift) for shift in (-1, 0, 1, 2)),
        )

    def _sentences(
        self, standing: np.ndarray, token_reach: np.ndarray, onward_reach: np.ndarray
    ) -> np.ndarray:
        def mean(values: np.ndarray) -> np.ndarray:
            sums = np.bincount(self.concepts.sentence_of, values, len(self.lengths))
            return sums / np.maximum(self.lengths, 1)

        sizes = self.corpus.sizes[self.document]
        others = _columns(
            self.position == 0,
            self.position == 1,
            self.position == sizes - 1,
            np.log1p(np.minimum(self.position, 200)) / 3,
            np.log(np.minimum(sizes, 500)) / 3,
            np.log(np.clip(self.lengths, 1, 80) / 20),
            self.salience.relevance[self.document],
            mean(self.quoted),
            mean(self.concepts.capital),
            mean(self.concepts.digit),
            mean(token_reach * ~self.concepts.stop) * 3,
            mean(onward_reach > 0),
        )
        return np.hstack([standing, others])

    def _between(self, opening: int, closing: int) -> np.ndarray:
        """Whether each token stands after an opening mark of its sentence that is not closed."""
        concepts = self.concepts
        token = np.arange(len(concepts.marks))
        opened = np.maximum.accumulate(np.where(concepts.marks & opening, token, -1))
        closed = np.maximum.accumulate(np.where(np.roll(concepts.marks, 1) & closing, token, -1))
        return (opened >= closed) & (opened >= token - self.place)


def _lateness(corpus: Corpus) -> tuple[bool, np.ndarray]:
    """Whether dates tell the documents apart, and each one's from -1 (first) to 1 (last)."""
    days = [(document.date or "")[:10] for document in corpus.documents]
    known = sorted(set(days) - {""})
    if len(known) < 2:
        return False, np.zeros(len(days))
    lateness = dict(zip(known, np.linspace(-1, 1, len(known)), strict=True))
    return True, np.array([lateness.get(day, 0) for day in days])


def _columns(*columns: np.ndarray | list) -> np.ndarray:
    return np.array(columns, np.float32).T
