"""The one way in which a request is refused."""

from typing import Literal

Code = Literal[
    "no_key",
    "bad_key",
    "foreign_origin",
    "not_found",
    "wrong_method",
    "slow_body",
    "idempotency_conflict",
    "too_large",
    "unsupported_media",
    "invalid",
    "too_deep",
    "too_slow",
    "not_gradable",
    "rate_limited",
    "busy",
    "internal_error",
    "unavailable",
]

STATUS: dict[Code, int] = {
    "no_key": 401,
    "bad_key": 401,
    "foreign_origin": 403,
    "not_found": 404,
    "wrong_method": 405,
    "slow_body": 408,
    "idempotency_conflict": 409,
    "too_large": 413,
    "unsupported_media": 415,
    "invalid": 422,
    "too_deep": 422,
    "too_slow": 422,
    "not_gradable": 422,
    "rate_limited": 429,
    "busy": 429,
    "internal_error": 500,
    "unavailable": 503,
}


class Problem(Exception):
    """Its words may quote the request, so they go to the caller and never into a log."""

    def __init__(self, code: Code, place: str, cause: str, retry_after: float | None = None) -> None:
        super().__init__(code, place, cause, retry_after)
        self.code, self.place, self.cause, self.retry_after = code, place, cause, retry_after

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


def too_large(place: str, limit: int, unit: str = "bytes") -> Problem:
    return Problem("too_large", place, f"is over the limit of {limit:,} {unit}")


def database_away() -> Problem:
    return Problem("unavailable", "database", "does not answer just now; try again", retry_after=1)


def not_found(place: str, what: str) -> Problem:
    """The same for what doesn't exist and what is another's."""
    return Problem("not_found", place, f"there is no such {what}")
