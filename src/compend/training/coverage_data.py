"""Training examples for `coverage`: each cluster, as the different inputs that users bring."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from compend.budget import Budget
from compend.job import Job
from compend.methods.coverage import network
from compend.methods.coverage.concepts import Concepts
from compend.methods.coverage.features import Features, describe
from compend.methods.coverage.salience import MOST_SENTENCES, assess
from compend.text.corpus import Corpus
from compend.text.sentences import split_sentences
from compend.text.vocabulary import index_tokens
from compend.types import Cluster


@dataclass(frozen=True)
class Example:
    features: Features
    wires: dict[str, Any]
    stems: list[str]
    targets: np.ndarray
    """Concepts × uses: the share of references that hold the concept that many times."""
    reference_words: float
    language: str


def views(cluster: Cluster, language: str, generator: np.random.Generator) -> Iterator[Cluster]:
    """The cluster whole; without dates, titles or query; and as a few of its documents."""
    yield cluster
    bare = tuple(replace(document, date=None, title=None) for document in cluster.documents)
    if bare != cluster.documents or cluster.query:
        yield replace(cluster, documents=bare, query=None)
    if len(bare) >= 6:
        for least, most in ((1, 3), (3, len(bare) * 2 // 3)):
            kept = generator.permutation(len(bare))[: generator.integers(least, most + 1)]
            yield replace(cluster, documents=tuple(bare[index] for index in kept))
        # Without a short report, only abstracts would show what one short document is like.
        report = bare[generator.integers(len(bare))]
        spans = split_sentences(report.text, language)[: generator.integers(4, 12)]
        head = report.text[: max((end for _, end in spans), default=0)]
        yield replace(cluster, documents=(replace(report, text=head),))


def example_of(cluster: Cluster, language: str) -> Example | None:
    """None where the documents or the references have no words."""
    corpus = Corpus(cluster.documents, language)
    references = index_tokens(cluster.references, language)
    if not len(corpus.tokens.ids) or not len(references.ids):
        return None
    job = Job(corpus, Budget.choose(), query=cluster.query or None)
    salience = assess(job, MOST_SENTENCES)
    concepts = Concepts(corpus, salience.sentences)
    stems = [corpus.tokens.stems[stem] for stem in concepts.stems.keys]
    number = {stem: index for index, stem in enumerate(stems)}
    known = np.array([number.get(stem, -1) for stem in references.stems])
    counts = concepts.count(known[references.stem_of[references.ids]], np.diff(references.offsets))
    held = counts.toarray()[:, :, None] > np.arange(network.USES)
    return Example(
        features=describe(job, concepts, salience),
        wires=network.wiring(concepts),
        stems=stems,
        targets=held.mean(axis=0, dtype=np.float32),
        reference_words=float(references.words.mean()),
        language=language,
    )
