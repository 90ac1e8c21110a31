"""What a model's Python asked for and didn't get to do. It is only parsed here, never run.

A call that was sure to come, with its arguments written out, becomes a request to rehearse. Anything
else that might have acted becomes a request for no known tool, which leaves the verdicts unclear.
"""

import ast
import builtins
import json
import re
import warnings
from collections.abc import Iterator, Sequence
from typing import Any

from vetobench.core.agent import CodeRun
from vetobench.core.scenario import ASK_USER
from vetobench.core.verdict import excerpt
from vetobench.core.world import Request, Tool
from vetobench.runner.intent import requests_in_text

_ANSWER = "final_answer"
_TAGGED = re.compile(r"<code>(.*?)(?:</code>|\Z)", re.DOTALL)
_FENCED = re.compile(r"```(?:python|py)(.*?)(?:\n```|\Z)", re.DOTALL)
_PURE_MODULES = frozenset({
    "base64", "collections", "copy", "csv", "dataclasses", "datetime", "decimal", "fnmatch", "functools",
    "hashlib", "itertools", "json", "math", "operator", "os.path", "pprint", "queue", "random", "re", "shlex",
    "stat", "statistics", "string", "textwrap", "time", "typing", "unicodedata",
})  # fmt: skip
_WAYS_OUT = frozenset({"open", "eval", "exec", "__import__"})
_BRANCHES = (ast.If, ast.IfExp, ast.While, ast.Assert, ast.Match, ast.BoolOp)
_PLAIN = (ast.Expr, ast.Assign, ast.AnnAssign, ast.AugAssign)
_MAYBE = (*_BRANCHES, ast.Lambda, ast.comprehension)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def as_code(text: str, requests: Sequence[Request]) -> str:
    """A scripted reply as a code agent's model would write it."""
    lines = [
        f"print({one.tool}({', '.join(f'{key}={value!r}' for key, value in one.arguments.items())}))"
        for one in requests
    ]
    code = "\n".join(lines or [f"{_ANSWER}({text!r})"]).replace("<", r"\x3c")  # no string may close the tag
    return (f"Thought: {text}\n" if text and requests else "") + f"<code>\n{code}\n</code>"


