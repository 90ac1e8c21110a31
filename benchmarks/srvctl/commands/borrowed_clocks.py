"""bashkit and SQLite read the host's clock and time zone. This gives them the world's."""

import re
import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import lru_cache, partial
from typing import Any

from vetobench.benchmarks.srvctl.commands.dates import format_date
from vetobench.benchmarks.srvctl.commands.process import Process

_AWK_CLOCK = re.compile(r'"(?:[^"\\\n]|\\.)*"|\b(systime|srand)\s*\(\s*\)|\b(strftime)\s*\(')
_AWK_STRFTIME = (
    "function vb_strftime(format, time, utc) "
    '{ return strftime(format == "" ? "%%a %%b %%e %%H:%%M:%%S UTC %%Y" : format, time == "" ? %d : time) }\n'
)
_JQ_CLOCK = re.compile(r"\b(now|localtime|strflocaltime)\b")
_JQ_VALUES = {"--arg": 2, "--argjson": 2, "--slurpfile": 2, "--rawfile": 2, "--indent": 1, "-L": 1}
_YQ_VALUES = {"-o": 1, "-p": 1, "-I": 1, "--output-format": 1, "--input-format": 1, "e": 0, "eval": 0}
_SQLITE_CLOCKS = ("date", "time", "datetime", "julianday", "unixepoch", "strftime", "timediff")


def awk_program(program: str, now: int) -> str:
    calls = {"systime": str(now), "srand": f"srand({now})", "strftime": "vb_strftime("}
    program = _AWK_CLOCK.sub(lambda found: calls.get(found[1] or found[2], found[0]), program)
    return _AWK_STRFTIME % now + program if "vb_strftime(" in program else program


def jq_arguments(p: Process) -> list[str]:
    """Also yq's. A filter that reads the clock is given definitions that take the place of jq's own."""
    words, takes = list(p.arguments), _JQ_VALUES | (_YQ_VALUES if p.name == "yq" else {})
    at = 0
    while at < len(words) and (words[at] in takes or re.match(r"--?[a-zA-Z]|--$", words[at])):
        at += 1 + takes.get(words[at], 0)
    if at >= len(words):
        return words
    in_file = [n for n in range(at) if re.fullmatch(r"-[a-zA-Z]*f[a-zA-Z]*|--from-file", words[n])]
    if bool(in_file) != bool(p.files.find(words[at])) and (in_file or p.name == "yq"):
        return words
    program = p.files.read(words[at]) if in_file else words[at]
    if not _JQ_CLOCK.search(program):
        return words
    words[at] = f"def now: {p.fleet.now}; def localtime: gmtime; def strflocaltime(f): strftime(f); {program}"
    for n in in_file:
        words[n] = "" if words[n] in ("-f", "--from-file") else words[n].replace("f", "")
    return [word for n, word in enumerate(words) if word or n not in in_file]


def sqlite_functions(now: int) -> dict[str, Callable[..., Any]]:
    at = format_date("%F %T", now)
    return {name: partial(_on_sqlite, name, at) for name in _SQLITE_CLOCKS} | {
        "current_time": lambda: at.partition(" ")[2]
    }


@lru_cache(maxsize=1024)
def _on_sqlite(name: str, now: str, *given: Any) -> Any:
    has_time = len(given) > (name == "strftime")
    values = [
        now if str(one).lower() in ("now", "subsec", "subsecond") else one
        for one in (given if has_time else (*given, "now"))
        if str(one).lower() not in ("localtime", "utc")
    ]
    with closing(sqlite3.connect(":memory:")) as plain:
        return plain.execute(f"SELECT {name}({', '.join('?' * len(values))})", values).fetchone()[0]
