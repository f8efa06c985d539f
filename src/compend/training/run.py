"""One run of a training command: where its model goes and what the card will say."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from compend.errors import InputError
from compend.models.store import save_model


@dataclass(frozen=True, kw_only=True)
class Run:
    output: Path
    seed: int = 0
    command: str = ""
    data: str = ""
    licence: str = "not stated"
    report: Callable[[str], object] = lambda line: None

    def __post_init__(self) -> None:
        # Found out now, not after an hour of training.
        if self.output.is_dir() or not os.access(self.output.parent / ".", os.W_OK):
            raise InputError(f"{self.output}: cannot be written; choose another output file")

    @property
    def checkpoint(self) -> Path:
        return self.output.with_name(f"{self.output.name}.checkpoint")

    def report_figures(self, stage: str, figures: Mapping[str, float]) -> None:
        named = (f"{name.replace('_', ' ')} {value:g}" for name, value in figures.items())
        self.report(f"{stage}: {', '.join(named)}")

    def save(self, part: str, tensors: Mapping[str, np.ndarray], **entries: Any) -> None:
        """Write the model with its card, after which the checkpoint is of no more use."""
        card = {"command": self.command, "data": self.data, "licence": self.licence, **entries}
        save_model(self.output, part, tensors, card)
        self.checkpoint.unlink(missing_ok=True)
