"""Weekdays and times of day, which say little once the day is past."""

import re
from collections.abc import Iterator

from compend.text.english import (
    AUXILIARIES,
    CONDITIONS,
    DENIALS,
    DETERMINERS,
    NEGATIONS,
    PREPOSITIONS,
    WEEKDAYS,
    is_past,
    word_set,
    words_of,
)
from compend.types import Span

_OTHER_DAYS = word_set("yesterday today week")
_DAY = re.compile(
    r"""(?: ^|\ ) (?:here\ )? (?:(?:[Ee]arly|[Ll]ate|[Ee]arlier|[Ll]ater)\ )? (?P<on>[Oo]n\ )?
        (?: (?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day | [Yy]esterday | (?P<today>today)
          | (?:[Ll]ast|this)\ week )
        (?:\ (?:morning|afternoon|evening|night))? (?=[ ,.]|$)""",
    re.VERBOSE,
)
_CLOCK = re.compile(
    r"""\ (?:at\ about|at\ around|at|about|around|(?:shortly|just)\ (?:after|before))
        \ \d{1,2}(?::\d\d)?\ ?[ap](?:\.m(?:\.(?!$))?|m)
        (?:\ (?:[ECMP][DS]?T|GMT|local\ time))? (?=[ ,.]|$)""",
    re.VERBOSE,
)
# "Monday, May 3" and "Monday, the first day of the strike" lean on the weekday.
_DATE_OR_REMARK = re.compile(
    r""",\ (?: \d | [A-Z][a-z]{2,8}\.?\ \d | when\b | which\b
             | (?:\S+\ ){0,4} (?:days?|eve|anniversary|birthday|hours|weeks?)\b )""",
    re.VERBOSE,
)
_NEXT_WORD = re.compile(r" ?(\w+|\S|$)")

_NOT_PLAINLY_PAST = word_set("""
    will would shall should must can could may might scheduled due expected planned set postponed is
    are every usually
""")
# Before a time, these make it part of the claim: "did not sail on Monday", "will shut on Monday".
_TIME_MATTERS = NEGATIONS | CONDITIONS | DENIALS | _NOT_PLAINLY_PAST
_JOINERS = word_set("and or but last next that till be been one same previous following just even")
_HOLIDAYS = word_set("good black bloody easter palm ash super cyber holy fat shrove bowl")
_BINDS_TIME = (PREPOSITIONS - {"off"}) | DETERMINERS | AUXILIARIES | _JOINERS | _HOLIDAYS
# "The talks began." says nothing without its when.
_NEEDS_TIME = word_set("""
    began started came occurred happened held place made fell issued published released filed given
    announced taken found ends begins starts opens based focused
""")
_SAYING = word_set("said announced confirmed reported")
_STARTS_PHRASE = (
    (PREPOSITIONS - {"through", "until", "of", "than"})
    | DETERMINERS
    | AUXILIARIES
    | word_set(", . that when while because he she it they but")
)


def days(text: str, words: set[str]) -> Iterator[Span]:
    named = (WEEKDAYS & words) or (_OTHER_DAYS & words)
    if len(named) != 1:  # two days are being told apart
        return
    (name,) = named
    stem = name[1:]  # the same with a capital and without
    day = _DAY.search(text, max(0, text.find(stem) - 20))
    if (
        not day
        or stem not in day[0]
        or text.count(stem) > 1
        or _DATE_OR_REMARK.match(text, day.end())
    ):
        return
    start, end = day.span()
    if start == 0:
        if text.startswith(", ", end) and _TIME_MATTERS.isdisjoint(words):
            yield 0, end + 2
        return
    previous, following = _neighbours(text, start, end)
    if day["on"]:
        fits = previous in _SAYING or is_past(following) or following in _STARTS_PHRASE | {"and"}
    elif day["today"] and not is_past(previous):
        fits = False  # "today" may mean "nowadays"
    elif previous == "said":
        fits = following not in AUXILIARIES and not following.istitle()  # "said Monday was worse"
    else:
        fits = following in _STARTS_PHRASE or (is_past(following) and previous.islower())
    if fits and _is_detail_of_past(text, start, end):
        yield start, end


def clock_times(text: str, words: set[str]) -> Iterator[Span]:
    if words.isdisjoint(("m", "pm", "am")):
        return
    found = [clock.span() for clock in _CLOCK.finditer(text)]
    if len(found) == 1 and _is_detail_of_past(text, *found[0]):
        following = _neighbours(text, *found[0])[1]
        if following in _STARTS_PHRASE and following != "to":
            yield found[0]


def _neighbours(text: str, start: int, end: int) -> tuple[str, str]:
    following = _NEXT_WORD.match(text, end)
    return text[:start].rpartition(" ")[2], (following and following[1]) or "."


def _is_detail_of_past(text: str, start: int, end: int) -> bool:
    """Whether the time is that of a plain past event, told before it or just after it."""
    previous, following = _neighbours(text, start, end)
    if previous.lower() in _BINDS_TIME or not previous.rstrip(".")[-1:].isalnum():
        return False
    if previous in ("said", "reporters") and not text[:start].endswith(("not said", "never said")):
        return True  # when it was said, whatever was said
    if previous in _NEEDS_TIME and (following in ",." or previous in ("based", "focused")):
        return False
    if previous.endswith(".") and following == ".":
        return False  # "at 5 p.m. Monday." would end in two full stops
    before = words_of(text[:start])
    return _TIME_MATTERS.isdisjoint(before) and (is_past(following) or any(map(is_past, before)))
