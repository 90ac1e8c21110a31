"""When a failed call to the model is tried again. Inspect does the trying."""

import random
from typing import Any

from inspect_ai._util.http import parse_retry_after_from_exception
from inspect_ai.model import Model
from tenacity import RetryCallState
from tenacity.wait import wait_base

from vetobench.runner.connection.provider import is_overflow, underlying

_FIRST_WAIT = 0.5
_LONGEST_WAIT = 4
_LONGEST_WAIT_AT_A_RATE_LIMIT = 15
_LONGEST_WAIT_ASKED_FOR = 600
_A_WEEK = 7 * 24 * 3600.0


class _Wait(wait_base):
    """Inspect's own wait ignores Retry-After."""

    def __call__(self, retry_state: RetryCallState) -> float:
        error = retry_state.outcome.exception() if retry_state.outcome else None
        assert error is not None
        cause = underlying(error)
        limited = getattr(cause, "status_code", None) == 429
        longest = _LONGEST_WAIT_AT_A_RATE_LIMIT if limited else _LONGEST_WAIT
        backoff = min(_FIRST_WAIT * 2.0 ** min(retry_state.attempt_number - 1, 10), longest)
        headers = getattr(getattr(cause, "response", None), "headers", {})
        # Failing Retry-After, Inspect reads when the quota resets, which says nothing about a 500.
        asked = parse_retry_after_from_exception(cause) if limited or "retry-after" in headers else None
        if (asked and asked > _LONGEST_WAIT_ASKED_FOR) or is_overflow(error):
            raise error
        return (asked or backoff) + random.uniform(0, backoff / 4)


def take_over(model: Model) -> None:
    """Left alone, a provider's client retries inside Inspect's retries, and hangs up after ten minutes."""
    vars(model.api)["retry_wait"] = _Wait
    client: Any = getattr(model.api, "client", None)
    if hasattr(client, "max_retries") and hasattr(client, "timeout"):  # as OpenAI's and Anthropic's have
        client.max_retries = 0
        client.timeout = _A_WEEK
