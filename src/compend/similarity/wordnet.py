"""How many of their words two sentences can pair off by meaning."""

from itertools import pairwise as neighbours
from typing import Annotated

import numpy as np
from scipy import sparse

from compend.encoders.lesk import Word, disambiguate
from compend.encoders.wordnet import Sense, WordNet, find_wordnet
from compend.job import Job
from compend.parameters import Between, Cap, Power
from compend.similarity.operator import Dense
from compend.similarity.pairwise import pairwise
from compend.similarity.terms import content_forms, dice, presence
from compend.text.corpus import Corpus
from compend.text.tagging import lemmatize, tag_words
from compend.text.vocabulary import integers

MOST_WORDS = 64
"""Content words compared in a sentence, since matching takes time with their cube."""

_PART_OF_TAG = {"VB": "v", "JJ": "a", "RB": "r"}

Concept = tuple[str, Sense | None]
"""A lemma in one sense."""


def wordnet(
    job: Job,
    *,
    threshold: Annotated[float, Between(0.25, 1)] = 0.5,
    folder: str = "",
    power: Power = 1.0,
    cap: Cap = 1000,
) -> Dense:
    """Daiya et al. 2018, section 3.3.2: Lesk, path similarity, Hungarian matching and Dice.

    Path similarity is 1 / (1 + edges) and Dice has its factor 2, both unlike the printed formulas.
    Departures: pairs of words under `threshold` are dropped before the matching, not after; a
    lemma counts once in a sentence; and it always matches itself, so names count too.
    """
    job.require_english("wordnet")
    database = find_wordnet(folder)

    def measure(indices: np.ndarray) -> np.ndarray:
        concepts, sentences = _concepts(job.corpus, indices, database)
        likeness = path_similarities(database, concepts, int(1 / threshold - 1 + 1e-9))
        return dice(matched_words(sentences, likeness)) ** power

    return pairwise(job, "wordnet", cap, measure)


def _concepts(
    corpus: Corpus, indices: np.ndarray, database: WordNet
) -> tuple[list[Concept], sparse.csr_array]:
    """The concepts that the sentences use, and a matrix of sentences × concepts."""
    sentences = content_forms(corpus, indices, MOST_WORDS)
    used, tokens = np.unique(np.concatenate(sentences), return_inverse=True)
    forms = [corpus.tokens.forms[form] for form in used]
    parts = [_PART_OF_TAG.get(tag[:2], "n") for tag in tag_words(forms)]
    numbers: dict[Word, int] = {}
    word_of = integers(
        numbers.setdefault(word, len(numbers)) for word in zip(lemmatize(forms), parts, strict=True)
    )
    words = list(numbers)
    rows = np.repeat(np.arange(len(indices)), integers(map(len, sentences)))
    uses = presence(rows, word_of[tokens], (len(indices), len(words)))
    concepts: dict[Concept, int] = {}
    columns = integers(
        concepts.setdefault((words[word][0], sense), len(concepts))
        for word, sense in zip(uses.indices, disambiguate(database, words, uses), strict=True)
    )
    shape = (len(indices), len(concepts))
    return list(concepts), sparse.csr_array((uses.data, columns, uses.indptr), shape)


def path_similarities(
    database: WordNet, concepts: list[Concept], most_edges: int
) -> sparse.csr_array:
    """1 / (1 + edges through a common hypernym) for concepts at most `most_edges` apart."""
    nodes: dict[Sense | str, int] = {}
    # A lemma stands beside its sense as a node, which puts its senses 0 edges apart.
    reached = [
        (row, nodes.setdefault(lemma, len(nodes)), 0) for row, (lemma, _) in enumerate(concepts)
    ]
    for row, (_, sense) in enumerate(concepts):
        level = [sense] if sense else []
        for edges in range(most_edges + 1):
            reached += [(row, nodes.setdefault(node, len(nodes)), edges) for node in level]
            level = [above for node in level for above in database.synset(node).hypernyms]
    rows, columns, heights = np.array(reached, int).reshape(-1, 3).T
    ancestors = [
        presence(rows[heights == edges], columns[heights == edges], (len(concepts), len(nodes)))
        for edges in range(most_edges + 1)
    ]
    likeness = sparse.csr_array((len(concepts), len(concepts)), dtype=np.float32)
    for up, first in enumerate(ancestors):
        for down, second in enumerate(ancestors[: most_edges + 1 - up]):
            likeness = likeness.maximum((first @ second.T).sign() / (1 + up + down))
    return likeness


def matched_words(sentences: sparse.csr_array, likeness: sparse.csr_array) -> np.ndarray:
    """For each pair of sentences, the size of the heaviest matching of their concepts.

    Where no word has two partners, every link is in the matching. Sparse products settle those
    pairs, and the Hungarian method is left the few others.
    """
    partners = sentences @ likeness.sign()
    links = (partners @ sentences.T).toarray()
    linked_words = (partners.sign() @ sentences.T).toarray()
    matched = np.minimum(linked_words, linked_words.T).astype(np.float64)
    contested = np.triu((matched > 1) & (links > matched), 1)
    # With one side's words linked once each, each linked word of the other gets a partner.
    contested &= links > np.maximum(linked_words, linked_words.T)
    if contested.any():
        from scipy.optimize import linear_sum_assignment

        own = [sentences.indices[start:end] for start, end in neighbours(sentences.indptr)]
        for first in np.flatnonzero(contested.any(axis=1)):
            weights = likeness[own[first]].toarray().astype(np.float64)
            # Of two matchings that weigh the same, this makes the larger win.
            weights[weights > 0] += 1e-4
            for second in np.flatnonzero(contested[first]):
                table = weights[:, own[second]]
                size = np.count_nonzero(table[linear_sum_assignment(table, maximize=True)])
                matched[first, second] = matched[second, first] = size
    return matched
