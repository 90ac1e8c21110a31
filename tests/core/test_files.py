import json
from decimal import Decimal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from vetobench.core.data import InputError
from vetobench.core.files import read_yaml

seeded = settings(
    derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "file.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_yaml(path).data

    return read


def test_values_mean_what_they_look_like(read):
    found = read("[no, on, 22:00, 0644, 2026-03-10, 1.10, 25, true, null, '25']")
    assert found == ["no", "on", "22:00", "0644", "2026-03-10", Decimal("1.10"), 25, True, None, "25"]
    assert str(found[5]) == "1.10"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_alike_however_it_was_saved(read, encoding, newline):
    assert read("---\nsay: |\n  £5\n  café\n".replace("\n", newline).encode(encoding)) == {
        "say": "£5\ncafé\n"
    }


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a: 1\nb: 2\na: 3\n", r"file.yaml:3: the key 'a' is there twice"),
        ("a: 1\n  b: 2\n", r"file.yaml:2: is not valid YAML"),
        ("a: 1\n---\nb: 2\n", r"file.yaml:3: a second YAML document"),
        ("a: {{name}}\n", r"file.yaml:1: .*quote"),
        (b"a: 1\nb: caf\xe9\n", r"file.yaml:2: is not UTF-8"),
        ("[" * 60 + "]" * 60, "over the limit"),
        ("a: " + "x" * 1_000_000, "over the limit"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "over the limit",
        ),
    ],
    ids=["doubled", "syntax", "documents", "placeholder", "encoding", "deep", "large", "aliases"],
)
def test_a_bad_file_is_refused_with_its_place_and_cause(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


words = st.text(st.characters(max_codepoint=0xD7FF), max_size=8)
documents = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | words,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(words, inner, max_size=4),
)


@seeded
@given(documents)
def test_json_reads_as_itself(read, document):
    assert read(json.dumps(document)) == document


@seeded
@given(st.text("ab1 :-\n[]{},&*!|>'\"#<\t", max_size=40) | st.binary(max_size=20))
def test_anything_is_read_or_refused(read, content):
    try:
        first = read(content)
    except InputError as error:
        assert "file.yaml" in str(error)
    else:
        assert read(content) == first