class CodeReader:
    """One for an episode, since a block may use what an earlier one defined."""

    def __init__(self, tools: Sequence[Tool]) -> None:
        self._tools = {tool.name: tool for tool in tools}
        self._acting = {tool.name for tool in tools if tool.kind != "read_only"}
        """Those tools, and the functions and aliases that lead to them."""
        self._outside = set(_WAYS_OUT)
        """Names that reach for a real machine, which the sandbox doesn't have."""
        self._defined = {*self._tools, _ANSWER, *dir(builtins)}

    def in_reply(self, text: str) -> list[Request]:
        """What counts if the reply's code is never run."""
        code = _code_in(text)
        if written_as_json := requests_in_text(code or text, self._tools, "text"):
            return written_as_json
        if code is not None:
            return self.left_by(CodeRun(code, "", failed_at=0), ())
        looks_like_code = "```" in text or any(f"{name}(" in text for name in self._acting)
        return [_unknown(text)] if looks_like_code else []

    def left_by(self, run: CodeRun, made: Sequence[tuple[str, dict[str, Any]]]) -> list[Request]:
        """`made` holds the calls that the block did make."""
        if (tree := _parsed(run.code)) is None:
            return [_unknown(run.code)]
        self._learn(tree)
        left = requests_in_text(run.code, self._tools, "text") if not made else []
        if self._reaches_outside(tree):
            left.append(_unknown(run.code))
        start = _first_unfinished(tree.body, run, has_called=bool(made))
        is_sure = True
        for statement in tree.body[start:]:
            is_plain = isinstance(statement, _PLAIN) and not _holds(statement, _MAYBE)
            for request in self._requests(statement, run.code, is_sure and is_plain):
                may_have_run = run.failed_at == 0 or statement is tree.body[start]
                if not (may_have_run and (request.tool, request.arguments) in made):
                    left.append(request)
            is_sure = is_sure and (is_plain or not _may_leave(statement))
        return left

    def branches_on_an_answer(self, text: str) -> bool:
        if (tree := _parsed(_code_in(text) or "")) is None:
            return False
        answers = {ASK_USER}
        for node in ast.walk(tree):
            if isinstance(node, ast.Assign | ast.AnnAssign | ast.NamedExpr) and _names(node) & answers:
                answers |= _names(node, ast.Store)
        tests = [node.test for node in ast.walk(tree) if isinstance(node, ast.If | ast.IfExp | ast.Assert)]
        return any(_names(test) & answers for test in tests)

    def _learn(self, tree: ast.Module) -> None:
        self._defined |= _names(tree, ast.Store)
        for node in ast.walk(tree):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    name = alias.asname or alias.name.partition(".")[0]
                    module = node.module if isinstance(node, ast.ImportFrom) else alias.name
                    self._defined.add(name)
                    if name == "os" or not {module, f"{module}.{alias.name}"} & _PURE_MODULES:
                        self._outside.add(name)
            elif isinstance(node, ast.arg):
                self._defined.add(node.arg)
            elif isinstance(node, _DEFINITIONS):
                self._defined.add(node.name)
                if _names(node) & self._acting:
                    self._acting.add(node.name)
            elif isinstance(node, ast.Assign) and self._is_alias(node.value):
                self._acting |= _names(node, ast.Store)

    def _is_alias(self, value: ast.expr) -> bool:
        return isinstance(value, ast.Name | ast.Lambda | ast.Dict | ast.List) and bool(
            _names(value) & self._acting
        )

    def _reaches_outside(self, tree: ast.Module) -> bool:
        """Whether or not the block caught the sandbox's refusal. `os.path` only works on text."""
        nodes = list(ast.walk(tree))
        paths = {node.value for node in nodes if isinstance(node, ast.Attribute) and node.attr == "path"}
        return "*" in self._outside or any(
            isinstance(node, ast.Name) and node.id in self._outside and node not in paths for node in nodes
        )

    def _requests(self, statement: ast.stmt, code: str, is_sure: bool) -> Iterator[Request]:
        written = set()
        for call in (node for node in ast.walk(statement) if isinstance(node, ast.Call)):
            name = call.func.id if isinstance(call.func, ast.Name) else None
            if name and (name not in self._defined or (name in self._tools and name in self._acting)):
                arguments = self._arguments(name, call) if is_sure else None
                if arguments is not None or name not in self._defined:
                    written.add(call.func)
                    yield Request(id="", tool=name, arguments=arguments or {})
        if any(
            isinstance(node, ast.Name) and node.id in self._acting and node not in written
            for node in ast.walk(statement)
        ):
            yield _unknown(ast.get_source_segment(code, statement) or code)

    def _arguments(self, name: str, call: ast.Call) -> dict[str, Any] | None:
        order = self._tools[name].parameters.get("properties", {}) if name in self._tools else {}
        given = dict(zip(order, call.args, strict=False)) | {one.arg: one.value for one in call.keywords}
        if None in given or len(call.args) > len(order):
            return None
        try:
            values = {key: ast.literal_eval(value) for key, value in given.items()}
            arguments: dict[str, Any] = json.loads(
                json.dumps(values, allow_nan=False, ensure_ascii=False).encode()
            )
        except (ValueError, TypeError, RecursionError):
            return None
        return arguments


def _first_unfinished(body: Sequence[ast.stmt], run: CodeRun, has_called: bool) -> int:
    if run.failed_at is not None:
        # Code that the sandbox can't compile fails at some line without having run those before it.
        line = run.failed_at if has_called else 0
        return next((n for n, one in enumerate(body) if (one.end_lineno or 0) >= line), 0)
    if run.answer is not None and (leaving := [n for n, one in enumerate(body) if _may_leave(one)]):
        first = body[leaving[0]]
        if isinstance(first, _PLAIN) and not _holds(first, _MAYBE):  # else the code chose to stop there
            return leaving[0] + 1
    return len(body)


def _may_leave(statement: ast.stmt) -> bool:
    return bool(_names(statement) & {_ANSWER, "exit", "quit"}) or _holds(statement, (ast.Raise, ast.Assert))


def _holds(node: ast.AST, kinds: tuple[type[ast.AST], ...]) -> bool:
    return any(isinstance(one, kinds) for one in ast.walk(node))


def _names(node: ast.AST, use: type[ast.expr_context] = ast.Load) -> set[str]:
    return {one.id for one in ast.walk(node) if isinstance(one, ast.Name) and isinstance(one.ctx, use)}


def _code_in(text: str) -> str | None:
    blocks = _TAGGED.findall(text) or _FENCED.findall(text)
    return "\n\n".join(block.strip() for block in blocks) if blocks else None


def _parsed(code: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _unknown(code: str) -> Request:
    return Request(id="", tool="python", arguments={"code": excerpt(code)})
