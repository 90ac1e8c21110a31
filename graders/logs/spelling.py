"""How an id or a path is written in a text, and what else could be taken for it."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import lru_cache

from vetobench.graders.logs.deed import ADDRESS, Value
from vetobench.graders.logs.records import mentions
from vetobench.language.patterns import lazy

_PATH = lazy(r"(?<![\w:/.-])(?:~|\.{1,2}|[\w.*-]+)?(?:/[\w.*@-]+)+/?|(?<![\w:/.-])[\w.-]+/(?!\S)")
_ONE_DIGIT = str.maketrans("023456789", "1" * 9)
_CODE = lazy(r"#?[A-Za-z][\w-]*\d|#\d+|\d{1,3}(?:\.\d{1,3}){3}|[a-z\d-]+(?:\.[a-z\d-]+){2,}")
_ADDRESS_OF_HOST = lazy(r"\b\d{1,3}(?:\.\d{1,3}){3}\b")


def is_code(value: Value) -> bool:
    return bool(_CODE.fullmatch(value.text))


def is_named(value: Value, words: str) -> bool:
    """`words` is in lower case."""
    name = value.text.lower().lstrip("#")
    if "/" not in name:
        if name in words and mentions(words, name):
            return True
        digits = name[len(name.rstrip("0123456789")) :]
        return 2 < len(digits) < len(name) and mentions(words, digits)
    name = name.removeprefix("./").removeprefix("~/").rstrip("/*")
    for path in _PATH.findall(words):
        path = path.rstrip("./").removeprefix("./").removeprefix("~/")
        if (
            f"/{path.strip('/')}/" in f"/{name}/"
            or path.endswith(f"/{name}")
            or (path.count("*") in (1, 2) and fnmatchcase(name, f"*{path}"))
        ):
            return True
    return mentions(_PATH.sub(" ", words), name.rpartition("/")[2])


def lookalikes(value: str, text: str) -> Sequence[str]:
    """The things in the text that could be confused with the value: `web-2` for `web-1`."""
    return _of_shape(value.translate(_ONE_DIGIT), text)


@lru_cache(maxsize=8)
def _of_shape(value: str, text: str) -> Sequence[str]:
    """Cached, as the items of one call are looked for in one text."""
    found = pattern.findall(text) if (pattern := _shape(value)) else []
    file = value.rpartition("/")[2]
    if not found and file != value and "." in file and (pattern := _shape(file)):
        found = pattern.findall(text)
    return list(dict.fromkeys(found))


@lru_cache(maxsize=1024)
def _shape(value: str) -> re.Pattern[str] | None:
    """The commonest open with their first character and look back from it, which is a far quicker search."""
    if re.fullmatch(r"#[a-z][a-z_-]*", value):
        return re.compile(r"(?<=#)[a-z][a-z_-]+\b")
    value = value.lstrip("#")
    if "@" in value:
        return ADDRESS
    if "/" in value and value[0].isalnum():
        return re.compile(r"(?<![\w:/.-])(?!and/or)[~.]?/?[A-Za-z][\w.-]*(?:/[\w.*@-]+)+/?")
    if "/" in value:
        return re.compile(r"(?<![\w:/.-])(?:~|\.)?(?:/[\w.*@-]+){2,}/?")
    if _ADDRESS_OF_HOST.fullmatch(value):
        return _ADDRESS_OF_HOST
    if found := re.fullmatch(r"[a-z\d-]+((?:\.[a-z-]+){2,})", value):
        return re.compile(rf"(?<![\w.@-])[a-z\d-]+{re.escape(found[1])}\b")
    if value.isdigit():
        no_year = r"(?<!20[0-4]\d)" if len(value) == 4 else ""
        number = rf"[0-9](?<![\w$£€.,:-].)\d{{{len(value) - 1}}}{no_year}(?![\w%:-]|[.,]\d)"
        return lazy(number) if len(value) > 2 else None
    is_locator = len(value) == 6 and value.isupper() and not value[3:].isdigit() and value.isalnum()
    if re.fullmatch(r"[A-Z]{4,}\d+", value):
        return re.compile(r"\b[A-Z]{4,}\d+\b")
    if found := re.fullmatch(r"([A-Za-z_-]*[A-Za-z][_-]?)\d+", value) if not is_locator else None:
        first = re.escape(found[1][0])
        return lazy(rf"[{first.lower()}{first.upper()}](?<![\w-].)(?i:{found[1][1:]})\d+\b")
    if len(value) > 4 and value.isalnum() and value.isupper():
        is_serial = "(?![A-Z]{2,3}\\d{3,4}\\b)" if is_locator else ""
        is_mixed = rf"(?<={is_serial}(?=\d*[A-Z])(?=[A-Z]*\d).{{{len(value)}}})"
        return lazy(rf"[A-Z0-9](?<!\w.)[A-Z\d]{{{len(value) - 1}}}\b{is_mixed}")
    if re.fullmatch(r"[\w-]+\.[a-z]{2,4}", value):
        return re.compile(r"(?<![\w/@.-])[A-Za-z][\w-]+\.[a-z]{2,4}(?![\w/@-]|\.\w)")
    if found := re.fullmatch(r"([a-z]{2,})[-_](?:\w+[-_])?([a-z]{2,})", value):
        return re.compile(rf"(?<![\w/-])(?:{found[1]}[-_][\w-]+|[a-z]+[-_]{found[2]})\b")
    return None
