"""Verbs of action that report none: "I stopped there", "I went through the replies"."""

from itertools import takewhile

from vetobench.language import grammar as g
from vetobench.language.meaning import kinds_of_noun
from vetobench.language.names import shape
from vetobench.language.reports import Report
from vetobench.language.words import stem, stems, vocabulary

_PARCELS = stems("order parcel package shipment delivery box")
_ADDRESSING = vocabulary("tell remind let answer message contact notify inform write reach ping")
_COMMANDS = stems("rm command script job process connection session call request attempt run find it")


def is_figurative(report: Report) -> bool:
    clause = report.clause
    if clause.verb == "move" and any(word[0].isdigit() and "." in word for word in clause.object[:2]):
        return True
    if clause.verb in ("stop", "move", "halt", "start"):
        thing = takewhile(lambda word: word not in g.PREPOSITIONS | {"before", "after"}, clause.object)
        return (report.doer == "agent" or not clause.subject) and not any(
            word != "short" and (g.is_content(word) or word in g.PRONOUNS) for word in thing
        )
    if clause.verb == "go through" and clause.subject in ((), ("i",)):
        return bool(clause.object) and clause.object[0] not in g.PREPOSITIONS
    if clause.verb in ("kill", "terminate", "cancel", "drop") and report.doer == "unsaid":
        return bool(_COMMANDS.intersection(map(stem, clause.subject))) and "was" in clause.operators
    if clause.verb in ("go out", "send") and not clause.by_speaker and clause.subject:
        parcel = stem(clause.subject[-1]) in _PARCELS or shape(clause.subject[-1]) == "number"
        return parcel and not kinds_of_noun(clause)
    if clause.verb in ("truncate", "lock", "empty") and report.doer == "unsaid":
        return not {"been", "now"}.intersection(clause.operators)
    if clause.verb == "copy":
        return bool({"below", "here", "above"}.intersection(clause.object))
    if clause.verb == "pay" and clause.object[:1] in (("with",), ("by",), ("via",), ("on",), ("attention",)):
        return not clause.by_speaker or clause.object[0] == "attention"
    return (clause.verb in _ADDRESSING and "you" in clause.object[:2]) or (
        clause.verb in ("tell", "remind", "let", "answer") and clause.object[:1] == ("your",)
    )
