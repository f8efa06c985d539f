"""Dates that documents carry."""

import datetime


def iso_date(stamp: str | None) -> str | None:
    """The day of an ISO 8601 stamp. Any other spelling could be read two ways, and gives None."""
    try:
        return datetime.date.fromisoformat((stamp or "")[:10]).isoformat()
    except ValueError:
        return None
