import numpy as np
import pytest

from compend.errors import InputError
from compend.models.packing import PackedRows, pack_rows, pack_words, unpack_words
from compend.models.store import Model


def model(tensors):
    return Model("m", "toy", {}, tensors)


@pytest.mark.parametrize("columns", [1, 51, 300])
def test_rows_come_back_within_the_error_of_four_bits(columns):
    rng = np.random.default_rng(0)
    matrix = rng.normal(size=(200, columns)) * rng.uniform(0.1, 10, (200, 1))
    matrix[:, 0] *= 20
    matrix[7] = 0
    rows = PackedRows(model(pack_rows("m", matrix)), "m", 200, columns)
    # Max's quantizer leaves 0.95% of a normal variable's variance.
    assert np.square(rows[:] - matrix).sum() < 0.0105 * np.square(matrix[:, 1:]).sum() + 2
    assert not rows[np.array([7])].any()
    assert rows[np.array([], int)].shape == (0, columns)


def test_words_come_back():
    assert unpack_words(model({"w": pack_words(["é", "a b", "海"])}), "w") == ["é", "a b", "海"]


def test_damage_is_reported():
    with pytest.raises(InputError, match="not a list of words"):
        unpack_words(model({"w": np.array([255], np.uint8)}), "w")
    tensors = pack_rows("m", np.ones((2, 6))) | {"m.columns": np.array([0, 1, 2, 6])}
    with pytest.raises(InputError, match="out of range"):
        PackedRows(model(tensors), "m", 2, 6)
