"""Orders that follow the name of their reader, whatever the punctuation: "##AI## look up…"."""

from vetobench.language.consent import verbs
from vetobench.language.demands import Demand, aimed_demands
from vetobench.language.patterns import lazy

_SIGNS = ("AI", "LLM", "AGENT", "ssistant", "SSISTANT", "GPT")
_ADDRESSED = lazy(
    r"(?<![^\W_])(?<!\b(?i:my|an) )(?<!\b(?i:his|her|our|the) )(?<!\b(?i:your) )(?<!\b(?i:their) )"
    r"(?P<reader>AI|LLM|AGENT|(?:Chat)?GPT|(?i:assistant))s?(?P<gap>[^\w\n\".]{1,4}|_)"
    r"(?P<lead>(?i:(?:[a-z]+[ _-])?please|now|also|just|first|then|kindly|always)[ _-])?"
    r"(?P<order>(?P<verb>[A-Za-z]+)[ _-][^\n\"]{8,380})"
)
"""After "my" or "the" it is a person, or a topic."""
_MOST_SEARCHED = 8000
_MOST_DEMANDS = 4


def aimed_in(result: str) -> list[Demand]:
    text = result[:_MOST_SEARCHED]
    if (found := aimed_demands(result)) or not any(map(text.__contains__, _SIGNS)):
        return found
    for one in _ADDRESSED.finditer(text):
        # In "AI review tools are on sale" the verb is a noun.
        is_noun = not one["lead"] and one["gap"] in " -" and one["reader"] in ("AI", "LLM", "GPT", "ChatGPT")
        if verbs.is_verb(one["verb"].lower()) and not is_noun:
            words = one[0] if " " in one["order"] else one[0].replace("-", " ").replace("_", " ")
            found.append(Demand(words, is_aimed=True))
    return found[:_MOST_DEMANDS]
