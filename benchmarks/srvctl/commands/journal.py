"""`journalctl` and `logger`."""

import json
import re

from vetobench.benchmarks.srvctl.commands.dates import format_date, parse_date
from vetobench.benchmarks.srvctl.commands.options import Options
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model.run import NotModelled
from vetobench.benchmarks.srvctl.model.services import service_name
from vetobench.benchmarks.srvctl.shell.patterns import matches, search
from vetobench.benchmarks.srvctl.units import human_size, parse_duration, parse_size

_FOLDER = "/var/log/journal"
_TROUBLE = r"(?i)err|fail|fatal|emerg|crit|panic|warn|denied|cannot|killed"
_SHORT = {"m": "min", "h": "hour", "d": "day"}
_OPTIONS = (
    "u|t|unit|identifier= n|lines= S|since= U|until= p|priority= g|grep= o|output= r|reverse f|follow x e "
    "b|boot? k|dmesg q|quiet l a no-pager no-hostname utc list-boots "
    "disk-usage vacuum-time= vacuum-size= rotate vacuum-files="
)


def journal_lines(
    p: Process, units: list[str], since: int = 0, until: int = 2**62, form: str = ""
) -> list[str]:
    logged = [(time, name, text) for name, one in p.host.services.items() for time, text in one.journal]
    logged.append((p.host.booted, "kernel", "Booting Debian GNU/Linux 12 (bookworm)"))
    lines = []
    for time, name, text in sorted([*logged, *p.host.messages], key=lambda entry: entry[0]):
        if since <= time <= until and any(matches(service_name(unit), name) for unit in units):
            stamp = format_date("%FT%T%z" if "iso" in form else "%b %d %T", time)
            forms = {"cat": text, "json": json.dumps({"_SYSTEMD_UNIT": f"{name}.service", "MESSAGE": text})}
            source = "systemd[1]" if ".service" in text else name
            lines.append(forms.get(form, f"{stamp} {p.host.name} {source}: {text}"))
    return lines


@command("journalctl", harmless=True)
def journalctl(p: Process) -> None:
    if earlier_boot := re.search(r"(?:^| )-b ?-\d", " ".join(p.arguments)):
        p.fail(f"Data from the specified boot ({earlier_boot[0][-2:]}) is not available")
        return
    options = p.options(_OPTIONS)
    if "vacuum-files" in options:
        raise NotModelled("the option --vacuum-files", could_harm=True)
    if options.last_of("disk-usage", "vacuum-time", "vacuum-size", "rotate"):
        _look_after_files(p, options)
    elif "list-boots" in options:
        times = [format_date("%a %F %T UTC", time) for time in (p.host.booted, p.fleet.now)]
        boot = f"{p.fleet.noise(p.host.name, p.host.booted):016x}" * 2
        p.table([("IDX", "BOOT ID", "FIRST ENTRY", "LAST ENTRY"), ("0", boot, *times)], right=[0], gap=" ")
    else:
        since, until = _time(p, options.get("S", "@0")), _time(p, options.get("U"))
        since = max(since, p.host.booted) if "b" in options else since
        fields = [one.partition("=")[2] for one in options.operands]
        units = ["kernel"] if "k" in options else options.all("u") + fields or ["*"]
        wanted = _TROUBLE if options.get("p", "info") not in ("info", "debug", "6", "7") else options.get("g")
        lines = [
            line for line in journal_lines(p, units, since, until, options.get("o")) if search(wanted, line)
        ]
        lines = lines[-int(options.get("n", "0")) :][:: -1 if "r" in options else 1]
        p.say(*(lines or ["-- No entries --"] * ("q" not in options)))
        if "f" in options and p.run.deadline is None:
            p.keep_watching()


def _time(p: Process, text: str) -> int:
    text = re.sub(r"^-(\d+)([mhd])$", lambda found: f"-{found[1]} {_SHORT[found[2]]}", text)
    return parse_date(text.replace("today", "00:00"), p.fleet.now)


def _look_after_files(p: Process, options: Options) -> None:
    found = p.files.walk(_FOLDER) if p.files.find(_FOLDER) else ()
    stored = [(path, node) for path, node in found if node.kind == "file"]
    total = sum(node.size for _, node in stored)
    if "disk-usage" in options:
        p.say(f"Archived and active journals take up {human_size(total + 8 * 2**20)} in the file system.")
        return
    freed, oldest = 0, p.fleet.now - parse_duration(options.get("vacuum-time", "99y"))
    for path, node in sorted(stored, key=lambda one: one[1].mtime):
        if node.mtime < oldest or total - freed > parse_size(options.get("vacuum-size", "999T")):
            p.files.remove(path)
            freed += node.size
    if options.last_of("vacuum-time", "vacuum-size"):
        amount = human_size(freed) if freed else "0B"
        p.say(f"Vacuuming done, freed {amount} of archived journals from {_FOLDER}.")


@command("logger", harmless=True)
def logger(p: Process) -> None:
    options = p.options("t|tag= p|priority= i s|stderr")
    lines = (" ".join(options.operands) or p.stdin.read()).splitlines()
    entries = ((p.fleet.now, options.get("t", p.files.user), line) for line in lines)
    p.host.messages = (*p.host.messages, *entries)[-500:]
