"""What a sentence must be like to enter a summary, from the strictest standard down."""

import math
from dataclasses import dataclass

import numpy as np

from compend.text.readability import Fault

_LEANING = int(Fault.DANGLING | Fault.QUOTED | Fault.QUESTION)
"""Faults that the preceding sentence cures."""
_BROKEN = int(Fault.FRAGMENT | Fault.UNBALANCED)
_BOILERPLATE = int(Fault.BOILERPLATE)

POOR_OPENER = _LEANING | _BROKEN | _BOILERPLATE | int(Fault.BACKWARD | Fault.UNCLOSED)
OPENER_SHARE = 0.75
"""An opener must be at least this good, as a share of the best."""
_BLEMISHES = (
    # A missing full stop mostly marks a headline. Where none has one, all lose alike.
    (_BROKEN | _BOILERPLATE | int(Fault.UNCLOSED), 0.5),
    (int(Fault.QUESTION), 0.7),
    (int(Fault.DATELINE), 0.9),
    (_LEANING | int(Fault.BACKWARD), 0.96),
)


@dataclass(frozen=True)
class Standard:
    least_words: int
    barred: int
    repeat_cosine: float
    """A sentence closer than this to a chosen one says the same."""
    needs_context: int = _LEANING
    """Faults that are allowed only after the sentence that precedes in the source."""


WELL_FORMED = Standard(7, _BROKEN | _BOILERPLATE, 0.4)
SHORT = Standard(3, _BROKEN | _BOILERPLATE, 0.6)
SAYS_SOMETHING = Standard(6, _BOILERPLATE, 0.8)
ON_SUBJECT = Standard(4, _BOILERPLATE, 0.8, needs_context=0)
ANYTHING = Standard(0, 0, math.inf, needs_context=0)


def blemish(faults: int) -> float:
    """A factor on the gain of a sentence with faults, so that a clean one wins a close call."""
    return math.prod(factor for fault, factor in _BLEMISHES if faults & fault)


def fit_to_open(strength: np.ndarray, poor: np.ndarray) -> np.ndarray:
    """A mask of the strongest openers among those that stand alone; never empty."""
    eligible = poor if poor.all() else ~poor
    return eligible & (strength >= OPENER_SHARE * strength[eligible].max())
