"""The page, and the routes that only it uses. They may change with it."""

from pathlib import Path
from typing import Annotated, Literal

from fastapi import APIRouter, File, Request, Response
from fastapi.responses import FileResponse, PlainTextResponse
from pydantic import Field

from compend.render.formats import Format
from compend.types import Document
from compend.web import tasks
from compend.web.limits import MOST_DOCUMENTS
from compend.web.routes import work
from compend.web.schemas import Choices, Files

_HERE = Path(__file__).parent
STATIC = _HERE / "static"
# The wheel holds a copy of the checkout's examples.
_EXAMPLES = _HERE / "examples" if (_HERE / "examples").is_dir() else _HERE.parents[2] / "examples"
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

router = APIRouter(include_in_schema=False)


class Desk(Choices):
    """What the page holds. The server keeps nothing between requests."""

    documents: list[Document] = Field(min_length=1, max_length=MOST_DOCUMENTS, fail_fast=True)


@router.get("/")
async def page() -> Response:
    return FileResponse(STATIC / "index.html", headers={"Content-Security-Policy": _POLICY})


@router.get("/page/example")
def example() -> list[dict[str, str]]:
    paths = sorted(_EXAMPLES.glob("*.txt"))
    return [{"id": path.name, "text": path.read_text("utf-8")} for path in paths]


@router.post("/page/read")
async def read(request: Request, form: Annotated[Files, File()]) -> Response:
    """Read files once, so that moving the slider does not read them again."""
    body = await work(request, tasks.read_upload, await form.upload())
    return Response(body, media_type="application/json")


@router.post("/page/view/{pane}")
async def view(request: Request, pane: Literal["first", "second"], desk: Desk) -> Response:
    return PlainTextResponse(await work(request, tasks.view, desk.documents, desk.settings(), pane))


@router.post("/page/download/{format}")
async def download(request: Request, format: Format, desk: Desk) -> Response:
    text = await work(request, tasks.download, desk.documents, desk.settings(), format)
    return PlainTextResponse(text)
