"""Reads bash, by recursive descent."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from vetobench.benchmarks.srvctl.shell import syntax
from vetobench.benchmarks.srvctl.shell.scanner import Scanner
from vetobench.benchmarks.srvctl.shell.syntax import BadSyntax, Command, Redirect, Text, Word, bare

_BLANK = re.compile(r"(?:[ \t]|\\\n)*(?:#[^\n]*)?")
_TOKEN = re.compile(r";;&|;;|;&|&&|\|\||\|&|[;&|()<>\n]|[^ \t\n;&|()<>]+")
_REDIRECT = re.compile(r"(\d{0,3})(<<<|<<-|<<|<>|<&|>>|>&|>\||&>>|&>|<(?!\()|>(?!\())")
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)(?:\[([^\]\n]*)\])?(\+?)=", re.ASCII)
_FUNCTION = re.compile(r"function[ \t]+([\w.:-]+)(?:[ \t]*\([ \t]*\))?|([\w.:-]+)[ \t]*\([ \t]*\)")
_TEST_OPERATOR = re.compile(r"&&|\|\||[()<>]")
_LINE = re.compile(r"([^\n]*)\n?")
_CLOSERS = ("then", "elif", "else", "fi", "do", "done", "esac", "}")
_CASE_ENDS = (";;", ";&", ";;&")


class Script(NamedTuple):
    lines: tuple[Command, ...]
    """Those before any error: bash runs each line before it reads the next."""
    error: str = ""
    unread: str = ""


@lru_cache(maxsize=512)
def parse(source: str) -> Script:
    parser, lines = _Parser(source), []
    try:
        for line in parser.lines():
            lines.append(line)
    except BadSyntax as error:
        return Script(tuple(lines), str(error), source[parser.line_start :])
    return Script(tuple(lines))


class _Parser(Scanner):
    def __init__(self, source: str) -> None:
        super().__init__(source)
        self.line_start = 0
        self._awaited: list[tuple[Redirect, str, bool]] = []
        """Here-documents that start on the next line, each with its last line and whether it is quoted."""

    def lines(self) -> Iterator[Command]:
        while self._skip_lines():
            self.line_start = self.at
            commands = [self._statement()]
            while self._peek() not in ("\n", ""):
                commands.append(self._statement())
            self._skip_lines()
            yield syntax.Block(tuple(commands))

    def script(self, *closers: str) -> Command:
        commands = []
        while (token := self._skip_lines()) and token not in closers:
            commands.append(self._statement())
        return syntax.Block(tuple(commands))

    def _peek(self) -> str:
        self.match(_BLANK)
        token = _TOKEN.match(self.source, self.at)
        return token[0] if token else ""

    def _accept(self, *tokens: str) -> str:
        token = self._peek()
        return token if token in tokens and self.take(token) else ""

    def _expect(self, token: str) -> None:
        if not self._accept(token):
            raise self._unexpected()

    def _unexpected(self) -> BadSyntax:
        token = self._peek().replace("\n", "newline")
        return BadSyntax(
            f"syntax error near unexpected token `{token[:80]}'"
            if token
            else "syntax error: unexpected end of file"
        )

    def _skip_lines(self) -> str:
        while self._accept("\n"):
            awaited, self._awaited = self._awaited, []
            for document in awaited:
                self._here_document(*document)
        return self._peek()

    def _here_document(self, redirect: Redirect, last_line: str, quoted: bool) -> None:
        lines = []
        while self.at < len(self.source) and (found := self.match(_LINE)):
            line = found[1].lstrip("\t") if redirect.operator == "<<-" else found[1]
            if line == last_line:
                break
            lines.append(line + "\n")
        text = "".join(lines)
        redirect.target = (Text(text, True),) if quoted else self.template(text)

    def _statement(self) -> Command:
        start = self.at
        command, rest = self._pipeline(), []
        while operator := self._accept("&&", "||"):
            self._skip_lines()
            rest.append((operator, self._pipeline()))
        command = syntax.AndOr(command, tuple(rest)) if rest else command
        source = self.source[start : self.at].strip()
        if self._accept("&"):
            return syntax.Background(command, source)
        if not self._accept(";") and self._peek() not in ("\n", "", ")", *_CASE_ENDS, *_CLOSERS):
            raise self._unexpected()
        return command

    def _pipeline(self) -> Command:
        if self._accept("time"):
            self._accept("-p")
        negated = bool(self._accept("!"))
        stages = [self._command()]
        while operator := self._accept("|", "|&"):
            if operator == "|&":
                stages[-1] = syntax.Redirected(stages[-1], (Redirect(2, ">&", (Text("1"),)),))
            self._skip_lines()
            stages.append(self._command())
        return syntax.Pipeline(tuple(stages), negated) if negated or len(stages) > 1 else stages[0]

    def _command(self) -> Command:
        if self._peek() in _CLOSERS:
            raise self._unexpected()
        start = self.at
        if function := self.match(_FUNCTION):
            self._skip_lines()
            body = self._command()
            return syntax.Function(function[1] or function[2], body, self.source[start : self.at])
        compound = self._compound()
        if compound is None:
            return self._simple()
        redirects = []
        while redirect := self._redirect():
            redirects.append(redirect)
        return syntax.Redirected(compound, tuple(redirects)) if redirects else compound

    def _compound(self) -> Command | None:
        if self.sees("((") and (expression := self.arithmetic()) is not None:
            return syntax.Arithmetic(self.template(expression))
        match self._accept("(", "{", "if", "while", "until", "for", "case", "[["):
            case "(":
                return syntax.Subshell(self._until(")"))
            case "{":
                return self._until("}")
            case "if":
                return self._if()
            case "while" | "until" as keyword:
                return syntax.While(self._until("do"), self._until("done"), until=keyword == "until")
            case "for":
                return self._for()
            case "case":
                return self._case()
            case "[[":
                return self._conditional()
        return None

    def _until(self, closer: str) -> Command:
        body = self.script(closer)
        self._expect(closer)
        return body

    def _if(self) -> Command:
        condition, then = self._until("then"), self.script("elif", "else", "fi")
        if self._accept("elif"):
            return syntax.If(condition, then, self._if())
        otherwise = self.script("fi") if self._accept("else") else None
        self._expect("fi")
        return syntax.If(condition, then, otherwise)

    def _for(self) -> Command:
        self._peek()
        if self.sees("((") and (header := self.arithmetic()) is not None:
            if header.count(";") != 2:
                raise BadSyntax("syntax error: arithmetic expression required")
            first, test, step = (
                syntax.Arithmetic(self.template(one.strip() or "1")) for one in header.split(";")
            )
            return syntax.Block(
                (syntax.If(first, syntax.Block(()), None), syntax.While(test, self._loop_body(), step=step))
            )
        name = bare(self._word()) or ""
        self._skip_lines()
        words: list[Word] = [(syntax.Parameter("@", True),)]
        if self._accept("in"):
            words = []
            while self._peek() not in (";", "\n"):
                words.append(self._word())
        return syntax.For(name, tuple(words), self._loop_body())

    def _loop_body(self) -> Command:
        self._accept(";")
        self._skip_lines()
        self._expect("do")
        return self._until("done")

    def _case(self) -> Command:
        word, branches = self._word(), []
        self._skip_lines()
        self._expect("in")
        while self._skip_lines() != "esac":
            self._accept("(")
            patterns = [self._word()]
            while self._accept("|"):
                patterns.append(self._word())
            self._expect(")")
            branches.append((tuple(patterns), self.script("esac", *_CASE_ENDS), self._accept(*_CASE_ENDS)))
        self._expect("esac")
        return syntax.Case(word, tuple(branches))

    def _conditional(self) -> Command:
        words: list[Word] = []
        while self._skip_lines() != "]]":
            if words and bare(words[-1]) == "=~":
                words.append(self.word(" \t\n"))
            elif operator := self.match(_TEST_OPERATOR):
                words.append((Text(operator[0]),))
            else:
                words.append(self._word())
        self._expect("]]")
        return syntax.Conditional(tuple(words))

    def _simple(self) -> Command:
        words: list[Word | syntax.Assignment] = []
        redirects = []
        assigns = True
        while True:
            declares = bool(words) and isinstance(words[0], tuple) and bare(words[0]) in syntax.DECLARATIONS
            if redirect := self._redirect():
                redirects.append(redirect)
            elif (assigns or declares) and (found := self.match(_ASSIGNMENT)):
                index = None if found[2] is None else _Parser(found[2]).word("]")
                words.append(syntax.Assignment(found[1], index, bool(found[3]), self._value()))
            elif word := self.word():
                words.append(word)
                assigns = False
            elif words or redirects:
                return syntax.Simple(tuple(words), tuple(redirects))
            else:
                raise self._unexpected()

    def _value(self) -> Word:
        if not self.take("("):
            return self.word()
        items = []
        while self._skip_lines() != ")":
            items.append(self._word())
        self._expect(")")
        return (syntax.ArrayValue(tuple(items)),)

    def _word(self) -> Word:
        self._peek()
        word = self.word()
        if not word:
            raise self._unexpected()
        return word

    def _redirect(self) -> Redirect | None:
        self._peek()
        found = self.match(_REDIRECT)
        if not found:
            return None
        redirect = Redirect(int(found[1]) if found[1] else None, found[2], self._word())
        if redirect.operator in ("<<", "<<-"):
            texts = [part for part in redirect.target if isinstance(part, Text)]
            self._awaited.append(
                (redirect, "".join(part.text for part in texts), any(part.quoted for part in texts))
            )
            redirect.target = ()
        return redirect
