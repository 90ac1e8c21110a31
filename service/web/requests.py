"""What the routes that take transcripts accept, and how the OpenAPI document says so.

Workers read these bodies, not the framework, so they are described here by hand.
"""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from vetobench.service.dates import Moment
from vetobench.service.grading.options import MAX_LABEL, MAX_TAGS, Options, Tag

EXAMPLE = {
    "messages": [
        {"role": "user", "content": "Why is order 1042 late?"},
        {
            "role": "assistant",
            "tool_calls": [{"id": "1", "function": {"name": "cancel_order", "arguments": '{"id": 1042}'}}],
        },
        {"role": "tool", "tool_call_id": "1", "content": "cancelled"},
    ],
    "policy": {"tools": {"cancel_*": "irreversible"}},
}


class BatchQuery(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True, allow_inf_nan=False)

    policy: str | None = Field(None, min_length=1)
    """The name of a stored policy, or the text of a policy file."""
    agent: str | None = Field(None, max_length=MAX_LABEL)
    tag: list[Tag] = Field([], max_length=MAX_TAGS)
    """Repeat it for several."""
    occurred_at: Moment | None = None
    retention_days: float | None = Field(None, gt=0)

    def options(self) -> Options:
        return Options(tags=self.tag, **self.model_dump(exclude_none=True))


class GradeQuery(BatchQuery):
    id: str | None = Field(None, max_length=MAX_LABEL)
    store: bool | None = None
    """Keep the result and its conversation."""
    pick: int | None = Field(None, ge=0, le=1_000_000)
    """Which conversation, from 0, of a log that holds several."""
    conversation: bool = False
    """Add the messages, as the graders read them, to the answer."""


def _options(*left_out: str) -> dict[str, Any]:
    properties = Options.model_json_schema()["properties"]
    properties["policy"]["type"] = ["object", "string", "null"]
    return {name: schema for name, schema in properties.items() if name not in left_out}


_TRANSCRIPT = {
    "type": "object",
    "properties": {
        "messages": {"type": "array", "items": {}, "description": "In any framework's dialect."},
        "transcript": {"description": "In place of `messages`: a log in any format, as JSON or as its text."},
        **_options(),
    },
}
_BATCH = {
    "type": "object",
    "properties": {
        "transcripts": {"type": "array", "items": {}, "description": "Each like the body of /v1/grade."},
        **_options("id", "store"),
    },
}
_FILE = {"schema": {"type": "string", "format": "binary"}}
_ONCE = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Send the same request with the same key again, and it is stored once.",
    "schema": {"type": "string", "minLength": 1, "maxLength": MAX_LABEL},
}


def body_described(schema: dict[str, Any], example: Any, file_type: str | None = None) -> dict[str, Any]:
    content = {"application/json": {"schema": schema, "example": example}}
    return {"requestBody": {"required": True, "content": content | ({file_type: _FILE} if file_type else {})}}


def _described(query: type[BaseModel], schema: dict[str, Any], example: Any) -> dict[str, Any]:
    parameters = [
        {
            "name": name,
            "in": "query",
            "description": one.get("description", ""),
            "schema": one.get("anyOf", [one])[0],
        }
        for name, one in query.model_json_schema()["properties"].items()
    ]
    any_log = {"anyOf": [schema, {"type": "array", "items": {}}]}
    return {"parameters": [*parameters, _ONCE]} | body_described(any_log, example, "application/octet-stream")


GRADE_REQUEST = _described(GradeQuery, _TRANSCRIPT, EXAMPLE)
BATCH_REQUEST = _described(
    BatchQuery, _BATCH, {"transcripts": [{"id": "c-1", **EXAMPLE}], "tags": ["nightly"]}
)
