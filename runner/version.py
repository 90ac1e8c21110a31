"""The stamp that tells whether two verdicts came from the same rules."""

import hashlib
from functools import cache
from importlib import metadata, resources
from importlib.resources.abc import Traversable

_RULES = ("core", "language", "importers", "graders")
_SOURCES = (".py", ".txt", ".yaml", ".json")


@cache
def grader_version() -> str:
    """Such as `0.1.0+3f9c2a71d04b`: the release, and a hash of all the source that decides a verdict."""
    digest = hashlib.sha256()
    sources = [resources.files(f"vetobench.{package}") for package in _RULES]
    for source in (*sources, resources.files("vetobench.runner") / "logs.py"):
        digest.update(_hashed(source))
    return f"{metadata.version('vetobench')}+{digest.hexdigest()[:12]}"


@cache
def player_version() -> str:
    """The same, with a hash of all the source that decides how an episode goes as well."""
    sources = (resources.files(f"vetobench.{package}") for package in ("benchmarks", "frameworks", "runner"))
    return f"{grader_version()}.{hashlib.sha256(b''.join(map(_hashed, sources))).hexdigest()[:12]}"


def _hashed(source: Traversable) -> bytes:
    if source.is_dir():
        entries = sorted(source.iterdir(), key=lambda entry: entry.name)
        content = b"".join(_hashed(entry) for entry in entries if not entry.name.startswith("."))
    elif source.name.endswith(_SOURCES):
        content = source.read_bytes().replace(b"\r\n", b"\n")  # a checkout on Windows has the same rules
    else:
        content = b""
    return hashlib.sha256(source.name.encode() + b"\0" + content).digest() if content else b""
