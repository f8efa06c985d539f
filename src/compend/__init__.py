"""Extractive summaries of many documents, each sentence traceable to its source."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from compend.errors import CompendError, CompendWarning
from compend.types import Document, Sentence, Summary

if TYPE_CHECKING:
    from compend.api import read, summarize
    from compend.evaluation.rouge import rouge

__all__ = [
    "CompendError",
    "CompendWarning",
    "Document",
    "Sentence",
    "Summary",
    "read",
    "rouge",
    "summarize",
]

# Loaded on first use, so that `compend --help` does not wait for NumPy.
_HOMES = {"read": "api", "summarize": "api", "rouge": "evaluation.rouge"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'compend' has no attribute {name!r}")
    return getattr(import_module(f"compend.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
