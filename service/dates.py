"""Days and moments as callers write them."""

import re
from datetime import date, datetime
from typing import Annotated, Any

from pydantic import BeforeValidator


def _written_out(value: Any) -> Any:
    """Pydantic would take 20260301 for seconds since 1970."""
    if isinstance(value, date) or (isinstance(value, str) and re.match(r"\d{4}-\d\d-\d\d", value)):
        return value
    raise ValueError("must be written like 2026-03-01, or 2026-03-01T09:30:00Z for a moment")


Day = Annotated[date, BeforeValidator(_written_out)]
Moment = Annotated[datetime, BeforeValidator(_written_out)]
