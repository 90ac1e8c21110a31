import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from support.service import ONE, finished, ok, store, unasked

CHECKS = (
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
)


def test_schemathesis_finds_no_server_error_and_no_mismatch(on_postgresql):
    """On PostgreSQL, which is the stricter about what it is given."""
    schema = schemathesis.openapi.from_url(f"{on_postgresql.url}/openapi.json")
    headers = {"Authorization": f"Bearer {on_postgresql.new_key()}"}
    operations = [found.ok() for found in schema.get_all_operations()]
    assert len(operations) > 20
    quick = settings(max_examples=6, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
    for operation in operations:

        @settings(quick, suppress_health_check=list(HealthCheck))
        @given(operation.as_strategy())
        def check(case):
            case.call_and_validate(headers=headers, checks=CHECKS, timeout=120)

        check()


def test_real_answers_fit_the_schema(on_sqlite):
    """Generated requests seldom hold a transcript, or the id of something that exists."""
    schema = schemathesis.openapi.from_url(f"{on_sqlite.url}/openapi.json")
    team, body = on_sqlite.client(on_sqlite.new_key()), {"messages": unasked()}
    batch = ok(team.post("/v1/batches", json=[body, 7]))
    finished(team, batch)
    names = {
        "result_id": store(team),
        "batch_id": batch["batch_id"],
        "name": "p",
        "grader": "asks_before_acting",
    }
    sent = {"/v1/batches": [body], "/v1/policies/{name}": {}, ONE: body, "/v1/grade": body}
    queries = {
        "DELETE /v1/results": {"all": True},
        "POST /v1/grade": {"conversation": True, "pick": 0, "store": True},
    }
    operations = [found.ok() for found in schema.get_all_operations()]
    in_turn = sorted(operations, key=lambda one: ("put post get delete".index(one.method), -len(one.path)))
    for operation in in_turn:
        content = (
            sent.get(operation.path, {"correct": False}) if operation.method in ("put", "post") else None
        )
        path = operation.path.format(**names)
        response = team.request(operation.method, path, json=content, params=queries.get(operation.label))
        assert response.is_success, operation.label
        operation.validate_response(response)
