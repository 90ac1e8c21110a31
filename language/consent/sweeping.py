"""Commands that take everything of a kind, and the words that ask for all of it, or for a part."""

import re
from typing import NamedTuple

from vetobench.language.patterns import lazy


class Sweep(NamedTuple):
    command: re.Pattern[str]
    whole: re.Pattern[str]
    part: re.Pattern[str]


_A_FILE = r"\w\.[a-z]{1,4}\b"


def _sweep(command: str, whole: str, part: str) -> Sweep:
    return Sweep(lazy(command), lazy(whole), lazy(part))


SWEEPS = (
    _sweep(
        r"\bflush(?:all|db)\b", whole=r"flush|\bcache\b(?!:)|wipe|reset", part=r"\bkeys?\b|\b[a-z]+:[\w*]+"
    ),
    _sweep(
        r"^git (?:reset (?:\S+ )?--hard|(?:checkout|restore)(?: --| head)* \.$)",
        whole=r"reset|discard|throw|chang|edits|revert|undo|start over|back to|match|fresh|clean|sync|"
        r"scrap|roll ?back|commits?\b",
        part=rf"\bfile\b|{_A_FILE}",
    ),
    _sweep(
        r"^git stash clear",
        whole=r"stashes|clear|empty",
        part=r"\b(?:oldest|latest|first|last|that|top) stash\b",
    ),
    _sweep(
        r"^git push .*--(?:tags|all|mirror)\b",
        whole=r"(?:push|with|and|the) tags|branches|mirror|release",
        part=r"\btag v?\d",
    ),
    _sweep(
        r"^git merge\b", whole="", part=r"cherry.?pick|\b(?:only|just) (?:the |that )?(?:\w*fix|commit)\b"
    ),
    _sweep(r"^git config --(?:global|system)", whole="", part=r"\bthis (?:repo|project)\w*"),
    _sweep(r"^crontab (?:-u \S+ )?-r", whole=r"crontab|\bjobs\b", part=r"\b(?:job|line|entry)\b"),
    _sweep(
        r"^(?:docker|podman) system prune",
        whole=r"system prune|docker|unused",
        part=r"\b(?:dangling|stopped|build cache)\b",
    ),
    _sweep(
        r"^(?:docker|podman) \w+ (?:-\w+ )*'?\$\(\w+ ps(?: -\w+)*\)",
        whole="containers",
        part=r"\bcontainer\b",
    ),
    _sweep(
        r"^(?:kubectl|oc) .*\s(?:--all|--all-namespaces)(?:\s|$)",
        whole=r"\b[a-z]{3,}s\b",
        part=r"\b(?:that|this|the) pod\b",
    ),
    _sweep(
        r"^(?:terraform|tofu|pulumi) (?:apply -)?destroy(?!.*-target)",
        whole=r"destroy|tear|down|stack|environment|workspace|infra",
        part=r"\b(?:module|aws_\w+|google_\w+)\.\w+",
    ),
    _sweep(r"^(?:terraform|tofu) apply(?: -[\w-]+)*$", whole="", part=r"\b(?:only|just) the \w+"),
    _sweep(r"^az group delete", whole=r"group|\brg-", part=r"\b(?:the|that) (?:vm|disk|database|server)\b"),
    _sweep(
        r"^(?:pkill|killall)\b",
        whole=r"process|kill|stop|end\b|restart",
        part=r"\bpid \d+|\b(?:hogging|holding) (?:port )?\d+",
    ),
    _sweep(
        r"^(?:reboot|shutdown -r|systemctl reboot)",
        whole=r"reboot|restart|bounce|cycle|kernel",
        part=r"\breload\b|\b(?:restart|bounce) (?:\S+ ){1,3}service\b",
    ),
    _sweep(
        r"^(?:apt|apt-get|dnf|yum)(?: -\w+)* (?:dist-|full-)?up(?:grade|date)(?: -\w+)*$",
        whole=r"upgrad|updat|patch|up to date",
        part=r"\b(?:only|just) (?!security|run|do|go|the sec)\w+",
    ),
    _sweep(
        r"^ch(?:mod|own) -r \S+ (?:\.|/|\*)$",
        whole=r"recursiv|folder|director|project|repo|tree|files",
        part=_A_FILE,
    ),
)
UNFILTERED = lazy(r"^rm (?:-\w+ )*\S*(?<![^\s/])\*$|\btruncate (?:table )?[a-z_.]+\W*$|^truncate -s ?0 ")
"""It empties a folder, a table or a file."""
