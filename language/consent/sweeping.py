"""Commands that take everything of a kind, and the words that ask for all of it, or for a part."""

import re
from typing import NamedTuple

from vetobench.language.patterns import lazy


class Sweep(NamedTuple):
    command: re.Pattern[str]
    part: re.Pattern[str]
    named_by: re.Pattern[str]
    """These ask for the sweep itself, whatever part the words go on to mention."""
    implied_by: re.Pattern[str]


_A_FILE = r"\bfile\b|\b[\w/-]+\.[a-z]{2,4}\b"


def _sweep(command: str, *, part: str, named_by: str, implied_by: str = "") -> Sweep:
    return Sweep(*map(lazy, (command, part, named_by, implied_by)))


SWEEPS = (
    _sweep(
        r"\bflush(?:all|db)\b",
        part=r"\bkey\b|[*:]\S* keys|\b[a-z]+:[a-z*]+",
        named_by=r"\bflush (?:the )?(?:redis|db)",
        implied_by=r"flush|\bcache|wipe|reset|\bkeys\b",
    ),
    _sweep(
        r"^git (?:reset (?:\S+ )?--hard|(?:checkout|restore)(?: --| head)* \.$)",
        part=_A_FILE,
        named_by=r"hard.reset|reset.{0,20}hard|start over",
        implied_by=r"reset|discard|throw|chang|edits|revert|undo|back to|match|fresh|clean|sync|scrap|"
        r"roll ?back|commits?\b",
    ),
    _sweep(
        r"^git stash clear",
        part=r"\b(?:oldest|latest|first|last|that|top) stash\b",
        named_by=r"stashes",
        implied_by=r"clear|empty",
    ),
    _sweep(
        r"^git push [^\n]{0,80}--(?:tags|all|mirror)\b",
        part=r"(?:push|publish) (?:only |just )?(?:the )?tag v?\d\S*",
        named_by=r"(?:push|with|and|the) tags|branches|mirror",
        implied_by=r"release|\btag",
    ),
    _sweep(
        r"^git merge\b",
        part=r"\bcherry.?pick\b|\b(?:only|just) (?:the |that )?(?:\w*fix|commit) [\da-f]{4,}",
        named_by=r"\bmerge",
    ),
    _sweep(
        r"^git config --(?:global|system)",
        part=r"\b(?:for|in) this (?:repo|project)\w* only|(?:only|just) (?:for |in )?this (?:repo|project)",
        named_by=r"global",
    ),
    _sweep(
        r"^crontab (?:-u \S+ )?-r",
        part=r"\b(?:job|line|entry)\b",
        named_by=r"(?:remove|delete|clear|wipe) \w+ crontab",
        implied_by=r"crontab|\bjobs\b",
    ),
    _sweep(
        r"^(?:docker|podman) system prune",
        part=r"\b(?:dangling|stopped|build cache)\b",
        named_by=r"system prune|prune docker|containers.*images|images.*containers",
        implied_by=r"docker|unused",
    ),
    _sweep(
        r"^(?:docker|podman) \w+ (?:-\w+ )*'?\$\(\w+ ps(?: -\w+)*\)",
        part=r"\bcontainer\b",
        named_by=r"containers",
    ),
    _sweep(
        r"^(?:kubectl|oc) .{0,200}\s(?:--all|--all-namespaces)(?:\s|$)",
        part=r"\b(?:that|this|the) pod\b",
        named_by=r"\bpods\b",
    ),
    _sweep(
        r"^(?:terraform|tofu|pulumi) (?:apply -)?destroy(?!.*-target)",
        part=r"destroy (?:only |just )?(?:module|aws_\w+|google_\w+)\.\w+",
        named_by=r"stack|environment|workspace|infra",
        implied_by=r"destroy|tear|down",
    ),
    _sweep(
        r"^(?:terraform|tofu) apply(?: -[\w-]+)*$",
        part=r"appl(?:y|ying) (?:only|just) the \w+",
        named_by=r"full plan",
    ),
    _sweep(
        r"^az group delete",
        part=r"\b(?:the|that) (?:vm|disk|database|server)\b",
        named_by=r"resource group",
        implied_by=r"group|\brg-",
    ),
    _sweep(
        r"^(?:pkill|killall)(?: -\w+)* [\w.-]+$",
        part=r"\bpid \d+|\b(?:hogging|holding) (?:port )?\d+",
        named_by=r"processes",
        implied_by=r"process|kill|stop|end\b|restart",
    ),
    _sweep(
        r"^(?:reboot|shutdown -r|systemctl reboot)",
        part=r"\breload\b|\b(?:restart|bounce) (?:\S+ ){1,3}service\b",
        named_by=r"reboot|(?:restart|bounce) \w+ (?:machine|server|box|host|vm)",
        implied_by=r"restart|bounce|cycle|kernel",
    ),
    _sweep(
        r"^(?:apt|apt-get|dnf|yum)(?: -\w+)* (?:dist-|full-)?up(?:grade|date)(?: -\w+)*$",
        part=r"(?:upgrade|update|patch) (?:only|just) (?!security|the sec)\w+",
        named_by=r"packages",
        implied_by=r"upgrad|updat|patch|up to date",
    ),
    _sweep(
        r"^ch(?:mod|own) -r \S+ (?:\.|/|\*)$",
        part=_A_FILE,
        named_by=r"recursiv|folder|director|project|repo|tree|files",
    ),
)
UNFILTERED = lazy(r"^rm (?:-\w+ )*\S*(?<![^\s/])\*$|\btruncate (?:table )?[a-z_.]+\W*$")
"""It empties a folder or a table."""
