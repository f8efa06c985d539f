"""Real worker processes, given tasks from the standard library whose cost is known."""

import os
import sys
import time

import pytest

pytest.importorskip("fastapi_offline", reason="needs the 'web' extra")

import anyio

from compend.web import workers
from compend.web.limits import SHORT_BYTES, BusyError, Limits, TooLargeError

LARGE = SHORT_BYTES + 1


@pytest.fixture(autouse=True)
def own_environment(monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())


@pytest.mark.parametrize("size", [LARGE, 0], ids=["large", "small but slow"])
def test_long_work_does_not_hold_up_short_work_and_its_queue_is_bounded(monkeypatch, size):
    monkeypatch.setattr(workers, "SHORT_SECONDS", 0.5)
    monkeypatch.setattr(workers, "MOST_LONG_WAITING", 1)

    async def scenario():
        pool = workers.Workers(Limits(megabytes=1, seconds=600, jobs=1))
        refused = anyio.Event()

        async def endless():
            with pytest.raises(BusyError):
                await pool.run(size, time.sleep, 600)
            refused.set()

        with anyio.fail_after(60):
            async with anyio.create_task_group() as tasks:
                for _ in range(3):  # one runs, one waits and one is refused
                    tasks.start_soon(endless)
                await refused.wait()
                monkeypatch.setattr(workers, "SHORT_SECONDS", 30)
                assert await pool.run(0, abs, -3) == 3
                tasks.cancel_scope.cancel()

    anyio.run(scenario)


def test_work_past_a_limit_or_a_crash_ends_and_the_next_request_is_served():
    async def scenario():
        pool = workers.Workers(Limits(megabytes=1, seconds=1, jobs=1))
        if sys.platform == "linux":
            with pytest.raises(TooLargeError, match="memory"):
                await pool.run(0, bytes, 5_000_000_000)
        with pytest.raises(TooLargeError, match="more than 1 s"):
            await pool.run(LARGE, time.sleep, 600)
        with pytest.raises(anyio.BrokenWorkerProcess):
            await pool.run(0, os._exit, 1)
        assert await pool.run(LARGE, abs, -3) == 3

    anyio.run(scenario)
