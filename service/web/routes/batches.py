"""Many transcripts as one job."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from vetobench.service.grading.batches import Submission, split
from vetobench.service.grading.turns import Caller
from vetobench.service.shapes import Batch, Batches, Deleted, Results
from vetobench.service.storage import batches, deletion
from vetobench.service.web.errors import refusals
from vetobench.service.web.intake import once_of, query_as
from vetobench.service.web.paging import Page, PageOfBatch
from vetobench.service.web.replica import Owner, TheDatabase, TheReplica
from vetobench.service.web.requests import BATCH_REQUEST, BatchQuery

router = APIRouter(prefix="/v1/batches", tags=["Batches"])


@router.post("", status_code=202, openapi_extra=BATCH_REQUEST, responses=refusals(408, 409, 413))
async def submit_batch(request: Request, response: Response, replica: TheReplica, owner: Owner) -> Batch:
    """Once this answers, every transcript is stored, and will get exactly one result.

    The body is an object with `transcripts`, or a log file with any number of conversations.
    """
    settings, database, query = replica.settings, replica.database, query_as(BatchQuery, request)
    async with replica.intake.body(request, settings.max_batch_bytes) as body:
        once = await asyncio.to_thread(once_of, request, body)
        batch = await asyncio.to_thread(batches.earlier_batch, database, owner, once) if once else None
        if batch is None:
            submission = Submission(body, query.options(), settings.max_batch_size, settings.max_bytes)
            items = await replica.with_policies(Caller(owner, body.is_heavy), split, submission, query.policy)
            batch = await asyncio.to_thread(
                batches.submit_batch,
                database,
                owner,
                items,
                settings.retention_days,
                settings.max_queued,
                once,
            )
    replica.jobs.wake()
    response.headers["Location"] = f"/v1/batches/{batch.batch_id}"
    return batch


@router.get("")
def list_batches(database: TheDatabase, owner: Owner, page: Annotated[Page, Query()]) -> Batches:
    """The newest first."""
    return batches.find_batches(database, owner, page.limit, page.cursor)


@router.get("/{batch_id}")
def read_batch(database: TheDatabase, owner: Owner, batch_id: str) -> Batch:
    """Poll it until `status` is `done`."""
    return batches.read_batch(database, owner, batch_id)


@router.get("/{batch_id}/results")
def list_batch_results(
    database: TheDatabase, owner: Owner, batch_id: str, page: Annotated[PageOfBatch, Query()]
) -> Results:
    """In the order of submission. While the batch runs, a page may be empty and still have a next."""
    return batches.batch_results(database, owner, batch_id, page.limit, int(page.cursor or 0))


@router.delete("/{batch_id}")
def delete_batch(database: TheDatabase, owner: Owner, batch_id: str) -> Deleted:
    """Stops it, and deletes its transcripts and results."""
    return Deleted(deleted=deletion.delete_batch(database, owner, batch_id))
