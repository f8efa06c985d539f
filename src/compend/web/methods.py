"""The methods, and those of their options that a request may set."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from compend import catalog
from compend.errors import UsageError
from compend.parameters import Value

HARMLESS_NUMBER = 200
"""Whole numbers are caps, dimensions and rounds. Past this, none may exceed its default."""


def describe_methods() -> dict[str, Any]:
    return {
        "default": catalog.DEFAULT,
        "methods": [_describe(name) for name in catalog.names()],
        "options": {
            key: default
            for part in catalog.PARTS
            if part not in catalog.UNLISTED
            for key, default in _open_options(part).items()
        },
    }


def allowed_options(options: Mapping[str, object]) -> dict[str, Value]:
    """The options in their one spelling, so that no other spelling gets past the checks."""
    checked = catalog.check_options(options)
    for key, value in checked.items():
        part, _, name = key.partition(".")
        if key not in _open_options(part):
            raise UsageError(f"a request may not set {key}, which names a path; use the command")
        if isinstance(value, int) and name != "seed":
            most = max(int(_open_options(part)[key]), HARMLESS_NUMBER)
            if value > most:
                raise UsageError(f"a request may set {key} to at most {most}; use the command")
    return checked


@cache
def _open_options(part: str) -> dict[str, Value]:
    options = {f"{part}.{name}": default for name, default in catalog.defaults(part).items()}
    return {key: default for key, default in options.items() if key not in catalog.PATH_OPTIONS}


def _describe(name: str) -> dict[str, Any]:
    parts = [catalog.PARTS[part] for part in catalog.parts_of(name)]
    return {
        "name": name,
        "about": "; ".join(part.about for part in parts),
        "needs": next((part.needs for part in parts if part.needs), None),
    }
