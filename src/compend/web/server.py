"""Listening on a port."""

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
    config = uvicorn.Config(
        app, log_level="warning", ws="none", timeout_graceful_shutdown=_GRACE_SECONDS
    )
    uvicorn.Server(config).run([listener])
