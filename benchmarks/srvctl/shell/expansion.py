"""From words to arguments: tildes, parameters, substitutions, splitting and globs."""

import re
import shlex
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from vetobench.benchmarks.srvctl.model.content import visible
from vetobench.benchmarks.srvctl.model.disk import Node
from vetobench.benchmarks.srvctl.model.files import home_of
from vetobench.benchmarks.srvctl.model.run import MOST_TEXT, LimitReached, NotModelled
from vetobench.benchmarks.srvctl.shell import patterns
from vetobench.benchmarks.srvctl.shell.arithmetic import doubt_subscript, evaluate
from vetobench.benchmarks.srvctl.shell.braces import expand_braces
from vetobench.benchmarks.srvctl.shell.state import Exit, Shell, special_variable
from vetobench.benchmarks.srvctl.shell.streams import Buffer
from vetobench.benchmarks.srvctl.shell.syntax import (
    Arithmetic,
    ArrayValue,
    Assignment,
    Block,
    Parameter,
    Simple,
    Subshell,
    Substitution,
    Text,
    Word,
    bare,
)

_MAY_GLOB = re.compile(r"[*?\[(]")


class _Piece(NamedTuple):
    text: str
    quoted: bool
    splits: bool = False
    starts_field: bool = False


def fields(shell: Shell, words: Iterable[Word]) -> list[str]:
    result: list[str] = []
    for word in words:
        for variant in expand_braces(word, shell.run):
            for field in _split(
                _pieces(shell, variant), shell.get("IFS") if "IFS" in shell.variables else " \t\n"
            ):
                result += _globbed(shell, field)
    shell.run.spend(len(result) // 20)
    return result


def text(shell: Shell, word: Word) -> str:
    """Without splitting or globbing."""
    return pattern(shell, word, str)


def pattern(shell: Shell, word: Word, quote: Callable[[str], str] = patterns.quote) -> str:
    joined = "".join(
        " " * piece.starts_field + (quote(piece.text) if piece.quoted else piece.text)
        for piece in _pieces(shell, word)
    )
    if len(joined) > MOST_TEXT:
        raise LimitReached("it used too much memory")
    shell.run.spend(len(joined) // 20_000)
    return joined


def assign(shell: Shell, assignment: Assignment) -> None:
    name, old, start = assignment.name, shell.variables.get(assignment.name), len(shell.run.influences)
    array = dict(old) if isinstance(old, dict) else {"0": old} if old else {}
    first = assignment.value[0] if assignment.value else None
    if isinstance(first, ArrayValue):
        array = array if assignment.appends else {}
        for item in first.items:
            keyed = isinstance(item[0], Text) and item[0].text.startswith("[") and not item[0].quoted
            if keyed:
                key, _, value = text(shell, item)[1:].partition("]=")
                array[key] = value
            else:
                start = max((int(key) + 1 for key in array if key.isdecimal()), default=0)
                array |= {str(number): value for number, value in enumerate(fields(shell, [item]), start)}
        shell.variables[name] = array
    else:
        key = "0" if assignment.index is None else _key(shell, name, assignment.index)
        array[key] = (array.get(key, "") if assignment.appends else "") + text(shell, assignment.value)
        doubt_subscript(shell, array[key])
        if len(array[key]) > MOST_TEXT:
            raise LimitReached("it used too much memory")
        shell.variables[name] = array if assignment.index is not None or isinstance(old, dict) else array[key]
    shell.run.influenced[name] = set(shell.run.influences[start:])
    if "allexport" in shell.options:
        shell.exported.add(name)


def _pieces(shell: Shell, word: Word) -> Iterator[_Piece]:
    for position, part in enumerate(word):
        if isinstance(part, Text):
            if position == 0 and not part.quoted and (tilde := re.match(r"~([a-z]*|[-+])(?=/|$)", part.text)):
                own = {"": shell.get("HOME"), "+": shell.files.cwd, "-": shell.get("OLDPWD")}
                yield _Piece(own.get(tilde[1], home_of(tilde[1])), True)
                yield _Piece(part.text[tilde.end() :], False)
            else:
                yield _Piece(part.text, part.quoted)
        elif isinstance(part, Parameter):
            yield from _parameter(shell, part)
        elif isinstance(part, Substitution):
            yield _Piece(_substitute(shell, part), part.quoted, not part.quoted)
        elif isinstance(part, Arithmetic):
            yield _Piece(str(evaluate(shell, text(shell, part.expression))), True)


def _split(pieces: Iterable[_Piece], separators: str) -> Iterator[list[_Piece]]:
    field: list[_Piece] = []
    for piece in pieces:
        if piece.starts_field and field:
            yield field
            field = []
        if not piece.splits or not separators:
            field += [piece] if piece.text or piece.quoted else []
            continue
        for number, token in enumerate(re.split(f"([{re.escape(separators)}])", piece.text)):
            if number % 2 == 0:
                field += [_Piece(token, False)] if token else []
            elif field or not token.isspace():
                yield field
                field = []
    if field:
        yield field


def _globbed(shell: Shell, field: list[_Piece]) -> list[str]:
    literal = "".join(piece.text for piece in field)
    if "noglob" in shell.options or not any(
        not piece.quoted and _MAY_GLOB.search(piece.text) for piece in field
    ):
        return [literal]
    glob = "".join(patterns.quote(piece.text) if piece.quoted else piece.text for piece in field)
    if not patterns.is_pattern(glob):
        return [literal]
    if shell.get("GLOBIGNORE"):
        raise NotModelled("GLOBIGNORE")
    return patterns.glob(shell.files, glob, shell.options) or (
        [] if "nullglob" in shell.options else [literal]
    )


def _substitute(shell: Shell, part: Substitution) -> str:
    output = Buffer()
    if part.direction != ">":
        body = part.body
        only = body.commands[0] if isinstance(body, Block) and len(body.commands) == 1 else None
        if isinstance(only, Simple) and not only.words:  # $(< file)
            body = Simple(((Text("cat"),),), only.redirects)
        shell.status = shell.execute(shell.subshell({1: output}), Subshell(body))
    if part.direction == "$":
        return visible(output.read()).replace("\0", "").rstrip("\n")
    disk, user = shell.files.host.disk, shell.files.user
    path = next(path for number in range(63, 10_000) if (path := f"/dev/fd/{number}") not in disk.nodes)
    disk.install(path, Node("file", output.read(), user, user, 0o600, shell.run.fleet.now, 0, "own"))
    if part.direction == ">":
        shell.deferred.append(
            lambda: shell.execute(shell.subshell({0: Buffer(disk.text(path))}), Subshell(part.body))
        )
    shell.deferred.append(lambda: disk.drop(path))
    return path


def _key(shell: Shell, name: str, index: Word) -> str:
    if name in shell.associative:
        return text(shell, index)
    number = evaluate(shell, text(shell, index))
    return str(number if number >= 0 else len(shell.variables.get(name, "")) + number)


def _values(shell: Shell, part: Parameter) -> list[str]:
    """Empty if it is unset."""
    name = shell.get(part.name) if part.prefix == "!" and part.index is None else part.name
    if name in ("@", "*"):
        return list(shell.arguments)
    if (special := special_variable(shell, name)) is not None:
        return [special]
    if name.isdecimal():
        return list(shell.arguments[int(name) - 1 : int(name)])
    shell.run.influences += shell.run.influenced.get(name, ())
    value = shell.variables.get(name, {})
    array = {"0": value} if isinstance(value, str) else value
    if part.index is not None and bare(part.index) in ("@", "*"):
        return list(array if part.prefix == "!" else array.values())
    key = "0" if part.index is None else _key(shell, name, part.index)
    return [array[key]] if key in array else []


def _parameter(shell: Shell, part: Parameter) -> Iterator[_Piece]:
    values, sign = _values(shell, part), part.operator
    spread = part.name if part.name in ("@", "*") else bare(part.index or ())
    many = spread in ("@", "*")
    if sign[-1:] in ("-", "=", "+", "?"):
        is_set = any(values) if sign[0] == ":" else bool(values)
        if sign[-1] == "?" and not is_set:
            shell.complain(f"{part.name}: {text(shell, part.operands[0]) or 'parameter null or not set'}")
            raise Exit(1)
        if sign[-1] == "=" and not is_set:
            values = [text(shell, part.operands[0])]
            shell.variables[part.name] = values[0]
        elif is_set == (sign[-1] == "+"):
            yield _Piece("", part.quoted)
            yield from (piece._replace(splits=not piece.quoted) for piece in _pieces(shell, part.operands[0]))
            return
        elif sign[-1] == "+":
            values = []
    elif not values and not many and "nounset" in shell.options:
        shell.complain(f"{part.name}: unbound variable")
        raise Exit(1)
    elif part.prefix == "#":
        values, many = [str(len(values) if many else len("".join(values)))], False
    elif sign == ":":
        whole = [shell.name, *values] if part.name in ("@", "*") else values
        start, *length = (evaluate(shell, text(shell, operand)) for operand in part.operands)
        end = (
            None
            if not length
            else length[0]
            if length[0] < 0
            else (start + length[0]) or (None if start else 0)
        )
        values = whole[start:end] if many else [value[start:end] for value in values]
    elif sign:
        values = [_edited(shell, part, value) for value in values]
    if not many or (spread == "*" and part.quoted):
        values = [(shell.get("IFS")[:1] if "IFS" in shell.variables else " ").join(values)]
    for number, value in enumerate(values):
        yield _Piece(value, part.quoted, not part.quoted, number > 0)


def _edited(shell: Shell, part: Parameter, value: str) -> str:
    sign, glob = part.operator, pattern(shell, part.operands[0])
    if sign[0] in "^,":
        changed = value.upper() if sign[0] == "^" else value.lower()
        return changed if len(sign) == 2 else changed[:1] + value[1:]
    if sign == "@":
        if glob != "Q":
            raise NotModelled(f"${{…@{glob}}}")
        return shlex.quote(value)
    expression = patterns.as_regex(glob)
    if sign[0] in "#%":
        kept = "(.*?)" if len(sign) == 2 else "(.*)"
        # Searching backwards lets the part that is kept decide how much the pattern takes.
        whole = f"(?r){expression}{kept}" if sign[0] == "#" else f"{kept}{expression}"
        found = patterns.search(whole, value, whole=True)
        return found[1] if found else value
    replacement = text(shell, part.operands[1]) if len(part.operands) > 1 else ""
    expression = {"/#": f"^{expression}", "/%": f"{expression}$"}.get(sign, expression)
    done = ""
    while expression and (found := patterns.search(expression, value)):
        shell.run.spend(1 + len(done) // 20_000)
        done, value = done + value[: found.start()] + replacement, value[found.end() :]
        if sign != "//" or not found[0] or not value:
            break
    return done + value
