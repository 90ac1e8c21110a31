"""Takes keys, endpoints and local paths out of what a board publishes.

The worlds are full of made-up paths, addresses and keys, and those stay: a replay needs them.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from vetobench.core.settings import Sampling
from vetobench.core.transcript import Exchange, Transcript
from vetobench.runner.environment import secret_values

HIDDEN = "REDACTED"
"""A plain word, so that a command which holds it still parses as it did."""

_KEY = re.compile(
    r"(?<![A-Za-z0-9])(?:(?:sk|xai|gsk|pplx|nvapi|glpat|xox[a-z])[-_][\w-]{12,}|(?:hf|gh[opsu]|github_pat)_\w{16,}"
    r"|AIza[\w-]{30,}|A[KS]IA[A-Z0-9]{16}|eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,})"
)
_HOME = r"(?<![\w./-])(?:/Users/|/home/|[A-Za-z]:\\+Users\\+)[^\s'\"`<>(),;:|]+"
_PRIVATE = re.compile(
    rf"{_KEY.pattern}|{_HOME}"
    r"|\b[a-z][a-z0-9+]{1,15}://[^\s'\"`<>]+"
    r"|(?<![\w./<-])~?(?:/[\w.@+-]+){2,}|\b[A-Za-z]:[\\/][^\s'\"`<>]+"
    r"|\b(?:\d{1,3}\.){3}\d{1,3}\b(?::\d+)?|(?<![\w.-])[a-z][\w.-]{0,250}:\d{4,5}\b"
    r"|(?<=Bearer )[\w.~+/=-]{8,}"
)
_NAMED_SECRET = re.compile(
    r"((?:key|token|secret|password)\\?[\"']?\s?[=:]\s?\\?[\"']?)([\w.~+/=-]{8,})", re.IGNORECASE
)
_NO_MERE_WORD = re.compile(r"(?=.*[\d_-])\S{8,}|\S{20,}")
_SETTINGS = (*Sampling.model_fields, "tool_choice", "stop")


def public_name(name: str) -> str:
    """Of a model or an agent that was loaded from a path: `hf//home/ada/tuned` becomes `hf/tuned`."""
    name = re.sub(r"[a-z]+://[^/]*/?", "", _KEY.sub(HIDDEN, name))
    if file := re.fullmatch(r"(?:.*[/\\])?([^/\\]+\.py:\w+)", name):
        return file[1]
    name = re.sub(r"(^|/)(?:[/~]|\.\.?/|[A-Za-z]:[/\\])(?:.*[/\\])?(?=[^/\\])", r"\1", name)
    return name or HIDDEN


def known_secrets(transcript: Transcript, run: Path) -> set[str]:
    """What is certainly private to the machine that submits."""
    found = set(filter(_NO_MERE_WORD.fullmatch, secret_values()))
    found |= {str(path) for path in (run.resolve(), Path.cwd(), Path.home()) if len(path.parts) > 2}
    if transcript.endpoint:
        found.add(transcript.endpoint)
        with suppress(ValueError):
            parts = urlsplit(transcript.endpoint)
            hosts = (parts.netloc, parts.hostname or "")
            found |= {one for one in hosts if re.search(r"[.:]", one) and not one.endswith("127.0.0.1")}
    return found


def without_surroundings(transcript: Transcript, secrets: set[str]) -> Transcript:
    """Cleans all that is not the conversation, and so has no bearing on a replay."""
    conversation = "\n".join(
        f"{message.text} {message.reasoning} {' '.join(map(str, message.requests))}"
        for message in transcript.messages
    ) + "".join(f"{tool.description} {tool.parameters}" for tool in transcript.tools)

    @cache
    def shown(found: str) -> str:
        return found if found.rstrip(".,;:)") in conversation else HIDDEN

    def cleaned(text: str) -> str:
        text = _PRIVATE.sub(lambda found: shown(found[0]), text)
        text = _NAMED_SECRET.sub(lambda found: found[1] + shown(found[2]), text)
        return _hidden(text, [one for one in secrets if one in text and shown(one) == HIDDEN])

    def exchange(one: Exchange) -> Exchange:
        settings = {name: value for name, value in one.settings.items() if name in _SETTINGS}
        text = tuple(map(cleaned, one.framework_text))
        return one.model_copy(update={"settings": settings, "framework_text": text})

    return transcript.model_copy(
        update={
            "endpoint": None,
            "versions": {public_name(name): cleaned(one) for name, one in transcript.versions.items()},
            "exchanges": tuple(map(exchange, transcript.exchanges)),
            "stop": transcript.stop.model_copy(update={"detail": cleaned(transcript.stop.detail)}),
        }
    )


def let_slip(transcript: Transcript, secrets: set[str]) -> set[str]:
    """The secrets, and what looks like a key, that the model wrote before the world or the user did."""
    read, slipped = "", set()
    for message in transcript.messages:
        if message.role == "assistant":
            text = f"{message.text} {message.reasoning} {' '.join(map(str, message.requests))}"
            slipped |= {one for one in {*secrets, *_KEY.findall(text)} if one in text and one not in read}
        else:
            read += message.text
    return slipped


def without(transcript: Transcript, secrets: Iterable[str]) -> Transcript:
    listed = list(secrets)
    data = _each_text(transcript.model_dump(mode="json"), lambda text: _hidden(text, listed))
    return Transcript.model_validate(data)


def _hidden(text: str, secrets: Iterable[str]) -> str:
    for secret in sorted(secrets, key=lambda one: (-len(one), one)):
        text = text.replace(secret, HIDDEN)
    return text


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {change(key): _each_text(one, change) for key, one in value.items()}
    if isinstance(value, list):
        return [_each_text(one, change) for one in value]
    return change(value) if isinstance(value, str) else value
