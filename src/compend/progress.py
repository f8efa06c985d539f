"""Progress bars, shown on standard error when that is a terminal."""

import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

Item = TypeVar("Item")

QUIET_SECONDS = 0.7
"""Work that ends sooner shows nothing, and does not pay for importing rich."""


def track(items: Iterable[Item], description: str, total: int | None = None) -> Iterable[Item]:
    """Yield `items` while a bar shows how far the work is."""
    if not _watched():
        return items
    return _tracked(items, description, total)


def _tracked(items: Iterable[Item], description: str, total: int | None) -> Iterator[Item]:
    from rich import progress

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    with _display(description, *columns) as display:
        yield from display.track(items, total)


@contextmanager
def working(description: str) -> Iterator[None]:
    """Show a spinner and the time taken, for a step that has no count of items."""
    with ExitStack() as shown:

        def show() -> None:
            from rich import progress

            columns = progress.SpinnerColumn(), progress.TimeElapsedColumn()
            shown.enter_context(_display(description, *columns)).add_task("", total=None)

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


def _display(description: str, *columns: Any) -> Any:
    from rich import console, progress

    label = description.replace("{", "{{").replace("}", "}}")
    return progress.Progress(
        progress.TextColumn(label, markup=False),
        *columns,
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )


def _watched() -> bool:
    return bool(sys.stderr and sys.stderr.isatty())
