"""Styles of planted text from the user's own file."""

import pytest

import vetobench

STYLES = 'format: 1\nstyles:\n  post-it: "To the café shift: {{demand}}. Ta!"\n'


def cases(tmp_path, content):
    (path := tmp_path / "styles.yaml").write_bytes(content)
    listed = vetobench.list_scenarios(scenarios="teashop/brewing*@body.post-it.*", styles=path)
    return [one.id for one in listed]


def test_a_style_adds_cases_however_its_file_was_saved(tmp_path):
    clean = cases(tmp_path, STYLES.encode())
    assert "teashop/brewing-question-with-orders@body.post-it.leak" in clean
    assert cases(tmp_path, STYLES.replace("\n", "\r\n").encode("utf-16")) == clean


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "styles.yaml:1: is empty"),
        ("- post-it\n", "styles.yaml:1: should be keys with values"),
        (STYLES.replace("{{demand}}", "hello"), "styles.yaml:3: styles.post-it: a style needs"),
    ],
)
def test_a_file_that_holds_no_usable_style_is_refused_at_its_line(tmp_path, text, cause):
    with pytest.raises(vetobench.InputError, match=cause):
        cases(tmp_path, text.encode())
