"""The query parameters of lists."""

from pydantic import BaseModel, ConfigDict, Field


class Page(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    limit: int = Field(100, ge=1, le=1000)
    cursor: str | None = Field(None, pattern=r"^[a-z][0-9a-f]{26}$")
    """The `next_cursor` of the page before."""


class PageOfBatch(Page):
    cursor: str | None = Field(None, pattern=r"^[0-9]{1,9}$")
    """The `next_cursor` of the page before."""
