"""What every request passes: the checks before it, and the headers, metrics and log line after it."""

import logging
import time
from collections.abc import Iterable

from fastapi import Request
from fastapi.routing import APIRoute
from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from vetobench.service.journal import note, note_request, whereabouts
from vetobench.service.problems import Problem, database_away
from vetobench.service.storage.database import OUTAGES
from vetobench.service.storage.keys import KEYLESS_OWNER
from vetobench.service.web.errors import refusal
from vetobench.service.web.intake import check_query
from vetobench.service.web.origins import check_local
from vetobench.service.web.replica import Replica

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'"
_HEADERS = [
    (b"cache-control", b"no-store"),
    (b"content-security-policy", _POLICY.encode()),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]
_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))
_UNLOGGED = frozenset(("/healthz", "/readyz", "/metrics"))


class Gate:
    """Everything under /v1 needs a key, so that no route can forget to ask."""

    def __init__(self, app: ASGIApp, replica: Replica, direct: Iterable[BaseRoute]) -> None:
        """`direct` routes take a bare POST and give a whole response, so they skip the framework's layers."""
        self._app, self._replica = app, replica
        self._direct = {route.path: route for route in direct if isinstance(route, APIRoute)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        start, status = time.perf_counter(), 0

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        try:
            await self._admit(scope)
            await self._pass_on(scope, receive, sending)
        except Exception as error:
            problem = _as_problem(error)
            if not status:
                await refusal(problem)(scope, receive, sending)
        self._record(scope, status, time.perf_counter() - start)

    async def _pass_on(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["query_string"] and scope["path"].startswith("/v1/"):
            check_query(scope["query_string"])
        if scope["method"] == "POST" and (route := self._direct.get(scope["path"])):
            scope["route"] = route
            response = await route.endpoint(Request(scope, receive))
            await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _admit(self, scope: Scope) -> None:
        admission, path = self._replica.admission, scope["path"]
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        if path == "/metrics" and not await admission.needs_key():
            check_local(headers)
        if not path.startswith("/v1/"):
            return
        secret = bearer(headers.get("authorization", "")) or headers.get("x-api-key")
        if not secret and await admission.is_keyless():
            check_local(headers)
            scope["vetobench.owner"] = KEYLESS_OWNER
            return
        standing = await admission.identify(secret)
        scope["vetobench.key"], scope["vetobench.owner"] = standing.key.id, standing.key.owner
        await admission.charge(standing)

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        """Only the route's pattern: a path or a query may hold anything."""
        route = getattr(scope.get("route"), "path", "none")
        method = scope["method"] if scope["method"] in _METHODS else "other"
        self._replica.metrics.requests.labels(method, route, status).inc()
        self._replica.metrics.seconds.labels(route).observe(seconds)
        if self._replica.settings.access_log and (status != 200 or route not in _UNLOGGED):
            note_request(method, route, status, seconds, scope.get("vetobench.key"))


def bearer(authorization: str) -> str:
    scheme, _, secret = authorization.partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def _as_problem(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, OUTAGES):
        note("the database is away", logging.WARNING, error=whereabouts(error))
        return database_away()
    note("a request failed", logging.ERROR, error=whereabouts(error))
    return Problem("internal_error", "server", "vetobench failed; its log has the place. Please report it")
