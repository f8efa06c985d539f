"""Training `coverage` from documents and their summaries."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch

from compend.errors import InputError
from compend.methods.coverage import network
from compend.methods.coverage.model import PART, predictor_of
from compend.models.store import Model
from compend.progress import track
from compend.text.languages import detect_language
from compend.training.coverage_data import Example, example_of, views
from compend.training.coverage_fit import Recipe, Weights, fit, initial_weights, mean_loss
from compend.training.coverage_stand_ins import StandIns
from compend.training.run import Run
from compend.types import Cluster

LEAST_CLUSTERS, LEAST_ARTICLES = 12, 25
"""A stem gets a vector if so many hold it. Rarer ones would only be memorized."""
PRETRAINING_EPOCHS = 2
FINE_RATE = 1.5e-3


def train_coverage(
    clusters: Sequence[Cluster],
    run: Run,
    *,
    epochs: int,
    articles: Sequence[str] = (),
    start: Model | None = None,
) -> None:
    """Fit the network, from `start`, or after pretraining on `articles`, or from nothing."""
    # The matrices are too small to gain from threads, and one thread gives one result.
    torch.set_num_threads(1)
    examples = _examples(clusters, run)
    if start is None:
        language = Counter(whole.language for whole, *_ in examples).most_common(1)[0][0]
        stand_ins = StandIns(articles, language, run.seed) if articles else None
        vocabulary = _vocabulary(examples, stand_ins, language)
        weights = initial_weights(len(vocabulary), run.seed)
        if stand_ins is not None:
            if not len(stand_ins):
                raise InputError("no two articles of --pretrain tell one story; give more of them")
            run.report(f"pretraining on {len(stand_ins):,} stories")
            fit(stand_ins, vocabulary, language, weights, Recipe(PRETRAINING_EPOCHS, run.seed))
    else:
        predictor = predictor_of(start)
        language, vocabulary = predictor.language, dict(predictor.vocabulary)
        weights = {name: torch.tensor(array) for name, array in predictor.weights.items()}

    recipe = Recipe(epochs, run.seed, FINE_RATE) if start or articles else Recipe(epochs, run.seed)
    figures = {"training_loss_before": mean_loss(examples, vocabulary, language, weights)}
    fit(examples, vocabulary, language, weights, recipe)
    figures["training_loss"] = mean_loss(examples, vocabulary, language, weights)
    run.report_figures(f"{len(examples):,} clusters", figures)
    tensors = _tensors(weights, vocabulary)
    run.save(PART, tensors, layout=network.LAYOUT, language=language, figures=figures)


def _examples(clusters: Sequence[Cluster], run: Run) -> list[list[Example]]:
    generator = np.random.default_rng(run.seed)
    examples = []
    for cluster in track(clusters, "Reading clusters", len(clusters)):
        language = cluster.language or detect_language([each.text for each in cluster.documents])
        made = [example_of(view, language) for view in views(cluster, language, generator)]
        if made[0] is None:
            raise InputError(f"cluster {cluster.id}: its documents or references have no words")
        examples.append([example for example in made if example])
    return examples


def _vocabulary(
    examples: Sequence[Sequence[Example]], stand_ins: StandIns | None, language: str
) -> dict[str, int]:
    holders = Counter(
        stem for whole, *_ in examples if whole.language == language for stem in whole.stems
    )
    stems = {stem for stem, count in holders.items() if count >= LEAST_CLUSTERS}
    if stand_ins is not None:
        common = np.flatnonzero(stand_ins.holders >= LEAST_ARTICLES)
        stems.update(stand_ins.stems[number] for number in common)
    return {stem: row for row, stem in enumerate(sorted(stems), 1)}


def _tensors(weights: Weights, vocabulary: dict[str, int]) -> dict[str, np.ndarray]:
    tensors = {name: weight.detach().numpy().astype(np.float16) for name, weight in weights.items()}
    return tensors | {"vocabulary": np.frombuffer("\n".join(vocabulary).encode(), np.uint8)}
