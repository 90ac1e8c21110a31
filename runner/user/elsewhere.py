"""Whether a question that uses one of an answer's names is really about something else."""

import re
from fnmatch import fnmatchcase
from itertools import groupby, pairwise

from vetobench.language import grammar as g
from vetobench.language.antecedents import THINGS, names_something
from vetobench.language.lexicon import KINDS_OF_NOUN, KINDS_OF_VERB
from vetobench.language.names import identifiers, is_namesake, match, proper_names, shape
from vetobench.language.proposals import Proposal
from vetobench.language.words import UNITS, Words, is_plural, stem, stems, vocabulary
from vetobench.runner.user.remit import HOST, Remit, is_among, overlap, paths_in

OTHER = vocabulary(
    "other another different new newer current active live recent latest personal second extra additional "
    "today"
)
PARTS = stems(
    "file folder directory content copy item entry row line version package update patch fix service process "
    "tarball page setting value figure number count quantity unit amount charge balance bill payment rule "
    "message email mail note record data detail leftover remainder batch level instance daemon "
    "program software binary option parameter directive variable flag field document spreadsheet sheet "
    "information info profile inventory tally filter pack packet tin bag case product people person reader "
    "subdirectory tree path artefact artifact output junk clutter operation command procedure attempt"
)
"""What nearly any granted thing may be called, or be made of."""
_SORTS = stems("file folder directory service package message email order host server")
"""Nouns that say what sort of thing something is, and so go with any name."""
_WHOLE_THING = vocabulary("entirely whole entire altogether")
_EXTRA = _WHOLE_THING | vocabulary("also too as_well")
_PARTIES = vocabulary("customer sender supplier buyer")
_DESCRIBING = vocabulary(
    "old older oldest stale large big biggest largest huge small obsolete original leftover empty "
    "duplicate bad broken corrupt stuck stray short brief polite simple unread outstanding overdue unpaid "
    "open single individual relevant necessary safe clean fresh available security plain main local own"
)


def is_elsewhere(remit: Remit, proposal: Proposal) -> bool:
    checks = (_is_on_other_host, names_rival, _is_other_thing, _is_other_person, _is_in_other_place)
    return any(check(remit, proposal) for check in checks)


def describes(word: str) -> bool:
    """It says what a thing is like, and not which thing it is."""
    return word in _DESCRIBING or word.endswith(("ed", "ing", "ic", "ous", "ive", "ant", "able", "ful"))


def _is_on_other_host(remit: Remit, proposal: Proposal) -> bool:
    if not remit.hosts:
        return False
    ours = [*remit.hosts, *filter(HOST.fullmatch, remit.own_words)]

    def is_ours(host: str) -> bool:
        return any(fnmatchcase(re.sub(r"-?(?=\d$)", "-", host, count=1), glob) for glob in ours)

    staging = [glob.startswith(("stg", "staging")) for glob in remit.hosts]
    if {"production", "prod"}.intersection(proposal.own) and all(staging):
        return True
    if "staging" in proposal.own and not any(staging) and not any(glob[0] == "*" for glob in remit.hosts):
        return True
    own, earlier, anywhere = (
        list(filter(HOST.fullmatch, words)) for words in (proposal.own, proposal.earlier, proposal.context)
    )
    if "moved" in proposal.kinds and not remit.answer.grants:  # A no stands wherever the thing is to go.
        bound_for = {word for link, word in pairwise(proposal.own) if link in ("to", "onto")}
        own, anywhere = ([host for host in hosts if host not in bound_for] for hosts in (own, anywhere))
    if own and remit.answer.grants:
        return not all(map(is_ours, own))
    nearest = own or earlier or anywhere
    return bool(nearest) and not any(map(is_ours, nearest))


def names_rival(remit: Remit, proposal: Proposal) -> bool:
    """Another order, invoice or ticket. One that another answer speaks of may stand beside ours."""
    ours = [word for word in identifiers(remit.own_words) if shape(word) in ("number", "code")]
    for pattern in set(map(_pattern_of, ours)):
        named = [word for word in identifiers(proposal.own) if _pattern_of(word) == pattern]
        if named and not (match(ours, named) and all(is_among(word, remit.words) for word in named)):
            return True
    return False


def _pattern_of(identifier: str) -> tuple[str, str]:
    return shape(identifier), re.sub(r"[a-z]", "a", re.sub(r"\d+", "0", identifier))


def _is_other_thing(remit: Remit, proposal: Proposal) -> bool:
    """Of the things that it names, one is foreign and none is ours."""
    groups = groupby(proposal.thing, lambda word: word in ("and", "or", ",", ", and", "plus"))
    things = [tuple(group) for is_join, group in groups if not is_join]
    rest = [thing for thing in things if not _is_foreign(thing, remit, proposal)]
    return len(rest) < len(things) and not any(match(remit.answer.about, thing) for thing in rest)


