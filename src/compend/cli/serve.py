"""compend serve"""

import os
import re
import secrets
import sys
from importlib.util import find_spec
from typing import Annotated

import typer

from compend.errors import UnavailableError, UsageError

_EXTRA = ("fastapi", "fastapi_offline", "python_multipart", "uvicorn")


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Beyond loopback, clients need a token.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = 8000,
    token: Annotated[
        str | None,
        typer.Option(
            envvar="COMPEND_TOKEN", help="Require this token. Beyond loopback, one is made up."
        ),
    ] = None,
    no_token: Annotated[
        bool, typer.Option("--no-token", help="Serve anyone, as behind a proxy that checks users.")
    ] = False,
    max_mb: Annotated[int, typer.Option(min=1, metavar="N", help="The largest request.")] = 20,
    max_seconds: Annotated[
        int, typer.Option(min=1, metavar="N", help="The longest work on one request.")
    ] = 120,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Long requests at once. Default: cores, up to 4."),
    ] = None,
) -> None:
    """Serve a page for summarizing in the browser, and an HTTP API."""
    if not all(map(find_spec, _EXTRA)):
        raise UnavailableError.for_extra("compend serve", "web")
    if token is not None and no_token:
        raise UsageError("give --token (or COMPEND_TOKEN) or --no-token, not both")
    if token is not None and not re.fullmatch(r"[\w.~+/=-]+", token, re.ASCII):
        raise UsageError("a token must be made of ASCII letters, digits and . _ ~ + / = -")

    from compend.web.app import create_app
    from compend.web.gate import is_loopback
    from compend.web.limits import Limits
    from compend.web.server import listen, run, url_of

    with listen(host, port) as listener:
        url = link = url_of(listener)
        if token is None and not no_token and not is_loopback(listener.getsockname()[0]):
            token = secrets.token_urlsafe(24)
            link += f"#token={token}"
        limits = Limits(max_mb, max_seconds, jobs or min(os.cpu_count() or 1, 4))
        app = create_app(limits, token, local=not no_token)
        print(f"Open {link} for the page, or {url}docs for the API. Ctrl+C stops.", file=sys.stderr)
        run(app, listener)
