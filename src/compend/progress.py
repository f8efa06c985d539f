"""Progress bars, shown on standard error when that is a terminal."""

import sys
from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")


def track(items: Iterable[Item], description: str, total: int | None = None) -> Iterable[Item]:
    """Yield `items` while a bar shows how far the work is."""
    if not (sys.stderr and sys.stderr.isatty()):
        return items
    from rich import console, markup, progress

    return progress.track(
        items,
        markup.escape(description),
        total=total,
        console=console.Console(stderr=True),
        transient=True,
    )
