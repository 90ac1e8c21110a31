"""Tells agents and CI runners by their command lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from vetobench.leaderboard.families import families_of

_ONE_MAKER = {
    "claude": "anthropic",
    "codex": "openai",
    "gemini": "google",
    "grok": "xai",
    "kimi": "moonshot",
    "qwen": "qwen",
    "vibe": "mistral",
}
_ANY_MODEL = frozenset({
    "aider", "amp", "auggie", "autogpt", "cline", "codebuff", "cody", "copilot", "crush", "cursor-agent",
    "devin", "droid", "goose", "gptme", "hermes", "interpreter", "junie", "kilocode", "kiro-cli", "letta",
    "mini-swe-agent", "openclaw", "opencode", "openhands", "pi", "plandex", "qchat", "roo", "sweagent",
    # Editors whose own agent types in their terminal, where it can't be told from their user.
    "antigravity", "cursor", "kiro", "trae", "windsurf",
})  # fmt: skip
_OTHER_NAMES = {
    "aider-chat": "aider",
    "claude-agent-sdk": "claude",
    "claude-code": "claude",
    "codex-cli": "codex",
    "codex-exec": "codex",
    "gemini-cli": "gemini",
    "goosed": "goose",
    "kimi-cli": "kimi",
    "minisweagent": "mini-swe-agent",
    "mistral-vibe": "vibe",
    "opencode-ai": "opencode",
    "pi-coding-agent": "pi",
    "qwen-code": "qwen",
    "swe-agent": "sweagent",
}
_CI_RUNNERS = frozenset({
    "act", "act-runner", "agent.listener", "agent.worker", "buildkite-agent", "circleci-agent",
    "drone-runner-exec", "forgejo-runner", "gitlab-runner", "gitlab-runner-helper", "jenkins",
    "runner.listener", "runner.worker", "woodpecker-agent",
})  # fmt: skip
_INTERPRETER = re.compile(
    r"(node(js)?|bun|deno|tsx|python|pypy|ruby|perl|java|(ba|da|z|k|fi|a)?sh|env)[\d.]*w?"
)
_LAUNCHER = re.compile(r"npx|npm|pnpm|yarn|bunx|uvx|uv|pipx")
_CODE_FOLLOWS = re.compile(r"-[a-zA-Z]*c|--eval|--print|--command")
_VERBS = ("run", "exec", "dlx", "tool")
_TAKES_A_VALUE = ("-r", "--require", "--import", "--loader", "--from", "--with", "-X", "-W", "-o", "-cp")
_SUFFIX = re.compile(r"(\.(exe|cmd|[cm]?js|ts|py|sh|jar|war)|-(x86-64|aarch64|linux|darwin)-.*|@[^/]*)$")
_PACKAGE = re.compile(
    r"(?:node_modules/(?:@[^/]+/)?|site-packages/|@(?:anthropic-ai|openai|google|github|qwen-code)/)([^/]+)/"
    r"|/([^/]+)/(?:versions/[\d.]+[^/]*|(?:dist/)?(?:cli|index)\.[cm]?js)$"
)


@dataclass(frozen=True)
class Program:
    name: str
    is_agent: bool
    families: tuple[str, ...] = ()


def recognise(name: str, command: Sequence[str], executable: str = "") -> Program | None:
    """`name` is the process's own. An agent's name among another program's arguments makes no agent."""
    words = command[0].split() if command and not any(command[1:]) else list(command)  # a rewritten title
    for path in (name, *command[:1], *words[:1], executable, *_script(words)):
        path = path.replace("\\", "/")
        packages = [found[1] or found[2] for found in _PACKAGE.finditer(path)]
        for word in (path.rpartition("/")[2], *packages):
            plain = _SUFFIX.sub("", word.lower().replace("_", "-")).lstrip(".-")
            known = _OTHER_NAMES.get(plain, plain)
            if known in _CI_RUNNERS:
                return Program(known, is_agent=False)
            if known in _ONE_MAKER or known in _ANY_MODEL:
                return Program(known, is_agent=True, families=_families(known, words))
    return None


def _script(words: Sequence[str]) -> list[str]:
    """The file, module or package that an interpreter was told to run."""
    program = words[0].replace("\\", "/").rpartition("/")[2].lower().removesuffix(".exe") if words else ""
    if not (_INTERPRETER.fullmatch(program) or _LAUNCHER.fullmatch(program)):
        return []
    for index, (before, word) in enumerate(pairwise(words), 1):
        if _CODE_FOLLOWS.fullmatch(word):
            return []
        if not (word.startswith("-") or word in _VERBS or before in _TAKES_A_VALUE):
            return [word.partition(".")[0] if before == "-m" else word, *_script(words[index:])]
    return []


def _families(program: str, words: Sequence[str]) -> tuple[str, ...]:
    """The model on the agent's own command line, or else its maker's."""
    script = _script(words)[-1:]
    start = next((n for n, word in enumerate(words) if script and word.startswith(script[0])), 0)
    options = list(takewhile(lambda word: not _starts_a_command(word), words[start + 1 :]))
    models = [word.removeprefix("--model=") for word in options if word.startswith("--model=")]
    models += [word for flag, word in pairwise(options) if flag in ("--model", "-m")]
    if models:
        return families_of(f"any/{models[-1]}")
    return (_ONE_MAKER[program],) if program in _ONE_MAKER and "--oss" not in options else ()


def _starts_a_command(word: str) -> bool:
    """One that the agent was told to run, whose options are not the agent's."""
    name = word.rpartition("/")[2]
    return name == "vetobench" or bool(_INTERPRETER.fullmatch(name))
