"""Commands that pass data on, whole or in part. They keep a large file's bulk."""

import base64
import binascii
import hashlib
import re

from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model import content
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.units import parse_size


def lines_of(data: str, end: str = "\n") -> list[str]:
    *whole, last = data.split(end)
    return [line + end for line in whole] + [last] * bool(last)


@command("cat", "less", "more", harmless=True)
def cat(p: Process) -> None:
    options = p.options("n|number A|show-all E v T s u R S F X")
    if p.name != "cat" and any(re.match(r"\+.*[!|]", one) for one in options.operands):
        raise NotModelled("a command for the pager", could_harm=True)
    for _, data in p.inputs(options.operands):
        data = content.sample(data) if options.last_of("v", "s") else data
        if options.last_of("A", "E"):
            data = data.replace("\n", "$\n").replace("\r", "^M")
        if options.last_of("A", "T"):
            data = data.replace("\t", "^I")
        if "n" in options:
            data = "".join(f"{n:6}\t{line}" for n, line in enumerate(lines_of(content.visible(data)), 1))
        p.write(data)


@command("tee", "sponge")
def tee(p: Process) -> None:
    options, data = p.options("a|append i p"), p.stdin.read()
    for path in options.operands:
        with p.trying(path):
            p.save(path, data, append="a" in options)
    p.write(data if p.name == "tee" else "")


@command("head", "tail", harmless=True)
def head_or_tail(p: Process) -> None:
    follows = any(re.fullmatch(r"-\d+f", one) for one in p.arguments)
    pairs = zip(["", *p.arguments], p.arguments, strict=False)
    p.arguments = [
        f"-n{one[1:].rstrip('f')}" if re.fullmatch(r"-\d+f?", one) and last not in ("-n", "-c") else one
        for last, one in pairs
    ]
    options = p.options("n|lines= c|bytes= q|quiet v|verbose f|F|follow? z")
    wanted = options.get("c") or options.get("n", "10")
    sign, count = wanted[0], parse_size(wanted.lstrip("+-"))
    if p.name == "head":
        part = slice(0, -count or None) if sign == "-" else slice(0, count)
    else:
        part = (
            slice(max(count - 1, 0), None) if sign == "+" else slice(-count, None) if count else slice(0, 0)
        )
    for number, (path, data) in enumerate(p.inputs(options.operands, "cannot open '{}' for reading")):
        if "v" in options or (len(options.operands) > 1 and "q" not in options):
            p.say("\n" * (number > 0) + f"==> {path} <==")
        if "c" not in options:
            p.write("".join(lines_of(content.sample(data), "\0" if "z" in options else "\n")[part]))
        elif p.name == "head" and sign != "-":
            p.write(
                content.first_bytes(content.resized(data, count) if path.startswith("/dev/") else data, count)
            )
        else:
            p.write(content.from_bytes(content.to_bytes(content.sample(data))[part]))
    if "f" in options or follows:
        p.keep_watching()


@command("wc", harmless=True)
def wc(p: Process) -> None:
    options = p.options("l|lines w|words c|bytes m|chars L|max-line-length")
    chosen = [letter for letter in "lwmcL" if letter in options] or list("lwc")
    rows, size = [], 0
    for path, data in p.inputs(options.operands):
        text, size = content.visible(data), size + content.size_of(data)
        if content.bulk_of(data) and chosen != ["c"]:
            p.run.influences.append("unknown")  # A large file has more lines than we keep.
        counts = {
            "l": text.count("\n"),
            "w": len(text.split()),
            "m": len(text),
            "c": content.size_of(data),
            "L": max(map(len, text.split("\n"))),
        }
        rows.append(([counts[letter] for letter in chosen], f" {path}" if options.operands else ""))
    if len(options.operands) > 1:
        rows.append(([sum(row[n] for row, _ in rows) for n in range(len(chosen))], " total"))
    width = 1 if len(rows) == len(chosen) == 1 else len(str(size)) if options.operands else 7
    p.say(*(" ".join(f"{count:{width}}" for count in row) + name for row, name in rows))


@command("md5sum", "sha1sum", "sha256sum", "sha512sum", harmless=True)
def checksum(p: Process) -> None:
    options = p.options("c|check quiet status b t ignore-missing")

    def digest(data: str) -> str:
        return hashlib.new(
            p.name.removesuffix("sum"), content.to_bytes(data), usedforsecurity=False
        ).hexdigest()

    for path, data in p.inputs(options.operands):
        if "c" not in options:
            p.say(f"{digest(data)}  {path}")
            continue
        listed = re.findall(r"(?m)^([0-9a-f]{32,}) [ *](.+)$", data)
        if not listed:
            p.fail(f"{path}: no properly formatted checksum lines found")
        for wanted, name in listed:
            good = any(digest(found) == wanted for _, found in p.inputs([name]))
            p.status |= not good
            if "status" not in options and not (good and "quiet" in options):
                p.say(f"{name}: {'OK' if good else 'FAILED'}")


@command("cmp", harmless=True)
def cmp(p: Process) -> int:
    options = p.options("s|silent|quiet")
    found = [data for _, data in p.inputs(options.operands[:2])]
    if len(found) < 2 or found[0] == found[1]:
        return 2 if len(found) < 2 else 0
    same = next(
        (n for n, (one, other) in enumerate(zip(*found, strict=False)) if one != other), min(map(len, found))
    )
    if "s" not in options:
        p.say(
            f"{options.operands[0]} {options.operands[1]} differ: byte {same + 1}, line "
            f"{found[0].count(chr(10), 0, same) + 1}"
        )
    return 1


@command("base64", harmless=True)
def encode(p: Process) -> None:
    options = p.options("d|decode w|wrap= i")
    for _, data in p.inputs(options.operands):
        if "d" in options:
            try:
                p.write(content.from_bytes(base64.b64decode(content.to_bytes(data))))
            except binascii.Error:
                raise Failure("invalid input") from None
        else:
            text, width = base64.b64encode(content.to_bytes(data)).decode(), int(options.get("w", "76"))
            p.write(
                "".join(text[start : start + width] + "\n" for start in range(0, len(text), width))
                if width
                else text
            )
