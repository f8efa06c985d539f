"""Who may give the server work, and how much: checked before a body is parsed."""

import secrets
from contextlib import suppress
from ipaddress import ip_address

import anyio
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from compend.web.limits import MOST_REQUESTS, UPLOAD_SECONDS, BusyError, Limits, TooLargeError
from compend.web.problems import for_error, problem

_DRAIN_SECONDS = 2


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Gate:
    """ASGI middleware. Only POST makes work, so other requests pass unchecked."""

    def __init__(self, app: ASGIApp, limits: Limits, token: str | None, local: bool) -> None:
        self._app, self._limits, self._token, self._local = app, limits, token, local
        self._in_progress = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] != "POST":
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        with suppress(ClientDisconnect):
            if refusal := self._refusal(request) or await self._admit(request, send):
                await _drain(request)
                await refusal(scope, receive, send)
        return None

    def _refusal(self, request: Request) -> Response | None:
        headers = request.headers
        if self._token is not None:
            scheme, _, given = headers.get("authorization", "").partition(" ")
            right = secrets.compare_digest(given.strip().encode(), self._token.encode())
            if scheme.lower() != "bearer" or not right:
                return problem(401, "send the server's token, as Authorization: Bearer TOKEN")
        # Any site can make a visitor's browser post to loopback, or point its own name there.
        elif headers.get("sec-fetch-site") == "cross-site":
            return problem(403, "pages of other sites may not use this server")
        elif self._local and not is_loopback(_host_name(headers.get("host", ""))):
            return problem(403, "use the name localhost, or serve with --token or --no-token")
        if int(headers.get("content-length", 0)) > self._limits.bytes:
            return self._too_large()
        return for_error(BusyError()) if self._in_progress >= MOST_REQUESTS else None

    async def _admit(self, request: Request, send: Send) -> Response | None:
        """Read the body and have it answered, or return a refusal."""
        self._in_progress += 1
        try:
            body = bytearray()
            with anyio.move_on_after(UPLOAD_SECONDS) as upload:
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > self._limits.bytes:
                        return self._too_large()
            if upload.cancelled_caught:
                return problem(408, f"the body took over {UPLOAD_SECONDS} seconds to arrive")
            request.state.size = len(body)
            await self._answer(request, bytes(body), send)
            return None
        finally:
            self._in_progress -= 1

    async def _answer(self, request: Request, body: bytes, send: Send) -> None:
        """Run the application until it has answered or the client has gone."""

        async def replay() -> Message:
            return {"type": "http.request", "body": body}

        async def watch() -> None:
            await request.receive()  # after the body, only a disconnection can come
            tasks.cancel_scope.cancel()

        async with anyio.create_task_group() as tasks:
            tasks.start_soon(watch)
            await self._app(request.scope, replay, send)
            tasks.cancel_scope.cancel()

    def _too_large(self) -> Response:
        return for_error(
            TooLargeError(
                f"the request is larger than {self._limits.megabytes} MB; "
                "send less, or serve with a higher --max-mb"
            )
        )


def _host_name(header: str) -> str:
    return header[1:].partition("]")[0] if header.startswith("[") else header.partition(":")[0]


async def _drain(request: Request) -> None:
    """A client that is cut off while it sends sees a broken connection, and not the refusal."""
    if "expect" not in request.headers:
        with anyio.move_on_after(_DRAIN_SECONDS):
            while (await request.receive()).get("more_body"):
                pass
