import json

import numpy as np
import pytest

from compend.errors import InputError
from compend.training.pairs import (
    ScoredPair,
    rank_correlation,
    read_inference_pairs,
    read_scored_pairs,
)


def write(tmp_path, *rows):
    path = tmp_path / "pairs.jsonl"
    path.write_text("\r\n".join(map(json.dumps, rows)), "utf-8-sig")
    return path


def test_the_usual_layouts_of_inference_pairs_are_read(tmp_path):
    path = write(
        tmp_path,
        {"premise": "a", "hypothesis": "b", "label": "Neutral", "source": "s"},
        {"sentence1": "c", "sentence2": "d", "gold_label": "contradiction"},
        {"sentence1": "e", "sentence2": "f", "gold_label": "-"},
        {"premise": "g", "hypothesis": "h", "label": 0},
    )
    assert read_inference_pairs(path) == [("a", "b", 1, "s"), ("c", "d", 2, ""), ("g", "h", 0, "")]


@pytest.mark.parametrize(
    ("read", "row", "message"),
    [
        (read_inference_pairs, {"premise": "a", "label": 0}, "line 1: lacks a sentence"),
        (read_inference_pairs, {"premise": "a", "hypothesis": "b"}, "line 1: has no known 'label'"),
        (read_inference_pairs, {"label": -1}, "has no labelled pairs"),
        (read_scored_pairs, {"sentence1": "a", "sentence2": "b", "score": "x"}, "line 1: needs"),
        (read_scored_pairs, {"sentence1": "a", "sentence2": "b", "score": 1}, "no two scores"),
    ],
)
def test_a_bad_pair_is_named(read, row, message, tmp_path):
    with pytest.raises(InputError, match=message):
        read(write(tmp_path, row))


def test_the_correlation_is_spearmans():
    def at_angles(angles):
        return np.array([[np.cos(float(a)), np.sin(float(a))] for a in angles])

    pairs = [ScoredPair("0", "0.1", 5), ScoredPair("0", "0.2", 1), ScoredPair("0", "1.5", 2)]
    # The ranks are 3, 2, 1 against 3, 1, 2: 1 − 6·2 / (3·8).
    assert rank_correlation(at_angles, pairs) == 0.5
