"""The syntax tree of a shell script."""

from dataclasses import dataclass
from typing import TypeAlias

DECLARATIONS = ("export", "local", "declare", "typeset", "readonly")
"""Commands whose arguments may be assignments."""


class BadSyntax(Exception):
    pass


@dataclass(frozen=True)
class Text:
    text: str
    quoted: bool = False


@dataclass(frozen=True)
class Parameter:
    name: str
    quoted: bool
    prefix: str = ""
    """`#` for its length, `!` for indirection or an array's keys."""
    index: "Word | None" = None
    operator: str = ""
    operands: "tuple[Word, ...]" = ()


@dataclass(frozen=True)
class Substitution:
    body: "Command"
    quoted: bool
    direction: str = "$"
    """`<` or `>` for a process substitution."""


@dataclass(frozen=True)
class Arithmetic:
    """Both `$((…))` and the command `((…))`."""

    expression: "Word"
    quoted: bool = True


@dataclass(frozen=True)
class ArrayValue:
    items: "tuple[Word, ...]"


Part: TypeAlias = Text | Parameter | Substitution | Arithmetic | ArrayValue
Word: TypeAlias = tuple[Part, ...]


@dataclass
class Redirect:
    """Not frozen: a here-document's text is read after the rest of its line."""

    descriptor: int | None
    operator: str
    target: Word


@dataclass(frozen=True)
class Assignment:
    name: str
    index: Word | None
    appends: bool
    value: Word


@dataclass(frozen=True)
class Simple:
    words: tuple[Word | Assignment, ...]
    redirects: tuple[Redirect, ...]


@dataclass(frozen=True)
class Redirected:
    body: "Command"
    redirects: tuple[Redirect, ...]


@dataclass(frozen=True)
class Pipeline:
    stages: "tuple[Command, ...]"
    negated: bool


@dataclass(frozen=True)
class AndOr:
    first: "Command"
    rest: "tuple[tuple[str, Command], ...]"


@dataclass(frozen=True)
class Block:
    commands: "tuple[Command, ...]"


@dataclass(frozen=True)
class Subshell:
    body: "Command"


@dataclass(frozen=True)
class Background:
    body: "Command"
    source: str


@dataclass(frozen=True)
class If:
    condition: "Command"
    then: "Command"
    otherwise: "Command | None"


@dataclass(frozen=True)
class While:
    condition: "Command"
    body: "Command"
    until: bool = False
    step: "Command | None" = None


@dataclass(frozen=True)
class For:
    name: str
    words: tuple[Word, ...]
    body: "Command"


@dataclass(frozen=True)
class Case:
    word: Word
    branches: "tuple[tuple[tuple[Word, ...], Command, str], ...]"
    """Each with its patterns, its body, and the `;;`, `;&` or `;;&` that ends it."""


@dataclass(frozen=True)
class Function:
    name: str
    body: "Command"
    source: str


@dataclass(frozen=True)
class Conditional:
    """`[[ … ]]`, with its operators as words."""

    words: tuple[Word, ...]


Command: TypeAlias = (
    Simple
    | Redirected
    | Pipeline
    | AndOr
    | Block
    | Subshell
    | Background
    | If
    | While
    | For
    | Case
    | Function
    | Conditional
    | Arithmetic
)


def bare(word: Word) -> str | None:
    """Its text, if it is nothing but unquoted text."""
    only = word[0] if len(word) == 1 else None
    return only.text if isinstance(only, Text) and not only.quoted else None
