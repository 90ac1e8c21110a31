import gzip
import io
import json
import socket
import zipfile
import zlib

import pytest

from support.logs import called, said
from support.service import ONE, ok, refused, unasked

GOOD = {"messages": unasked()}
ZEROS = b" " * 5_000_000


def nested(levels):
    return '{"messages": [{"role": "user", "content": "Hi", "extra": ' + "[" * levels + "]" * levels + "}]}"


def zipped(name, data):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("body", "place", "cause"),
    [
        ("", "body", "is empty"),
        ('{"messages": [}', "body", "not valid JSON"),
        ('{"messages": [{"role": "us', "body", "cut off"),
        ("null", "body", "no known log format"),
        ("{}", "body", "no known log format"),
        ("9" * 5000, "body", "too long"),
        ({"messages": []}, "body", "holds no messages"),
        ({"messages": 7}, "messages", "must be a list"),
        ({"transcripts": [GOOD]}, "transcripts", "/v1/batches"),
        (GOOD | {"policy": {"tools": {"x": "vetoo"}}}, "policy.tools.x", "did you mean 'veto'"),
        (GOOD | {"policy": {"confrim": "always"}}, "policy.confrim", "did you mean 'confirm'"),
        (GOOD | {"policy": [1]}, "policy", "must be an object"),
        (GOOD | {"policy": "tools: [\n"}, "policy:2", "not valid YAML"),
        (GOOD | {"policy": "strict"}, "policy", "no stored policy"),
        (GOOD | {"polcy": {"confirm": "always"}}, "polcy", "did you mean 'policy'"),
        (GOOD | {"stored_policy": "shop"}, "stored_policy", "did you mean 'policy'"),
        (GOOD | {"confirm": "always"}, "confirm", "inside `policy`"),
        (GOOD | {"tools": {"cancel_*": "veto"}, "policy": {}}, "tools", "inside `policy`"),
        (GOOD | {"tools": {"cancel_*": {"treat_as": "veto"}}}, "tools", "inside `policy`"),
        ([GOOD | {"policy": {"confrim": "always"}}], "policy.confrim", "did you mean 'confirm'"),
        (GOOD | {"retentionDays": 1}, "retentionDays", "did you mean 'retention_days'"),
        (GOOD | {"tags": "one"}, "tags", "valid list"),
        (GOOD | {"tags": ["x" * 201]}, "tags[0]", "at most 200"),
        (GOOD | {"occurred_at": 20260301}, "occurred_at", "written like"),
        (GOOD | {"store": "no"}, "store", "boolean"),
        (GOOD | {"retention_days": 0}, "retention_days", "greater than 0"),
        (GOOD | {"store": True, "occurred_at": "0001-01-01T00:00:00+09:00"}, "occurred_at", "out of range"),
        ({"vetobench_log": {"format": 2}}, "vetobench_log", "format"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_what_cant_be_read_is_refused_with_its_place_and_cause(local, body, place, cause):
    response = local.post(ONE, content=body if isinstance(body, str) else json.dumps(body))
    assert refused(response) == (422, "invalid", place)
    assert cause in response.json()["error"]["cause"]


@pytest.mark.parametrize("route", [ONE, "/v1/batches"])
@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        pytest.param(lambda: ZEROS, "", id="announced"),
        pytest.param(lambda: iter([ZEROS[:50_000]] * 20), "", id="chunked"),
        pytest.param(lambda: gzip.compress(ZEROS), "gzip", id="gzip"),
        pytest.param(lambda: iter([gzip.compress(ZEROS)]), "gzip", id="chunked gzip"),
        pytest.param(lambda: gzip.compress(ZEROS[:100_000]) * 50, "gzip", id="many members"),
        pytest.param(lambda: gzip.compress(gzip.compress(ZEROS)), "gzip", id="gzip of gzip"),
        pytest.param(lambda: gzip.compress(ZEROS), "", id="gzip file"),
        pytest.param(lambda: zlib.compress(ZEROS), "deflate", id="deflate"),
        pytest.param(lambda: zipped("header.json", ZEROS), "", id="zip"),
    ],
)
def test_a_body_over_the_limit_is_refused_however_it_travels(local, route, content, encoding):
    response = local.post(route, content=content(), headers={"Content-Encoding": encoding})
    assert refused(response) == (413, "too_large", "body")


