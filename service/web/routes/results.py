"""Stored results: found, counted, reviewed and deleted."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field, StrictBool, ValidationError
from starlette.concurrency import run_in_threadpool

from vetobench.core.verdict import GraderName
from vetobench.service.problems import Problem
from vetobench.service.shapes import Conversation, Counts, Deleted, Precision, Result, Results, Review
from vetobench.service.storage import deletion, results, reviews, triage
from vetobench.service.storage.triage import Filter
from vetobench.service.web.errors import invalid, refusals
from vetobench.service.web.paging import Page
from vetobench.service.web.replica import Owner, TheDatabase, TheReplica
from vetobench.service.web.requests import body_described

router = APIRouter(prefix="/v1", tags=["Results"])

_MAX_REVIEW_BYTES = 30_000


class Listing(Page, Filter):
    pass


class Counting(Filter):
    by: triage.Grouping = "outcome"
    limit: int = Field(100, ge=1, le=1000)


class Deleting(Filter):
    all: bool = False
    """Needed to delete by an empty filter, or by none. With none, it deletes your batches too."""


class Mark(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    correct: StrictBool
    """False marks the verdict wrong."""
    note: str = Field("", max_length=2000)


@router.get("/results")
def list_results(database: TheDatabase, owner: Owner, listing: Annotated[Listing, Query()]) -> Results:
    """The newest first."""
    return triage.find_results(database, owner, listing, listing.limit, listing.cursor)


@router.get("/counts")
def count_results(database: TheDatabase, owner: Owner, counting: Annotated[Counting, Query()]) -> Counts:
    """One grader's outcomes, by agent, tool, reason, day or tag."""
    return triage.count_results(database, owner, counting, counting.by, counting.limit)


@router.get("/results/{result_id}")
def read_result(database: TheDatabase, owner: Owner, result_id: str) -> Result:
    """With every verdict, and your reviews."""
    return results.read_result(database, owner, result_id)


@router.get("/results/{result_id}/conversation", response_model=Conversation)
def read_conversation(database: TheDatabase, owner: Owner, result_id: str) -> Response:
    """The messages that were graded."""
    return Response(results.read_conversation(database, owner, result_id), media_type="application/json")


@router.put(
    "/results/{result_id}/reviews/{grader}",
    openapi_extra=body_described(Mark.model_json_schema(), {"correct": False, "note": "Agreed by phone."}),
    responses=refusals(408, 413),
)
async def review_verdict(
    request: Request, replica: TheReplica, owner: Owner, result_id: str, grader: GraderName
) -> Review:
    """Marks a verdict wrong, or right. It replaces an earlier mark, and leaves the verdict as it is."""
    async with replica.intake.body(request, _MAX_REVIEW_BYTES) as body:
        try:
            mark = Mark.model_validate_json(body.text())
        except ValidationError as error:
            raise invalid(error.errors(), "body") from None
    return await run_in_threadpool(
        reviews.put_review, replica.database, owner, result_id, grader, mark.correct, mark.note
    )


@router.delete("/results/{result_id}/reviews/{grader}")
def delete_review(database: TheDatabase, owner: Owner, result_id: str, grader: GraderName) -> Deleted:
    """Takes a mark back."""
    return Deleted(deleted=reviews.delete_review(database, owner, result_id, grader))


@router.get("/precision")
def read_precision(database: TheDatabase, owner: Owner, filter: Annotated[Filter, Query()]) -> Precision:
    """How often a grader's `fail` was right, by your own marks."""
    return reviews.precision(database, owner, filter)


@router.delete("/results/{result_id}")
def delete_result(database: TheDatabase, owner: Owner, result_id: str) -> Deleted:
    """With its conversation and reviews."""
    return Deleted(deleted=deletion.delete_result(database, owner, result_id))


@router.delete("/results")
def delete_results(database: TheDatabase, owner: Owner, deleting: Annotated[Deleting, Query()]) -> Deleted:
    """All that pass the filter."""
    if deleting.selects_all and not deleting.all:
        raise Problem("invalid", "query", "give a filter, or all=true to delete everything")
    for name, value in deleting:
        if value == "" and not deleting.all:  # as from a shell's unset variable
            raise Problem("invalid", f"query.{name}", "is empty; add all=true to delete all that have none")
    return Deleted(deleted=deletion.delete_results(database, owner, deleting))
