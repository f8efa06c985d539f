"""Model files: one safetensors file of arrays, with a JSON card in its metadata.

A model file is data. Loading one parses JSON and copies arrays, and runs nothing from it.
"""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import safetensors
import safetensors.numpy

from compend.errors import InputError
from compend.files import write_atomically

FORMAT = 1
WEIGHTS = Path(__file__).with_name("weights")

# One metadata key, because safetensors writes several in an order that changes from run to run.
_CARD_KEY = "compend"
_WAY_OUT = "give a file that `compend train` wrote"


@dataclass(frozen=True, eq=False)
class Model:
    """A loaded file. It hashes by identity, so what is derived from it can be cached."""

    path: Path
    part: str
    card: Mapping[str, Any]
    tensors: Mapping[str, np.ndarray]

    def tensor(self, name: str, *shape: int | None, dtype: type = np.float32) -> np.ndarray:
        """The array `name`, of this shape (None stands for any size) and with finite values."""
        if name not in self.tensors:
            raise self.damaged(f"it lacks the tensor '{name}'")
        array = self.tensors[name]
        if array.ndim != len(shape) or any(
            wanted not in (None, size) for wanted, size in zip(shape, array.shape, strict=True)
        ):
            wanted = ", ".join("any" if size is None else str(size) for size in shape)
            raise self.damaged(f"'{name}' has the shape {list(array.shape)}, not [{wanted}]")
        if not np.can_cast(array.dtype, dtype, "same_kind"):
            raise self.damaged(f"'{name}' holds {array.dtype}, not {np.dtype(dtype)}")
        with np.errstate(over="ignore"):
            array = array.astype(dtype, copy=False)
        if array.dtype.kind == "f" and not np.isfinite(array).all():
            raise self.damaged(f"'{name}' has values that are not finite")
        return array

    def entry(self, key: str, kind: type) -> Any:
        """The card's entry `key`, which must be of this JSON type."""
        if not isinstance(self.card.get(key), kind):
            raise self.damaged(f"its card lacks a valid '{key}'")
        return self.card[key]

    def damaged(self, cause: str) -> InputError:
        return InputError(f"{self.path}: not a usable {self.part} model, as {cause}; {_WAY_OUT}")


def save_model(
    path: str | os.PathLike[str],
    part: str,
    tensors: Mapping[str, np.ndarray],
    card: Mapping[str, Any],
) -> None:
    """Write the file whole or not at all. The same content always gives the same bytes.

    By custom a card has `data`, `licence`, `command` and `figures`.
    """
    text = json.dumps({**card, "format": FORMAT, "part": part}, sort_keys=True, allow_nan=False)
    arrays = {name: np.asarray(array, order="C") for name, array in tensors.items()}
    write_atomically(path, safetensors.numpy.save(arrays, {_CARD_KEY: text}))


def load_model(path: str | os.PathLike[str], part: str | None = None) -> Model:
    """Read a model file, or take it from the cache if it has not changed since."""
    path = Path(path)
    if not os.path.isfile(path):
        cause = "is not a file" if os.path.exists(path) else "no such model file"
        raise InputError(f"{path}: {cause}; {_WAY_OUT}")
    status = path.stat()
    model = _read(path, (status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns))
    if part not in (None, model.part):
        raise InputError(f"{path}: is a model for {model.part}; give one for {part}")
    return model


def shipped_model(name: str) -> Model:
    """One of the models that are installed with Compend."""
    return load_model(WEIGHTS / f"{name}.safetensors")


@lru_cache(maxsize=32)
def _read(path: Path, _version: tuple[int, ...]) -> Model:
    try:
        with safetensors.safe_open(path, framework="numpy") as file:
            card = _card(path, file.metadata() or {})
            tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error}); check its permissions") from error
    except (safetensors.SafetensorError, TypeError, AttributeError) as error:
        # The last two are how safetensors reports a number type that NumPy lacks.
        raise InputError(
            f"{path}: is cut short or is not a Compend model; copy it again, or {_WAY_OUT}"
        ) from error
    for array in tensors.values():
        array.flags.writeable = False
    return Model(path, card["part"], card, tensors)


def _card(path: Path, metadata: Mapping[str, str]) -> dict[str, Any]:
    try:
        card = json.loads(metadata.get(_CARD_KEY, "null"))
    except (ValueError, RecursionError):
        card = None
    if isinstance(card, dict) and isinstance(card.get("format"), int):
        if card["format"] > FORMAT:
            raise InputError(
                f"{path}: has model format {card['format']}, newer than this Compend's "
                f"{FORMAT}; upgrade Compend"
            )
        if isinstance(card.get("part"), str):
            return card
    raise InputError(f"{path}: is a safetensors file without a Compend card; {_WAY_OUT}")
