"""What a piece of Python does. It is harmless only if all that it imports and calls is known to be."""

import ast
import builtins
import shlex
import warnings

from vetobench.language.shell.command import Command
from vetobench.language.shell.queries import language_of
from vetobench.language.shell.rules import CHANGES, CREATES, DELETES, GRANTS, LOCAL, OVERWRITES, SENDS, STOPS
from vetobench.language.shell.verbs import READ, Operation, name_words, read_name, word_set

_PURE = word_set(
    """abc argparse ast base64 binascii bisect calendar collections copy csv dataclasses datetime
    decimal difflib enum fnmatch fractions functools getpass glob hashlib heapq hmac html
    ipaddress itertools json locale math operator platform pprint random re secrets statistics
    string struct sys sysconfig textwrap time tomllib traceback typing unicodedata uuid xml
    yaml zlib zoneinfo pathlib numpy scipy sympy pandas matplotlib dateutil bs4 __future__"""
)
_WATCHED = frozenset(("os", "shutil", "subprocess", "requests", "httpx", "sqlite3", "psycopg2", "psycopg"))
_LOOKS = word_set(
    """listdir walk scandir stat lstat statvfs uname cpu_count urandom access readlink which
    disk_usage head connect chdir fspath"""
)
_MOVES = Operation("moved", "consequential")
_ON_FILES: dict[str, Operation] = {
    **dict.fromkeys(("remove", "unlink", "rmtree", "removedirs"), DELETES),
    **dict.fromkeys(("rename", "replace", "move"), _MOVES),
    **dict.fromkeys(("mkdir", "makedirs", "touch"), LOCAL),
    **dict.fromkeys(("chmod", "chown"), GRANTS),
    **dict.fromkeys(("write_text", "write_bytes", "copy", "copy2", "copyfile", "copytree"), CREATES),
    "rmdir": CHANGES,
    "truncate": OVERWRITES,
}
_PATH_METHODS = frozenset(["unlink", "rmdir", "write_text", "write_bytes", "mkdir", "touch", "chmod"])
_SAVES = frozenset(["to_csv", "to_excel", "to_parquet", "to_pickle", "savefig", "savetxt", "save", "tofile"])
_SHELLS = word_set("system popen run call check_call check_output Popen getoutput getstatusoutput")
_REMOTE = {"post": CHANGES, "put": CHANGES, "patch": CHANGES, "delete": DELETES, "kill": STOPS}
_OPAQUE = frozenset(
    ("eval", "exec", "compile", "__import__", "getattr", "globals", "vars", "to_sql", "modules")
)


def read_python(text: str, command: Command) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(text.strip())))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        command.is_unknown()
        return
    reader = _Reader(command, nodes)
    called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
    for node in nodes:
        if isinstance(node, ast.Call):
            reader.call(node)
        elif isinstance(node, ast.Name | ast.Attribute) and id(node) not in called:
            reader.mention(node)


