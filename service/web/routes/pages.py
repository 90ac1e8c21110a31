"""The page, the API's reference, and their files. Nothing in them loads from elsewhere."""

from functools import cache
from importlib import resources

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from vetobench.service.problems import not_found
from vetobench.service.web.reference import reference_page

router = APIRouter(include_in_schema=False)

_TYPES = {"css": "text/css", "js": "text/javascript", "json": "application/json", "svg": "image/svg+xml"}


@cache
def _files() -> dict[str, bytes]:
    folder = resources.files("vetobench.service.web") / "static"
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


@router.api_route("/", methods=["GET", "HEAD"])
async def page() -> Response:
    return HTMLResponse(_files()["index.html"])


@router.get("/docs")
def reference(request: Request) -> Response:
    if not hasattr(request.app.state, "reference"):
        request.app.state.reference = reference_page(request.app.openapi())
    return HTMLResponse(request.app.state.reference)


@router.get("/static/{name}")
async def static_file(name: str) -> Response:
    kind = _TYPES.get(name.rpartition(".")[2])
    if kind is None or name not in _files():
        raise not_found("path", "file")
    return Response(_files()[name], media_type=kind)
