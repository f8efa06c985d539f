"""The network that predicts which concepts a person would put in a summary.

It reads every token in its context (its neighbours, its sentence and the input's shape), then
pools a concept's occurrences. `forward` uses only operators that NumPy and torch share, so
training and inference run the same code.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from scipy import sparse

from compend.methods.coverage.concepts import Concepts, averaging
from compend.methods.coverage.features import Features

LAYOUT = 1
"""The version of the features and layers, which a model's card records."""
USES = 5
"""A concept's first, second, … use each have a weight, as summaries repeat names."""
USUAL_WORDS = 100
LENGTH_POWER = 0.8
"""The odds that a summary holds a concept grow with its length to this power."""

FEATURES = {"shape": 8, "sentences": 20, "tokens": 13, "stems": 31, "pairs": 24}
WORD_SIZE, NARROW, WIDE = 16, 32, 48

LAYERS: dict[str, tuple[int, dict[str, int]]] = {
    "stem": (NARROW, {"stems": FEATURES["stems"], "word": WORD_SIZE}),
    "sentence": (NARROW, {"sentences": FEATURES["sentences"], "stem": NARROW}),
    "token": (
        NARROW,
        {"tokens": FEATURES["tokens"]}
        | dict.fromkeys(["sentence", "stem", "before", "after"], NARROW),
    ),
    "unigram": (WIDE, {"stems": FEATURES["stems"], "stem": NARROW, "token": NARROW}),
    "bigram": (
        WIDE,
        {"pairs": FEATURES["pairs"]}
        | {"first": WIDE, "second": WIDE, "left": NARROW, "right": NARROW},
    ),
    "unigram_top": (NARROW, {"unigram": WIDE}),
    "bigram_top": (NARROW, {"bigram": WIDE}),
    "unigram_out": (USES, {"top": NARROW}),
    "bigram_out": (USES, {"top": NARROW}),
}
"""Each layer's width, and the width of each thing that it reads."""


def weight_shapes(vocabulary: int) -> dict[str, tuple[int, ...]]:
    shapes: dict[str, tuple[int, ...]] = {"words": (vocabulary + 1, WORD_SIZE)}
    for layer, (width, sources) in LAYERS.items():
        shapes[f"{layer}.bias"] = (width,)
        shapes[f"{layer}.shape"] = (FEATURES["shape"] + 1, width)
        shapes |= {f"{layer}.{source}": (size, width) for source, size in sources.items()}
    return shapes


def wiring(concepts: Concepts) -> dict[str, Any]:
    """Sparse matrices that average tokens, and indices that fetch rows, between the layers."""
    stem_of, pairs = concepts.stems.group_of, concepts.pairs
    return {
        "stems_of_sentence": averaging(stem_of, concepts.offsets, len(concepts.stems)),
        "tokens_of_stem": concepts.stems.mean,
        "left_of_pair": pairs.mean,
        "right_of_pair": sparse.csr_array(
            (pairs.mean.data, pairs.tokens + 1, pairs.bounds), pairs.mean.shape
        ),
        "sentence": concepts.sentence_of,
        "stem": stem_of,
        "before": np.roll(stem_of, 1),
        "after": np.roll(stem_of, -1),
        "first": concepts.first,
        "second": concepts.second,
    }


def word_rows(stems: Sequence[str], vocabulary: Mapping[str, int]) -> np.ndarray:
    """Each stem's row of the weight `words`; row 0 stands for every unknown one."""
    return np.array([vocabulary.get(stem, 0) for stem in stems], np.int64)


def inputs_of(features: Features, rows: np.ndarray) -> dict[str, np.ndarray]:
    """The features by name. The shape also says whether any word is known."""
    shape = np.append(features.shape, np.float32(rows.any()))[None]
    return vars(features) | {"shape": shape, "words": rows}


def forward(
    weights: Mapping[str, Any], inputs: Mapping[str, Any], wires: Mapping[str, Any], take: Any
) -> tuple[Any, Any]:
    """Log-odds of each use of each stem and each pair, in a summary of the usual length.

    `take(matrix, indices)` fetches rows.
    """

    def layer(name: str, fetched: Mapping[str, Any] | None = None, **aligned: Any) -> Any:
        total, *others = (values @ weights[f"{name}.{key}"] for key, values in aligned.items())
        for product in others:
            total += product
        total += inputs["shape"] @ weights[f"{name}.shape"] + weights[f"{name}.bias"]
        # Projecting before fetching works on each stem once, not on each of its tokens.
        for source, values in (fetched or {}).items():
            total += take(values @ weights[f"{name}.{source}"], wires[source])
        return total if name.endswith("_out") else total.clip(min=0)

    stem = layer("stem", stems=inputs["stems"], word=take(weights["words"], inputs["words"]))
    sentence = layer(
        "sentence", sentences=inputs["sentences"], stem=wires["stems_of_sentence"] @ stem
    )
    token = layer(
        "token",
        {"sentence": sentence, "stem": stem, "before": stem, "after": stem},
        tokens=inputs["tokens"],
    )
    unigram = layer(
        "unigram", stems=inputs["stems"], stem=stem, token=wires["tokens_of_stem"] @ token
    )
    bigram = layer(
        "bigram",
        {"first": unigram, "second": unigram},
        pairs=inputs["pairs"],
        left=wires["left_of_pair"] @ token,
        right=wires["right_of_pair"] @ token,
    )
    return (
        layer("unigram_out", top=layer("unigram_top", unigram=unigram)),
        layer("bigram_out", top=layer("bigram_top", bigram=bigram)),
    )


def length_offset(words: float) -> float:
    """What a summary of this many words adds to every log-odds."""
    return LENGTH_POWER * float(np.log(max(words, 5) / USUAL_WORDS))
