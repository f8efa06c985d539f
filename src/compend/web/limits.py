"""What one request, and all of them together, may take of the machine."""

from dataclasses import dataclass

from compend.errors import CompendError
from compend.readers.limits import MEGABYTE

MOST_REQUESTS = 128
"""In progress at once, from a body's first byte to the answer."""
MOST_LONG_WAITING = 32
"""Fewer than `MOST_REQUESTS`, so that long requests cannot take every place."""
UPLOAD_SECONDS = 60
SHORT_BYTES = 500_000
SHORT_SECONDS = 5
UNPACKING = 5
"""How many times the largest body an upload may unpack to."""
WORKER_BYTES = 4000 * MEGABYTE
MOST_DOCUMENTS = 100_000


@dataclass(frozen=True)
class Limits:
    """The limits that `compend serve` has options for."""

    megabytes: int
    seconds: int
    jobs: int

    @property
    def bytes(self) -> int:
        return self.megabytes * MEGABYTE


class TooLargeError(CompendError):
    """A request is past a limit of size, time or memory."""


class BusyError(CompendError):
    """A request would be in order, were there not so many others."""

    def __init__(self) -> None:
        super().__init__("the server is busy; try again in a few seconds")