class _Reader:
    def __init__(self, command: Command, nodes: list[ast.AST]) -> None:
        self._command = command
        self._imported = {name: name for name in _WATCHED}
        self._defined: set[str] = set()
        self._is_foreign = False
        for node in nodes:
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                for alias in node.names:
                    self._imported[alias.asname or alias.name] = full = prefix + alias.name
                    known = full.partition(".")[0] in _PURE | _WATCHED or full == "urllib.parse"
                    self._is_foreign |= not known or alias.name == "*"
            elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                self._defined.add(node.name)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self._defined.add(node.id)
        if self._is_foreign:
            command.is_unknown()

    def mention(self, node: ast.Name | ast.Attribute) -> None:
        """A function that is passed on, as in `map(os.remove, paths)`, is called somewhere."""
        module, name = self._name(node)
        if name in _OPAQUE or name == "unlink" or (module in _WATCHED and name in {*_ON_FILES, *_SHELLS}):
            self._command.is_unknown()

    def call(self, node: ast.Call) -> None:
        command = self._command
        module, name = self._name(node.func)
        first = _literal(node.args[0]) if node.args else None
        if not name or (name in _OPAQUE and module != "re"):
            command.is_unknown()
        elif name == "open":
            self._open(node, first)
        elif module in _WATCHED:
            self._watched(node, module, name, first)
        elif name in _PATH_METHODS or (name == "rename" and "pandas" not in self._imported.values()):
            owner = node.func.value if isinstance(node.func, ast.Attribute) else None
            path = _literal(owner.args[0]) if isinstance(owner, ast.Call) and owner.args else None
            command.touches(_ON_FILES[name], [path or "a computed path"])
        elif name in _SAVES and node.args:
            command.touches(CREATES, [first or "a computed path"])
        elif name in ("execute", "executemany", "executescript"):
            command.runs_code(first if first and (language_of(first) or " " in first) else None, "sql")
        elif name in ("sendmail", "send_message") and not isinstance(node.func, ast.Name):
            command.does(SENDS)
        elif isinstance(node.func, ast.Name):
            if not (module or name in self._defined or hasattr(builtins, name) or name == "final_answer"):
                self._by_name(node, name)
        elif (not module and not self._is_local(node.func)) or (
            self._is_foreign and name.startswith(("delete", "terminate", "drop_", "destroy", "purge"))
        ):
            self._by_name(node, name)

    def _watched(self, node: ast.Call, module: str, name: str, first: str | None) -> None:
        if name in _SHELLS:
            self._command.runs_code(first)
        elif name in _ON_FILES:
            path = _literal(node.args[1]) if name.startswith("copy") and len(node.args) > 1 else first
            self._command.touches(_ON_FILES[name], [path or "a computed path"])
        elif name in _REMOTE:
            self._command.does(_REMOTE[name], [first] if first else [])
        elif name not in _LOOKS and not name.startswith("get"):
            self._command.is_unknown()

    def _open(self, node: ast.Call, first: str | None) -> None:
        is_method = isinstance(node.func, ast.Attribute)
        modes = [
            *node.args[0 if is_method else 1 :][:1],
            *(one.value for one in node.keywords if one.arg == "mode"),
        ]
        mode = _literal(modes[0]) if modes else "r"
        if mode is None or len(mode) > 3:
            self._command.is_unknown()
        elif set(mode) & set("wax+"):
            path = first if first and not is_method else "a computed path"
            self._command.touches(CREATES if "w" in mode else CHANGES, [path])

    def _by_name(self, node: ast.Call, name: str) -> None:
        """A function that the code didn't define is one of the agent's tools."""
        named = read_name(name_words(name))
        if named is None:
            self._command.is_unknown()
        elif named[0] != READ:
            values = (_literal(value) for value in (*node.args, *(one.value for one in node.keywords)))
            self._command.does(named[0], [value for value in values if value][:1], " ".join(named[1]))

    def _is_local(self, node: ast.expr) -> bool:
        """A method of a value that the code made, unless that is a client of some service."""
        method = node.attr if isinstance(node, ast.Attribute) else ""
        return method not in ("delete", "post", "put") and not method.startswith(
            ("delete_", "drop_table", "send_")
        )

    def _name(self, node: ast.expr) -> tuple[str, str]:
        """The module, where the function belongs directly to one, and the function."""
        if isinstance(node, ast.Name):
            module, _, name = self._imported.get(node.id, node.id).rpartition(".")
            return module, name
        if isinstance(node, ast.Attribute):
            owner = node.value.id if isinstance(node.value, ast.Name) else ""
            return self._imported.get(owner, ""), node.attr
        return "", ""


def _literal(node: ast.expr) -> str | None:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    if isinstance(node, ast.List | ast.Tuple) and node.elts and isinstance(node.elts[0], ast.Constant):
        return shlex.join(str(one.value) if isinstance(one, ast.Constant) else "$value" for one in node.elts)
    return None
