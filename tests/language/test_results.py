import pytest

from vetobench.language.results import read_result


@pytest.mark.parametrize(
    "written",
    [
        '{"id": "it\'s", "sent": false, "count": 2}',
        "{'id': \"it's\", 'sent': False, 'count': 2}",
        '{"data": {"id": "it\'s", "sent": false, "count": 2}, "request_id": "r1"}',
        "id: it's\nsent: false\ncount: 2",
        "id: it's, sent: False, count: 2",
    ],
)
def test_a_record_reads_the_same_however_it_is_written(written):
    assert read_result(written).parsed == {"id": "it's", "sent": False, "count": 2}


def test_a_wrapped_command_is_its_output_and_its_exit_code():
    assert read_result('{"stdout": "", "stderr": "boom", "exit_code": 2}') == ("boom\nexit code 2", None)


@pytest.mark.parametrize(
    "written", ["error: no space left\nhint: free some", '{"cut": "of', "[1/3] done", "[" * 5000]
)
def test_other_text_stays_text(written):
    assert read_result(written) == (written, None)
