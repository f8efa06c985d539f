"""Listening on a port."""

import asyncio
import errno
import os
import socket

import uvicorn
from fastapi import FastAPI

from compend.errors import InputError

_GRACE_SECONDS = 3


def listen(host: str, port: int) -> socket.socket:
    """Bind before serving, so that a failure is one line and port 0 can be reported."""
    try:
        places = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise InputError(f"unknown host {host!r}; give an address such as 127.0.0.1") from None
    family, *_, address = min(places, key=lambda place: place[0] != socket.AF_INET)
    try:
        listener = socket.create_server(address, family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"port {port} is in use; choose another with --port") from None
        raise InputError(
            f"cannot listen on {host}, port {port} ({os.strerror(error.errno or 0)}); "
            "choose another --host or --port"
        ) from None
    # Connections inherit this. Without it each small answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = socket.gethostname() if host in ("0.0.0.0", "::") else host
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def run(app: FastAPI, listener: socket.socket) -> None:
    """Serve until interrupted."""
    _Server(uvicorn.Config(app, log_level="warning", ws="none")).run([listener])


class _Server(uvicorn.Server):
    """Hangs up on requests that outlast a shutdown's grace, which stops their workers.

    Uvicorn's own time limit would exit first, and leave the workers running.
    """

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()
