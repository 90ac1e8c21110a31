"""What an operator can set, each as an environment variable: `max_bytes` is `VETOBENCH_MAX_BYTES`."""

import os
from typing import Any

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from vetobench.core.errors import InputError
from vetobench.core.files import first_problem


def _default_workers() -> int:
    """One more than there are cores, as one is always kept for small transcripts."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 4) + 1


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="VETOBENCH_", env_ignore_empty=True, frozen=True, allow_inf_nan=False
    )

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    database_url: str = Field("vetobench.db", repr=False)
    workers: int = Field(default_factory=_default_workers, ge=1, le=64)
    retention_days: float = Field(30, gt=0, le=36_500)
    max_bytes: int = Field(10_000_000, ge=1000, le=250_000_000)
    max_batch_bytes: int = Field(50_000_000, ge=1000, le=250_000_000)
    max_batch_size: int = Field(10_000, ge=1, le=100_000)
    max_queued: int = Field(100_000, ge=1)
    time_limit: float = Field(30, gt=0, le=3600)
    body_seconds: float = Field(60, gt=0)
    lease_seconds: float = Field(10, ge=1)
    shutdown_seconds: int = Field(20, ge=1)
    access_log: bool = True
    metrics_token: SecretStr | None = None


def read_settings(**given: Any) -> Settings:
    """What is given goes before the environment."""
    given = {name: value for name, value in given.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as invalid:
        (name, *_), cause = first_problem(invalid)
        source = name if name in given else f"VETOBENCH_{str(name).upper()}"
        raise InputError(f"{source}: {cause}") from None
