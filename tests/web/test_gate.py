"""The gate's handling of time and numbers, with clients that the test controls."""

import pytest

pytest.importorskip("fastapi_offline", reason="needs the 'web' extra")

import anyio

from compend.web import gate
from compend.web.limits import Limits

BODY = {"type": "http.request", "body": b"{}"}


async def endless(scope, receive, send):
    await anyio.sleep_forever()


async def post(door, *messages):
    """The start of the answer, if there is one, to a client that sends these and then waits."""
    unsent, answer = list(messages), []

    async def receive():
        return unsent.pop(0) if unsent else await anyio.sleep_forever()

    async def send(message):
        answer.append(message)

    with anyio.fail_after(20):
        await door({"type": "http", "method": "POST", "headers": []}, receive, send)
    return answer[0] if answer else None


@pytest.fixture
def door(monkeypatch):
    monkeypatch.setattr(gate, "MOST_REQUESTS", 1)
    monkeypatch.setattr(gate, "UPLOAD_SECONDS", 0.05)
    monkeypatch.setattr(gate, "_DRAIN_SECONDS", 0.05)
    return gate.Gate(endless, Limits(megabytes=1, seconds=1, jobs=1), token=None, local=False)


def test_a_request_too_many_is_told_when_to_return(door):
    async def scenario():
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(post, door, BODY)
            await anyio.wait_all_tasks_blocked()
            answer = await post(door, BODY)
            tasks.cancel_scope.cancel()
        return answer

    answer = anyio.run(scenario)
    assert answer["status"] == 429
    assert (b"retry-after", b"5") in answer["headers"]


def test_a_client_that_leaves_or_stalls_gives_up_its_place(door):
    assert anyio.run(post, door, BODY, {"type": "http.disconnect"}) is None
    assert anyio.run(post, door, {"type": "http.disconnect"}) is None
    for _ in range(2):
        assert anyio.run(post, door, BODY | {"more_body": True})["status"] == 408
