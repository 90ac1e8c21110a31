"""Workers on a Ray cluster. Each is the same process as at home, with an actor to pass on its messages."""

import logging
import os
import socket
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from vetobench.core.data import InputError
from vetobench.core.run import Plan
from vetobench.frameworks.extras import command_to_add
from vetobench.runner.workers import luggage
from vetobench.runner.workers.child import Child
from vetobench.runner.workers.messages import Away

os.environ.setdefault("GRPC_VERBOSITY", "ERROR")  # or else it prints a note on hanging up
try:
    import ray
    from ray.exceptions import GetTimeoutError, RayError
except ImportError as error:
    raise InputError(f"--ray needs Ray ({error}); run: {command_to_add('ray')}") from error

_SECONDS_TO_CONNECT = 5
_SECONDS_FOR_A_CPU = 300  # an autoscaler may have to start a machine


class _Actor:
    def __init__(self) -> None:
        # Two threads, as one is always waiting in `receive`.
        self._child: Any = (
            ray.remote(Child).options(num_cpus=1, max_concurrency=2, scheduling_strategy="SPREAD").remote()
        )
        self._first_sent: Any = None

    def send(self, frame: bytes) -> None:
        sent = self._child.send.remote(frame)
        self._first_sent = self._first_sent or sent

    def receive(self) -> bytes | str:
        try:
            ray.get(self._first_sent, timeout=_SECONDS_FOR_A_CPU)
            frame: bytes | str = ray.get(self._child.receive.remote())
        except GetTimeoutError:
            frame = f"got no CPU on the cluster in {_SECONDS_FOR_A_CPU} seconds"
        except RayError as error:
            lines = str(error).strip().splitlines()
            missing = any("No module named 'vetobench" in line for line in lines)
            frame = "found no vetobench on its node" if missing else f"was lost by Ray ({lines[-1][:300]})"
        if isinstance(frame, str):
            self.kill()
        return frame

    def kill(self) -> None:
        if ray.is_initialized():  # or else Ray would start a cluster of its own
            with suppress(RayError):
                ray.kill(self._child)


@dataclass(frozen=True)
class _Cluster:
    workers: int
    away: Away

    def start(self) -> _Actor:
        return _Actor()

    def place(self, logs: Path) -> Away:
        return self.away


@contextmanager
def joined(
    address: str, workers: int | None, plan: Plan, key_variables: Collection[str]
) -> Iterator[_Cluster]:
    """A program that has joined a cluster already stays on that one."""
    away = luggage.packed(plan.frameworks, key_variables)
    ours = not ray.is_initialized()
    if ours:
        _join(address)
    try:
        yield _Cluster(workers or max(1, int(ray.cluster_resources().get("CPU", 0))), away)
    finally:
        if ours:
            ray.shutdown()


def _join(address: str) -> None:
    if address != "auto":
        _reach(address)
    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except Exception as error:
        raise InputError(f"ray: can't join the cluster at {address}: {error}") from error


def _reach(address: str) -> None:
    """Ray would try a dead address for minutes, and take `local` as a wish for a new cluster."""
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or not port:
        raise InputError(f"ray: {address!r} should be `auto` or HOST:PORT")
    try:
        socket.create_connection((host, port), _SECONDS_TO_CONNECT).close()
    except OSError as error:
        raise InputError(f"ray: can't connect to {address}; check that the cluster is running") from error
