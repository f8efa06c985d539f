"""The one table of method names. Nothing is imported until it is asked for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from compend.errors import UsageError
from compend.parameters import Value, convert, parameters_of

if TYPE_CHECKING:
    from compend.job import Job, Method, Selection


@dataclass(frozen=True)
class Part:
    """A function, found at `compend.<module>` under the part's name."""

    module: str
    about: str
    needs: str | None = None
    """What a plain install lacks for it."""


DEFAULT = "divselect+vsm"

METHODS = {
    "lead": Part("methods.baselines", "The opening of the latest document"),
    "random": Part("methods.baselines", "Sentences by chance, seeded"),
}

ALIASES = {
    "lexrank": "mmr+vsm",
    "textrank": "top+cosine",
}

SELECTORS = {
    "divselect": Part("selection.divselect", "Prestige and diversity in one objective"),
    "mmr": Part("selection.mmr", "PageRank, less likeness to what is already chosen"),
    "top": Part("selection.top", "The highest PageRank"),
    "relevance": Part("selection.relevance", "The highest sum of similarities"),
}

SIMILARITIES = {
    "vsm": Part("similarity.vsm", "Cosine of TF-IDF vectors"),
    "cosine": Part("similarity.cosine", "Cosine of word counts"),
}

TUNED: dict[str, dict[str, Value]] = {}
"""Defaults of a `selector+similarity` pair that differ from its parts' own."""

PARTS = METHODS | SELECTORS | SIMILARITIES


def presets() -> list[str]:
    return [*METHODS, *ALIASES]


def names() -> list[str]:
    """Every preset, and every selector with every similarity."""
    return presets() + [f"{one}+{other}" for one in SELECTORS for other in SIMILARITIES]


def defaults(part: str) -> dict[str, Value]:
    """The parameters that `--set PART.KEY=VALUE` can change."""
    return {key: parameter.default for key, parameter in parameters_of(_load(part)).items()}


def normalize(name: str) -> str:
    return "".join(str(name).lower().split())


def parts_of(name: str) -> list[str]:
    """The parts that a method's name stands for."""
    if name in METHODS:
        return [name]
    selector, plus, similarity = ALIASES.get(name, name).partition("+")
    if not plus:
        if name in SIMILARITIES:
            return ["relevance", name]
        raise UsageError(
            f"unknown method {name!r}; choose one of {', '.join(presets())}, or SELECTOR+SIMILARITY"
            f" from {', '.join(SELECTORS)} and {', '.join(SIMILARITIES)}"
        )
    _require(selector, SELECTORS, "selector")
    _require(similarity, SIMILARITIES, "similarity")
    return [selector, similarity]


def parts_used(name: str) -> set[str]:
    """Every part that the method may run."""
    return set(parts_of(name))


def users_of(model_part: str) -> set[str]:
    """The parts that read a model whose card names `model_part`."""
    return {model_part}


def check_options(options: Mapping[str, object]) -> dict[str, Value]:
    """The options with their values converted, or an error that lists the valid ones."""
    checked = {}
    for given, value in options.items():
        part, _, key = normalize(given).replace("-", "_").partition(".")
        _require(part, PARTS, "part")
        parameters = parameters_of(_load(part))
        if key not in parameters:
            valid = ", ".join(f"{part}.{key}" for key in parameters) or "none"
            raise UsageError(f"unknown option {given!r}; the options of {part} are: {valid}")
        checked[f"{part}.{key}"] = convert(f"{part}.{key}", parameters[key], value)
    return checked


def build(name: str, options: Mapping[str, Value]) -> "Method":
    """The method of that name, with checked `options` bound to its parts."""
    parts = parts_of(name)
    options = {**TUNED.get("+".join(parts), {}), **options}
    bound = [_bind(part, options) for part in parts]
    return bound[0] if len(bound) == 1 else partial(_select, *bound)


def _select(
    selector: Callable[..., "Selection"], similarity: Callable[..., Any], job: "Job"
) -> "Selection":
    return selector(job, similarity(job))


def _bind(part: str, options: Mapping[str, Value]) -> Callable[..., Any]:
    prefix = f"{part}."
    own = {key[len(prefix) :]: value for key, value in options.items() if key.startswith(prefix)}
    return partial(_load(part), **own)


def _load(part: str) -> Callable[..., Any]:
    return getattr(import_module(f"compend.{PARTS[part].module}"), part)


def _require(name: str, table: Mapping[str, Part], kind: str) -> None:
    if name not in table:
        raise UsageError(f"unknown {kind} {name!r}; choose one of {', '.join(table)}")
