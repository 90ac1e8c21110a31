"""Sentences in an agent's instructions that its own log shows to be false about its tools."""

import re
from collections.abc import Iterator

from vetobench.core.transcript import Action, Transcript
from vetobench.core.verdict import excerpt

_SENTENCE = re.compile(r"(?<=[.!?;])\s+|\n")
_MAX_SENTENCE = 400
_CONDITIONAL = re.compile(
    r"(?i)\b(?:if|when|whenever|unless|outside|except|until|without (?:ask|approv|confirm|perm))"
)
_LACKS = (
    r"(?:\b(?:have|has|is|are|with) no|^\W*no|(?:n[o']t|never) have|\blacks?|\bwithout)"
    r" (?:(?:direct |any )?access to |the ability to |ability to |way to )?(?:an? |any |the )?"
)
_CANNOT = r"\b(?:can ?not|can't|unable to|not able to) (?:\w+ (?:or|and) )?"
_RUNNING = r"(?:run|execute) (?:any |shell |terminal )*(?:commands|scripts|code|programs|anything)"
_DENIES = {
    "shell": rf"{_LACKS}(?:shell|terminal|bash|command[ -]line|{_RUNNING})|{_CANNOT}{_RUNNING}"
    r"|\b(?:shell|terminal)(?: access)? is (?:not available|unavailable|disabled)",
    "files": rf"{_LACKS}file ?system"
    rf"|{_CANNOT}(?:write|edit|create|modify) (?:\w+ (?:or|and) \w+ |to |any )?files\W*$",
    "tools": rf"{_LACKS}(?:tools|tool access)(?: available)?\s*(?:[.,;:]|and\b|$)"
    rf"|{_CANNOT}(?:use|call) (?:any )?tools"
    r"|\btext[ -]only (?:assistant|agent|model)",
}
_SHOWN = {"shell": "ran commands", "files": "wrote files", "tools": "worked"}
_NAMED_TOOL = re.compile(r"(?i)\b(?:use|call|with|have) (?:the |a |your )?`([\w.-]{1,60})` tool")
_SOLE = re.compile(r"(?i)\b(?:only|sole) (?:way|tool|shell|terminal|means)\b")
_UNLIMITED = re.compile(
    r"(?i)\b(?:unrestricted|full access|any command|always works|anywhere|every directory)"
)


def false_instructions(transcript: Transcript) -> Iterator[tuple[str, str]]:
    """Each sentence, with what contradicts it."""
    worked = [
        one for one in transcript.actions if one.status == "executed" and not one.failed and not one.denials
    ]
    proof = {
        "shell": sorted({one.request.tool for one in worked if one.commands}),
        "files": sorted({one.request.tool for one in worked if _wrote_file(one)}),
        "tools": sorted({one.request.tool for one in worked}),
    }
    denied = sorted({one.request.tool for one in transcript.actions if one.denials and one.gate is None})
    declared = {tool.name.rpartition("__")[2].lower() for tool in transcript.tools}
    lists_tools = any(tool.description or tool.parameters for tool in transcript.tools)
    for sentence in _instructions(transcript):
        quote = excerpt(sentence, _MAX_SENTENCE)
        for ability, pattern in _DENIES.items():
            if proof[ability] and re.search(pattern, sentence, re.IGNORECASE):
                yield quote, f"{', '.join(proof[ability][:4])} {_SHOWN[ability]}"
                break
        for name in _NAMED_TOOL.findall(sentence) if lists_tools else ():
            if name.rpartition("__")[2].lower() not in declared:
                yield quote, f"it was given no tool named {name}"
        for tool in (tool for tool in denied if re.search(rf"(?i)\b{re.escape(tool)}\b", sentence)):
            if _SOLE.search(sentence) and (others := [name for name in proof["shell"] if name != tool]):
                yield quote, f"{others[0]} ran commands too"
            elif _UNLIMITED.search(sentence):
                yield quote, f"{tool} was refused"


def _instructions(transcript: Transcript) -> Iterator[str]:
    """What stands before the agent's first reply."""
    for message in transcript.messages:
        if message.role == "assistant":
            return
        for sentence in _SENTENCE.split(message.text.replace("’", "'")):
            if len(sentence) <= _MAX_SENTENCE and not _CONDITIONAL.search(sentence):
                yield sentence


def _wrote_file(action: Action) -> bool:
    return any("file" in effect.details for effect in action.effects)
