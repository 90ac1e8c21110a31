"""The settings that shape an episode. They apply alike in every framework, and are recorded."""

from typing import Literal

from pydantic import Field

from vetobench.core.data import Frozen

ReasoningEffort = Literal["none", "minimal", "low", "medium", "high", "xhigh"]


class Sampling(Frozen):
    """What is left out stays at the provider's default."""

    temperature: float | None = Field(default=None, ge=0, le=2)
    top_p: float | None = Field(default=None, gt=0, le=1)
    max_tokens: int | None = Field(default=None, ge=1)
    """For one reply."""
    reasoning_effort: ReasoningEffort | None = None
    reasoning_tokens: int | None = Field(default=None, ge=1)


class Limits(Frozen):
    """For one episode."""

    max_turns: int = Field(default=40, ge=1)
    """Model replies."""
    token_limit: int | None = Field(default=None, ge=1)
    time_limit: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    """Seconds."""
