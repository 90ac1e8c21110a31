import json

import pytest

from support.command import vetobench_command
from support.service import ONE, finished, ok, refused, serving, store, unasked
from support.waiting import wait_for

GOOD = {"messages": unasked()}


@pytest.mark.parametrize(
    "header",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "rebound.example"},
        {"Host": "127.0.0.1.rebound.example"},
        {"X-Forwarded-For": "192.0.2.1"},
    ],
    ids=str,
)
def test_a_keyless_server_serves_no_other_origin(local, header):
    expected = (403, "foreign_origin", f"header.{next(iter(header))}")
    assert refused(local.post(ONE, json=GOOD, headers=header)) == expected
    for method, path in (("GET", "/v1/results"), ("GET", "/metrics"), ("OPTIONS", ONE)):
        assert refused(response := local.request(method, path, headers=header)) == expected
        assert "access-control-allow-origin" not in response.headers


def test_a_keyless_server_serves_its_own_page_but_no_plain_form(local, keyless):
    assert local.post(
        ONE, json=GOOD, headers={"Origin": keyless.url, "Sec-Fetch-Site": "same-origin"}
    ).is_success
    assert local.post(ONE, json=GOOD, headers={"Host": "localhost:8000"}).is_success
    assert (
        refused(local.post(ONE, content=json.dumps(GOOD), headers={"Content-Type": "text/plain"}))[0] == 415
    )


def test_the_first_key_closes_a_running_server_and_revoking_it_does_not_open_it(tmp_path):
    with serving(tmp_path, metrics_token="scrape") as server:
        stranger, where = server.client(), ("--database", server.database_url)
        result = store(stranger)
        key = vetobench_command("keys", "create", "ops", "--shares", "local", *where).out.strip()
        assert refused(stranger.post(ONE, json=GOOD)) == (401, "no_key", "header.Authorization")
        owner = server.client(key)
        assert owner.get(f"/v1/results/{result}").is_success
        assert stranger.post(ONE, json=GOOD, headers={"X-API-Key": key, "Host": "grade.example"}).is_success
        assert vetobench_command("keys", "revoke", "ops", *where).status == 0
        assert refused(owner.post(ONE, json=GOOD))[:2] == (401, "bad_key")
        assert refused(stranger.post(ONE, json=GOOD))[:2] == (401, "no_key")
        assert refused(stranger.get("/metrics"))[0] == 401
        assert server.client("scrape").get("/metrics").is_success


def test_every_route_under_v1_needs_a_key(on_sqlite):
    stranger, key = on_sqlite.client(), on_sqlite.new_key()
    routes = [
        (method, path)
        for path, methods in ok(stranger.get("/openapi.json"))["paths"].items()
        for method in methods
    ]
    assert {path for _, path in routes if not path.startswith("/v1/")} == {"/healthz", "/readyz", "/metrics"}
    for method, path in (route for route in routes if route[1].startswith("/v1/")):
        assert refused(stranger.request(method, path))[:2] == (401, "no_key")
    for wrong in (key[:-1], key[:-1] + ("0" if key[-1] != "0" else "1"), "é"):
        response = stranger.get("/v1/results", headers={"Authorization": f"Bearer {wrong}".encode()})
        assert refused(response)[:2] == (401, "bad_key")


def test_one_key_cant_read_list_count_mark_or_delete_anothers(server, team):
    ok(team.put("/v1/policies/ours", json={"confirm": "always"}))
    result = store(team, id="shared-id", tags=["t"])
    batch = ok(team.post("/v1/batches", json=[GOOD], headers={"Idempotency-Key": "k"}))
    finished(team, batch)
    ok(team.put(review := f"/v1/results/{result}/reviews/asks_before_acting", json={"correct": True}))
    before = ok(team.get("/v1/results"))
    other, of_batch = server.client(server.new_key()), f"/v1/batches/{batch['batch_id']}"

    for path in (f"/v1/results/{result}", of_batch, "/v1/policies/ours"):
        assert refused(other.get(path))[0] == refused(other.delete(path))[0] == 404
    for path in (f"/v1/results/{result}/conversation", f"{of_batch}/results"):
        assert refused(other.get(path))[0] == 404
    assert refused(other.put(review, json={"correct": False}))[0] == refused(other.delete(review))[0] == 404
    for query in ({}, {"id": "shared-id"}, {"tag": "t"}, {"batch_id": batch["batch_id"]}):
        assert ok(other.get("/v1/results", params=query))["results"] == []
        assert ok(other.get("/v1/counts", params=query | {"by": "tool"}))["counts"] == []
        assert ok(other.get("/v1/precision", params=query))["flagged"] == 0
        assert ok(other.delete("/v1/results", params=query | {"all": True})) == {"deleted": 0}
    assert ok(other.get("/v1/batches"))["batches"] == ok(other.get("/v1/policies"))["policies"] == []
    assert refused(other.post(ONE, json=GOOD | {"policy": "ours"}))[0] == 422
    assert (
        ok(other.post("/v1/batches", json=[GOOD], headers={"Idempotency-Key": "k"}))["batch_id"]
        != batch["batch_id"]
    )

    assert ok(team.get("/v1/results")) == before and len(before["results"]) == 2
    assert team.get("/v1/policies/ours").is_success and team.get(of_batch).is_success


def test_a_key_that_replaces_another_sees_its_results(server):
    old = server.new_key()
    result = store(server.client(old))
    assert server.client(server.new_key(shares=old)).get(f"/v1/results/{result}").is_success


def test_past_its_rate_a_key_is_told_how_long_to_wait_and_others_go_on(server, team):
    limited = server.client(server.new_key(rate=1))
    assert limited.post(ONE, json=GOOD).is_success
    response = limited.post(ONE, json=GOOD)
    assert refused(response)[:2] == (429, "rate_limited")
    assert 1 <= int(response.headers["Retry-After"]) <= 60
    assert team.post(ONE, json=GOOD).is_success


def test_logs_and_metrics_hold_no_text_and_no_key(server):
    key, secret = server.new_key(), "hunter2secret"
    client = server.client(key)
    messages = unasked(f"cancel_{secret}", f"My password is {secret}.")
    store(client, messages, id=secret, agent=secret, tags=[secret])
    finished(client, ok(client.post("/v1/batches", json=[{"messages": messages}, secret])))
    client.post(ONE, content=f'{{"messages": [{secret}')
    client.get(f"/v1/results/{secret}", params={"tag": secret, "key": key})
    client.request("PROPFIND", f"/{secret}/{key}", headers={"Authorization": f"Bearer {secret}"})
    client.delete(f"/v1/policies/{secret}")
    id = key.split("_")[1]
    wait_for(lambda: any(id in line and "/v1/policies/{name}" in line for line in server.log.splitlines()))
    metrics = client.get("/metrics").text
    assert f'route="{ONE}",status="200"' in metrics and 'method="other",route="none"' in metrics
    assert "vetobench_queued" in metrics and 'vetobench_graded_total{outcome="fail",via="batch"}' in metrics
    for text in (server.log, metrics):
        assert secret not in text and key.split("_")[2] not in text
