"""Cosines from encoders that take whole sentences: a transformer, or the user's own."""

import numpy as np

from compend.encoders.transformer import MINILM, load_transformer
from compend.errors import UsageError
from compend.job import Encoder, Job
from compend.parameters import Cap, Power
from compend.similarity.operator import Dense
from compend.similarity.pairwise import embedded


def minilm(job: Job, *, model: str = MINILM, power: Power = 4.0, cap: Cap = 1000) -> Dense:
    """Cosines of a sentence transformer's vectors. `model` is a hub name or a folder."""
    if not model:
        raise UsageError(f"minilm.model is empty; give a folder, or a hub name such as {MINILM}")
    if model == MINILM:
        job.require_english("minilm")
    transformer = load_transformer(model)
    return embedded(job, "minilm", cap, power, lambda indices: _encode(job, transformer, indices))


def encoder(job: Job, *, power: Power = 4.0, cap: Cap = 2000) -> Dense:
    """Cosines of the vectors from the object that a library user passed as `encoder=`."""
    own = job.encoder
    # A str has an `encode` too.
    if own is None or isinstance(own, str) or not callable(getattr(own, "encode", None)):
        raise UsageError(
            "the similarity 'encoder' needs compend.summarize(..., encoder=OBJECT), where "
            "OBJECT.encode(sentences) gives vectors; for a model's name or folder use minilm"
        )
    return embedded(job, "encoder", cap, power, lambda indices: _encode(job, own, indices))


def _encode(job: Job, model: Encoder, indices: np.ndarray) -> np.ndarray:
    result = model.encode([job.corpus.text(index) for index in indices])
    wanted = f"the encoder must give one vector of finite numbers for each of {len(indices)} texts"
    try:
        vectors = np.asarray(result, np.float64)
    except (TypeError, ValueError, RuntimeError) as error:
        raise UsageError(
            f"{wanted}, but its {type(result).__name__} is not an array; return a NumPy array"
        ) from error
    if vectors.ndim != 2 or len(vectors) != len(indices) or not vectors.size:
        raise UsageError(f"{wanted}, but gave the shape {list(vectors.shape)}")
    if not np.isfinite(vectors).all():
        raise UsageError(f"{wanted}, but gave NaN or infinity")
    return vectors
