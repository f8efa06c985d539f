"""The options of a part: its function's keyword-only parameters, checked by their types."""

import inspect
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin

from compend.errors import UsageError

Value = bool | int | float | str


@dataclass(frozen=True)
class Between:
    """The range of a numeric parameter, ends included."""

    least: float
    most: float


Share = Annotated[float, Between(0, 1)]
Weight = Annotated[float, Between(0, 1000)]
Power = Annotated[float, Between(0.01, 32)]
Exponent = Annotated[float, Between(0, 8)]
Length = Annotated[int, Between(0, 1_000_000)]
Cap = Annotated[int, Between(2, 20_000)]
Seed = Annotated[int, Between(0, 2**32 - 1)]

_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@cache
def parameters_of(part: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    return {
        name: parameter
        for name, parameter in inspect.signature(part, eval_str=True).parameters.items()
        if parameter.kind is parameter.KEYWORD_ONLY
    }


def convert(name: str, parameter: inspect.Parameter, value: object) -> Value:
    """The value, typed or as typed on a command line, in the parameter's type and range."""
    kind, text = parameter.annotation, str(value).strip()
    if kind is str:
        return text
    if kind is bool or get_origin(kind) is Literal:
        choices = _TRUTH if kind is bool else {choice: choice for choice in get_args(kind)}
        if text.lower() not in choices:
            raise UsageError(f"{name} must be one of {', '.join(choices)}, not {text!r}")
        return choices[text.lower()]
    kind, bounds = get_args(kind) or (kind, Between(0, math.inf))
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    valid = math.isfinite(number) and bounds.least <= number <= bounds.most
    if not valid or (kind is int and not number.is_integer()):
        noun = "a whole number" if kind is int else "a number"
        raise UsageError(
            f"{name} must be {noun} from {bounds.least} to {bounds.most}, not {text!r}"
        )
    return kind(number)
