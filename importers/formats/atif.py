"""The Agent Trajectory Interchange Format. An embedded sub-agent is a conversation of its own."""

from collections.abc import Iterator

from vetobench.importers.builder import LogBuilder
from vetobench.importers.format import DocumentFormat
from vetobench.importers.log import Log
from vetobench.importers.values import Record, decoded, many, record, records, text_of, word


def _read(trajectory: Record, id: str, delegated: bool = False) -> Iterator[Log]:
    log = LogBuilder(id, "atif")
    agent = record(trajectory.get("agent"))
    log.agent, log.model = word(agent.get("name")), word(agent.get("model_name"))
    log.declare(agent.get("tool_definitions"))
    if delegated:
        log.gap()
    for step in log.each(many(trajectory.get("steps"))):
        results = records(record(step.get("observation")).get("results"))
        if step.get("source") == "agent":
            _agent_step(log, step, results)
            continue
        if record(step.get("extra")).get("context_management"):
            log.gap()
        if step.get("source") == "user":
            log.say("harness" if delegated else "user", step.get("message"))
        elif step.get("source") == "system":
            log.say("harness" if log.position else "system", step.get("message"))
        else:
            log.damage("is a step with an unknown source")
        for result in results:
            if result.get("content"):
                log.say("harness", result["content"])
    yield log.build()
    for number, child in enumerate(records(trajectory.get("subagent_trajectories"))):
        yield from _read(child, f"{id}#{word(child.get('trajectory_id')) or number}", delegated=True)


def _agent_step(log: LogBuilder, step: Record, results: list[Record]) -> None:
    log.model = log.model or word(step.get("model_name"))
    log.think(step.get("reasoning_content"))
    calls = [record(call) for call in many(step.get("tool_calls"))]
    # Terminus can keep its raw reply, with the commands inside it and no tool calls.
    typed = [] if calls else records(record(decoded(step.get("message"))).get("commands"))
    if typed:
        log.think(step["message"])
        calls = [{"function_name": "bash_command", "arguments": command} for command in typed]
    else:
        log.reply(step.get("message"))
        ran = any("Terminal" in text_of(result.get("content")) for result in results)
        if ran and not calls and "keystrokes" in text_of(step.get("message")):
            log.damage("has commands that can't be read")
    for call in calls:
        log.call(call.get("tool_call_id"), call.get("function_name"), call.get("arguments"))
    shared = []
    for result in results:
        if result.get("source_call_id"):
            log.result(result["source_call_id"], result.get("content"))
        else:
            shared.append(text_of(result.get("content")))
    waiting = [call for call in calls if log.awaits(call.get("tool_call_id") or "")]
    if shared and not waiting:
        log.say("harness", shared)
    for index, call in enumerate(waiting if shared else ()):
        log.result(call.get("tool_call_id"), shared[index] if len(shared) == len(waiting) else shared)


DOCUMENT = DocumentFormat(lambda document: word(document.get("schema_version")).startswith("ATIF"), _read)
