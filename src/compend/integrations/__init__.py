"""Compend in retrieval pipelines. Each adapter needs its framework's extra."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from compend.integrations.langchain import CompendCompressor
    from compend.integrations.llamaindex import CompendPostprocessor

__all__ = ["CompendCompressor", "CompendPostprocessor"]

_HOMES = {"CompendCompressor": "langchain", "CompendPostprocessor": "llamaindex"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
