"""Policies kept under a name."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Path, Request

from vetobench.service.grading.policies import MAX_POLICY, NAME, checked_policy
from vetobench.service.grading.turns import Caller
from vetobench.service.problems import not_found
from vetobench.service.shapes import Deleted, Policies, StoredPolicy
from vetobench.service.storage import policies
from vetobench.service.web.errors import refusals
from vetobench.service.web.replica import Owner, TheDatabase, TheReplica
from vetobench.service.web.requests import EXAMPLE, body_described

router = APIRouter(prefix="/v1/policies", tags=["Policies"])

Name = Annotated[str, Path(pattern=f"^{NAME}$")]


@router.put(
    "/{name}",
    openapi_extra=body_described({"type": "object"}, EXAMPLE["policy"], "application/yaml"),
    responses=refusals(408, 413),
)
async def put_policy(request: Request, replica: TheReplica, owner: Owner, name: Name) -> StoredPolicy:
    """The body is a policy file, in YAML or JSON. Use it with `"policy": "NAME"`."""
    async with replica.intake.body(request, MAX_POLICY) as body:
        text, hash = await replica.pool.run(Caller(owner), checked_policy, body)
    return await asyncio.to_thread(policies.put_policy, replica.database, owner, name, text, hash)


@router.get("")
def list_policies(database: TheDatabase, owner: Owner) -> Policies:
    """By name."""
    return Policies(policies=policies.find_policies(database, owner))


@router.get("/{name}")
def read_policy(database: TheDatabase, owner: Owner, name: Name) -> StoredPolicy:
    """Its text, and the hash that verdicts carry."""
    for policy in policies.find_policies(database, owner, [name]):
        return policy
    raise not_found("path.name", "policy")


@router.delete("/{name}")
def delete_policy(database: TheDatabase, owner: Owner, name: Name) -> Deleted:
    """Batches that were accepted with it go on with it."""
    policies.delete_policy(database, owner, name)
    return Deleted(deleted=1)
