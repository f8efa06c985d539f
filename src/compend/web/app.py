"""The application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Security
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline

from compend.errors import CompendError
from compend.render.report import ASSETS
from compend.web import page, problems, routes
from compend.web.gate import Gate
from compend.web.limits import Limits
from compend.web.methods import describe_methods
from compend.web.workers import Workers


def create_app(limits: Limits, token: str | None, local: bool) -> FastAPI:
    """`local` refuses work that is addressed to any name but loopback's."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Any]]:
        workers = Workers(limits)
        await workers.start()
        # In a worker, so that the server never imports the methods.
        yield {"workers": workers, "methods": await workers.run(limits.bytes, describe_methods)}

    app = FastAPIOffline(
        title="Compend",
        version=version("compend"),
        description="Short summaries of many documents, in their own sentences. "
        f"A request may be {limits.megabytes} MB and take {limits.seconds} seconds of work.",
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},
        generate_unique_id_function=lambda route: route.name,
        lifespan=lifespan,
        exception_handlers={
            CompendError: problems.on_compend_error,
            RequestValidationError: problems.on_invalid_request,
            Exception: problems.on_crash,
        },
    )
    # The gate checks the token. This only gives the documentation a field for it.
    declared = [Security(HTTPBearer(auto_error=False))] if token else []
    app.include_router(routes.router, dependencies=declared)
    app.include_router(page.router)
    app.mount("/static", StaticFiles(directory=page.STATIC))
    app.mount("/view", StaticFiles(directory=ASSETS))
    app.add_middleware(Gate, limits=limits, token=token, local=local)
    return app