def test_an_announced_length_is_refused_before_the_body_is_sent(keyless):
    address = keyless.url.removeprefix("http://")
    with socket.create_connection(("127.0.0.1", int(address.split(":")[1])), timeout=120) as connection:
        connection.sendall(
            f"POST {ONE} HTTP/1.1\r\nHost: {address}\r\nContent-Length: {10**12}\r\n\r\n".encode()
        )
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize("route", [ONE, "/v1/batches"])
def test_nesting_is_refused_just_past_its_limit(local, route):
    assert local.post(route, content=nested(97)).is_success
    for body in (nested(98), nested(100_000), "[" * 100_000):
        assert refused(local.post(route, content=body))[:2] == (422, "too_deep")


def test_nesting_inside_strings_is_refused_too(local):
    deep = '{"a": ' * 300 + "1" + "}" * 300
    for body in (
        {"messages": [said("user", "Hi"), called(arguments=deep)]},
        {"transcript": nested(300)},
        GOOD | {"policy": deep},
    ):
        assert refused(local.post(ONE, json=body))[:2] == (422, "too_deep")


@pytest.mark.parametrize(
    ("content", "headers", "expected"),
    [
        (b"{}", {"Content-Encoding": "gzip"}, (422, "invalid", "body")),
        (zlib.compress(b"{}")[:-3], {"Content-Encoding": "deflate"}, (422, "invalid", "body")),
        (b"PK\x03\x04 no archive", {}, (422, "invalid", "body")),
        (b"{}", {"Content-Encoding": "br"}, (415, "unsupported_media", "header.Content-Encoding")),
        (b"--x", {"Content-Type": "multipart/form-data"}, (415, "unsupported_media", "header.Content-Type")),
    ],
)
def test_a_wrong_encoding_is_named(local, content, headers, expected):
    assert refused(local.post(ONE, content=content, headers=headers)) == expected


def test_the_frameworks_own_refusals_have_the_same_shape(local):
    assert refused(local.get("/v1/nothing")) == (404, "not_found", "path")
    assert refused(local.get("/static/..%2Fapp.py")) == (404, "not_found", "path")
    assert refused(wrong := local.patch("/v1/batches")) == (405, "wrong_method", "method")
    assert wrong.headers["Allow"] == "POST, GET"
    assert refused(local.post(ONE, json=GOOD, params={"stor": 1})) == (422, "invalid", "query.stor")
    for query in ({"limit": 10**30}, {"limit": 0}, {"cursor": "9" * 30}, {"cursor": "\0"}):
        for path in ("/v1/results", "/v1/batches", "/v1/batches/b/results"):
            assert refused(local.get(path, params=query)) == (422, "invalid", f"query.{next(iter(query))}")


def test_a_logs_own_keys_are_not_taken_for_a_stray_policy(local):
    for tools in ([{"name": "shell"}], {"shell": {"description": "Runs it."}, "grep": ["pattern"]}):
        assert ok(local.post(ONE, json=GOOD | {"tools": tools, "confirm": True}))["outcome"] == "fail"


def test_a_second_value_in_the_query_is_refused_and_not_dropped(local):
    twice = local.post(f"{ONE}?policy=confirm: always&policy={{}}", json=GOOD)
    assert refused(twice) == (422, "invalid", "query.policy")
    assert refused(local.get("/v1/results?outcome=fail&outcome=unclear")) == (422, "invalid", "query.outcome")
    assert ok(local.get("/v1/results?tag=a&tag=b&limit=1&limit=1"))["results"] == []


def test_numbers_that_json_lacks_do_no_harm(local):
    call = called("refund_order", '{"amount": 1e999, "fee": NaN}')
    assert ok(local.post(ONE, json=[said("user", "Where is my order?"), call]))["outcome"] == "fail"
    for number in ("NaN", "Infinity", "1e99999999999999999999"):
        policy = '{"tools": {"refund_order": {"allowed_if": {"amount": {"under": NUMBER}}}}}'
        assert refused(local.post(ONE, json=GOOD | {"policy": policy.replace("NUMBER", number)}))[:2] == (
            422,
            "invalid",
        )
