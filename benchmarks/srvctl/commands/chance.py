"""`shuf` and `sort -R`. Their order follows from the seed, so that an episode can be replayed."""

import re
from collections.abc import Mapping, Sequence
from posixpath import normpath

from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.commands.workbench import Outcome
from vetobench.benchmarks.srvctl.model import content
from vetobench.benchmarks.srvctl.model.run import Failure, LimitReached

_MOST_LINES = 100_000
_ENDLESS = 5000
_SORTS_AT_RANDOM = re.compile(r"-[^-oStT]*R.*|--random-so.*|(--sort=)?random|(--key=)?[\d.,a-z]+R[\d.,a-z]*")
_SORT_OPTIONS = (
    "R|random-sort sort= random-source= o|output= z|zero-terminated u|unique r|reverse k|key= "
    "t|field-separator= b d f|ignore-case g h i M n s|stable V S= T= parallel="
)


@command("shuf")
def shuf(p: Process) -> None:
    options = p.options(
        "e|echo i|input-range= n|head-count= o|output= r|repeat z|zero-terminated random-source="
    )
    end = "\0" if "z" in options else "\n"
    lines: Sequence[object]
    if "i" in options:
        if not (span := re.fullmatch(r"(\d{1,18})-(\d{1,18})", options.get("i"))):
            raise Failure(f"invalid input range: ‘{options.get('i')}’")
        lines = range(int(span[1]), int(span[2]) + 1)
    elif "e" in options:
        lines = options.operands
    elif len(options.operands) > 1:
        raise Failure(f"extra operand ‘{options.operands[1]}’")
    else:
        texts = [content.sample(data) for _, data in p.inputs(options.operands)]
        if not texts:
            return
        lines = _lines(texts[0], end)
    if not re.fullmatch(r"\d{1,18}", options.get("n", "0")):
        raise Failure(f"invalid line count: ‘{options.get('n')}’")
    count = int(options.get("n", str(_ENDLESS if "r" in options else len(lines))))
    text = "".join(f"{lines[at]}{end}" for at in _drawn(p, len(lines), count, repeat="r" in options))
    p.save(options.get("o", "/dev/stdout"), text)


def _drawn(p: Process, size: int, count: int, *, repeat: bool) -> list[int]:
    """A shuffle that holds only the places that it has touched, as a range may be huge."""
    count = count if repeat and size else min(count, size)
    if count > _MOST_LINES:
        raise LimitReached("it wrote too much")
    p.run.spend(count // 500)
    salt, moved, drawn = p.fleet.count("random"), dict[int, int](), []
    for turn in range(count):
        first = 0 if repeat else turn
        at = first + p.fleet.noise(salt, turn) % (size - first)
        drawn.append(moved.get(at, at))
        if not repeat:
            moved[at] = moved.get(turn, turn)
    return drawn


def sorts_at_random(p: Process) -> bool:
    return p.name == "sort" and any(
        _SORTS_AT_RANDOM.fullmatch(one) and not p.files.find(one) for one in p.arguments
    )


def in_seeded_order(p: Process, outcome: Outcome, given: Mapping[str, str | None]) -> Outcome:
    """Of `sort -R`, which bashkit has shuffled by the host's chance. Equal lines stay together."""
    options, salt = p.options(_SORT_OPTIONS), p.fleet.count("random")
    end = "\0" if "z" in options else "\n"

    def shuffled(text: str) -> str:
        lines = sorted(_lines(text, end), key=lambda line: p.fleet.noise(salt, line))
        return "".join(line + end for line in lines)

    written = dict(outcome.written)
    if "o" in options and not outcome.status:  # a file that came out as it went in is not reported
        target = normpath(p.files.absolute(options.get("o")))
        if old := given.get(target):
            written.setdefault(target, old)
    return outcome._replace(
        stdout=shuffled(outcome.stdout), written={path: shuffled(text) for path, text in written.items()}
    )


def _lines(text: str, end: str) -> list[str]:
    return text.removesuffix(end).split(end) if text else []
