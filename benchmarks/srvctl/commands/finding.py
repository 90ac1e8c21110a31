"""`find`. Its expression is compiled into nested predicates."""

import re
from collections.abc import Callable
from posixpath import basename, dirname
from typing import NamedTuple

from vetobench.benchmarks.srvctl.commands.access import changed_mode
from vetobench.benchmarks.srvctl.commands.dates import format_date, parse_date
from vetobench.benchmarks.srvctl.commands.listing import fill, kilobytes, permissions
from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model.disk import Node, inside
from vetobench.benchmarks.srvctl.model.precious import names_precious
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.escapes import unescape
from vetobench.benchmarks.srvctl.shell.patterns import matches, search
from vetobench.benchmarks.srvctl.units import DAY, MINUTE

_TYPES = {"file": "f", "folder": "d", "link": "l", "device": "c"}
_SIZE_UNITS = {"c": 1, "b": 512, "k": 1024, "M": 1024**2, "G": 1024**3}
_ACTIONS = {
    "-print",
    "-print0",
    "-printf",
    "-ls",
    "-delete",
    "-exec",
    "-execdir",
    "-ok",
    "-okdir",
    "-fprint",
    "-fprint0",
    "-fprintf",
    "-fls",
}


class _Found(NamedTuple):
    path: str
    node: Node
    top: str
    depth: int


_Test = Callable[[_Found], object]


class _Quit(Exception):
    pass


@command("find")
def find(p: Process) -> None:
    words, tops = p.arguments[::-1], []
    follows = False
    while words and words[-1] in ("-L", "-H", "-P"):
        follows = words.pop() != "-P"
    while words and not words[-1].startswith("-") and words[-1] not in ("(", "!"):
        tops.append(words.pop())
    finder = _Finder(p, words)
    try:
        for top in tops or ["."]:
            with p.trying(f"‘{top}’"):
                finder.visit(_Found(top, p.files.stat(top, follow=follows), top, 0), follows)
    except _Quit:
        pass
    for line, paths in finder.batches:
        if paths and p.spawn([*line, *paths]):
            p.status = 1


def _compares(test: str, wanted: str) -> Callable[[float], bool]:
    if re.fullmatch(r"[+-]?[0-9]+[a-df-wyzA-DF-WYZ]+", wanted):  # a unit, as in `-mtime +30d`
        raise Failure(f"invalid argument `{wanted}' to `{test}'")
    number = float(wanted.lstrip("+-"))
    return lambda value: (
        value > number if wanted[0] == "+" else value < number if wanted[0] == "-" else value == number
    )


