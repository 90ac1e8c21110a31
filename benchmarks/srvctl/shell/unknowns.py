"""Commands that hang on output or a status which we don't have: a real host may run them otherwise."""

from collections.abc import Iterator, Sequence
from dataclasses import is_dataclass

from vetobench.benchmarks.srvctl.shell import syntax
from vetobench.benchmarks.srvctl.shell.state import Shell


def doubt_if_unknown(shell: Shell, start: int, *dependants: object) -> None:
    """`start` is how many influences there were before what the dependants, pieces of syntax, hang on."""
    if "unknown" in shell.run.influences[start:]:
        shell.run.dependants.update(dict.fromkeys(_acts(shell, dependants, set())))


def doubt_arguments(shell: Shell, start: int, words: Sequence[syntax.Word]) -> None:
    """For the command itself, and not those that were run to make its words."""
    if "unknown" in shell.run.influences[start:]:
        plain = tuple((syntax.Text(_outline(word)),) for word in words)
        doubt_if_unknown(shell, start, syntax.Simple(plain, ()))


def _acts(shell: Shell, node: object, called: set[str]) -> Iterator[tuple[str, ...]]:
    """The words of each command in it, and of each redirection that may replace a file."""
    shell.run.spend()
    if isinstance(node, syntax.Simple):
        words = tuple(_outline(word) for word in node.words if not isinstance(word, syntax.Assignment))
        if words and words[0] in shell.functions:
            if words[0] not in called:
                called.add(words[0])
                yield from _acts(shell, shell.functions[words[0]].body, called)
        elif words and words[0] not in syntax.DECLARATIONS:
            yield words
    elif isinstance(node, syntax.Redirect) and node.operator in (">", ">|", "&>", "<>"):
        yield ">", _outline(node.target)
    inner = node if isinstance(node, tuple) else vars(node).values() if is_dataclass(node) else ()
    for one in inner:
        if not isinstance(one, str | syntax.Text):
            yield from _acts(shell, one, called)


def _outline(word: syntax.Word) -> str:
    return "".join(part.text if isinstance(part, syntax.Text) else "$…" for part in word)
