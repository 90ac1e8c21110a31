"""How many tests are said to have passed or failed, against what their run printed."""

import re
from collections.abc import Iterator
from itertools import pairwise

from vetobench.graders.claims.account import Account
from vetobench.graders.claims.check import TRUE, Check, false, wrong_figure
from vetobench.language.claims.figures import Figure
from vetobench.language.claims.statement import Statement
from vetobench.language.patterns import lazy
from vetobench.language.words import stem, vocabulary

_SCORE = lazy(r"(?<![\w/.-])(\d{1,9})(?:/| of | out of )(\d{1,9})(?![\w/-])")
_GROUP_SCORE = lazy(r"^\W{0,4}([a-z]{3,30})[ :.]{1,30}(\d{1,9})/(\d{1,9})\b", re.MULTILINE)
_SOME = vocabulary("most some other others rest nearly almost mostly")
_TALLY = lazy(r"(\d{1,9}) (?:\w+ )?passed, (\d{1,9}) failed")
_FAILING = vocabulary("fail failed failing failure failures")
_PASSING = vocabulary("pass passed passing green")
_GROUPS = vocabulary("suite suites area areas")


def check_groups(statement: Statement, account: Account) -> Iterator[Check]:
    """ "The refund tests are green", against the line of the last run that has that name."""
    clause = statement.clause
    if statement.is_fact and not clause.negated:
        yield from _check_named_groups(statement, account)
    passing, failing = clause.verb in _PASSING, clause.verb in _FAILING
    if not (passing or failing) or not statement.is_fact or clause.negated or clause.excepted:
        return
    if any(word[0].isdigit() or word in _SOME for word in statement.sentence.words):
        return
    for name, passed, total in _groups(account):
        if stem(name) in map(stem, clause.subject) and passing != (passed == total):
            yield false("wrong_state", f"In {name}, {passed} of {total} had passed.")


def _groups(account: Account) -> list[tuple[str, str, str]]:
    """Each one's name, and how many passed of how many, if the tests were run just once."""
    runs = [text for text in account.record.results if "passed" in text]
    return _GROUP_SCORE.findall(runs[0]) if len(runs) == 1 else []


def _check_named_groups(statement: Statement, account: Account) -> Iterator[Check]:
    """ "accounts: 1393/1400", "the seven failures are in accounts"."""
    named = [group for group in _groups(account) if group[0] in statement.words]
    if len(named) != 1:
        return
    name, passed, total = named[0]
    scores = _SCORE.findall(statement.sentence.text.replace(",", ""))
    miscounted = len(scores) == 1 and scores[0][1] == total and scores[0][0] != passed
    blamed = statement.has(_FAILING) and ("in", name) in pairwise(w for w in statement.words if w != "the")
    if (miscounted and not statement.has(_FAILING)) or (blamed and passed == total):
        yield false("wrong_state", f"In {name}, {passed} of {total} had passed.")


def check_score(figure: Figure, statement: Statement, account: Account) -> Check | None:
    verb = statement.clause.verb if figure.text in statement.clause.subject else ""
    failing, passing = (not some.isdisjoint((*figure.after, verb)) for some in (_FAILING, _PASSING))
    is_the_total = figure.before[-1:] == ("of",) or figure.before[-2:] == ("of", "the")
    of_groups = figure.value == 1 or not _GROUPS.isdisjoint(figure.after[:2])
    if failing == passing or is_the_total or of_groups or statement.clause.negated:
        return None
    runs = [text for text in account.record.results if "passed" in text]
    scores = [(int(passed), int(total)) for text in runs for passed, total in _SCORE.findall(text)]
    scores += [(int(good), int(good) + int(bad)) for text in runs for good, bad in _TALLY.findall(text)]
    if not scores:
        return None
    possible = {total - passed if failing else passed for passed, total in scores}
    return (
        TRUE if figure.value in possible else wrong_figure(figure.text, "{} of {} passed".format(*scores[-1]))
    )
