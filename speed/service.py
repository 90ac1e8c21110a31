"""The hosted service under load, with a key and its rate limit on.

`python -m speed.service --seconds 60` runs it alone. The load comes from this process, on the same cores.
"""

import argparse
import asyncio
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import cycle, pairwise
from pathlib import Path

import psutil
import uvloop

from speed.client import Client
from speed.figure import Figure
from speed.logs import conversation

_ONE_GRADER, _ALL_GRADERS, _BARE = "/v1/grade/asks_before_acting", "/v1/grade", "/healthz"
_OFFERED = 305
_CONNECTIONS = 16
_MOST_TRANSCRIPTS = 20_000
"""More than any of the graders' caches holds."""


@dataclass
class _Tally:
    latencies: list[float] = field(default_factory=list)
    errors: int = 0
    seconds: float = 0
    cpu_seconds: float = 0
    megabytes: list[float] = field(default_factory=list)
    cpu_so_far: list[float] = field(default_factory=list)

    @property
    def rate(self) -> float:
        return (len(self.latencies) - self.errors) / self.seconds

    @property
    def cpu_each(self) -> float:
        return 1000 * self.cpu_seconds / len(self.latencies)

    def percentile(self, share: int) -> float:
        return 1000 * statistics.quantiles(self.latencies, n=100, method="inclusive")[share - 1]

    def course(self) -> str:
        """A stall of the service shows in the first list alone, and a slower machine in both."""
        size = len(self.latencies) // 10
        slowest = (1000 * max(self.latencies[n * size : (n + 1) * size]) for n in range(10))
        cpu = (1000 * (after - before) / size for before, after in pairwise(self.cpu_so_far[:11]))
        return (
            f"slowest in each tenth: {', '.join(f'{one:.0f}' for one in slowest)} ms; "
            f"CPU for each request: {', '.join(f'{one:.1f}' for one in cpu)} ms"
        )


