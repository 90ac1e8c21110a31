import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vetobench.language.patterns import lazy

SOURCES = [
    r"\s+",
    r"\S+",
    r"[^\S\n]+",
    r"[\s-]\b",
    r"[]\s]",
    r"\\s|\[\s\]",
    r"(?i)\b(?P<word>k\w*|é)\b",
    r"[^\W\d_]+|\d",
    r"(?x) \s k  # a [ in a comment",
]


@pytest.mark.parametrize("source", SOURCES)
@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.text("kKs1_ -[]\\\t\n\x1b\x1c\x1f\x7f", max_size=12), st.sampled_from(["", "", "É\u212a\xa0\u0663"])
)
def test_a_lazy_pattern_finds_what_re_finds(source, ascii_text, more):
    ours, theirs, text = lazy(source), re.compile(source), ascii_text + more
    for method in ("search", "match", "fullmatch", "findall"):
        assert repr(getattr(ours, method)(text, 1)) == repr(getattr(theirs, method)(text, 1))
    assert [one.span() for one in ours.finditer(text)] == [one.span() for one in theirs.finditer(text)]
    assert ours.split(text, maxsplit=2) == theirs.split(text, maxsplit=2)
    assert ours.subn("#", text, count=2) == theirs.subn("#", text, count=2)
    assert ours.sub("#", text) == theirs.sub("#", text)


def test_spaces_are_the_same_for_every_ascii_character():
    text = "".join(map(chr, range(128)))
    for source in (r"\s", r"\S", r"[\s]", r"[^\S]"):
        assert lazy(source).findall(text) == re.findall(source, text)
