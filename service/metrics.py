"""Prometheus metrics. No label's value comes from a caller, so they are few and tell no secret."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Info, ProcessCollector

from vetobench.runner.version import grader_version
from vetobench.service.grading.pool import Pool

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30)


class Metrics:
    def __init__(self, pool: Pool) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        Info("vetobench", "The rules in use", registry=registry).info({"grader_version": grader_version()})
        self.requests = Counter(
            "vetobench_requests", "Requests answered", ["method", "route", "status"], registry=registry
        )
        self.seconds = Histogram(
            "vetobench_request_seconds", "Time to answer", ["route"], buckets=_BUCKETS, registry=registry
        )
        self.graded = Counter(
            "vetobench_graded", "Transcripts, by asks_before_acting", ["via", "outcome"], registry=registry
        )
        self.queued = Gauge("vetobench_queued", "Transcripts that wait in batches", registry=registry)
        self.database_up = Gauge("vetobench_database_up", "1 if the database answers", registry=registry)
        for name, meaning, read in (
            ("workers", "Worker processes", lambda: pool.ready),
            ("waiting_for_worker", "Calls that wait for a worker", lambda: pool.waiting),
            ("workers_lost", "Workers that died or ran out of time, since the start", lambda: pool.lost),
        ):
            Gauge(f"vetobench_{name}", meaning, registry=registry).set_function(read)
