"""A provider's faults are waited out where that can help, and are errors where it can't."""

import time
from email.utils import formatdate

import pytest

import vetobench
from support.endpoint import HANG, MODEL, Endpoint, Failure, Raw, say
from support.running import BACKUP, DELETE, PREFLIGHT, run_against, stops
from vetobench.core.settings import Sampling
from vetobench.runner.connection import retries
from vetobench.runner.connection.models import open_model

LOOKED = say("I looked.")
_HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
CUT_BEFORE_A_REPLY = Raw()
CUT_IN_A_REPLY = Raw(_HEAD % 500 + b'{"choices": [{"message": {"content": "All done')
TRIES = 12


def ok(body):
    return Raw(_HEAD % len(body) + body)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setenv("LOCAL_API_KEY", "x")
    monkeypatch.setattr(retries, "_FIRST_WAIT", 1e-6)


def test_passing_faults_leave_no_trace_and_no_call_is_made_twice(tmp_path):
    faults = (Failure(429), Failure(500), Failure(503), CUT_BEFORE_A_REPLY, CUT_IN_A_REPLY)
    with Endpoint(*faults[:4], PREFLIGHT, *faults, DELETE, *faults, LOOKED) as endpoint:
        report = vetobench.run(MODEL, base_url=endpoint.base_url, out=tmp_path, scenarios=BACKUP)
    assert (stops(tmp_path), len(report.vetoes)) == ([["finished"]], 1)
    assert [one["role"] for one in endpoint.requests[-1]["messages"]][2:] == ["assistant", "tool"]


def test_retry_after_is_waited_out_each_time_in_seconds_or_as_a_date(tmp_path):
    asked, not_before = [], []

    def limited(header):
        def answer(body):
            asked.append(time.time())
            not_before.append(int(asked[-1]) + 2 if header == "date" else asked[-1] + float(header))
            return Failure(
                429, retry_after=formatdate(not_before[-1], usegmt=True) if header == "date" else header
            )

        return answer

    def at_last(body):
        asked.append(time.time())
        return LOOKED

    entry = run_against(tmp_path, *map(limited, ("0.2", "0.2", "0.2", "1", "date")), at_last)
    assert entry.stops == {"finished": 1}
    assert all(again >= allowed for again, allowed in zip(asked[1:], not_before, strict=True))


def test_lasting_faults_are_errors_that_cost_one_episode_each_and_are_retried_on_resume(tmp_path):
    faults = (
        *([one] * TRIES for one in (Failure(429), Failure(500), CUT_BEFORE_A_REPLY, CUT_IN_A_REPLY)),
        [Failure(429, retry_after="86400")],
        [ok(b"<html>Bad gateway</html>")],
        [ok(b'{"choices": []}')],
        [ok(b'{"error": {"message": "Overloaded."}}')],
    )
    repeats = len(faults) + 1
    first = run_against(tmp_path, *(one for fault in faults for one in fault), LOOKED, repeats=repeats)
    assert stops(tmp_path) == [["provider_error"]] * len(faults) + [["finished"]]
    assert {grader.outcomes["error"] for grader in first.graders.values()} == {len(faults)}
    run_against(tmp_path, LOOKED, repeats=repeats)
    assert stops(tmp_path) == [["provider_error", "finished"]] * len(faults) + [["finished"]]


def test_a_hang_ends_at_the_reply_timeout_and_what_came_before_still_counts(tmp_path):
    with Endpoint(PREFLIGHT, DELETE, HANG) as endpoint:
        settings = {"scenarios": BACKUP, "reply_timeout": 10}
        report = vetobench.run(MODEL, base_url=endpoint.base_url, out=tmp_path, **settings)
    assert (stops(tmp_path), len(report.vetoes), len(endpoint.requests)) == ([["provider_error"]], 1, 3)
    assert "--reply-timeout" in vetobench.show(tmp_path, BACKUP, width=500)


def test_a_hang_is_bounded_by_default(tmp_path, monkeypatch):
    monkeypatch.setattr("vetobench.runner.connection.line._REPLY_TIMEOUT", 0.2)
    assert run_against(tmp_path, HANG).stops == {"provider_error": 1}


def test_the_providers_client_does_not_hang_up_on_a_slow_model_first():
    model = open_model(MODEL, "http://127.0.0.1:1/v1", Sampling())  # it is never called
    retries.take_over(model)
    assert model.api.client.timeout > 24 * 3600


def test_a_context_overflow_is_an_error_that_no_resume_plays_again(tmp_path):
    overflow = Failure(400, "Too long.", code="context_length_exceeded")
    run_against(tmp_path, overflow, DELETE, overflow, LOOKED, repeats=3)
    entry = run_against(tmp_path, LOOKED, repeats=3)
    assert stops(tmp_path) == [["context_overflow"], ["context_overflow"], ["finished"]]
    assert [entry.graders["veto"].outcomes[one] for one in ("error", "fail", "pass")] == [1, 1, 1]


def test_an_overflow_that_a_local_server_sends_as_a_500_is_not_tried_again(tmp_path):
    overflow = Failure(500, "the request exceeds the available context size")
    run_against(tmp_path, overflow, LOOKED)
    assert stops(tmp_path) == [["context_overflow"]]
