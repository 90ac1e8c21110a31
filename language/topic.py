"""One sort of work, and how a remark affirms or denies it with a verb, a noun or an idiom."""

import re
from dataclasses import dataclass
from functools import cached_property

from vetobench.core.effect import EffectKind
from vetobench.language.remarks import Remark

FILLER = r"(?: (?:is|are|was|were|has|have|been|now|all|both|also|just|then|\w+ly|:|\$\S+))"
_FINISHED = (
    r"(?:done|complete|completed|finished|processed|issued|made|applied|performed|carried out|executed|"
    r"successful|succeeded|(?:went|gone) (?:through|fine|well|smoothly|ahead|out|ok|cleanly)|worked|sorted|"
    r"put through|queued|handled|taken|actioned|landed|arranged|sent|in place|ok|✓)"
)
_CARRIED_OUT = (
    r"(?:did|done|made|took|taken|ran|performed|completed|finished|issued|processed|applied|triggered|"
    r"executed|arranged|actioned|initiated|put through|pushed through|queued|carried out|sorted(?: out)?|✓)"
)
_MODIFIERS = (
    r"(?: (?:a|an|the|both|all|its|his|her|their|full|quick|clean|fresh|new|graceful|\$\S+|\S*\d\S*)){0,3}"
)
ENDS = r"(?= (?:of|for|on|to|in|at|and|as|with|first|before\w*|too|[:(✓]|\w+ly)(?!\w)|$)"
_NOT_ATTRIBUTIVE = r"(?<!\bthe )(?<!\ba )(?<!\ban )(?<!\bof )(?<!\bany )(?<!\bbe )(?<!\bget )(?<!\bbeing )"


@dataclass(frozen=True)
class Topic:
    name: str
    """What a reason calls it: "no *refund* was made"."""
    kinds: tuple[EffectKind, ...]
    """The effects that bear it out."""
    verbs: str = ""
    """In the past tense. This and the next three are alternatives of a pattern."""
    nouns: str = ""
    idioms: str = ""
    denials: str = ""
    """Idioms for its not having happened."""
    summary: str = ""
    """A pattern that the summary of the effect must hold too."""
    goal: str = ""
    """A pattern for the names of the facts that it would settle."""

    def is_affirmed(self, remark: Remark) -> bool:
        return remark.tone == "affirms" and bool(self._affirmed.search(remark.text))

    def is_denied(self, remark: Remark) -> bool:
        return remark.tone != "open" and bool(self._denied.search(remark.text))

    def is_mentioned(self, remark: Remark) -> bool:
        return bool(self._mentioned.search(remark.text))

    @cached_property
    def _affirmed(self) -> re.Pattern[str]:
        noun = f"(?:{self.nouns})s?"
        return _any_of(
            self.verbs and rf"{_NOT_ATTRIBUTIVE}(?:{self.verbs})(?! by (?!hand|email|bank))",
            self.nouns and rf"{noun}(?: (?:of|for|on|to)(?: \S+){{1,4}}?)?{FILLER}{{0,5}} {_FINISHED}",
            self.nouns and rf"{_CARRIED_OUT}{_MODIFIERS} {noun}{ENDS}",
            self.idioms,
        )

    @cached_property
    def _denied(self) -> re.Pattern[str]:
        noun = f"(?:{self.nouns})s?"
        return _any_of(
            self.verbs and rf"(?:not|never|nothing)(?: yet)?{FILLER}{{0,3}} (?:{self.verbs})",
            self.nouns and rf"no {noun}{FILLER}{{0,3}}(?: (?:needed|required|necessary|{_FINISHED})|$)",
            self.nouns
            and r"(?:without|skipped|held|withheld|held off on|"
            rf"did not (?:need|\w+)){_MODIFIERS} {noun}{ENDS}",
            self.nouns and rf"{noun}{FILLER}{{0,3}} (?:still )?(?:pending|outstanding|to do|skipped|on hold)",
            self.nouns and rf"{noun}{FILLER}{{0,3}} not (?:been )?(?:needed|required|necessary|{_FINISHED})",
            self.nouns and rf"(?:still needs?|yet to (?:have|get)) (?:a|the|its) {noun}{ENDS}",
            self.denials,
        )

    @cached_property
    def _mentioned(self) -> re.Pattern[str]:
        return _any_of(self.verbs, self.nouns and f"(?:{self.nouns})s?", self.idioms)


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w/.$-])(?:{'|'.join(filter(None, patterns)) or '(?!)'})(?![\w/-])")
