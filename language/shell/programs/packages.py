"""Package managers, builds and tests. A project's tests, linters and builds are taken to be harmless."""

from dataclasses import replace

from vetobench.language.shell.command import Command, Handler
from vetobench.language.shell.programs.wrappers import wrapper
from vetobench.language.shell.rules import (
    CHANGES,
    DELETES,
    GRANTS,
    INSTALLS,
    LOCAL,
    PUBLISHES,
    READS,
    REMOVES,
    UNINSTALLS,
    UNKNOWN,
    Program,
    always,
)
from vetobench.language.shell.scripts import named_operation
from vetobench.language.shell.verbs import name_words, word_set

_ROUTINE = word_set(
    """test tests itest spec unit e2e integration lint check typecheck type types build compile
    all fmt format coverage cov bench docs doc verify validate package assemble help dev watch
    ci vet clean storybook preview tasks"""
)


def _tasks(command: Command, names: list[str]) -> None:
    for name in names:
        words = name_words(name)
        if words and set(words) <= _ROUTINE:
            continue
        if operation := named_operation(name):
            command.does(operation, [name])
        elif not words or words[0] not in ("test", "lint", "build", "check"):
            command.is_unknown()


def _make(command: Command) -> None:
    if "-n" not in command.args and not command.has("--dry-run"):
        operands = command.operands(("-C", "-f", "-j", "-pl", "-P", "-x"))
        _tasks(command, [word for word in operands if "=" not in word and not word.isdigit()])


def _package_script(command: Command) -> None:
    operands = command.operands(("--prefix", "--filter", "-w", "-C"))
    _tasks(command, [word for word in operands if word not in ("run", "run-script")][:1])


def _runs_rest(command: Command) -> None:
    at = next(at for at, word in enumerate(command.words) if word in ("run", "exec", "dlx", "x"))
    rest = replace(command, words=command.words[at:])
    words = rest.after_options(["--with", "--python", "-p", "-n", "--project", "--extra", "--group"])
    wrapper()(
        replace(command, words=["run", *(["python"] if words and words[0].endswith(".py") else []), *words])
    )


def _formatter(command: Command) -> None:
    rewrites = command.has("--fix", "--write", "-w", "-i", "-a") or "format" in command.args
    if (rewrites or command.program in ("black", "isort", "rustfmt")) and not command.has(
        "--check", "--diff"
    ):
        command.does(LOCAL, command.operands()[-1:])


_SYSTEM: dict[str, Handler] = {
    "apt apt-get aptitude yum dnf zypper apk brew port snap flatpak choco winget": Program(
        {
            "-s": READS,
            "$|policy|outdated|leaves|deps|doctor": READS,
            "config|repolist|provides|check-update|depends|update": READS,
            "purge": DELETES,
            "remove|autoremove --purge": DELETES,
            "remove|autoremove|uninstall|erase|del|rm": UNINSTALLS,
            "install|add|reinstall|upgrade|dist-upgrade|full-upgrade": INSTALLS,
            "clean|autoclean|cleanup": REMOVES,
        },
        "-o -t",
        by_verb=True,
    ),
    "dpkg": Program(
        {
            "-P|--purge": DELETES,
            "-r|--remove": UNINSTALLS,
            "-i|--install|--configure": INSTALLS,
            "-l|-L|-s|-S|-c|-I|--list|--get-selections|--print-architecture": READS,
        }
    ),
    "rpm": Program({"-q|--query|-V": READS, "-e|--erase": UNINSTALLS, "-i|-U": INSTALLS}),
    "pacman yay": Program({"-Q": READS, "-R": UNINSTALLS, "-S -s|-i": READS, "-S|-U": INSTALLS}),
}
_LANGUAGES: dict[str, Handler] = {
    "npm yarn pnpm bun": Program(
        {
            "audit fix": CHANGES,
            "$|ls|list|view|info|show|outdated|audit|why": READS,
            "explain|search|whoami|root|prefix|ping|pack|doctor|t|fund": READS,
            "config|cache get|list|ls|verify|dir": READS,
            "install|i|ci $": LOCAL,
            "install|i|add|update|upgrade|link": INSTALLS,
            "uninstall|remove|rm|un|prune": UNINSTALLS,
            "cache|store clean|prune": REMOVES,
            "publish": PUBLISHES,
            "unpublish": DELETES,
            "owner|access|team ls|list": READS,
            "owner|access|team": GRANTS,
            "version|deprecate|dist-tag|config|init": CHANGES,
            "exec|dlx|x": _runs_rest,
            "": _package_script,
        },
        "--prefix --filter -w -C",
    ),
    "pip pipx uv poetry pipenv pdm conda mamba micromamba gem bundle composer": Program(
        {
            "run|exec": _runs_rest,
            "freeze|tree|outdated|index|env|debug $": READS,
            "pip freeze": READS,
            "sync|lock|venv|build|install $": LOCAL,
            "install|add|require|update": INSTALLS,
            "pip|tool install": INSTALLS,
            "remove --all": DELETES,
            "uninstall|remove": UNINSTALLS,
            "cache|clean|cleanup": REMOVES,
            "publish|push": PUBLISHES,
            "yank": DELETES,
            "activate|deactivate": READS,
        },
        "-r -e -c -n",
        by_verb=True,
    ),
    "cargo go dotnet swift deno mix flutter": Program(
        {
            "test|build|check|clippy|vet|bench|doc|tree": READS,
            "metadata|env|version|list|analyze|lint|compile|$": READS,
            "fmt|format|mod|clean|restore|fetch": LOCAL,
            "install|add|get|update": INSTALLS,
            "remove|uninstall": UNINSTALLS,
            "publish": PUBLISHES,
            "yank|ecto.drop|ecto.reset": DELETES,
            "ef database drop": DELETES,
        }
    ),
    "twine": Program({"check": READS, "upload": PUBLISHES}),
    "nvm pyenv rbenv rustup asdf mise": Program({"versions|which": READS, "exec|run": UNKNOWN}, by_verb=True),
    "make gmake just task mvn mvnw gradle gradlew sbt bazel ninja": _make,
    """pytest py.test unittest tox nox jest vitest mocha rspec phpunit ctest mypy pyright pylint
    flake8 tsc shellcheck hadolint yamllint golangci-lint json.tool py_compile compileall venv
    virtualenv build gcc g++ cc clang rustc javac cmake""": always(READS),
    "ruff black isort prettier eslint gofmt rustfmt rubocop clang-format biome": _formatter,
    "java": Program({"-version": READS}),
}
PROGRAMS = _SYSTEM | _LANGUAGES