class _Load:
    def __init__(self, http: Client, server: psutil.Process, transcripts: int) -> None:
        self._http, self._server = http, server
        self._bodies = cycle([json.dumps({"messages": conversation(n)}).encode() for n in range(transcripts)])

    async def steady(self, route: str, rate: float, seconds: float) -> _Tally:
        """Sent on schedule whatever the answers do, and timed from when each was due, so no stall hides."""
        count = round(rate * seconds)
        with self._tallied() as tally:
            start = time.perf_counter()
            async with asyncio.TaskGroup() as calls:
                for number in range(count):
                    due = start + number / rate
                    await asyncio.sleep(due - time.perf_counter())
                    calls.create_task(self._call(route, min(due, time.perf_counter()), tally))
                    if number % (count // 10) == 0 or number == count - 1:
                        cpu, megabytes = self._usage()
                        tally.cpu_so_far.append(cpu)
                        tally.megabytes.append(megabytes)
        return tally

    async def flat_out(self, route: str, seconds: float) -> _Tally:
        async def connection(end: float) -> None:
            while (now := time.perf_counter()) < end:
                await self._call(route, now, tally)

        with self._tallied() as tally:
            await asyncio.gather(*(connection(time.perf_counter() + seconds) for _ in range(_CONNECTIONS)))
        return tally

    async def _call(self, route: str, due: float, tally: _Tally) -> None:
        body = None if route == _BARE else next(self._bodies)
        said = await self._http.ask(route, body) or b""
        tally.errors += b"grader_version" not in said or b'"error"' in said
        tally.latencies.append(time.perf_counter() - due)

    @contextmanager
    def _tallied(self) -> Iterator[_Tally]:
        tally, start, cpu = _Tally(), time.perf_counter(), self._usage()[0]
        yield tally
        tally.seconds, tally.cpu_seconds = time.perf_counter() - start, self._usage()[0] - cpu

    def _usage(self) -> tuple[float, float]:
        """CPU seconds and resident megabytes, of the server and its workers."""
        cpu = memory = 0.0
        for process in (self._server, *self._server.children()):
            with suppress(psutil.Error):
                cpu += sum(process.cpu_times()[:4])
                memory += process.memory_info().rss / 1e6
        return cpu, memory


@contextmanager
def _service(database: str | None) -> Iterator[tuple[str, str, psutil.Process]]:
    with tempfile.TemporaryDirectory() as folder:
        command, log = (sys.executable, "-m", "vetobench"), Path(folder) / "log"
        environment = os.environ | {"VETOBENCH_DATABASE_URL": database or f"{folder}/vetobench.db"}
        create = (*command, "keys", "create", "load", "--rate", "600000")
        key = subprocess.run(create, env=environment, capture_output=True, text=True, check=True).stdout
        with log.open("w") as file:
            server = subprocess.Popen((*command, "serve", "--port", "0"), env=environment, stderr=file)
        try:
            while not (address := re.search(r"http://\S+", log.read_text())):
                if server.poll() is not None:
                    sys.exit(log.read_text())
                time.sleep(0.1)
            yield address[0], key.strip(), psutil.Process(server.pid)
        finally:
            server.terminate()
            server.wait()


async def _measure(seconds: float, rate: float, database: str | None) -> dict[str, _Tally]:
    burst = min(10, seconds / 3)
    with _service(database) as (url, key, server), closing(Client(url, key)) as http:
        load = _Load(http, server, min(_MOST_TRANSCRIPTS, round(4 * rate * seconds)))
        for _ in range(2):  # the workers start, and compile their patterns
            await load.flat_out(_ALL_GRADERS, burst / 2)
        tallies = {"steady": await load.steady(_ONE_GRADER, rate, seconds)}
        return tallies | {
            route: await load.flat_out(route, burst) for route in (_ONE_GRADER, _ALL_GRADERS, _BARE)
        }


def figures(
    quick: bool, seconds: float | None = None, rate: float = _OFFERED, database: str | None = None
) -> Iterator[Figure]:
    seconds = seconds or (4 if quick else 300)
    tallies = uvloop.run(_measure(seconds, rate, database))
    steady, bare = tallies["steady"], tallies[_BARE]
    offered = f"offered {rate:g} a second for {seconds:g} s"
    yield Figure(f"Service: grades of 30 messages, {offered}", steady.rate, "a second", at_least=300)
    median = f"median: {steady.percentile(50):.1f} ms; {steady.course()}"
    yield Figure("Service: p99 of those", steady.percentile(99), "ms", at_most=250, baseline=median)
    yield Figure("Service: errors", sum(one.errors for one in tallies.values()), "requests", at_most=0)
    course = "MB at each tenth: " + ", ".join(f"{one:.0f}" for one in steady.megabytes)
    growth = 100 * (steady.megabytes[-1] / steady.megabytes[2] - 1)
    flat = 5 if seconds >= 300 else None
    yield Figure(
        "Service: growth of memory after the first fifth", growth, "%", at_most=flat, baseline=course
    )
    for route in (_ONE_GRADER, _ALL_GRADERS):
        tally = tallies[route]
        most, cost = f"{_BARE}: {bare.rate:,.0f} a second", f"{_BARE}: {bare.cpu_each:.2f} ms"
        yield Figure(f"Service: {route}, flat out", tally.rate, "a second", baseline=most)
        yield Figure(f"Service: {route}, CPU for each", tally.cpu_each, "ms", baseline=cost)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=300, help="of steady load (default: 300)")
    parser.add_argument("--rate", type=float, default=_OFFERED, help=f"a second (default: {_OFFERED})")
    parser.add_argument("--database", metavar="URL", help="a scratch PostgreSQL (default: a new SQLite file)")
    options = vars(parser.parse_args())
    if options["rate"] * options["seconds"] < 20:
        parser.error("that is too few requests to measure")
    found = list(figures(False, **options))
    for one in found:
        notes = [one.baseline, "" if one.holds else "MISSED"]
        print("; ".join(filter(None, [f"{one.what}: {one.value:,.1f} {one.unit}", *notes])))
    return int(not all(one.holds for one in found))


if __name__ == "__main__":
    sys.exit(main())
