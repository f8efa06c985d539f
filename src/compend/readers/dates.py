"""Dates that documents carry, as ISO 8601."""

import datetime
import re
from contextlib import suppress

_SPELLINGS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y"),
    *("%m-%d-%Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d-%b-%Y"),
)
_WEEKDAY_OR_TIME = re.compile(r"^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*|[ T]\d\d?:\d\d.*")


def iso_date(stamp: str | None) -> str | None:
    """The day that `stamp` names; None if it names none, or could name two, as 01/02/2026."""
    if not stamp:
        return None
    day = " ".join(_WEEKDAY_OR_TIME.sub("", stamp[:100].replace(",", " ")).split())
    readings = set()
    for spelling in _SPELLINGS:
        with suppress(ValueError):
            readings.add(datetime.datetime.strptime(day, spelling).date().isoformat())
    return readings.pop() if len(readings) == 1 else None
