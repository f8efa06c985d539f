"""The public routes."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, File, Request, Response

from compend.web import tasks
from compend.web.schemas import FilesAndChoices, Methods, Problem, Summary, Texts
from compend.web.workers import Result

_REFUSALS = {
    400: "The body cannot be parsed",
    401: "The token is missing or wrong",
    403: "The request came by way of another site",
    408: "The body arrived too slowly",
    413: "The request is past a limit of size, time or memory",
    422: "The documents or the choices cannot be used",
    429: "The server is busy",
}
_ANSWERS: dict[int | str, dict[str, Any]] = {
    200: {"model": Summary},
    **{status: {"model": Problem, "description": text} for status, text in _REFUSALS.items()},
}

router = APIRouter()


async def work(request: Request, task: Callable[..., Result], *arguments: Any) -> Result:
    """Have a worker run the task, in the lane that suits the request."""
    return await request.state.workers.run(request.state.size, task, *arguments)


@router.post("/v1/summarize", responses=_ANSWERS)
async def summarize(request: Request, body: Texts) -> Response:
    """Summarize texts. Give at most one of `words`, `sentences`, `bytes` and `ratio`."""
    summary = await work(request, tasks.summarize_texts, body.as_documents(), body.settings())
    return Response(summary, media_type="application/json")


@router.post("/v1/summarize/files", responses=_ANSWERS)
async def summarize_files(request: Request, form: Annotated[FilesAndChoices, File()]) -> Response:
    """Summarize files of any format that the command reads."""
    summary = await work(request, tasks.summarize_upload, await form.upload(), form.settings())
    return Response(summary, media_type="application/json")


@router.get("/v1/methods")
async def methods(request: Request) -> Methods:
    """List the methods and their options."""
    return Methods(**request.state.methods)


@router.get("/health")
async def health() -> dict[str, str]:
    """Answer at once, however busy the workers are."""
    return {"status": "ok"}
