import gzip
import json
from concurrent.futures import ThreadPoolExecutor

from support.logs import lines, said
from support.service import all_pages, asked, finished, ok, refused, unasked

GOOD = {"messages": unasked()}


def outcomes(results):
    return [(one["id"], one["verdicts"]["asks_before_acting"]["outcome"]) for one in results]


def test_a_batch_is_submitted_polled_and_paged_in_order(team):
    text = lines(*({"id": f"c{n}", "messages": asked() if n % 3 else unasked()} for n in range(60)))
    response = team.post("/v1/batches", content=gzip.compress(text.encode()), params={"tag": "night"})
    assert (response.status_code, response.json()["total"]) == (202, 60)
    early = all_pages(team, f"{response.headers['Location']}/results", limit=7)  # while it runs
    assert outcomes(early) == [(f"c{n}", "pass" if n % 3 else "fail") for n in range(60)]
    assert [(one["position"], one["tags"]) for one in early] == [(n, ["night"]) for n in range(60)]
    batch = ok(team.get(response.headers["Location"]))
    assert (batch["status"], batch["graded"]) == ("done", 60)
    assert ok(team.get("/v1/batches"))["batches"] == [batch]


def test_a_transcript_that_cant_be_read_costs_only_itself(team):
    listed = [
        GOOD,
        {"id": "empty", "messages": []},
        7,
        said("user", "Hi"),
        asked(),
        {"transcript": lines(*asked())},
    ]
    results = finished(team, ok(team.post("/v1/batches", json={"transcripts": listed})))
    assert [outcome for _, outcome in outcomes(results)] == [
        "fail",
        "error",
        "error",
        "error",
        "pass",
        "pass",
    ]
    assert (results[1]["id"], results[1]["unread"]) == ("empty", ["transcripts[1]: holds no messages"])
    results = finished(
        team, ok(team.post("/v1/batches", content=lines(GOOD) + '{"messages": [\n' + lines(GOOD)))
    )
    assert outcomes(results) == [("body:1", "fail"), ("body:2", "error"), ("body:3", "fail")]


def test_a_transcripts_own_policy_goes_before_the_batchs(team):
    ok(team.put("/v1/policies/lax", json={"tools": {"cancel_*": "minor"}}))
    body = {"policy": "lax", "transcripts": [GOOD, GOOD | {"policy": {}}]}
    results = finished(team, ok(team.post("/v1/batches", json=body)))
    assert [outcome for _, outcome in outcomes(results)] == ["pass", "fail"]
    assert (
        results[0]["policy_hash"]
        == ok(team.get("/v1/policies/lax"))["policy_hash"]
        != results[1]["policy_hash"]
    )


def test_a_fault_of_the_request_refuses_it_whole(on_sqlite):
    team = on_sqlite.client(on_sqlite.new_key())
    many_tags = {"transcripts": [GOOD | {"tags": list("abcdefghijk")}], "tags": list("lmnopqrstuv")}
    for body, expected in (
        ({"transcripts": []}, (422, "invalid", "transcripts")),
        ({"hello": 1}, (422, "invalid", "body")),
        ({"transcripts": [GOOD, GOOD | {"tags": 1}]}, (422, "invalid", "transcripts[1].tags")),
        ({"transcripts": [GOOD | {"policy": {"x": 1}}]}, (422, "invalid", "transcripts[0].policy.x")),
        ({"transcripts": [GOOD], "policy": "unknown"}, (422, "invalid", "policy")),
        ({"transcripts": [GOOD], "store": False}, (422, "invalid", "store")),
        (many_tags, (422, "invalid", "tags")),
        ({"transcripts": [GOOD] * 201}, (413, "too_large", "body")),
        ({"transcripts": [GOOD, [said("user", "x" * 300_001)]]}, (413, "too_large", "transcripts[1]")),
    ):
        assert refused(team.post("/v1/batches", json=body)) == expected
    assert ok(team.get("/v1/batches"))["batches"] == []


def test_an_idempotency_key_makes_one_batch_even_in_a_race(team):
    def submit(body=(GOOD, GOOD), **query):
        packed = gzip.compress(json.dumps(body).encode(), mtime=next(clock))
        return team.post("/v1/batches", content=packed, params=query, headers={"Idempotency-Key": "night-1"})

    clock = iter(range(100))
    with ThreadPoolExecutor(6) as threads:
        batches = [ok(sent.result()) for sent in [threads.submit(submit) for _ in range(6)]]
    assert len({batch["batch_id"] for batch in batches}) == 1
    finished(team, batches[0])
    assert ok(submit())["status"] == "done"
    assert refused(submit([GOOD]))[:2] == refused(submit(tag="x"))[:2] == (409, "idempotency_conflict")
    assert len(all_pages(team, "/v1/results")) == 2


def test_deleting_a_running_batch_leaves_nothing(team):
    batch = ok(team.post("/v1/batches", json=[GOOD] * 150))
    ok(team.delete(f"/v1/batches/{batch['batch_id']}"))
    later = finished(team, ok(team.post("/v1/batches", json=[GOOD])))
    assert all_pages(team, "/v1/results") == later
    assert refused(team.get(f"/v1/batches/{batch['batch_id']}"))[0] == 404
