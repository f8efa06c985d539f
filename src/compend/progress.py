"""Progress bars, shown on standard error when that is a terminal."""

import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar

Item = TypeVar("Item")

QUIET_SECONDS = 0.7
"""Work that ends sooner shows nothing, and does not pay for importing rich."""


def track(items: Iterable[Item], description: str, total: int | None = None) -> Iterable[Item]:
    """Yield `items` while a bar shows how far the work is."""
    if not _watched():
        return items
    from rich import console, markup, progress

    return progress.track(
        items,
        markup.escape(description),
        total=total,
        console=console.Console(stderr=True),
        transient=True,
    )


@contextmanager
def working(description: str) -> Iterator[None]:
    """Show a spinner and the time taken, for a step that has no count of items."""
    with ExitStack() as shown:

        def show() -> None:
            from rich import console, progress

            bar = progress.Progress(
                progress.SpinnerColumn(),
                description,
                progress.TimeElapsedColumn(),
                console=console.Console(stderr=True),
                transient=True,
            )
            shown.enter_context(bar).add_task(description, total=None)

        if not _watched():
            yield
            return
        timer = threading.Timer(QUIET_SECONDS, show)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()


def _watched() -> bool:
    return bool(sys.stderr and sys.stderr.isatty())
