"""A trained `coverage` network, and the weights that it gives an input's concepts."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from compend.job import Job
from compend.methods.coverage import network
from compend.methods.coverage.concepts import Concepts
from compend.methods.coverage.features import describe
from compend.methods.coverage.salience import Salience
from compend.models.store import Model

PART = "coverage"


@dataclass(frozen=True)
class Predictor:
    weights: Mapping[str, np.ndarray]
    vocabulary: Mapping[str, int]
    language: str
    """The language of `vocabulary`. Text in any other is read by its features alone."""

    def chances(self, job: Job, concepts: Concepts, salience: Salience, words: float) -> np.ndarray:
        """Concepts × uses: how likely a person's summary of `words` is to use each so often."""
        stems = job.corpus.tokens.stems
        rows = network.word_rows(
            [stems[stem] for stem in concepts.stems.keys.tolist()],
            self.vocabulary if job.corpus.language == self.language else {},
        )
        inputs = network.inputs_of(describe(job, concepts, salience), rows)
        logits = network.forward(self.weights, inputs, network.wiring(concepts), _take)
        odds = np.exp(np.clip(np.concatenate(logits) + network.length_offset(words), -30, 30))
        # The search relies on diminishing returns.
        return np.minimum.accumulate(odds / (1 + odds), axis=1)


@lru_cache(maxsize=8)
def predictor_of(model: Model) -> Predictor:
    if model.entry("layout", int) != network.LAYOUT:
        raise model.damaged("a newer Compend made it")
    # Freeing one large block makes glibc keep the layers' temporary arrays, where it would map
    # them afresh for every summary. That halves the network's time.
    np.empty(2**24, np.uint8)
    stems = model.tensor("vocabulary", None, dtype=np.uint8).tobytes().decode(errors="replace")
    vocabulary = {stem: row for row, stem in enumerate(stems.split(), 1)}
    shapes = network.weight_shapes(len(stems.split()))
    weights = {name: model.tensor(name, *shape) for name, shape in shapes.items()}
    return Predictor(weights, vocabulary, model.entry("language", str))


def _take(matrix: np.ndarray, indices: np.ndarray) -> np.ndarray:
    return matrix.take(indices, axis=0)
