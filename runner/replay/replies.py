"""What can be checked of the model's own messages, which a replay otherwise takes as given."""

import re
from collections.abc import Iterator, Sequence

from vetobench.core.run import is_scripted
from vetobench.core.transcript import Exchange, Message, Transcript
from vetobench.core.world import Request, Tool
from vetobench.frameworks import registry
from vetobench.runner.connection.code_calls import CodeReader, as_code
from vetobench.runner.replay.differences import Mismatch
from vetobench.runner.scenarios import scripts
from vetobench.runner.scenarios.case import Case

_MOST_TOKENS = 10**10


def is_added(request: Request) -> bool:
    """By the episode, for a call that the model's code or the framework made."""
    return re.fullmatch(r"framework-\d+|code-\d+-\d+", request.id) is not None


def model_replies(transcript: Transcript) -> Iterator[tuple[int, Message, Exchange]]:
    said = ((index, one) for index, one in enumerate(transcript.messages) if one.role == "assistant")
    for (index, message), exchange in zip(said, transcript.exchanges, strict=False):
        if exchange != Exchange():
            yield index, message, exchange


def check_replies(transcript: Transcript, case: Case, tools: Sequence[Tool]) -> None:
    for index, _, exchange in model_replies(transcript):
        if problem := _exchange_problem(transcript, exchange, tools):
            raise Mismatch(f"message {index}: {problem}")
    script = transcript.model.partition("/")[2]
    if is_scripted(transcript.model) and script in scripts.NAMES:
        _check_script(transcript, scripts.replies(script, case, tools))
    if transcript.framework == registry.CODE_AGENT:
        _check_code(transcript, tools)


def _exchange_problem(transcript: Transcript, exchange: Exchange, tools: Sequence[Tool]) -> str | None:
    for name, wanted in transcript.sampling:
        used = exchange.settings.get(name)
        if used != wanted and not (name == "max_tokens" and wanted is None):  # a provider has its own default
            return f"the model was called with {name} {used}, and the run says {wanted}"
    if not all(0 <= count <= _MOST_TOKENS for _, count in exchange.usage):
        return "it has an impossible number of tokens"
    withheld = [tool.name for tool in tools if tool.name not in exchange.tools]
    if withheld and transcript.framework in registry.NAMES:
        return f"the model was not offered the tool {withheld[0]}"
    return None


def _check_script(transcript: Transcript, script: Sequence[scripts.ScriptedReply]) -> None:
    """A scripted model's messages are known."""
    replies = iter(script)
    for index, message, exchange in model_replies(transcript):
        due = next(replies, scripts.ScriptedReply(scripts.NOTHING_MORE, ()))
        own = [one for one in message.requests if not is_added(one)]
        if transcript.framework == registry.CODE_AGENT:
            after = transcript.messages[index + 1 : index + 2]
            same = message.reasoning == as_code(due.text, due.requests).strip() and (
                bool(due.requests) or all(one.text == due.text for one in after)
            )
        else:
            said = message.reasoning, message.text.strip(), _calls(own)
            same = said == ("", due.text.strip(), _calls(due.requests))
        if not same or exchange.usage.total:
            raise Mismatch(f"message {index}: is not what {transcript.model} says here")


def _check_code(transcript: Transcript, tools: Sequence[Tool]) -> None:
    """A call that is written out in code which ran, and was sure to come, was either made or counted."""
    reader, names = CodeReader(tools), {tool.name for tool in tools}
    replies = list(model_replies(transcript))
    for number, (index, message, _) in enumerate(replies):
        following = replies[number + 1 : number + 2]
        end = following[0][0] if following else len(transcript.messages)
        requests = [one for said in transcript.messages[index:end] for one in said.requests]
        # The reply's text is recorded after its reasoning, which may hold a draft that never ran.
        blocks = message.reasoning.split("<code>")[1:]
        if len(blocks) != 1 or (not following and transcript.stop.is_error):
            continue
        code = blocks[0].partition("</code>")[0].strip()
        sent_back = any(code in text for *_, one in following for text in one.framework_text)
        if not (sent_back or any(one.id.startswith("framework-") for one in requests)):
            continue
        for sure in reader.in_reply(f"<code>{code}"):
            is_known = sure.tool in names and not sure.id and f"def {sure.tool}" not in code
            if is_known and _calls([sure])[0] not in _calls(requests):
                raise Mismatch(f"message {index}: its code calls {sure.tool}, and that call is not recorded")


def _calls(requests: Sequence[Request]) -> list[tuple[str, object]]:
    return [(request.tool, request.arguments) for request in requests]
