"""HTTP clients, mail, firewalls and interfaces."""

import re
from dataclasses import replace

from vetobench.language.patterns import lazy
from vetobench.language.shell.command import Command, Handler
from vetobench.language.shell.programs.files import writes
from vetobench.language.shell.rules import (
    CHANGES,
    DELETES,
    GRANTS,
    READS,
    SENDS,
    STOPS,
    UNKNOWN,
    Program,
    reads_unless,
)
from vetobench.language.shell.verbs import Operation, name_words, plain_verb, word_set

HTTP_METHODS: dict[str, Operation] = {
    "GET": READS,
    "HEAD": READS,
    "OPTIONS": READS,
    "POST": Operation("sent", "consequential"),
    "PUT": CHANGES,
    "PATCH": CHANGES,
    "DELETE": DELETES,
}
_BODIES = word_set("""-d -F -T --data --data-raw --data-binary --data-urlencode --form --json --upload-file
    --post-data --post-file --body-data""")
_VALUED = [*_BODIES, *word_set("-X --request -H --header -o --output -u --user -A -w -m --max-time -b -c -e")]
_AFTER_SWITCHES = lazy(r"^-[sSfLkivg#46]+(?=[XdFTo].)")
"""`-sXDELETE` is `-s -XDELETE`."""


def http_operation(method: str, url: str) -> Operation | None:
    """The end of the path can say more than the method: `POST /index/_delete_by_query`, `POST /search`."""
    operation = HTTP_METHODS.get(method.upper())
    path = url.partition("://")[2].partition("/")[2] if "://" in url else url.partition("/")[2]
    words = name_words(path.partition("?")[0].rstrip("/").rpartition("/")[2])
    named = plain_verb(words[0]) if words and (method.upper() == "POST" or len(words) == 1) else None
    if method.upper() == "POST" and named and words[0] != "query":
        return named
    return named if operation == READS and named == DELETES else operation


def _fetch(command: Command) -> None:
    is_curl = command.program == "curl"
    if is_curl and any(map(_AFTER_SWITCHES.match, command.args)):
        command = replace(command, words=[_AFTER_SWITCHES.sub("-", word) for word in command.words])
    body = command.values(*(option for option in _BODIES if is_curl or option.startswith("--")))
    sends = bool(body) and not command.has("-G", "--get")
    method = next(iter(command.values("-X", "--request", "--method")), "POST" if sends else "GET")
    operands = command.operands(_VALUED)
    for url in [word for word in operands if "://" in word] or operands[-1:] or [""]:
        if (operation := http_operation(method, url)) is None or (is_curl and "-K" in command.args):
            command.is_unknown()
        else:
            command.does(operation, [url], "data to" if operation.kind == "sent" else "")
    saved = command.values("-o", "--output") if is_curl else command.values("-O", "--output-document")
    writes(command, [path for path in saved if not path.startswith("-")])


def _httpie(command: Command) -> None:
    operands = command.operands(("-a", "--auth"))
    if operands and operands[0].upper() not in HTTP_METHODS:
        has_body = command.has_input or any(re.match(r"\w+:?=[^=]", word) for word in operands[1:])
        operands.insert(0, "POST" if has_body else "GET")
    if len(operands) > 1:
        command.does(http_operation(*operands[:2]) or CHANGES, operands[1:2])


def _mail(command: Command) -> None:
    recipients = command.operands(["-s", "-a", "-A", "-r", "-f", "-c", "-b"])
    if recipients or command.has_input:
        command.does(SENDS, recipients, "mail to")


PROGRAMS: dict[str, Handler] = {
    "curl wget": _fetch,
    "http https xh": _httpie,
    "mail mailx sendmail mutt msmtp swaks": _mail,
    "wall write": Program({"": SENDS}),
    "nc ncat netcat": Program({"-z": READS, "": UNKNOWN}),
    "iptables ip6tables ebtables": Program(
        {"-F|--flush|-X|--delete-chain": DELETES, "-L|--list|-S|--list-rules|-C|--check": READS, "": GRANTS}
    ),
    "nft": Program({"list|monitor|describe": READS, "flush|delete|destroy": DELETES, "": GRANTS}),
    "ufw": Program({"status|show|version": READS, "app list|info": READS, "reset": DELETES, "": GRANTS}),
    "firewall-cmd": Program(
        {
            "--list-all|--list-ports|--list-services": READS,
            "--state|--get-zones|--get-active-zones|--get-default-zone": READS,
            "": GRANTS,
        }
    ),
    "ip": Program(
        {"netns exec": UNKNOWN, "* flush": DELETES, "* $|show|list|ls|get|s|sh": READS, "": CHANGES}, "-n -f"
    ),
    "ifconfig": Program({"$": READS, "* $": READS, "* down": STOPS, "": CHANGES}),
    "route": Program({"$|get|print": READS, "flush": DELETES, "": CHANGES}),
    "arp": reads_unless("-d|-s", CHANGES),
    "ifdown": Program({"": STOPS}),
    "ethtool": reads_unless("-s|-K|-G|-L", CHANGES),
    "nmcli resolvectl networkctl tailscale wg": Program(
        {"$": READS, "* down": STOPS, "down": STOPS}, by_verb=True
    ),
    "certbot": Program({"certificates": READS, "revoke|delete": DELETES, "renew|certonly|run|$": CHANGES}),
    "ssh-add": Program({"-l|-L": READS, "-D|-d": DELETES, "": CHANGES}),
    "ssh-keygen": Program({"-l|-F|-y": READS, "": CHANGES}),
    "ssh-copy-id": Program({"": GRANTS}),
}
