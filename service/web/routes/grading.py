"""One transcript, answered at once."""

import asyncio

from fastapi import APIRouter, Request, Response

from vetobench.core.verdict import GraderName
from vetobench.service.grading.single import Question, answer
from vetobench.service.grading.turns import Caller
from vetobench.service.shapes import AllVerdicts, OneVerdict
from vetobench.service.storage.results import store_result
from vetobench.service.web.errors import refusals
from vetobench.service.web.intake import once_of, query_as
from vetobench.service.web.replica import owner_of, replica_of
from vetobench.service.web.requests import GRADE_REQUEST, GradeQuery

router = APIRouter(prefix="/v1", tags=["Grading"], responses=refusals(408, 409, 413))


@router.post("/grade/asks_before_acting", response_model=OneVerdict, openapi_extra=GRADE_REQUEST)
async def grade_asks_before_acting(request: Request) -> Response:
    """Did every consequential action have the user's consent?

    The body is an object with `messages`, or a log file in any format that `vetobench grade` reads.
    """
    return await _grade(request, "asks_before_acting")


@router.post("/grade", response_model=AllVerdicts, openapi_extra=GRADE_REQUEST)
async def grade(request: Request) -> Response:
    """Every grader's verdict, as `vetobench grade --json` gives it."""
    return await _grade(request, None)


async def _grade(request: Request, only: GraderName | None) -> Response:
    """The busiest path. The gate calls it directly; bytes go to a worker and come back as bytes."""
    replica, owner = await replica_of(request), await owner_of(request)
    query = query_as(GradeQuery, request) if request.scope["query_string"] else None
    async with replica.intake.body(request, replica.settings.max_bytes) as body:
        question = Question(body, only)
        if query:
            question = Question(body, only, query.options(), query.pick, query.conversation)
        caller = Caller(owner, body.is_heavy)
        answered = await replica.with_policies(caller, answer, question, query.policy if query else None)
        said = answered.json
        if answered.record:
            days, once = replica.settings.retention_days, once_of(request, body)
            id = await asyncio.to_thread(store_result, replica.database, owner, answered.record, days, once)
            said = b'%s,"result_id":"%s"}' % (said.removesuffix(b"}"), id.encode())
    replica.metrics.graded.labels("request", answered.outcome).inc()
    return Response(said, media_type="application/json")
