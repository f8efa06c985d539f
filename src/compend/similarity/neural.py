"""Similarities that are cosines of sentence vectors from the shipped models, or the user's."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated

import numpy as np

from compend.encoders.cnnlm import load_cnnlm
from compend.encoders.glove import mean_vectors, sif_vectors
from compend.encoders.infersent import InferSent
from compend.encoders.word_vectors import WordVectors, shipped_vectors, stored_vectors
from compend.errors import UsageError
from compend.job import Job
from compend.models.store import shipped_model
from compend.parameters import Between, Cap, Power
from compend.similarity.operator import Dense
from compend.similarity.pairwise import embedded


def cnnlm(job: Job, *, power: Power = 1.5, whiten: bool = True, cap: Cap = 3000) -> Dense:
    """Cosine of CNNLM's sentence vectors (Yin & Pei 2015, section 3).

    The paper's is `power=1, whiten=false`.
    """
    encoder = load_cnnlm(job.model("cnnlm") or shipped_model("cnnlm"))
    return _cosines(job, "cnnlm", cap, power, encoder.encode_whitened if whiten else encoder.encode)


def glove(job: Job, *, power: Power = 12.0, lemmas: bool = False, cap: Cap = 3000) -> Dense:
    """Cosine of mean word vectors (Daiya et al. 2018, section 3.3.3).

    The paper's is `power=1, lemmas=true`.
    """
    table = _given_vectors(job) or shipped_vectors()
    return _cosines(job, "glove", cap, power, partial(mean_vectors, table=table, lemmas=lemmas))


def sif(
    job: Job,
    *,
    power: Power = 5.0,
    smoothing: Annotated[float, Between(1e-6, 1)] = 0.001,
    lemmas: bool = False,
    cap: Cap = 3000,
) -> Dense:
    """Cosine of word vectors weighted by smooth inverse frequency (Arora et al. 2017)."""
    table = _given_vectors(job) or shipped_vectors()
    encode = partial(sif_vectors, table=table, smoothing=smoothing, lemmas=lemmas)
    return _cosines(job, "sif", cap, power, encode)


def infersent(job: Job, *, power: Power = 16.0, cap: Cap = 2000) -> Dense:
    """Cosine of InferSent's vectors (Daiya et al. 2018, section 3.3.4, where `power` is 1)."""
    model = job.model("infersent") or shipped_model("infersent")
    is_published = model.entry("published", bool)
    encoder = InferSent(model, _given_vectors(job) if is_published else None)
    return _cosines(job, "infersent", cap, power, encoder.encode)


def _cosines(
    job: Job, part: str, cap: int, power: float, encode: Callable[[Sequence[str]], np.ndarray]
) -> Dense:
    # Word vectors that the user gave may be of any language.
    if part not in ("glove", "sif") or job.vectors is None:
        job.require_english(part)
    return embedded(job, part, cap, power, lambda rows: encode([job.corpus.text(i) for i in rows]))


def _given_vectors(job: Job) -> WordVectors | None:
    model = job.model("vectors")
    if job.vectors is None:
        return stored_vectors(model) if model else None
    if model:
        raise UsageError(f"{model.path} and {job.vectors} are both word vectors; give one")
    from compend.encoders.word_vectors_file import read_vectors

    return read_vectors(job.vectors)
