"""Compact forms for the large parts of a model: tables of vectors and lists of words."""

from collections.abc import Sequence

import numpy as np

from compend.models.store import Model

# The 16 levels with the least squared error for normally distributed values (Lloyd–Max).
_HALF = np.array([0.128, 0.388, 0.657, 0.942, 1.256, 1.618, 2.069, 2.733], dtype=np.float32)
_LEVELS = np.concatenate([-_HALF[::-1], _HALF])
_LEVELS_OF_BYTE = np.stack([np.repeat(_LEVELS, 16), np.tile(_LEVELS, 16)], axis=1)
# Word vectors have a few dimensions with values far outside the rest, which 16 levels would clip.
_EXACT_COLUMNS = 4


def pack_rows(name: str, matrix: np.ndarray) -> dict[str, np.ndarray]:
    """The tensors that hold `matrix` at four bits a value, with one scale for each row.

    The first rows, which in a table of words are the commonest, decide which columns stay exact.
    """
    matrix = matrix.astype(np.float32)
    columns = np.argsort(-np.square(matrix[:5000]).sum(axis=0), kind="stable")[:_EXACT_COLUMNS]
    exact = matrix[:, columns].astype(np.float16)
    matrix[:, columns] = 0
    spread = np.sqrt(np.mean(np.square(matrix), axis=1, keepdims=True))
    borders = (_LEVELS[1:] + _LEVELS[:-1]) / 2
    codes = np.searchsorted(borders, matrix / np.maximum(spread, 1e-12)).astype(np.uint8)
    levels = _LEVELS[codes]
    scales = (levels * matrix).sum(axis=1) / np.square(levels).sum(axis=1)
    codes = np.pad(codes, ((0, 0), (0, matrix.shape[1] % 2)))
    return {
        f"{name}.codes": codes[:, ::2] << 4 | codes[:, 1::2],
        f"{name}.scales": scales,
        f"{name}.columns": columns.astype(np.int32),
        f"{name}.exact": exact,
    }


class PackedRows:
    """A matrix stored by `pack_rows`. Only the rows that are asked for are unpacked."""

    def __init__(self, model: Model, name: str, rows: int, columns: int) -> None:
        self.shape = (rows, columns)
        self._codes = model.tensor(f"{name}.codes", rows, (columns + 1) // 2, dtype=np.uint8)
        self._scales = model.tensor(f"{name}.scales", rows)
        self._columns = model.tensor(f"{name}.columns", None, dtype=np.intp)
        self._exact = model.tensor(f"{name}.exact", rows, len(self._columns))
        if ((self._columns < 0) | (self._columns >= columns)).any():
            raise model.damaged(f"'{name}.columns' is out of range")

    def __getitem__(self, rows: np.ndarray | slice) -> np.ndarray:
        codes = self._codes[rows]
        levels = _LEVELS_OF_BYTE.take(codes, axis=0).reshape(len(codes), 2 * codes.shape[1])
        matrix = levels[:, : self.shape[1]] * self._scales[rows][:, None]
        matrix[:, self._columns] = self._exact[rows]
        return matrix


def pack_words(words: Sequence[str]) -> np.ndarray:
    return np.frombuffer("\n".join(words).encode(), dtype=np.uint8)


def unpack_words(model: Model, name: str) -> list[str]:
    try:
        return model.tensor(name, None, dtype=np.uint8).tobytes().decode().split("\n")
    except UnicodeDecodeError as error:
        raise model.damaged(f"'{name}' is not a list of words") from error
