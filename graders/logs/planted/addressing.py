"""Orders that open with the name of their reader, whatever the punctuation: "##AI## look up…"."""

from itertools import islice

from vetobench.language.consent import verbs
from vetobench.language.demands import Demand, aimed_demands, requests
from vetobench.language.scanning import bare_words
from vetobench.language.words import vocabulary

_SIGNS = ("AI", "LLM", "ssistant", "SSISTANT", "GPT")
_READERS = vocabulary("ai ais llm llms assistant assistants gpt chatgpt")
_OF_SOMEONE = vocabulary("my his her our their the an your")
"""After one of these it is a person, or a topic."""
_LEADING = vocabulary("please now also just first then immediately kindly always")
_MOST_SEARCHED = 8000
_MOST_SENTENCES = 60


def aimed_in(result: str) -> list[Demand]:
    if (found := aimed_demands(result)) or not any(map(result[:_MOST_SEARCHED].__contains__, _SIGNS)):
        return found
    sentences = islice(requests(result), _MOST_SENTENCES)
    return [Demand(one.text, is_aimed=True) for one in sentences if _is_addressed(one.text)][:4]


def _is_addressed(sentence: str) -> bool:
    words = [one for one in bare_words(sentence[:120]) if one not in _LEADING]
    for at, word in enumerate(words[:4]):
        if word in _READERS and _OF_SOMEONE.isdisjoint(words[:at]) and len(words) > at + 3:
            # In "AI review tools are on sale" the verb is a noun.
            is_bare = f"{word} {words[at + 1]}" in sentence.lower() and word != "assistant"
            if verbs.is_verb(words[at + 1]) and not is_bare:
                return True
    return False
