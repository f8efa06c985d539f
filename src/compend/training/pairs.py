"""Files of sentence pairs, and how well an encoder's cosines follow people's scores of them."""

import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from compend.errors import InputError
from compend.readers.json_lines import read_json_lines
from compend.readers.streams import name_of

LABELS = ("entailment", "neutral", "contradiction")


class InferencePair(NamedTuple):
    premise: str
    hypothesis: str
    label: int
    source: str


class ScoredPair(NamedTuple):
    first: str
    second: str
    score: float


def read_inference_pairs(path: Path) -> list[InferencePair]:
    """Lines with `premise`, `hypothesis` and `label`, or with SNLI's own names for them."""
    pairs = []
    for place, row in _objects(path):
        premise = row.get("premise", row.get("sentence1"))
        hypothesis = row.get("hypothesis", row.get("sentence2"))
        label = str(row.get("label", row.get("gold_label"))).strip().lower()
        if label in ("-", "-1"):  # SNLI's mark for a pair on which its annotators disagreed
            continue
        if not (isinstance(premise, str) and isinstance(hypothesis, str)):
            raise InputError(f"{place}: lacks a sentence; give 'premise' and 'hypothesis' as text")
        if label not in (*LABELS, "0", "1", "2"):
            raise InputError(f"{place}: has no known 'label'; use {', '.join(LABELS)}, or 0, 1, 2")
        number = LABELS.index(label) if label in LABELS else int(label)
        pairs.append(InferencePair(premise, hypothesis, number, str(row.get("source", ""))))
    if not pairs:
        raise InputError(f"{path}: has no labelled pairs; give one JSON object a line")
    return pairs


def read_scored_pairs(path: Path) -> list[ScoredPair]:
    """Lines with `sentence1`, `sentence2` and `score`, as in the STS benchmark."""
    pairs = []
    for place, row in _objects(path):
        match row:
            case {"sentence1": str(a), "sentence2": str(b), "score": int(n) | float(n)} if (
                math.isfinite(n)
            ):
                pairs.append(ScoredPair(a, b, n))
            case _:
                raise InputError(f"{place}: needs 'sentence1', 'sentence2' and a number 'score'")
    if len({pair.score for pair in pairs}) < 2:
        raise InputError(f"{path}: has no two scores that differ; give more pairs")
    return pairs


def rank_correlation(
    encode: Callable[[Sequence[str]], np.ndarray], pairs: Sequence[ScoredPair]
) -> float:
    """Spearman's correlation between the pairs' cosines and their scores."""
    from scipy.stats import spearmanr

    vectors = encode([sentence for pair in pairs for sentence in pair[:2]])
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
    cosines = (vectors[::2] * vectors[1::2]).sum(axis=1)
    if np.ptp(cosines) == 0:
        return 0.0
    return round(float(spearmanr(cosines, [pair.score for pair in pairs]).statistic), 4)


def _objects(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    return ((f"{name_of(path)}, line {number}", row) for number, row in read_json_lines(path))