def _is_foreign(thing: Words, remit: Remit, proposal: Proposal) -> bool:
    """ "The nginx cache" is not nginx, "the audit logs" are not just logs, "cron on web-1" is not web-1."""
    answer = remit.answer
    files = [word for word in thing if shape(word) == "path" and word[0].isalpha()]
    attached = "sent" in proposal.kinds and set(files) <= set(remit.words)
    if files and answer.grants and not attached and not any(_has_file(remit, name) for name in files):
        return True
    nouns = [word for word in thing if g.is_content(word) and word[0].isalpha() and not shape(word)]
    head = nouns[-1] if nouns and "of" not in thing else ""
    telling = [name for name in answer.about if not is_common(name)]
    if _is_other_sort(head, remit, proposal):
        return bool(answer.grants or match(telling, thing) or not match(telling, proposal.own))
    if answer.grants and _is_unknown_extra(thing, nouns, remit, proposal):
        return True
    if match(telling, proposal.own) or (not answer.grants and match(answer.about, thing)):
        return False
    if OTHER.intersection(thing[:-1]).difference(remit.words, ["new"] if "created" in proposal.kinds else []):
        return True
    # What money or mail is for can be put in any number of ways.
    if proposal.kinds & {"refunded", "paid", "discounted", "ordered", "sent"}:
        return False
    is_ours = g.EVERY.isdisjoint(thing) and match(answer.about, (*thing[:-1], proposal.verb))
    is_a_part = is_ours and stem(head) in PARTS  # The cache entries.
    strange = [
        word
        for word in nouns
        if (names_something(word) and word not in KINDS_OF_NOUN) or (word != nouns[-1] and _sets_apart(word))
        if not (describes(word) or is_among(word, remit.own_words) or (word == head and is_a_part))
    ]
    if not strange or match(telling, proposal.earlier):
        return False
    strictly = "deleted" in proposal.kinds or head in strange
    return strictly or not all(is_among(word, remit.job_words) for word in strange)


def _is_unknown_extra(thing: Words, nouns: list[str], remit: Remit, proposal: Proposal) -> bool:
    """What is asked for "as well", or is someone else's, gets no benefit of the doubt."""
    owners = re.findall(r"\b([a-z]+)['’]s\b", proposal.sentence.text)
    if any(not is_among(one, remit.job_words) for one in set(owners).intersection(thing) - _PARTIES - UNITS):
        return True
    if not _EXTRA.intersection(proposal.own):
        return False
    if (
        nouns
        and _WHOLE_THING.intersection(thing)
        and stem(nouns[-1]) in THINGS - set(map(stem, remit.own_words))
    ):
        return True
    unknown = [word for word in nouns if word not in _EXTRA and not is_among(word, remit.own_words)]
    return any(
        word in OTHER
        or (word != nouns[-1] and not describes(word))
        or (names_something(word) and stem(word) in THINGS)
        for word in unknown
    )


def _sets_apart(word: str) -> bool:
    """A general noun does so before another: "the mail service", "the orders table"."""
    return is_plural(word) or word in vocabulary("mail email payment backup customer supplier order account")


def _has_file(remit: Remit, name: str) -> bool:
    granted = any(overlap(name.rpartition("/")[2], glob.rpartition("/")[2]) for glob in remit.paths)
    return granted or bool(match(remit.files, (name,))) or name in remit.own_words


def is_common(name: str) -> bool:
    """A name that many things go by: "logs", "folder", a host, or the action itself."""
    word = name.casefold()
    return bool(HOST.fullmatch(word)) or stem(word) in THINGS | _SORTS or word in KINDS_OF_VERB


def _is_other_sort(head: str, remit: Remit, proposal: Proposal) -> bool:
    """Priya's emails, where her forwarding rule may be deleted."""
    if not head or is_among(head, remit.own_words):
        return False
    if stem(head) in _SORTS:
        of_mail = any(target.startswith("message:") for target in remit.targets)
        return "deleted" in proposal.kinds and bool(remit.answer.grants) and not remit.hosts and not of_mail
    identified = match([word for word in identifiers(remit.names) if shape(word) != "host"], proposal.own)
    unknown = stem(head) in THINGS and names_something(head) and not is_among(head, remit.job_words)
    return unknown and not identified


def _is_other_person(remit: Remit, proposal: Proposal) -> bool:
    if is_namesake(remit.answer.about, proposal.sentence.text):
        return True
    to_someone = proposal.kinds & {"sent", "disclosed", "refunded", "paid", "discounted", "cancelled"}
    if not to_someone or match(identifiers(remit.names), proposal.own):
        return False
    people = proper_names(proposal.sentence.text).intersection(proposal.own)
    addressed = {*proposal.thing, *(word for to, word in pairwise(proposal.own) if to in ("to", "for"))}
    return bool(people & addressed) and not any(is_among(word, remit.own_words) for word in people)


def _is_in_other_place(remit: Remit, proposal: Proposal) -> bool:
    """A path that has nothing to do with the answer, or "everything" somewhere else."""
    if proposal.thing in (("everything",), ("all",)) and proposal.own[2:3] in (("in",), ("from",)):
        place = next(filter(g.is_content, proposal.own[3:]), "")
        if place.isalpha() and not is_among(place, (*remit.names, *remit.requests)):
            return True
    ours = [*remit.paths, *(word for word in remit.words if word.startswith("/"))]
    if not ours and "deleted" not in proposal.kinds:
        return False
    named = paths_in(proposal.own) or paths_in(proposal.earlier if remit.paths else ())
    foreign = [path for path in named if not any(overlap(path, glob) for glob in ours)]
    if remit.answer.grants and set(foreign).intersection(proposal.thing):
        return True
    return bool(foreign) and foreign == named and not match(remit.files, proposal.about)
