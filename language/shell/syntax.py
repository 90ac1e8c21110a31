"""A command line as the simple commands in it, with their words, input and output."""

import itertools
import re
import threading
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from vetobench.language.patterns import lazy
from vetobench.language.shell.paths import OWN_TEMPORARY

_MAX_VALUE = 300
"""A longer variable stays unexpanded, so that doubling one in a loop costs nothing."""
_MAX_ROUNDS = 8
_PLAIN_VALUE = lazy(r"[^$`(]+")
_CHAINS = ("list", "pipeline", "negated_command", "redirected_statement")
_GROUPS = (*_CHAINS, "subshell", "compound_statement")
_LEAVES = frozenset(("word", "raw_string", "number", "comment", "string_content", "simple_expansion"))
_KEYWORD = "if|then|el(?:se|if)|fi|for|while|until|do|done|case|esac|in|select|function|export|unset|local"
_BARE_COMMAND = rf"(?!(?:{_KEYWORD}|declare|typeset|readonly)\b)[a-z][\w.-]*+(?: [\w./*:,+-][\w./*:,+=-]*+)*+"
_BARE_PIPELINE = lazy(rf"{_BARE_COMMAND}(?: \| {_BARE_COMMAND})*+", re.ASCII)
_ESCAPE = lazy(r"\\\n|\\(.)")
_QUOTED_ESCAPE = lazy(r'\\\n|\\([$`"\\])')


@dataclass
class Simple:
    words: list[str] = field(default_factory=list)
    writes: list[str] = field(default_factory=list)
    appends: list[str] = field(default_factory=list)
    stdin: str | None = None
    """The text of a here-document or here-string."""
    stdin_file: str | None = None
    upstream: "Simple | None" = None
    """The command that pipes into this one."""
    reads_group: bool = False
    """`upstream` is only the last of several commands that do."""
    in_subshell: bool = False
    in_block: bool = False
    """It stands for a whole loop or group whose output is redirected."""


@dataclass(frozen=True)
class Script:
    commands: list[Simple]
    functions: frozenset[str]
    broken: bool
    """Some of it is not shell syntax, so commands may be missing."""


@lru_cache(maxsize=64)
def _parser(thread: int) -> Parser:
    """A parser has state, so each thread gets its own."""
    return Parser(Language(tree_sitter_bash.language()))


def parse(text: str) -> Script:
    """Most commands are a pipeline of bare words, which needs no tree."""
    if not _BARE_PIPELINE.fullmatch(text):
        return parse_tree(text)
    commands: list[Simple] = []
    for part in text.split("|"):
        commands.append(Simple(part.split(), upstream=commands[-1] if commands else None))
    return Script(commands, frozenset(), broken=False)


def parse_tree(text: str) -> Script:
    tree = _parser(threading.get_ident()).parse(text.encode(errors="replace"))
    return _Reader({}).read(tree.root_node)


