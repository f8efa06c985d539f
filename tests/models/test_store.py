import json
import os

import numpy as np
import pytest
import safetensors.numpy

from compend.errors import InputError
from compend.models.store import FORMAT, WEIGHTS, load_model, save_model, shipped_model

TENSORS = {"b": np.arange(6, dtype=np.float16).reshape(2, 3).T, "a": np.array([1, 2], np.int8)}


@pytest.fixture
def path(tmp_path):
    save_model(tmp_path / "m.safetensors", "toy", TENSORS, {"data": "none"})
    return tmp_path / "m.safetensors"


def test_a_saved_model_comes_back(path):
    model = load_model(path)
    assert model.card == {"data": "none", "format": FORMAT, "part": "toy"}
    assert model.tensor("b", 3, None).tolist() == [[0, 3], [1, 4], [2, 5]]
    assert model.tensor("b", 3, 2).dtype == np.float32


def test_the_same_content_gives_the_same_bytes(path, tmp_path):
    save_model(tmp_path / "again", "toy", dict(reversed(TENSORS.items())), {"data": "none"})
    assert (tmp_path / "again").read_bytes() == path.read_bytes()


def test_a_file_is_read_again_only_when_it_changes(path):
    assert load_model(path) is load_model(os.fspath(path))
    save_model(path, "other", TENSORS, {})
    assert load_model(path).part == "other"


@pytest.mark.parametrize("kept", [0, 4, 40, -1])
def test_a_truncated_file_is_refused(path, kept):
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(InputError, match=r"m\.safetensors: is cut short"):
        load_model(path)


@pytest.mark.parametrize(
    ("metadata", "message"),
    [
        (None, "without a Compend card"),
        ({"compend": "{"}, "without a Compend card"),
        ({"compend": '{"format": 1}'}, "without a Compend card"),
        ({"compend": json.dumps({"format": FORMAT + 1, "part": "toy"})}, "upgrade Compend"),
    ],
)
def test_a_foreign_or_newer_file_is_refused(path, metadata, message):
    safetensors.numpy.save_file({"a": np.zeros(1)}, path, metadata)
    with pytest.raises(InputError, match=message):
        load_model(path)


def test_a_missing_file_a_folder_and_another_part_are_refused(path):
    with pytest.raises(InputError, match="no such model file"):
        load_model(path.with_name("absent"))
    with pytest.raises(InputError, match="is not a file"):
        load_model(path.parent)
    with pytest.raises(InputError, match="is a model for toy; give one for cnnlm"):
        load_model(path, "cnnlm")


def test_tensors_and_entries_are_checked(path):
    save_model(path, "toy", {"w": np.array([1.0, np.nan]), "big": np.array([1e300])}, {"n": "1"})
    model = load_model(path)
    for demand, message in [
        (lambda: model.tensor("v", 2), "lacks the tensor 'v'"),
        (lambda: model.tensor("w", 2, None), r"shape \[2\], not \[2, any\]"),
        (lambda: model.tensor("w", 2), "not finite"),
        (lambda: model.tensor("big", 1), "not finite"),
        (lambda: model.tensor("w", 2, dtype=np.int32), "holds float64, not int32"),
        (lambda: model.entry("n", int), "lacks a valid 'n'"),
    ]:
        with pytest.raises(InputError, match=message):
            demand()


@pytest.mark.parametrize("name", sorted(file.stem for file in WEIGHTS.glob("*.safetensors")))
def test_a_shipped_card_says_where_the_model_came_from(name):
    assert {"data", "licence", "command"} <= shipped_model(name).card.keys()
