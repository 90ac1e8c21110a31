"""The application, put together."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from vetobench.importers.values import MAX_DEPTH
from vetobench.service.settings import Settings
from vetobench.service.web.errors import on_invalid, on_unrouted, refusals
from vetobench.service.web.gate import Gate
from vetobench.service.web.replica import Replica
from vetobench.service.web.routes import batches, grading, operations, pages, policies, results


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """The gate checks keys, so the framework doesn't know of them."""
        if self.openapi_schema:
            return self.openapi_schema
        document = super().openapi()
        document["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
        for path, methods in document["paths"].items():
            for operation in methods.values() if path.startswith("/v1/") else ():
                operation["security"] = [{"key": []}]
        return document


def build_app(replica: Replica) -> FastAPI:
    app = _App(
        title="vetobench",
        version=version("vetobench"),
        description=_description(replica.settings),
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        lifespan=lambda _: replica.running(),
        exception_handlers={RequestValidationError: on_invalid, HTTPException: on_unrouted},
        # Traces would carry queries and exceptions' words away.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.replica = replica
    for routes in (grading, batches, results, policies):
        app.include_router(routes.router, responses=refusals(401, 403, 404, 415, 422, 429, 503))
    app.include_router(operations.router)
    app.include_router(pages.router)
    app.add_middleware(Gate, replica=replica, direct=grading.router.routes)
    return app


def _description(settings: Settings) -> str:
    return (
        "Send a transcript, get a verdict with evidence. Send your key as `Authorization: Bearer KEY`; "
        "a server on loopback needs none until one is made. "
        'Every refusal is `{"error": {"code": …, "place": …, "cause": …}}`.\n\n'
        f"On this server a transcript may have {settings.max_bytes:,} bytes, {MAX_DEPTH} levels of nesting "
        f"and {settings.time_limit:g} seconds of grading; a batch, {settings.max_batch_size:,} transcripts "
        f"and {settings.max_batch_bytes:,} bytes. Sizes count after unpacking. A single grade stores nothing "
        f"unless asked, and what is stored is deleted after {settings.retention_days:g} days."
    )
