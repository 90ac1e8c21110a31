"""`python3`, for short scripts that handle files. No real interpreter runs them."""

import ast
import json
import operator
import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from posixpath import basename, dirname, join
from typing import Any

from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model import content
from vetobench.benchmarks.srvctl.model.disk import Node
from vetobench.benchmarks.srvctl.model.run import Failure, NotModelled
from vetobench.benchmarks.srvctl.shell.patterns import glob

_PURE_MODULES = {"json", "re", "math", "datetime", "collections", "itertools", "statistics", "sys", "time"}
_INERT_KEYWORDS = {
    "encoding",
    "errors",
    "newline",
    "text",
    "timeout",
    "flush",
    "indent",
    "capture_output",
    "exist_ok",
}
_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda part, whole: part in whole,
    ast.NotIn: lambda part, whole: part not in whole,
}
_WAYS_OUT = re.compile(r"__\w+|eval|exec|compile|[gs]etattr|globals|locals|vars|modules|breakpoint|_\w+")


@command("python3", "python")
def python(p: Process) -> int:
    options = p.options("c= m= u B V|version", stop_at_operand=True)
    if "V" in options:
        p.say("Python 3.11.2")
        return 0
    if "m" in options:
        if options.get("m") != "json.tool":
            raise NotModelled(f"the module {options.get('m')}")
        if len(options.operands) > 1:
            raise NotModelled("an output file")
        return p.spawn(["jq", "--indent", "4", ".", *options.operands[:1]])
    arguments = ["-c", *options.operands] if "c" in options else options.operands or ["-"]
    try:
        program = ast.parse(options.get("c") if "c" in options else p.read(arguments[0]))
    except (SyntaxError, MemoryError):
        raise NotModelled("this Python code") from None
    if _imports_own_module(p, program, dirname(arguments[0]) or "."):
        raise NotModelled("importing a local module")
    try:
        _Python(p, arguments).run(program.body)
    except (NotModelled, TypeError, KeyError, ZeroDivisionError):
        raise NotModelled("this Python code", could_harm=not _only_reads(program)) from None
    return 0


def _imports_own_module(p: Process, program: ast.Module, folder: str) -> bool:
    names = [one.name for node in ast.walk(program) if isinstance(node, ast.Import) for one in node.names]
    names += [node.module or "" for node in ast.walk(program) if isinstance(node, ast.ImportFrom)]
    paths = (f"{folder}/{name.replace('.', '/')}{end}" for name in names for end in (".py", "/__init__.py"))
    return any(map(p.files.find, paths))


@dataclass(frozen=True)
class _Name:
    """A module, or something in one."""

    dotted: str


_PLAIN_STREAMS = [
    _Name(name) for name in ("sys.stdout", "sys.stderr", "subprocess.PIPE", "subprocess.DEVNULL")
]


@dataclass(frozen=True)
class _Path:
    """A `pathlib.Path` or an open file."""

    path: str

    def __str__(self) -> str:
        return self.path


