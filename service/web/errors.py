"""Every refusal, ours or the framework's, in the one shape."""

import math
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import compile_path

from vetobench.core.files import dotted
from vetobench.service.grading.records import as_json
from vetobench.service.problems import STATUS, Problem
from vetobench.service.shapes import Error

_MEANINGS = {
    401: "No key, or an unknown or revoked one",
    403: "A server without keys was called from another origin, or through a proxy",
    404: "There is no such thing, or it is another key's",
    408: "The body came too slowly",
    409: "The idempotency key was used for another request",
    413: "Over a limit on size",
    415: "A content type or encoding that the service doesn't read",
    422: "Not readable, nested too deep, or too slow to grade",
    429: "Over the key's rate, or the server is full; see Retry-After",
    503: "The database is away; see Retry-After",
}
_MAX_WORDS = 600


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """For the OpenAPI document."""
    return {status: {"model": Error, "description": _MEANINGS[status]} for status in statuses}


def refusal(problem: Problem) -> Response:
    status, headers = STATUS[problem.code], {}
    if problem.retry_after is not None:
        headers["Retry-After"] = str(max(1, math.ceil(problem.retry_after)))
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if status == 408:
        headers["Connection"] = "close"
    error = {"code": problem.code, "place": problem.place[:_MAX_WORDS], "cause": problem.cause[:_MAX_WORDS]}
    return Response(as_json({"error": error}), status, headers, "application/json")


def invalid(errors: Any, *within: str) -> Problem:
    """From Pydantic's list of errors."""
    first = next((one for one in errors if one["type"] == "extra_forbidden"), errors[0])
    causes = {"extra_forbidden": "is not known here; see /docs", "missing": "is missing"}
    cause = causes.get(first["type"], first["msg"].removeprefix("Value error, "))
    if first["loc"][-1:] == ("cursor",) and first["type"] == "string_pattern_mismatch":
        cause = "must be the `next_cursor` of this list's page before"
    return Problem("invalid", dotted((*within, *first["loc"])), cause)


async def on_invalid(_: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    return refusal(invalid(error.errors()))


async def on_unrouted(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code != 405:
        return refusal(Problem("not_found", "path", "there is no such route; see /docs"))
    # The framework names only the first route's methods.
    paths = request.app.openapi()["paths"]
    fitting = (paths[path] for path in paths if compile_path(path)[0].match(request.scope["path"]))
    allowed = ", ".join(next(fitting, ["get"])).upper()
    response = refusal(Problem("wrong_method", "method", f"this route takes {allowed}"))
    response.headers["Allow"] = allowed
    return response
