"""What a sentence must be like to enter a summary, from the strictest standard down."""

from dataclasses import dataclass

import numpy as np

from compend.text.readability import Fault

_LEANING = int(Fault.DANGLING | Fault.QUOTED | Fault.QUESTION)
"""Faults that the preceding sentence cures."""
_BROKEN = int(Fault.FRAGMENT | Fault.UNBALANCED)
_BOILERPLATE = int(Fault.BOILERPLATE)

POOR_OPENER = _LEANING | _BROKEN | _BOILERPLATE | int(Fault.BACKWARD)
OPENER_SHARE = 0.75
"""An opener must be at least this good, as a share of the best."""


@dataclass(frozen=True)
class Standard:
    least_words: int
    barred: int
    barred_alone: int = 0
    """Further faults that bar a sentence unless the one before it is in the summary."""
    distinct: bool = True
    """Whether near repeats are barred, as exact ones always are."""


STANDS_ALONE = Standard(7, _LEANING | _BROKEN | _BOILERPLATE)
READS_IN_PLACE = Standard(3, _BROKEN | _BOILERPLATE, _LEANING)
SAYS_SOMETHING = Standard(6, _BOILERPLATE, _LEANING)
ON_SUBJECT = Standard(4, _BOILERPLATE)
ANYTHING = Standard(0, 0, distinct=False)


def blemish(faults: int) -> float:
    """A factor on the gain of a sentence with faults, so that a clean one wins a close call."""
    factor = 0.5 if faults & (_LEANING | _BROKEN | _BOILERPLATE) else 1.0
    factor *= 0.9 if faults & int(Fault.DATELINE) else 1.0
    return factor * (0.97 if faults & int(Fault.BACKWARD) else 1.0)


def fit_to_open(strength: np.ndarray, poor: np.ndarray) -> np.ndarray:
    """A mask of the strongest openers among those that stand alone; never empty."""
    eligible = poor if poor.all() else ~poor
    return eligible & (strength >= OPENER_SHARE * strength[eligible].max())
