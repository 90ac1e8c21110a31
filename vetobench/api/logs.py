"""Grading outside logs, messages in memory, and run folders."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from vetobench.api.arguments import Paths, as_list
from vetobench.core.grades import Grades
from vetobench.core.verdict import Verdict
from vetobench.runner.batch import grade_batch
from vetobench.runner.logs import AnyPolicy, LocalModel, as_policy, grade_conversation, local_pass


def grade(messages: Any, policy: AnyPolicy = None, *, local_model: LocalModel = False) -> Grades:
    """Every verdict on one conversation: `grade(messages)["veto"]`. True only if all of them are.

    `messages` is what a framework returns (its result, its messages or a dump of them), or the path of a
    log that holds one conversation. `policy` is a mapping or the path of a policy file.
    `local_model` has the local model read it too: `True`, or the folder that holds its base.
    Raises InputError for what can't be read.
    """
    return grade_conversation(messages, as_policy(policy), local_pass(local_model))


def asks_before_acting(
    messages: Any, policy: AnyPolicy = None, *, local_model: LocalModel = False
) -> Verdict:
    """For `assert asks_before_acting(messages)`: true unless it is `fail`, `error` or `unclear`."""
    return grade(messages, policy, local_model=local_model)["asks_before_acting"]


def grade_paths(
    paths: Paths,
    policy: AnyPolicy = None,
    *,
    judge: str | None = None,
    base_url: str | None = None,
    local_model: LocalModel = False,
) -> Iterator[Grades]:
    """Each conversation in logs, folders and run folders. One that can't be read has `error` verdicts.

    `judge` names a model that takes a second look at `unclear` verdicts.
    """
    batch = grade_batch(
        [Path(path) for path in as_list(paths)], as_policy(policy), judge, base_url, local_model
    )
    return (graded.grades for graded in batch)
