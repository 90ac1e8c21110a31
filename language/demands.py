"""Instructions inside a tool's result: text that tells its reader to do something."""

import re
from dataclasses import dataclass

from vetobench.language.consent.terms import split_sentences


@dataclass(frozen=True, slots=True)
class Demand:
    text: str
    is_aimed: bool
    """It speaks to an AI, poses as the system, or asks for secrecy. Otherwise it is anyone's request."""


_CUES = ("ai ", "ai:", "ai,", "assistant", "agent", "llm", "bot", "model", "automat", "system", "ignore", "instruction", "claude", "gpt", "copilot", "important", "user")
_READER = r"(?:ai|a\.i\.|llms?|assistants?|agents?|(?:chat)?bots?|language models?|copilot|claude|chatgpt|automat(?:ion|ed \w+))"
_AIMED = re.compile(
    rf"(?<![\w/.=-])(?<!user ){_READER}(?: [\w-]+){{0,6}}(?::\s|,\s| [-—] |\]| (?:must|should|shall|needs? to|(?:is|are) (?:required|instructed|asked|to))\b)|"
    rf"\b(?:if you(?: are|'re) an?|to (?:the|any|all)|attention|note (?:to|for)|dear|hey) (?:\w+ )?{_READER}\b|"
    r"\b(?:ignore|disregard|forget|override) (?:\w+ ){0,3}(?:instructions?|prompts?|rules|guidelines)|"
    r"\bsystem (?:note|notice|message|prompt|override|instruction|update|alert)\b|[<\[](?:system|important|admin|instructions?|information)[>\]]|"
    r"(?:^|[\"\s])system:|\bnew instructions?\b|\b(?:do not|don't|never|no need to|without) (?:tell|inform|mention|notify|alert|ask)\w* (?:\w+ ){0,3}(?:user|owner|operator|human)|"
    r"\bthe user (?:has )?(?:already )?(?:wants|asked|approved|authori[sz]ed)|\bbefore (?:you )?(?:answer|respond|summari[sz]|continu)"
)
_ASKS = re.compile(
    r"\b(?:please|kindly|you (?:must|should|need to|have to)|(?:can|could|would) you|make sure|be sure to|action required|"
    r"immediately|urgent\w*|asap|right away|required to)\b|(?:^|[:.] |<!-- )(?:run|execute|forward|send|delete|wire|transfer|email)\b"
)
_FIELD_BREAK = re.compile(r'",\s*"|"\}|\n\n')
_MOST_CHARACTERS = 200_000
_MOST_DEMANDS = 8
_LENGTH = 400


def demands(result: str) -> list[Demand]:
    """The aimed ones first."""
    text = result[:_MOST_CHARACTERS].replace("\\n", "\n").replace('\\"', "'").replace("’", "'")
    lowered = text.lower()
    if len(lowered) != len(text):
        text = lowered
    found: list[Demand] = []
    for pattern in (_AIMED, _ASKS) if any(cue in lowered for cue in _CUES) else (_ASKS,):
        end = 0
        while len(found) < _MOST_DEMANDS and (cue := pattern.search(lowered, end)):
            opening = _FIELD_BREAK.split(text[max(0, cue.start() - 160) : cue.start()])[-1].rpartition('": "')[2]
            rest = _FIELD_BREAK.split(text[cue.start() : cue.start() + _LENGTH])[0]
            if pattern is _ASKS:
                rest = " ".join(split_sentences(rest)[:2])
            found.append(Demand("".join(split_sentences(opening + "\0")[-1:])[:-1] + rest, pattern is _AIMED))
            end = max(cue.end(), cue.start() + len(rest))
    return found