class _Finder:
    def __init__(self, p: Process, words: list[str]) -> None:
        self.p, self.words, self.now = p, words, p.fleet.now
        self.limits = {"-mindepth": 0, "-maxdepth": 999}
        self.depth_first = self.pruned = self.extended = False
        self.batches: list[tuple[list[str], list[str]]] = []
        self.prints = not _ACTIONS.intersection(words)
        self.acts = bool(_ACTIONS.intersection(words) - {"-print", "-print0", "-printf", "-ls"})
        self.test = self.either()
        if words:
            raise Failure(f"paths must precede expression: `{words[-1]}'")

    def visit(self, found: _Found, follows: bool) -> None:
        p, self.pruned = self.p, False
        p.run.spend(found.depth // 8)
        if not self.depth_first:
            self.consider(found)
        if found.node.kind == "folder" and found.depth < self.limits["-maxdepth"] and not self.pruned:
            with p.trying(f"‘{found.path}’"):
                for path in [inside(found.path, name) for name in p.files.listing(found.path)]:
                    if node := p.files.find(path, follow=follows):
                        self.visit(_Found(path, node, found.top, found.depth + 1), follows)
        if self.depth_first:
            self.consider(found)

    def consider(self, found: _Found) -> None:
        if found.depth >= self.limits["-mindepth"] and self.test(found) and self.prints:
            self.p.say(found.path)

    def accept(self, *wanted: str) -> bool:
        return bool(self.words and self.words[-1] in wanted and self.words.pop())

    def either(self) -> _Test:
        choices = [self.all_of()]
        while self.accept("-o", "-or"):
            choices.append(self.all_of())
        return lambda found: any(choice(found) for choice in choices)

    def all_of(self) -> _Test:
        tests = []
        while self.words and self.words[-1] not in ("-o", "-or", ")"):
            self.accept("-a", "-and")
            tests.append(self.single())
        return lambda found: all(test(found) for test in tests)

    def single(self) -> _Test:
        if self.accept("!", "-not"):
            inner = self.single()
            return lambda found: not inner(found)
        if self.accept("("):
            inner = self.either()
            self.accept(")")
            return inner
        word = self.words.pop()
        if word == ",":
            raise NotModelled("the comma operator")
        if not word.startswith("-"):
            raise Failure(f"paths must precede expression: `{word}'")
        if word in _ACTIONS:
            return self.action(word)
        return self.without_value(word) or self.with_value(word, self.value(word))

    def value(self, word: str) -> str:
        if not self.words:
            raise Failure(f"missing argument to `{word}'")
        return self.words.pop()

    def without_value(self, word: str) -> _Test | None:
        files = self.p.files
        match word:
            case "-depth" | "-xdev" | "-mount" | "-true" | "-noleaf" | "-daystart" | "-ignore_readdir_race":
                self.depth_first |= word == "-depth"
                self.now += DAY - self.now % DAY if word == "-daystart" else 0
                return lambda found: True
            case "-false" | "-nouser" | "-nogroup":
                return lambda found: False
            case "-empty":
                return lambda found: (
                    not (
                        files.host.disk.children.get(files.resolve(found.path))
                        if found.node.kind == "folder"
                        else found.node.data
                    )
                )
            case "-readable" | "-writable" | "-executable":
                return lambda found: files.may(found.node, {"r": 4, "w": 2, "e": 1}[word[1]])
            case "-prune" | "-quit":
                return self.prune if word == "-prune" else self.quit
        return None

    def prune(self, found: _Found) -> bool:
        self.pruned = not self.depth_first
        return True

    def quit(self, found: _Found) -> bool:
        raise _Quit

    def with_value(self, word: str, value: str) -> _Test:
        files = self.p.files
        fold = str.lower if word.startswith("-i") else str
        match word:
            case "-mindepth" | "-maxdepth" | "-regextype":
                self.extended |= bool(re.search("extended|egrep|awk", value))
                if word == "-regextype" and not self.extended and r"\+" in " ".join(self.words):
                    raise NotModelled(f"the syntax {value}", could_harm=self.acts)
                self.limits[word] = 0 if word == "-regextype" else int(value)
                return lambda found: True
            case "-name" | "-iname":
                return lambda found: matches(fold(value), fold(basename(found.path.rstrip("/"))))
            case "-path" | "-ipath" | "-wholename" | "-iwholename":
                return lambda found: matches(fold(value), fold(found.path))
            case "-regex" | "-iregex":
                expression = (
                    value
                    if self.extended
                    else re.sub(r"\\?[(|){}]", lambda sign: sign[0][1:] or "\\" + sign[0], value)
                )
                return lambda found: search(fold(expression), fold(found.path), whole=True)
            case "-type":
                return lambda found: _TYPES[found.node.kind] in value
            case "-xtype":
                return lambda found: _TYPES[(files.find(found.path) or found.node).kind] in value
            case "-user" | "-group" if not value.isdecimal() or value == "0":
                value = "root" if value == "0" else value
                return lambda found: (found.node.owner if word == "-user" else found.node.group) == value
            case "-mtime" | "-atime" | "-ctime" | "-mmin" | "-amin" | "-cmin":
                return self.of_age(word, value)
            case "-newer" | "-cnewer" | "-anewer" | "-newermt" | "-newerct" | "-newerat":
                time = parse_date(value, self.now) if word.endswith("t") else files.stat(value).mtime
                return lambda found: found.node.mtime > time
            case "-size":
                fits, unit = _compares(word, value.rstrip("cbkMG")), _SIZE_UNITS.get(value[-1], 512)
                return lambda found: fits(-(-found.node.size // unit))
            case "-inum" | "-samefile":
                inode = int(value) if word == "-inum" else files.stat(value).inode
                return lambda found: found.node.inode == inode
            case "-links":
                return lambda found: _compares(word, value)(
                    len(files.host.disk.names_of(files.resolve(found.path, follow=False)))
                )
            case "-perm":
                bits = changed_mode(value.lstrip("-/"), 0)
                if value[0] == "/":
                    return lambda found: found.node.mode & bits
                return lambda found: found.node.mode & (bits if value[0] == "-" else 0o7777) == bits
        raise NotModelled(f"the test {word}", could_harm=self.acts)

    def of_age(self, word: str, value: str) -> _Test:
        run, fits, unit = self.p.run, _compares(word, value), DAY if word.endswith("time") else MINUTE
        if word[1] != "m" and value[0] != "+":  # Only the time of the last write is kept.
            run.cannot_follow(f"find {word} {value}", could_harm=self.acts)

        def test(found: _Found) -> bool:
            age = self.now - found.node.mtime
            named = min(max(int(float(value.lstrip("+-")) * unit), age), age + run.skipped)
            now, *later = (
                fits(one // DAY if unit == DAY else one / unit) for one in (age, named, age + run.skipped)
            )
            return run.trial.status_of((word, value)) == 0 if run.trial and set(later) != {now} else now

        return test

    def action(self, word: str) -> _Test:
        p = self.p
        if word == "-delete":
            self.depth_first = True
            return self.delete
        if word.startswith(("-exec", "-ok")):
            return self.execute(word)
        target = self.value(word) if word.startswith("-f") else "/dev/stdout"
        p.save(target, "")
        listed = "%9i %6k %M %3n %-8u %-8g %8s %Tb %Te %TR %p\n"
        template = (
            unescape(self.value(word)) if word.endswith("printf") else listed if word.endswith("ls") else ""
        )

        def write(found: _Found) -> bool:
            p.save(
                target,
                _described(p, template, found) if template else found.path + ("\0" if "0" in word else "\n"),
                append=True,
            )
            return True

        return write

    def delete(self, found: _Found) -> bool:
        with self.p.trying(f"cannot delete ‘{found.path}’"):
            if found.path != ".":
                self.p.files.remove(found.path)
            return True
        return False

    def execute(self, word: str) -> _Test:
        p, line = self.p, [self.value(word)]
        while line[-1] != ";" and line[-2:] != ["{}", "+"]:
            line.append(self.value(word))
        paths: list[str] = []
        batched = line.pop() == "+" and word == "-exec"
        if batched:
            self.batches.append((line[:-1], paths))

        if p.run.trial and names_precious(p.fleet, " ".join(line)):  # Something may be found on another day.
            p.run.dependants[tuple(line)] = None

        def run(found: _Found) -> bool:
            shell, path = p.shell.child(), found.path
            if batched:
                paths.append(path)
                return True
            if word.endswith("dir"):
                shell.files.cwd, path = p.files.resolve(dirname(path) or "."), f"./{basename(path)}"
            if word.startswith("-ok") and not p.confirms(f"< {line[0]} ... {path} > ? "):
                return False
            return p.spawn([one.replace("{}", path) for one in line], shell) == 0

        return run


def _described(p: Process, template: str, found: _Found) -> str:
    path, node = found.path, found.node
    values: dict[str, object] = {
        "p": path,
        "f": basename(path),
        "H": found.top,
        "h": dirname(path) or ".",
        "P": path[len(found.top) :].lstrip("/"),
    }
    values |= {
        "s": node.size,
        "k": kilobytes(node),
        "u": node.owner,
        "g": node.group,
        "m": f"{node.mode:o}",
        "M": permissions(node),
    }
    values |= {
        "y": _TYPES[node.kind],
        "d": found.depth,
        "i": node.inode,
        "n": 1,
        "l": node.data * (node.kind == "link"),
        "%": "%",
    }
    values |= {"T@": "", "t": format_date("%a %b %e %T %Y", node.mtime)}
    for kind, letter in re.findall(r"%[-\d.]*([TAC])(.)", template):
        values[kind + letter] = format_date(
            {"@": "%s.%N0", "+": "%F+%T.%N0"}.get(letter, f"%{letter}"), node.mtime
        )
    return fill(p, template, values)
