"""Paragraph vectors."""

from typing import Annotated, Literal

import numpy as np

from compend.errors import UnavailableError
from compend.job import Job
from compend.parameters import Between, Cap, Power, Seed
from compend.similarity.operator import Dense
from compend.similarity.pairwise import embedded
from compend.similarity.terms import content_forms

MOST_WORDS = 256


def pv(
    job: Job,
    *,
    model: Literal["dbow", "dm"] = "dbow",
    dimensions: Annotated[int, Between(2, 1000)] = 100,
    epochs: Annotated[int, Between(1, 1000)] = 30,
    seed: Seed = 0,
    power: Power = 2.0,
    cap: Cap = 2000,
) -> Dense:
    """Cosines of paragraph vectors (Le & Mikolov 2014) that gensim fits to the input's stems.

    Yin & Pei 2015, section 6.4, gives no settings. Vectors fitted to so little text all point
    one way, so their mean is taken off.
    """
    try:
        from gensim.models.doc2vec import Doc2Vec, TaggedDocument
    except ImportError as error:
        raise UnavailableError.for_extra("pv", "pv") from error

    def encode(indices: np.ndarray) -> np.ndarray:
        tokens = job.corpus.tokens
        sentences = [
            TaggedDocument([tokens.stems[stem] for stem in tokens.stem_of[forms]], [number])
            for number, forms in enumerate(content_forms(job.corpus, indices, MOST_WORDS))
        ]
        worded = np.array([bool(sentence.words) for sentence in sentences])
        if not worded.any():
            return np.zeros((len(indices), dimensions))
        # One worker, and no `infer_vector`, which hashes strings: every process gets the same.
        fitted = Doc2Vec(
            dm=int(model == "dm"),
            vector_size=dimensions,
            alpha=0.1,
            min_count=1,
            sample=0,
            seed=seed,
            workers=1,
        )
        fitted.build_vocab(sentences)
        # As one long epoch, because gensim starts threads for each.
        fitted.train(sentences * epochs, total_examples=len(sentences) * epochs, epochs=1)
        vectors = fitted.dv.vectors
        return (vectors - vectors[worded].mean(axis=0)) * worded[:, None]

    return embedded(job, "pv", cap, power, encode)
