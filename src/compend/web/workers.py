"""Work in other processes, in a short lane and a long one.

Unlike a thread, a process can be stopped at a time limit, holds no lock that the server
needs, and may crash on a damaged file without harm to other requests.
"""

import math
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import anyio
from anyio import to_process

from compend.readers.limits import UNPACKED_SIZE
from compend.web.limits import (
    MOST_LONG_WAITING,
    SHORT_BYTES,
    SHORT_SECONDS,
    UNPACKING,
    WORKER_BYTES,
    BusyError,
    Limits,
    TooLargeError,
)

Result = TypeVar("Result")


class Workers:
    """Make it inside the event loop that will use it."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._short = anyio.CapacityLimiter(2 * limits.jobs)
        self._long = anyio.CapacityLimiter(limits.jobs)
        self._unlimited = anyio.CapacityLimiter(math.inf)  # the lanes do the limiting
        # The workers inherit these.
        os.environ["HF_HUB_OFFLINE"] = "1"  # no request downloads a model
        os.environ["PYTHONSAFEPATH"] = "1"  # nothing is imported from the current folder
        os.environ.setdefault(UNPACKED_SIZE.variable, str(UNPACKING * limits.megabytes))
        for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
            os.environ.setdefault(variable, "1")

    async def start(self) -> None:
        """Start enough workers that one is left when the long lane is full."""
        async with anyio.create_task_group() as starting:
            for _ in range(self._limits.jobs + 1):
                starting.start_soon(self._ready_worker)

    async def run(self, size: int, task: Callable[..., Result], *arguments: Any) -> Result:
        """Run a task for a request of `size` bytes.

        Size is only a guess at cost, so a task that proves slow starts again in the long lane.
        """
        seconds = self._limits.seconds
        if size <= SHORT_BYTES:
            try:
                return await self._within(min(SHORT_SECONDS, seconds), self._short, task, arguments)
            except TimeoutError:
                pass
        if self._long.statistics().tasks_waiting >= MOST_LONG_WAITING:
            raise BusyError
        try:
            return await self._within(seconds, self._long, task, arguments)
        except TimeoutError:
            raise TooLargeError(
                f"the work takes more than {seconds} s; send less, choose a faster method, "
                "or serve with a higher --max-seconds"
            ) from None

    async def _within(
        self,
        seconds: int,
        lane: anyio.CapacityLimiter,
        task: Callable[..., Result],
        arguments: tuple[Any, ...],
    ) -> Result:
        async with lane:
            await self._ready_worker()
            with anyio.fail_after(seconds):
                return await to_process.run_sync(
                    _confined, task, arguments, cancellable=True, limiter=self._unlimited
                )

    async def _ready_worker(self) -> None:
        # anyio loses a worker that is cancelled while it starts. If one dies now, as of Ctrl+C,
        # the task starts another, and a lasting fault shows there.
        with anyio.CancelScope(shield=True), suppress(KeyboardInterrupt, Exception):
            await to_process.run_sync(_prepare, limiter=self._unlimited)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends the work
    import compend.api  # noqa: F401


def _confined(task: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
    _prepare()
    if sys.platform == "linux":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if hard == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (WORKER_BYTES, hard))
    try:
        return task(*arguments)
    except MemoryError:
        raise TooLargeError("the work needs too much memory; send less") from None
