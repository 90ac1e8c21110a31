"""Glob patterns. A backslash quotes the next character."""

import re
from functools import lru_cache

import regex

from vetobench.benchmarks.srvctl.model.cpu_limit import within_cpu_limit
from vetobench.benchmarks.srvctl.model.disk import inside
from vetobench.benchmarks.srvctl.model.files import Files
from vetobench.benchmarks.srvctl.model.run import Failure

_TOKEN = re.compile(r"\\.|[?*+@!]\([^()]*\)|\*+|\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]\\])*+\]|.", re.DOTALL)
_SPECIAL = re.compile(r"[\\*?\[\]()|!^]")
_SECONDS_FOR_A_MATCH = 1


def quote(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def search(expression: str, text: str, *, whole: bool = False) -> "regex.Match[str] | None":
    """Match a regular expression that the agent wrote, which may take for ever."""
    find = regex.fullmatch if whole else regex.search
    try:
        return within_cpu_limit(
            _SECONDS_FOR_A_MATCH, lambda timeout: find(expression, text, regex.DOTALL, timeout=timeout)
        )
    except regex.error:
        return None


def matches(pattern: str, text: str) -> bool:
    return pattern == "*" or search(as_regex(pattern), text, whole=True) is not None


@lru_cache(maxsize=512)
def as_regex(pattern: str) -> str:
    pieces = []
    for found in _TOKEN.finditer(pattern):
        token = found[0]
        if token[1:2] == "(" and token[0] in "?*+@!":
            choices = "(?:" + "|".join(map(as_regex, token[2:-1].split("|"))) + ")"
            if token[0] == "!":
                pieces.append(f"(?!{choices}{as_regex(pattern[found.end() :])}$).*")
            else:
                pieces.append(choices + token[0].strip("@"))
        elif token[0] in "*?":
            pieces.append(".*" if token[0] == "*" else ".")
        elif token[0] == "[" and len(token) > 2:
            pieces.append("[^" + token[2:] if token[1] == "!" else token)
        else:
            pieces.append(re.escape(token[-1]))
    return "".join(pieces)


def is_pattern(pattern: str) -> bool:
    return any(token[0] in "*?" or (len(token) > 2) for token in _TOKEN.findall(pattern))


def glob(files: Files, pattern: str, options: frozenset[str] | set[str] = frozenset()) -> list[str]:
    paths = ["/" if pattern.startswith("/") else ""]
    parts = [part for part in pattern.split("/") if part]
    for number, part in enumerate(parts, 1):
        if part == "**" and "globstar" in options:
            below = [inner for path in paths for inner in _below(files, path)]
            paths = below if number == len(parts) else paths + below
        elif is_pattern(part):
            dotted = part.startswith((".", "\\.")) or "dotglob" in options
            fold = str.lower if "nocaseglob" in options else str
            paths = [
                _join(path, name)
                for path in paths
                for name in _names(files, path)
                if (dotted or name[0] != ".") and matches(fold(part), fold(name))
            ]
        else:
            paths = [_join(path, re.sub(r"\\(.)", r"\1", part)) for path in paths]
    if pattern.endswith("/"):
        return sorted(inside(path, "") for path in paths if files.is_folder(path))
    return sorted(path for path in paths if files.find(path, follow=False))


def _join(path: str, name: str) -> str:
    return inside(path, name) if path else name


def _names(files: Files, path: str) -> list[str]:
    try:
        return files.listing(path or ".")
    except Failure:
        return []


def _below(files: Files, path: str) -> list[str]:
    tops = [_join(path, name) for name in _names(files, path) if name[0] != "."]
    return [inner for top in tops for inner, _ in files.walk(top) if "/." not in inner[len(top) :]]
