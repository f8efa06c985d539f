"""Several systems scored on the same clusters."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version

import numpy as np

from compend.errors import InputError
from compend.evaluation import significance
from compend.evaluation.rouge import MEASURES, METRICS, Scorer, check_limits
from compend.progress import track
from compend.types import Cluster

System = Callable[[Cluster], str]
"""Gives a cluster's summary."""

COLUMNS = tuple((metric, measure) for metric in METRICS for measure in MEASURES)


@dataclass(frozen=True, slots=True)
class Figure:
    """A mean over clusters, with its 95% interval."""

    mean: float
    low: float
    high: float
    p_value: float | None
    """Against the first system, which has none itself."""


@dataclass(frozen=True, slots=True)
class Result:
    name: str
    figures: Mapping[tuple[str, str], Figure]
    """By metric and measure, such as `("rouge-2", "recall")`."""
    per_cluster: np.ndarray
    """A row for each cluster, a column for each of `COLUMNS`."""


@dataclass(frozen=True, slots=True)
class Comparison:
    signature: str
    """The settings that two figures must share to be comparable."""
    cluster_ids: Sequence[str]
    results: Sequence[Result]


def compare(
    clusters: Sequence[Cluster],
    systems: Mapping[str, System],
    *,
    words: int | None = None,
    bytes: int | None = None,
    notes: Sequence[str] = (),
) -> Comparison:
    """Score each system, and test it against the first.

    `words` or `bytes` is ROUGE's limit, and `notes` are further `key:value` for the signature.
    """
    check_limits(words, bytes)
    scores = np.empty((len(systems), len(clusters), len(COLUMNS)))
    tokenizers = set()
    for row, cluster in enumerate(track(clusters, "Evaluating", len(clusters))):
        try:
            scorer = Scorer(cluster.references, words=words, bytes=bytes, language=cluster.language)
            for table, system in zip(scores, systems.values(), strict=True):
                found = scorer.score(system(cluster))
                table[row] = [found[metric][measure] for metric, measure in COLUMNS]
        except InputError as error:
            raise InputError(f"cluster {cluster.id!r}: {error}") from error
        tokenizers.add(scorer.tokenizer.name)
    limit = f"{words}-words" if words else f"{bytes}-bytes" if bytes else "none"
    signature = [
        f"clusters:{len(clusters)}",
        f"limit:{limit}",
        f"tokens:{'+'.join(sorted(tokenizers))}",
        "references:pooled",
        *notes,
        f"resamples:{significance.RESAMPLES}",
        f"seed:{significance.SEED}",
        f"compend:{version('compend')}",
    ]
    results = [
        _result(name, table, scores[0] if index else None)
        for index, (name, table) in enumerate(zip(systems, scores, strict=True))
    ]
    return Comparison("|".join(signature), [cluster.id for cluster in clusters], results)


def _result(name: str, scores: np.ndarray, baseline: np.ndarray | None) -> Result:
    lows, highs = significance.confidence_intervals(scores).tolist()
    p_values = [None] * len(COLUMNS)
    if baseline is not None:
        p_values = significance.paired_p_values(scores, baseline).tolist()
    figures = map(Figure, scores.mean(axis=0).tolist(), lows, highs, p_values)
    return Result(name, dict(zip(COLUMNS, figures, strict=True)), scores)
