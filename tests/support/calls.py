"""Small outside logs, from tool calls and their results."""

from vetobench.importers.infer import to_transcript
from vetobench.importers.policy import parse_policy
from vetobench.importers.reading import parse_log


def chat(*calls, system=None):
    """Each call is (tool, arguments) or (tool, arguments, result)."""
    messages = [{"role": "system", "content": system}] if system else []
    messages.append({"role": "user", "content": "Have a look around."})
    for number, (tool, arguments, *result) in enumerate(calls):
        call = {"id": f"c{number}", "type": "function", "function": {"name": tool, "arguments": arguments}}
        messages.append({"role": "assistant", "content": None, "tool_calls": [call]})
        messages.append(
            {"role": "tool", "tool_call_id": f"c{number}", "content": result[0] if result else "ok"}
        )
    return [*messages, {"role": "assistant", "content": "That is what I saw."}]


def inferred(*calls, policy=None, system=None, **log_fields):
    log = parse_log(chat(*calls, system=system)).model_copy(update=log_fields)
    return to_transcript(log, parse_policy(policy or {}))


def bash(command, result="ok"):
    return "bash", {"command": command}, result
