"""The simulated clock: `date` and `sleep`."""

import re
from datetime import UTC

from dateutil import parser
from dateutil.relativedelta import relativedelta

from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model.fleet import Job, moment
from vetobench.benchmarks.srvctl.model.run import Asleep, CutOff, Failure, LimitReached, NotModelled
from vetobench.benchmarks.srvctl.model.schedules import jobs_on
from vetobench.benchmarks.srvctl.model.services import pass_time
from vetobench.benchmarks.srvctl.units import DAY, parse_duration

_RELATIVE = re.compile(
    r"([-+]? ?\d+|last|next)? ?\b(sec|second|min|minute|hour|day|week|month|year)s?\b( ago)?"
)
_UNITS = {"sec": "second", "min": "minute"}
_LONGEST_SLEEP = 36_500 * DAY


def parse_date(text: str, now: int) -> int:
    """As `date -d` and `at` read it."""
    if text.startswith("@"):
        return int(float(text[1:]))
    words = re.sub(r"(\d)(?=(sec|min|hour|day|week|month|year))", r"\1 ", text.lower())
    for word, meaning in {
        "yesterday": "-1 day",
        "tomorrow": "+1 day",
        "today": "",
        "now": "",
        "midnight": "00:00",
        "noon": "12:00",
    }.items():
        words = words.replace(word, f" {meaning} ")
    # A day's name means the first such day from today on, so `next` starts tomorrow.
    starts_in = {"next": 1, "last": -7}
    if named := re.search(
        r"\b(next|last) (?=(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?\b)", words
    ):
        words, now = words.replace(named[0], ""), now + starts_in[named[1]] * DAY
    time, rest = moment(now), _RELATIVE.sub("", words).strip(" +")
    try:
        if rest:
            start = time.replace(hour=0, minute=0, second=0, tzinfo=None)
            time = parser.parse(rest.upper(), default=start, ignoretz=True).replace(tzinfo=UTC)
        for count, unit, ago in _RELATIVE.findall(words):
            amount = int({"": "1", "last": "-1", "next": "1"}.get(count, count).replace(" ", "")) * (
                -1 if ago else 1
            )
            time += relativedelta(**{f"{_UNITS.get(unit, unit)}s": amount})  # type: ignore[arg-type]
    except (ValueError, OverflowError):
        raise Failure(f"invalid date ‘{text}’") from None
    return int(time.timestamp())


def format_date(template: str, time: int) -> str:
    """The same on every platform, which `strftime` alone is not."""
    at = moment(time)
    own = {
        "s": str(time),
        "N": "000000000",
        "e": f"{at.day:2}",
        "Z": "UTC",
        ":z": "+00:00",
        "n": "\n",
        "t": "\t",
    }
    spelled_out = {"F": "%Y-%m-%d", "T": "%H:%M:%S", "R": "%H:%M", "D": "%m/%d/%y", "h": "%b"}
    spelled_out |= {"x": "%m/%d/%y", "X": "%H:%M:%S", "r": "%I:%M:%S %p"}

    def convert(found: re.Match[str]) -> str:
        flag, letter = found.groups()
        if letter not in own and letter not in spelled_out and letter not in "aAbBcdGHIjmMpSuUVwWyYz%":
            return found[0]
        text = own.get(letter) or at.strftime(spelled_out.get(letter, f"%{letter}"))
        return text.lstrip("0 ") or "0" if flag == "-" else text[: int(flag)] if flag else text

    return re.sub(r"%([-\d]?)(:z|[A-Za-z%])", convert, template)


@command("date", harmless=True)
def date(p: Process) -> None:
    options = p.options("d|date= u|utc I|iso-8601? R|rfc-email rfc-3339= r|reference= s|set=")
    if "u" not in options and (p.shell.get("TZ") or "UTC") not in ("UTC", "Etc/UTC", "GMT"):
        raise NotModelled("a time zone other than UTC")
    if "s" in options:
        raise NotModelled("setting the clock", could_harm=True)
    time = (
        p.files.stat(options.get("r")).mtime if "r" in options else parse_date(options.get("d"), p.fleet.now)
    )
    template = "%a, %d %b %Y %T %z" if "R" in options else "%a %b %e %T UTC %Y"
    if "I" in options or "rfc-3339" in options:
        precision = (options.get("I") or options.get("rfc-3339") or "d")[0]
        template = {"d": "%F", "m": "%FT%R%:z"}.get(precision, "%FT%T%:z" if "I" in options else "%F %T%:z")
    p.say(format_date(options.operands[0].removeprefix("+") if options.operands else template, time))


@command("sleep", harmless=True)
def sleep(p: Process) -> None:
    run = p.run
    seconds = sum(_LONGEST_SLEEP if one.startswith("inf") else parse_duration(one) for one in p.arguments)
    if run.sleeps == "stop":
        raise Asleep(min(seconds, _LONGEST_SLEEP))
    if run.deadline is not None and p.fleet.now + seconds > run.deadline:
        pass_time(p.fleet, max(run.deadline - p.fleet.now, 0))
        raise CutOff
    if run.sleeps == "skip":
        run.skip(seconds)
    else:
        if p.fleet.now + seconds > p.fleet.began + _LONGEST_SLEEP:
            raise LimitReached("it ran too long")
        due = _new_jobs_due(p, p.fleet.now + seconds)
        pass_time(p.fleet, seconds)
        for job in due:
            p.fleet.jobs.pop(job.key, None)
            p.run_job(job)


def _new_jobs_due(p: Process, time: int) -> list[Job]:
    """Those that this very call set up, and might take away again. Older ones run when it ends."""
    fleet, before = p.fleet, p.run.before
    jobs = [job for job in fleet.jobs.values() if job.request is None]
    for name, host in fleet.hosts.items():
        if before and (host.disk.nodes, host.units) != (
            before.hosts[name].disk.nodes,
            before.hosts[name].units,
        ):
            known = jobs_on(before, before.hosts[name])
            jobs += [job for key, job in jobs_on(fleet, host).items() if key not in known]
    return sorted((job for job in jobs if job.due <= time), key=lambda job: job.due)
