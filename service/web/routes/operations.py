"""For load balancers and monitoring. They need no key."""

import asyncio
import secrets

from fastapi import APIRouter, Request, Response
from prometheus_client import generate_latest

from vetobench.runner.version import grader_version
from vetobench.service.problems import Problem
from vetobench.service.shapes import Health, Readiness
from vetobench.service.storage.database import OUTAGES
from vetobench.service.storage.queue import queue_length
from vetobench.service.web.errors import refusals
from vetobench.service.web.gate import bearer
from vetobench.service.web.replica import TheReplica

router = APIRouter(tags=["Operations"])

_PROMETHEUS = "text/plain; version=0.0.4; charset=utf-8"


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health() -> Health:
    """The process is alive. It asks nothing of the database."""
    return Health(grader_version=grader_version())


@router.head("/readyz", include_in_schema=False)
@router.get("/readyz", responses=refusals(503))
async def readiness(replica: TheReplica) -> Readiness:
    """The database answers, and a worker is up."""
    await asyncio.to_thread(replica.database.ping)
    if not replica.pool.ready:
        raise Problem("unavailable", "workers", "none has started yet", retry_after=1)
    return Readiness(grader_version=grader_version(), needs_key=await replica.admission.needs_key())


@router.get(
    "/metrics",
    response_class=Response,
    responses={200: {"content": {"text/plain": {}}}} | refusals(401, 403, 415),
)
async def metrics(request: Request, replica: TheReplica) -> Response:
    """In Prometheus's format. If `VETOBENCH_METRICS_TOKEN` is set, send it as the bearer token."""
    token, given = replica.settings.metrics_token, bearer(request.headers.get("authorization", ""))
    if token and not secrets.compare_digest(given.encode("latin-1"), token.get_secret_value().encode()):
        raise Problem("bad_key", "header.Authorization", "must hold the metrics token")
    try:
        replica.metrics.queued.set(await asyncio.to_thread(queue_length, replica.database))
        replica.metrics.database_up.set(1)
    except OUTAGES:
        replica.metrics.database_up.set(0)
    return Response(generate_latest(replica.metrics.registry), media_type=_PROMETHEUS)