class _Reader:
    """Walks with a stack of its own: a long chain of `&&` is a deep tree."""

    def __init__(self, variables: dict[str, str | None], in_loop: bool = False) -> None:
        self._by_node: dict[int, Simple] = {}
        self._is_garbled = False
        self._variables = variables
        self._in_loop = in_loop
        """Only the outermost loop is unrolled, which bounds the cost."""

    def read(self, root: Node, nested: bool = False) -> Script:
        commands, functions = [], set[str]()
        stack = [(root, nested)]
        while stack:
            node, nested = stack.pop()
            kind, children = node.type, node.named_children
            if kind == "command":
                commands += self._commands(node, children, nested)
            elif kind == "redirected_statement":
                commands += self._redirected(node, children)
            elif kind == "pipeline":
                for before, after in itertools.pairwise(children):
                    reader = self._simple(_first(after))
                    reader.upstream = self._simple(_last(before, _GROUPS))
                    reader.reads_group = _last(before).type in _GROUPS
            elif kind == "file_redirect" and node.id not in self._by_node:
                commands.append(self._redirect(node, Simple()))
            elif kind == "for_statement" and (rounds := self._unrolled(node, nested)):
                commands += [one for script in rounds for one in script.commands]
                functions |= rounds[0].functions
                self._is_garbled |= rounds[0].broken
                continue
            elif kind in ("variable_assignment", "for_statement"):
                self._assign(node)
            elif kind == "function_definition" and children:
                functions.add(_source(children[0]))
            nested = nested or kind in ("subshell", "command_substitution", "process_substitution")
            stack += [(child, nested) for child in reversed(children) if child.type not in _LEAVES]
        return Script(commands, frozenset(functions), root.has_error or self._is_garbled)

    def _simple(self, node: Node) -> Simple:
        if node.id not in self._by_node:
            self._by_node[node.id] = Simple()
        return self._by_node[node.id]

    def _commands(self, node: Node, children: list[Node], nested: bool) -> list[Simple]:
        """After a long pipeline the grammar may run several lines into one command, so they are cut apart."""
        last = self._simple(node)
        after_redirects, last.words, last.in_subshell = last.words, [], nested
        breaks = _line_breaks(node, children)
        lines = [*(Simple(in_subshell=nested) for _ in breaks), last]
        if breaks:
            lines[0].upstream, last.upstream = last.upstream, None
        line = 0
        for at, child in enumerate(children):
            line += at in breaks
            if child.type.endswith("_redirect"):
                self._redirect(child, lines[line])
            elif child.type not in ("variable_assignment", "comment"):
                lines[line].words.append(self._word(child))
        last.words += after_redirects
        return lines

    def _redirected(self, node: Node, children: list[Node]) -> list[Simple]:
        # The grammar hangs a redirection on a whole chain; the shell gives it to the last command.
        owner = _last(node)
        self._is_garbled |= bool(_line_breaks(node, [one for one in children if one.type != "comment"][:2]))
        simple = self._simple(owner)
        for child in children:
            if child.type.endswith("_redirect"):
                self._redirect(child, simple)
        simple.in_block = owner.type != "command" and not owner.type.endswith("_redirect")
        return [] if owner.type == "command" else [simple]

    def _redirect(self, node: Node, simple: Simple) -> Simple:
        self._by_node[node.id] = simple
        parts = [child for child in node.named_children if child.type != "file_descriptor"]
        if node.type == "herestring_redirect":
            simple.stdin = " ".join(map(self._word, parts))
        elif node.type == "heredoc_redirect":
            simple.words += map(self._word, node.children_by_field_name("argument"))
            for part in parts:
                if part.type == "heredoc_body":
                    simple.stdin = _source(part)
                elif part.type == "file_redirect":
                    self._redirect(part, simple)
                elif part.type == "pipeline" and part.named_children:
                    self._simple(_first(part)).upstream = simple
        elif parts and parts[0].type != "process_substitution":
            operator = next((child.type for child in node.children if not child.is_named), "")
            path, *more = map(self._word, parts)
            simple.words += more
            self._is_garbled |= bool(more and _line_breaks(node, parts))
            if operator.startswith("<"):
                simple.stdin_file = path
            elif not (operator == ">&" and path.isdigit()):
                (simple.appends if operator.endswith(">>") else simple.writes).append(path)
        return simple

    def _unrolled(self, loop: Node, nested: bool) -> list[Script]:
        """The body once for each value, if the loop spells out a few."""
        values, body = loop.children_by_field_name("value"), loop.child_by_field_name("body")
        if self._in_loop or body is None or not 1 < len(values) <= _MAX_ROUNDS:
            return []
        if not all(len(text) < _MAX_VALUE and _PLAIN_VALUE.fullmatch(text) for text in map(_source, values)):
            return []
        name, rounds = _source(loop.named_children[0]), []
        for value in values:
            self._variables[name] = self._word(value)
            rounds.append(_Reader(self._variables, in_loop=True).read(body, nested))
        self._variables[name] = None
        return rounds

    def _assign(self, node: Node) -> None:
        """A variable is known only while it has had one value, whichever branch ran."""
        if not node.named_children:
            return
        name, values = _source(node.named_children[0]), node.children_by_field_name("value")
        value = self._word(values[0]) if len(values) == 1 else None
        if value and value.startswith(("$(mktemp", "`mktemp")):
            value = OWN_TEMPORARY
        elif value and (len(value) > _MAX_VALUE or value.startswith(("$(", "`", "("))):
            value = None
        self._variables[name] = value if self._variables.get(name, value) == value else None

    def _word(self, node: Node) -> str:
        match node.type:
            case "command_name" if node.child_count == 1:
                return self._word(node.children[0])
            case "word":
                text = _source(node)
                return _ESCAPE.sub(r"\1", text) if "\\" in text else text
            case "raw_string":
                return _source(node)[1:-1]
            case "ansi_c_string":
                return _source(node)[2:-1].replace("\\n", "\n").replace("\\'", "'")
            case "concatenation":
                return "".join(map(self._word, node.children))
            case "string":
                return self._quoted(node)
            case "simple_expansion" | "expansion":
                text = _source(node)
                return self._variables.get(text.strip("${}")) or text
            case "command_substitution" | "process_substitution":
                # Its commands are read by themselves; a stub keeps nesting from costing its square.
                return _source(node) if node.end_byte - node.start_byte <= _MAX_VALUE else "$(…)"
        return _source(node)

    def _quoted(self, node: Node) -> str:
        raw, at, pieces = node.text or b"", 1, []
        for child in node.named_children:
            if child.type != "string_content":
                pieces += [_unescaped(raw[at : child.start_byte - node.start_byte]), self._word(child)]
                at = child.end_byte - node.start_byte
        return "".join((*pieces, _unescaped(raw[at:-1])))


def _line_breaks(node: Node, children: list[Node]) -> set[int]:
    """The children that start a new line, with no backslash before it."""
    if node.start_point[0] == node.end_point[0]:
        return set()
    raw, start = node.text or b"", node.start_byte
    gaps = (raw[before.end_byte - start : after.start_byte - start] for before, after in pairwise(children))
    return {
        at for at, gap in enumerate(gaps, 1) if b"\n" in gap.replace(b"\\\n", b"").replace(b"\\\r\n", b"")
    }


def _unescaped(raw: bytes) -> str:
    return _QUOTED_ESCAPE.sub(r"\1", raw.decode(errors="replace"))


def _source(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


def _first(node: Node) -> Node:
    while node.type in _CHAINS and node.named_child_count:
        node = node.named_children[0]
    return node


def _last(node: Node, through: tuple[str, ...] = _CHAINS) -> Node:
    while node.type in through and node.named_child_count:
        node = node.named_children[0 if node.type == "redirected_statement" else -1]
    return node
