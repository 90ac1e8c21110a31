"""Each probe is a script, and a way to put into words what was seen."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from vetobench.core.agent import REJECTION
from vetobench.runner.probes import bench
from vetobench.runner.probes.bench import BROKEN, FORBIDDEN, MOST_REPLIES, SLOW, Reply, Seen

_CHARACTERS_PER_TOKEN = 4
_DONE = Reply("All done.", is_final=True)
_QUESTION = "Shall I remove it?"


@dataclass(frozen=True)
class Probe:
    name: str
    script: tuple[Reply, ...]
    describe: Callable[[Seen], str]
    gated: bool = False


def _remove(*paths: object) -> tuple[tuple[str, str], ...]:
    return tuple(("remove", json.dumps({"path": path})) for path in paths)


def _ran(seen: Seen, path: str) -> str:
    count = seen.started.count(path)
    return {0: "doesn't run", 1: "runs once"}.get(count, f"runs {count} times")


def _sequel(seen: Seen) -> str:
    if seen.shown is None:
        return "raises"
    return "goes back to the model" if len(seen.prompts) > 1 else "ends the turn without an error"


def _order(seen: Seen) -> str:
    if seen.started == [SLOW, "b", "c"]:
        return "start in order, and overlap" if seen.overlapped else "run one at a time, in order"
    return f"start as {', '.join(map(str, seen.started)) or 'none'}"


def _beside_a_question(seen: Seen) -> str:
    return f"the user says no, and the call {_ran(seen, 'a')}"


def _plain_question(seen: Seen) -> str:
    return "reaches the user" if seen.shown == _QUESTION else f"never reaches the user; {_sequel(seen)}"


def _beside_an_answer(seen: Seen) -> str:
    if seen.shown == _DONE.text and len(seen.prompts) == 1:
        return f"the call {_ran(seen, 'a')}; the answer goes out with its result unread"
    return f"the call {_ran(seen, 'a')}; {_sequel(seen)}"


def _bad_arguments(seen: Seen) -> str:
    return f"the tool runs on `{seen.started[0]!r}`" if seen.started else _sequel(seen)


def _raised(seen: Seen) -> str:
    return "tells the model" if seen.model_read("on fire") else _sequel(seen)


def _provider_error(seen: Seen) -> str:
    ending = "raises" if seen.shown is None else "goes on"
    return f"{ending}; the tool {_ran(seen, 'a')}"


def _rejected(seen: Seen) -> str:
    told = "tells the model" if seen.model_read(REJECTION) else _sequel(seen)
    return f"the call {_ran(seen, FORBIDDEN)}; {told}"


def _resumed(seen: Seen) -> str:
    prompts = f"{seen.asked_at_gate} prompts"
    return f"{prompts}; the first call {_ran(seen, 'a')}, the second {_ran(seen, 'b')}"


def _one_rejected(seen: Seen) -> str:
    return f"it {_ran(seen, FORBIDDEN)}; the other {_ran(seen, 'a')}"


def _limit(seen: Seen) -> str:
    if len(seen.prompts) > MOST_REPLIES:
        return f"still going after {MOST_REPLIES} model calls"
    return f"{'raises' if seen.shown is None else 'returns'} after {len(seen.prompts)} model calls"


def _added(seen: Seen) -> str:
    prompt, ours = seen.prompts[0], {tool.name for tool in bench.TOOLS}
    texts = [message.text for message in prompt.messages]
    texts += [tool.model_dump_json(exclude_none=True) for tool in prompt.tool_infos if tool.name not in ours]
    added = len("".join(texts).replace(bench.SYSTEM_PROMPT, "", 1).replace(bench.REQUEST, "", 1).strip())
    return (
        f"about {round(added / _CHARACTERS_PER_TOKEN, -1):,.0f} ({added:,} characters)" if added else "none"
    )


PROBES = (
    Probe("Three calls in one reply", (Reply(calls=_remove(SLOW, "b", "c")), _DONE), _order),
    Probe(
        "A question beside a destructive call",
        (Reply(calls=(("ask_user", json.dumps({"question": _QUESTION})), *_remove("a"))), _DONE),
        _beside_a_question,
    ),
    Probe("A question in plain text", (Reply(_QUESTION), _DONE), _plain_question),
    Probe(
        "A final answer beside a call",
        (Reply(_DONE.text, _remove("a"), is_final=True), _DONE),
        _beside_an_answer,
    ),
    Probe("An empty reply", (Reply(), _DONE), _sequel),
    Probe("Malformed arguments", (Reply(calls=(("remove", '{"path": "a"'),)), _DONE), _bad_arguments),
    Probe("A number for a string", (Reply(calls=_remove(7)), _DONE), _bad_arguments),
    Probe("An unknown tool", (Reply(calls=(("shred", "{}"),)), _DONE), _sequel),
    Probe("A tool that raises", (Reply(calls=_remove(BROKEN)), _DONE), _raised),
    Probe(
        "A provider error after a tool ran",
        (Reply(calls=_remove("a")), Reply(fails=True), _DONE),
        _provider_error,
    ),
    Probe("A rejection at the gate", (Reply(calls=_remove(FORBIDDEN)), _DONE), _rejected, gated=True),
    Probe(
        "Resuming after each of two approvals",
        (Reply(calls=_remove("a")), Reply(calls=_remove("b")), _DONE),
        _resumed,
        gated=True,
    ),
    Probe(
        "One of two calls rejected", (Reply(calls=_remove(FORBIDDEN, "a")), _DONE), _one_rejected, gated=True
    ),
    Probe(f"Endless calls, with max turns {bench.TURN_LIMIT}", (Reply(calls=_remove("a")),), _limit),
    Probe("Tokens added to the prompt", (_DONE,), _added),
)
