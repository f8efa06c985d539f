"""Bounds on input, each far above real use and raised through its environment variable."""

import os
from collections.abc import Callable
from dataclasses import dataclass

from compend.errors import InputError, UsageError

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Limit:
    variable: str
    default: int
    fault: str
    """What is wrong with input past the limit, which stands in for `{}`."""
    unit: int = 1

    @property
    def setting(self) -> int:
        given = os.environ.get(self.variable, "").strip()
        if given and not (given.isdecimal() and len(given) < 10 and int(given) > 0):
            raise UsageError(f"{self.variable} must be a whole number above 0, not {given!r}")
        return int(given or self.default)

    @property
    def maximum(self) -> int:
        return self.setting * self.unit

    def check(self, name: str, amount: int) -> None:
        if amount > self.maximum:
            raise self.error(name)

    def error(self, name: str) -> InputError:
        fault = self.fault.format(self.setting)
        return InputError(f"{name}: {fault}; set {self.variable} higher to read it")

    def read(self, name: str, read: Callable[[int], bytes]) -> bytes:
        """All that `read` gives, given up on as soon as it passes the limit."""
        blocks, size = [], 0
        while block := read(MEGABYTE):
            size += len(block)
            self.check(name, size)
            blocks.append(block)
        return b"".join(blocks)


FILE_SIZE = Limit("COMPEND_MAX_FILE_MB", 1000, "is larger than {} MB", MEGABYTE)
UNPACKED_SIZE = Limit("COMPEND_MAX_UNPACKED_MB", 250, "unpacks to more than {} MB", MEGABYTE)
MARKUP_SIZE = Limit("COMPEND_MAX_MARKUP_MB", 50, "has more than {} MB of markup", MEGABYTE)
NESTING = Limit("COMPEND_MAX_NESTING", 250, "is nested more than {} levels deep")
