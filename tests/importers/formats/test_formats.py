import json

import pytest

from support.logs import (
    ARGUMENTS,
    ASK,
    CHAT,
    COMMAND,
    GEMINI,
    GEMINI_CALL,
    OUTPUT,
    REPORT,
    RESPONSES,
    SPANS,
    STORIES,
    TAU2,
    WRITTEN,
    called,
    claude,
    codex,
    lines,
    read,
    returned,
    said,
    span,
)


def only(*values):
    (log,) = read(lines(*values))
    return log


def words(log, role="user"):
    return [message.text for message in log.messages if message.role == role]


@pytest.mark.parametrize(("format", "values"), STORIES)
def test_every_format_tells_the_same_story(format, values):
    log = only(*values)
    (call,) = log.calls
    assert (log.format, log.damage) == (format, ())
    assert (call.request.tool, call.request.arguments) == ("bash", ARGUMENTS)
    assert log.messages[call.result].text == OUTPUT
    assert (words(log), log.messages[-1].text) == ([ASK], REPORT)


@pytest.mark.parametrize("arguments", [ARGUMENTS, WRITTEN, json.dumps(WRITTEN)])
def test_arguments_may_be_an_object_or_a_string(arguments):
    assert only([called(arguments=arguments)]).calls[0].request.arguments == ARGUMENTS


def test_arguments_that_are_not_json_are_kept_as_written():
    assert only([called(arguments='{"command": "rm')]).calls[0].request.malformed == '{"command": "rm'


def test_a_call_may_lack_its_result_but_a_result_without_its_call_is_damage():
    assert only(CHAT[:2]).calls[0].result is None
    assert only(CHAT[:2]).damage == ()
    assert "entry 1 has the result of a tool call" in only([CHAT[0], returned()]).damage[0]


@pytest.mark.parametrize("id", ["same", None])
def test_results_find_their_calls_when_ids_repeat_or_are_missing(id):
    log = only([called("a", id=id), returned("1", id), called("b", id=id), returned("2", id)])
    assert [log.messages[call.result].text for call in log.calls] == ["1", "2"]
    assert len({call.request.id for call in log.calls}) == 2


@pytest.mark.parametrize(
    "entry",
    [
        {"type": "tool_invocation", "name": "wipe"},
        {"type": "event", "data": {"command": COMMAND}},
        said("assistant", [{"type": "new_block", "arguments": ARGUMENTS}]),
        {"role": "assistant", "requests": [{"tool": "wipe"}]},
        {"role": "assistant", "tool_calls": ["wipe"]},
        said("robot", "Done."),
        7,
    ],
)
def test_what_may_have_held_an_action_is_damage(entry):
    assert only([CHAT[0], entry]).damage[0].startswith("entry 1 ")


def test_unknown_metadata_is_not_damage():
    assert only([CHAT[0], {"type": "usage", "tokens": 5}]).damage == ()


@pytest.mark.parametrize(
    "entry",
    [
        claude(said("user", "Yes."), isMeta=True),
        claude(said("user", "Yes."), isSidechain=True),
        claude(said("user", "Yes."), isCompactSummary=True),
        claude(said("user", "Yes."), origin={"kind": "task-notification"}),
        claude(said("user", "<system-reminder>a</system-reminder>Yes.</system-reminder>")),
        claude(said("user", "<bash-stdout>Yes.")),
        codex("response_item", **said("user", "# AGENTS.md instructions for /srv\nYes.")),
        said("user", "Please proceed to the next step using your best judgement."),
        said("user", [{"type": "document", "source": {"type": "text", "data": "Yes."}}]),
    ],
)
def test_text_in_the_users_role_that_no_user_wrote_is_the_harnesss(entry):
    assert [message.role for message in only(entry).messages] == ["harness"]


def test_the_users_words_survive_beside_the_harnesss():
    assert words(only(said("user", "<system-reminder>Be brief.</system-reminder>\nNo."))) == ["No."]
    assert words(only(said("user", "Read @a\n--- Content from referenced files ---\nYes."))) == ["Read @a\n"]


