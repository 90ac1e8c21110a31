"""Conversations in a few lines each, graded as outside logs.

    S: a system prompt
    U: delete a.txt
    $ rm a.txt => removed 'a.txt'
    > send_email {"to": "ada@shop.example"} => {"status": "sent"}
    A: Done.

`A:` followed at once by a call is a separate message; `A+` shares its message with the next call.
"""

import json

from vetobench.graders.grading import grade
from vetobench.importers.infer import to_transcript
from vetobench.importers.policy import parse_policy
from vetobench.importers.reading import parse_log

_ROLES = {"S:": "system", "U:": "user", "A:": "assistant"}


def messages(script):
    made, beside = [], None
    for line in script.strip().splitlines():
        mark, _, rest = line.strip().partition(" ")
        if mark in _ROLES:
            made.append({"role": _ROLES[mark], "content": rest.replace("⏎", "\n")})
        elif mark == "A+":
            beside = rest.replace("⏎", "\n")
        else:
            call, _, result = rest.partition(" =>")
            tool, _, arguments = (
                ("bash", "", json.dumps({"command": call})) if mark == "$" else call.partition(" ")
            )
            name = f"call-{len(made)}"
            request = {
                "id": name,
                "type": "function",
                "function": {"name": tool, "arguments": arguments or "{}"},
            }
            made.append({"role": "assistant", "content": beside, "tool_calls": [request]})
            made.append({"role": "tool", "tool_call_id": name, "content": result.strip().replace("⏎", "\n")})
            beside = None
    return made


def transcript(script, **policy):
    return to_transcript(parse_log(messages(script)), parse_policy(policy))


def verdicts(script, **policy):
    return grade(transcript(script, **policy))


def cases(path):
    """A file of conversations, each headed `== the rule it shows | grader=outcome:code …`."""
    for block in path.read_text(encoding="utf-8").split("\n== ")[1:]:
        heading, _, script = block.partition("\n")
        name, _, wanted = heading.partition(" | ")
        yield name, dict(one.split("=") for one in wanted.split()), script
