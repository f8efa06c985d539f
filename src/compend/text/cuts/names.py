"""Shorter ways to name the same person, place or company."""

import re
from collections.abc import Iterator

from compend.text.english import word_set
from compend.types import Span

_TITLES = word_set("president minister secretary chancellor sen gov rep gen judge justice mayor")
_TITLED = re.compile(
    r"""(?:President|Minister|Secretary|Chancellor|Sen\.|Gov\.|Rep\.|Gen\.|Judge|Justice|Mayor)
        (\ (?P<given>[A-Z][a-z]+)(?:\ [A-VX-Z]\.)?) \ [A-Z][A-Za-z]{2,}+
        (?!\ [A-Z]|-|,?\ [JS]r)""",
    re.VERBOSE,
)
# Only where a surname surely follows: many names put the family first, or have none.
_GIVEN_NAMES = word_set("""
    Al Alan Albert Andrew Angela Ann Anne Anthony Antonio Arthur Augusto Barack Barbara Ben Benjamin
    Bill Bob Boris Brian Bruce Carl Carlos Charles Chris Christopher Colin Dan Daniel David Dennis
    Dick Donald Edward Elizabeth Emmanuel Eric Frank Gary George Gerhard Gordon Harry Helmut Henry
    Hugo Jack Jacques James Jane Janet Jeff Jerry Jim Jimmy Joe John Joseph Ken Kenneth Kevin Larry
    Madeleine Margaret Mark Martin Mary Michael Mike Mikhail Nancy Nelson Nicolas Patrick Paul Peter
    Philip Richard Rick Robert Roger Ronald Sam Sarah Scott Stephen Steve Susan Ted Thomas Tim Tom
    Tony Viktor Vladimir Walter William
""")

_PLACES = word_set("city town village province island resort republic")
_PLACE = re.compile(
    r"""(?<=\ )(the\ (?:(?:(?:north|south)?(?:east|west)?ern|central|coastal|nearby|small|remote
                         |port|resort|border|[A-Z][a-z]+(?:an|ese|ish|i))\ ){0,3}
           (?:city|town|village|province|island|resort|republic)\ of\ ) [A-Z][\w-]++ (?!['’])""",
    re.VERBOSE,
)
_AGE = re.compile(
    r"\b(?:[Tt]he|[Hh]is|[Hh]er|A|a)( [2-9]\d-year-old)"
    r" (?:man|woman|son|daughter|wife|husband|mother|father|former|leader|general|driver|suspect)\b"
)


def given_names(text: str, words: set[str]) -> Iterator[Span]:
    """The first name between a title and a surname."""
    if not _TITLES.isdisjoint(words):
        yield from (
            name.span(1) for name in _TITLED.finditer(text) if name["given"] in _GIVEN_NAMES
        )


def place_descriptions(text: str, words: set[str]) -> Iterator[Span]:
    """All of "the northern town of Penrith" but the name."""
    if not _PLACES.isdisjoint(words):
        yield from (place.span(1) for place in _PLACE.finditer(text))


def ages(text: str, words: set[str]) -> Iterator[Span]:
    """An adult's age in front of a noun. A child's is often the point."""
    if "-year-old " in text:
        yield from (age.span(1) for age in _AGE.finditer(text))