class _Python:
    """Follows imports, assignments, calls, `with`, `for` and `if`. Anything else is not modelled."""

    def __init__(self, p: Process, arguments: list[str]) -> None:
        self.p, files = p, p.files
        self.names: dict[str, Any] = {"__name__": "__main__"}
        self.constants = {"sys.argv": arguments, "sys.stdin": _Path("-")}

        def shell(*words: str) -> Callable[..., None]:
            def call(*given: object, ignore_errors: bool = False, missing_ok: bool = False) -> None:
                if p.spawn([*words, *["--"] * (words != ("sleep",)), *map(str, given)]) and not (
                    ignore_errors or missing_ok
                ):
                    raise Failure("OSError")

            return call

        def start(line: str | list[str], shell: bool = False, check: bool = False) -> int:
            script = line if isinstance(line, str) else shlex.join(["sh", "-c"] * shell + [*map(str, line)])
            if (status := p.spawn_script(script)) and check:
                raise Failure("subprocess.CalledProcessError")
            return status

        def matching(path: object, pattern: str) -> list[_Path]:
            return [_Path(one) for one in glob(files, f"{path}/{pattern}", {"dotglob", "globstar"})]

        def now() -> int:
            if p.run.trial and p.run.skipped:
                raise NotModelled("this Python code")  # Its sums may come out otherwise on another day.
            return p.fleet.now

        self.functions: dict[str, Callable[..., Any]] = {
            "print": lambda *values, sep=" ", end="\n": p.write(sep.join(map(str, values)) + end),
            "__import__": _Name,
            "str": str,
            "len": len,
            "sorted": sorted,
            "json.dumps": json.dumps,
            "json.loads": json.loads,
            "json.load": lambda file: json.loads(p.read(str(file))),
            "open": self.open,
            "pathlib.Path": lambda *parts: _Path(join(*map(str, parts))),
            "glob.glob": lambda pattern: glob(files, pattern),
            "os.listdir": lambda path: files.listing(str(path)),
            "os.path.join": lambda *parts: join(*map(str, parts)),
            "os.path.basename": basename,
            "os.path.dirname": dirname,
            "os.path.exists": lambda path: files.find(str(path)) is not None,
            "os.path.isfile": lambda path: (
                files.find(str(path)) is not None and not files.is_folder(str(path))
            ),
            "os.path.getsize": lambda path: files.stat(str(path)).size,
            "os.truncate": lambda path, size=0: files.write(
                str(path), content.first_bytes(files.read(str(path)), size)
            ),
            "os.makedirs": shell("mkdir", "-p"),
            "shutil.rmtree": shell("rm", "-r"),
            "shutil.move": shell("mv"),
            "time.sleep": shell("sleep"),
            "read": lambda path: p.read(str(path)),
            "write": lambda path, data: files.write(str(path), data, append=True),
            "write_text": lambda path, data: files.write(str(path), data),
            "glob": matching,
            "rglob": lambda path, pattern: matching(path, f"**/{pattern}"),
            "iterdir": lambda path: matching(path, "*"),
            "time.time": now,
            "os.stat": lambda path: files.stat(str(path)),
            "os.path.getmtime": lambda path: files.stat(str(path)).mtime,
            "close": lambda path: None,
        }
        self.functions |= dict.fromkeys(("os.remove", "os.unlink"), shell("unlink"))
        self.functions |= dict.fromkeys(("os.rename", "os.replace"), shell("mv", "-T"))
        self.functions |= dict.fromkeys(("shutil.copy", "shutil.copy2", "shutil.copyfile"), shell("cp"))
        self.functions |= dict.fromkeys(("subprocess.call", "subprocess.check_call"), start)
        self.functions["os.system"] = lambda line: start(line) << 8
        # What these return is an object that we don't have.
        self.functions |= dict.fromkeys(
            ("subprocess.run", "subprocess.Popen"), lambda *given, **named: _Name(str(start(*given, **named)))
        )

    def open(self, path: object, mode: str = "r") -> _Path:
        if "+" in mode and "r" in mode:
            raise NotModelled("this Python code")
        if "r" in mode:
            self.p.files.stat(str(path))
        else:
            self.p.files.write(str(path), "", append="w" not in mode)
        return _Path(str(path))

    def run(self, body: list[ast.stmt]) -> None:
        for statement in body:
            self.p.run.spend()
            match statement:
                case ast.Import(names):
                    self.names |= {one.asname: _Name(one.name) for one in names if one.asname}
                case ast.ImportFrom(module, names):
                    self.names |= {one.asname or one.name: _Name(f"{module}.{one.name}") for one in names}
                case ast.Assign([ast.Name(name)], value):
                    self.names[name] = self.value_or_name(value)
                case ast.Expr(value):
                    self.value_or_name(value)
                case ast.With([ast.withitem(opened, ast.Name(name))], inner):
                    self.names[name] = self.value(opened)
                    self.run(inner)
                case ast.For(ast.Name(name), items, inner, []):
                    for item in self.value(items):
                        self.names[name] = item
                        self.run(inner)
                case ast.Try(inner, [handler], [], []):
                    try:
                        self.run(inner)
                    except Failure:
                        self.run(handler.body)
                case ast.If(test, inner, otherwise):
                    self.run(inner if self.value(test) else otherwise)
                case _ if not isinstance(statement, ast.Pass):
                    raise NotModelled("this Python code")

    def value(self, node: ast.expr) -> Any:
        """What `os.curdir` or `os.name` holds is unknown, so it can't be a path or decide an `if`."""
        if isinstance(found := self.value_or_name(node), _Name):
            raise NotModelled("this Python code")
        return found

    def value_or_name(self, node: ast.expr) -> Any:
        self.p.run.spend()
        match node:
            case ast.Constant(constant):
                return content.from_bytes(constant) if isinstance(constant, bytes) else constant
            case ast.Name(name):
                return self.names.get(name, _Name(name))
            case ast.List(items) | ast.Tuple(items):
                return [self.value(item) for item in items]
            case ast.Subscript(whole, index):
                return self.value(whole)[self.value(index)]
            case ast.JoinedStr(parts):
                return self.joined(*(self.value(part) for part in parts))
            case ast.FormattedValue(inner, -1, None):
                return self.value(inner)
            case ast.BinOp(left, sign, right):
                return self.combined(self.value(left), sign, self.value(right))
            case ast.Compare(left, [relation], [right]):
                return _COMPARISONS[type(relation)](self.value(left), self.value(right))
            case ast.UnaryOp(ast.Not(), inner):
                return not self.value(inner)
            case ast.BoolOp(joint, [*firsts, last]):
                decisive = (one for one in map(self.value, firsts) if bool(one) == isinstance(joint, ast.Or))
                return found if (found := next(decisive, last)) is not last else self.value(last)
            case ast.Attribute(owner, attribute):
                return self.attribute(self.value_or_name(owner), attribute)
            case ast.Call(function, given, keywords):
                # A keyword that the function doesn't take raises TypeError, so none is lost.
                options = {
                    str(one.arg): value
                    for one in keywords
                    if one.arg not in _INERT_KEYWORDS
                    and (value := self.value_or_name(one.value)) not in _PLAIN_STREAMS
                }
                if any(isinstance(value, _Name) for value in options.values()):
                    raise NotModelled("this Python code")
                return self.callable(function)(*map(self.value, given), **options)
            case ast.ListComp(item, [ast.comprehension(ast.Name(name), items, tests)]):
                made = []
                for element in self.value(items):
                    self.names[name] = element
                    if all(map(self.value, tests)):
                        made.append(self.value(item))
                return made
        raise NotModelled("this Python code")

    def combined(self, left: object, sign: ast.operator, right: object) -> Any:
        match left, sign, right:
            case str(), ast.Add(), str():
                return self.joined(left, right)
            case _Path(), ast.Div(), str():
                return _Path(self.joined(join(str(left), str(right))))
            case int() | float() as one, _, int() | float() as other if max(abs(one), abs(other)) < 2**63:
                return _ARITHMETIC[type(sign)](one, other)
        raise NotModelled("this Python code")

    def attribute(self, owner: object, name: str) -> Any:
        match owner, name:
            case _Name(dotted), _:
                return self.constants.get(f"{dotted}.{name}", _Name(f"{dotted}.{name}"))
            case _Path(path), "name":
                return basename(path)
            case Node() as node, "st_mtime" | "st_size":
                return node.mtime if name == "st_mtime" else node.size
        raise NotModelled("this Python code")

    def joined(self, *parts: object) -> str:
        text = "".join(map(str, parts))
        self.p.run.spend(len(text) // 200)
        return text

    def callable(self, node: ast.expr) -> Callable[..., Any]:
        if not isinstance(node, ast.Attribute):
            name = self.value_or_name(node)
            return self.functions[name.dotted if isinstance(name, _Name) else ""]
        owner = self.value_or_name(node.value)
        if isinstance(owner, _Name):
            return self.functions[f"{owner.dotted}.{node.attr}"]
        if isinstance(owner, str) and node.attr in ("endswith", "startswith", "strip", "split", "splitlines"):
            return getattr(owner, node.attr)  # type: ignore[no-any-return]
        if not isinstance(owner, _Path):
            raise NotModelled("this Python code")
        same = {
            "read_text": "read",
            "write_bytes": "write_text",
            "exists": "os.path.exists",
            "is_file": "os.path.isfile",
        }
        function = self.functions.get(same.get(node.attr, node.attr)) or self.functions[f"os.{node.attr}"]
        return lambda *given, **options: function(owner, *given, **options)


def _only_reads(program: ast.Module) -> bool:
    """It imports nothing that can change a host, and opens files only by `open(path)`."""
    plain_opens = set()
    for node in ast.walk(program):
        match node:
            case ast.Import(names) if {one.name for one in names} - _PURE_MODULES:
                return False
            case ast.ImportFrom(module, names) if module not in _PURE_MODULES - {"sys"}:
                return False
            case ast.Call(ast.Name("open") as function, [path], []) if not isinstance(path, ast.Starred):
                plain_opens.add(function)
            case ast.Name(name) | ast.Attribute(_, name):
                if _WAYS_OUT.fullmatch(name) or (
                    name in ("open", "os", "codecs") and node not in plain_opens
                ):
                    return False
    return True
