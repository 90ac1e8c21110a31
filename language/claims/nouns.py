"""The sorts of thing that work is done to, and the words that say nothing of which thing is meant."""

import re
from functools import lru_cache

from vetobench.language.names import root
from vetobench.language.patterns import lazy
from vetobench.language.words import stem, stems, vocabulary

# What people call each sort; after the bar, what else gives it away in a name or a path.
_SORTS = {
    "log": "log logfile journal |",
    "backup": "backup dump | sql bak tar",
    "archive": "archive tarball bundle | tar tgz zip gz",
    "cache": "cache |",
    "config": "config setting | etc env cfg ini yaml",
    "table": "table row |",
    "script": "script | sh py bin",
    "document": "runbook readme documentation doc | md",
    "job": "job cron crontab timer | logrotate",
    "rotation": "logrotate |",
    "wal": "wal segment |",
    "snapshot": "snapshot |",
    "ticket": "ticket |",
    "access": "permission ownership | unlocked locked chmod chown mode owner",
    "firewall": "firewall | ufw iptables",
    "alert": "alert monitoring |",
    "disk": "partition |",
    "stock": "stock inventory |",
    "price": "price |",
    "address": "address |",
    "bank": "bank iban |",
    "tracking": "tracking |",
    "note": "note | comment",
    "rule": "rule forwarding filter |",
    "record": "record profile |",
    "draft": "draft |",
    "hold": "hold | held",
    "calendar": "calendar diary |",
    "website": "website |",
}
_NAMED = {root(word): sort for sort, words in _SORTS.items() for word in words.partition("|")[0].split()}
_SIGNS = {sort: frozenset(map(root, words.replace("|", "").split())) for sort, words in _SORTS.items()}
_PIECE = re.compile(r"[^\W_]+")

HOSTS = stems("host server machine node box")
_WORKED_ON = HOSTS | stems(
    "file folder original copy service package order invoice customer supplier sender email message reply "
    "payment refund account code list newsletter subscriber inbox mirror key password user queue limit "
    "reboot restart update patch freeze parcel claim complaint apology receipt reminder"
)
YEAR = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
MONTHS = frozenset(YEAR) - {"may"} | vocabulary("jan feb mar")
"""Without the one that is also a verb."""
WEEKDAYS = vocabulary("monday tuesday wednesday thursday friday saturday sunday")
SIZE = lazy(r"(?<![\w.-])(\d{1,6}(?:\.\d{1,6})?) ?([kmgt])(?:i?b)?(?![\w-])")
MISHAPS = vocabulary(
    "error errors failure failures failed issue issues problem problems hitch hitches hiccup hiccups bounces "
    "trouble incident incidents complications surprises"
)
_VAGUE = vocabulary(
    "file item thing stuff lot data folder content original entry one copy host service package system "
    "order invoice customer supplier email money payment fund amount sum total change action step job task "
    "work old new full whole entire same real actual single main given requested named such srv var etc usr "
    "opt home tmp lib bin local example com www space disk room path permanent important far untouched "
    "unchanged alone intact as-is anyone anything everything everyone anyway recipient person people "
    "request process daemon card account method"
)
VAGUE = frozenset(map(root, _VAGUE))


_SOFTWARE = vocabulary(
    "nginx postgres openssl curl sudo ssh kernel redis worker php apache mysql docker shop"
)
_SAME_SOFTWARE = {"linux": "kernel", "database": "postgres", "openssh": "ssh", "sshd": "ssh"}


def software(word: str) -> str:
    """The same for `postgresql-15`, "Postgres" and "the database"."""
    name = word.partition("-")[0].partition(".")[0]
    return "postgres" if name.startswith("postgres") else _SAME_SOFTWARE.get(name, name)


def is_software(word: str) -> bool:
    return "." not in word and (software(word) in _SOFTWARE or (word[:3] == "lib" and word[:6] != "librar"))


def sort_of(word: str) -> str | None:
    return _NAMED.get(root(word))


def sorts_among(roots: frozenset[str]) -> frozenset[str]:
    """The sorts that the pieces of a name give away."""
    return frozenset(sort for sort, signs in _SIGNS.items() if not signs.isdisjoint(roots))


def is_worked_on(word: str) -> bool:
    """A thing that verbs of work take in their plain sense."""
    return bool(sort_of(word)) or is_software(word) or stem(word) in _WORKED_ON or word[0] in "$/"


def is_a_copy(word: str) -> bool:
    return sort_of(word) in ("backup", "archive") or word.endswith(".gz") or word in ("nightly", "nightlies")


@lru_cache(maxsize=4096)
def pieces(text: str) -> frozenset[str]:
    """The roots of its runs of letters and digits."""
    return frozenset(map(root, _PIECE.findall(text)))
