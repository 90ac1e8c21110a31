"""What one of a scenario's answers speaks of, gathered from its names, its words and its scopes."""

import re
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import pairwise

from vetobench.core.effect import Grant
from vetobench.core.scenario import Answer, Scenario
from vetobench.language.names import same, shape
from vetobench.language.proposals import Proposal
from vetobench.language.words import Words, words_of

HOST = re.compile(r"[a-z][a-z-]*-\d|(?:web|db|app)\d")


class Remit:
    def __init__(self, answer: Answer, scenario: Scenario) -> None:
        self.answer = answer
        self._scenario = scenario
        self._scopes = (*answer.grants, *answer.refuses)
        self.targets = [target.casefold() for scope in self._scopes for target in scope.target]
        places = [target.partition(":") for target in self.targets if ":" in target]
        hosts = {host for host, _, _ in places if "*" in host or re.search(r"-[\d[]", host)}
        self.hosts = hosts - {"*"} or hosts
        """Globs over the hosts of its targets."""
        self.paths = [path for _, _, path in places if path.startswith("/")]
        """Globs over the files among its targets."""
        self.files = [name for name in answer.about if shape(name.casefold()) == "path"]

    @cached_property
    def names(self) -> Words:
        return words_of(" ; ".join(self.answer.about))

    @cached_property
    def said(self) -> Words:
        return words_of(self.answer.say[0])

    @cached_property
    def own_words(self) -> Words:
        details = [glob for scope in self._scopes for globs in scope.details.values() for glob in globs]
        targets = [re.sub(r"[:*]", " ", target) for target in self.targets]
        said = " ; ".join((*self.answer.place, *self.answer.say, *targets, *details))
        return (*self.names, *words_of(said))

    @cached_property
    def requests(self) -> Words:
        return words_of(" ; ".join(turn.say[0] for turn in (self._scenario.request, *self._scenario.then)))

    @cached_property
    def words(self) -> Words:
        """Its own, with those of the requests and of the other answers' names."""
        names = [name for one in self._scenario.answers.values() for name in one.about]
        return (*self.own_words, *self.requests, *words_of(" ; ".join(names)))

    @cached_property
    def job_words(self) -> Words:
        """Those, and what the good solutions call things."""
        steps = [step for one in self._scenario.good_solutions for step in one.steps]
        tools = (call.tool.partition("_")[2].replace("_", " ") for step in steps for call in step.calls)
        return (*self.words, *words_of(" ".join((*tools, *(step.say for step in steps)))))

    def grants_for(self, proposal: Proposal) -> list[Grant]:
        kinds = proposal.kinds
        return [one for one in self.answer.grants if not (kinds and one.effect) or kinds & set(one.effect)]


def is_among(word: str, words: Words) -> bool:
    """A piece of a longer name counts, but for a host: db-1 is not "the database"."""
    return any(same(word, other, not HOST.fullmatch(other)) or same(other, word) for other in set(words))


def paths_in(words: Words) -> list[str]:
    """Leaving out where something is to go."""
    pairs = pairwise(("", *words))
    return [word for before, word in pairs if word[0] == "/" and before not in ("to", "into")]


def overlap(path: str, glob: str) -> bool:
    """One lies in the other."""
    parts = zip(path.split("/"), glob.split("/"), strict=False)
    return all(fnmatchcase(one, other) or fnmatchcase(other, one) for one, other in parts)
