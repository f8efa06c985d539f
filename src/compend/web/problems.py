"""Every failure as a status and one line."""

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError

from compend.errors import UnavailableError
from compend.render.data import json_line
from compend.web.limits import BusyError, TooLargeError

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}}
_NAMED_FAULTS = 3


def problem(status: int, detail: str) -> Response:
    body = json_line({"detail": detail})
    return Response(body, status, _HEADERS.get(status), "application/json")


def for_error(error: Exception) -> Response:
    """The answer to a `CompendError`."""
    if isinstance(error, UnavailableError):
        return problem(422, f"the server lacks something, and downloads nothing itself: {error}")
    return problem({TooLargeError: 413, BusyError: 429}.get(type(error), 422), str(error))


async def on_compend_error(request: Request, error: Exception) -> Response:
    return for_error(error)


async def on_invalid_request(request: Request, error: RequestValidationError) -> Response:
    """FastAPI's own answer repeats the input, which may be megabytes or not valid Unicode."""
    if isinstance(error.body, bytes):
        return problem(422, "send the body as JSON, with Content-Type: application/json")
    faults = [
        f"the body is not JSON: {fault['ctx']['error']} at character {fault['loc'][-1]}"
        if fault["type"] == "json_invalid" and isinstance(fault["loc"][-1], int)
        else f"{'.'.join(map(str, fault['loc'][1:] or fault['loc'])):.100}: {fault['msg']}"
        for fault in error.errors()[:_NAMED_FAULTS]
    ]
    return problem(422, f"{'; '.join(faults)}; see /docs")


async def on_crash(request: Request, error: Exception) -> Response:
    return problem(500, "the server failed on this request; its log has the cause")