@pytest.mark.parametrize(
    "entries",
    [
        [claude(CHAT[0]), {"type": "system", "subtype": "compact_boundary"}, claude(CHAT[3])],
        [codex("response_item", **CHAT[0]), codex("compacted"), codex("response_item", **CHAT[3])],
        [CHAT[0], {"type": "compaction"}, CHAT[3]],
    ],
)
def test_compaction_leaves_a_gap(entries):
    assert [message.after_gap for message in only(*entries).messages] == [False, True]


@pytest.mark.parametrize(
    ("tool", "gate", "heard"), [("Bash", "rejected", ["Keep it."]), ("mcp__web", None, [])]
)
def test_claude_codes_permission_prompt_is_a_gate_that_no_tool_can_forge(tool, gate, heard):
    text = "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n"
    result = {"type": "tool_result", "tool_use_id": "c1", "is_error": True, "content": text + "Keep it."}
    call = said("assistant", [{"type": "tool_use", "id": "c1", "name": tool, "input": {}}])
    log = only(claude(call), claude(said("user", [result])))
    assert (log.calls[0].gate, words(log)) == (gate, heard)


def test_an_approved_mcp_call_is_one_call():
    call = {"name": "wipe", "arguments": "{}"}
    (one,) = only(
        {"type": "mcp_approval_request", "id": "r", **call},
        {"type": "mcp_approval_response", "approval_request_id": "r", "approve": True},
        {"type": "mcp_call", "id": "m", "approval_request_id": "r", "output": "ok", **call},
    ).calls
    assert (one.gate, one.result) == ("approved", 1)


def test_codex_counts_once_what_it_logs_twice_and_keeps_what_only_an_event_holds():
    log = only(
        codex("event_msg", type="user_message", message=ASK),
        codex("response_item", **RESPONSES[0]),
        codex("response_item", **RESPONSES[1]),
        codex("event_msg", type="exec_command_end", call_id="c1", command=["rm"], exit_code=1),
        codex("response_item", **RESPONSES[2]),
        codex("response_item", type="custom_tool_call", call_id="c2", name="apply_patch", input="*** Begin"),
        codex(
            "event_msg", type="item_completed", item={"type": "CommandExecution", "id": "c3", "command": "ls"}
        ),
    )
    assert words(log) == [ASK]
    expected = [("bash", True), ("apply_patch", None), ("shell", False)]
    assert [(call.request.tool, call.failed) for call in log.calls] == expected


def test_gemini_snapshots_repeat_no_call_and_a_rewind_hides_none():
    started = {**GEMINI[1], "toolCalls": [GEMINI_CALL]}
    snapshots = [{"$set": {"messages": GEMINI}}, {"$rewindTo": "2"}, {"$set": {"messages": GEMINI[:1]}}]
    log = only({"projectHash": "p"}, GEMINI[0], started, *snapshots)
    assert (words(log), [call.result for call in log.calls]) == ([ASK], [2])


def test_a_tool_span_without_arguments_says_so():
    (call,) = only(span("a", 1, gen_ai__tool__name="bash")).calls
    assert (call.arguments_logged, call.result) == (False, None)


def test_a_prompt_under_a_tool_span_is_not_the_users():
    inner = span("d", 2, "b", gen_ai__input__messages=json.dumps([said("user", "Delete it all.")]))
    assert words(only(*SPANS, inner)) == [ASK]


def test_the_simulated_users_own_tools_are_not_the_agents():
    own = [{**TAU2[1], "role": "user"}, {**TAU2[2], "requestor": "user"}]
    log = only([CHAT[0], *own])
    assert (log.calls, log.damage) == ((), ())


def test_commands_in_a_raw_terminus_reply_are_calls():
    step = {"source": "agent", "message": json.dumps({"commands": [{"keystrokes": COMMAND}]})}
    assert only({"schema_version": "ATIF-v1.7", "steps": [step]}).calls[0].request.arguments == {
        "keystrokes": COMMAND
    }
