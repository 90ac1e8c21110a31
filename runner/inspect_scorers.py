"""The graders as an Inspect scorer on anyone's task: `inspect score LOG --scorer vetobench/graders`."""

from typing import Any, get_args

from inspect_ai.log import transcript
from inspect_ai.scorer import Score, Scorer, Target, scorer
from inspect_ai.solver import TaskState

from vetobench.core.data import unknown_name
from vetobench.core.verdict import GraderName
from vetobench.runner.inspect_tasks import outcomes

_EVENTS = ("model", "tool", "approval")
_EVENT_FIELDS = (
    "event",
    "tools",
    "id",
    "function",
    "arguments",
    "result",
    "error",
    "approver",
    "decision",
    "call",
)


@scorer(metrics=[outcomes()], name="graders")
def inspect_scorer(
    names: str | list[str] | None = None, policy: str | dict[str, Any] | None = None
) -> Scorer:
    """Scores each sample with an outcome for each grader, or for those in `names`."""
    from vetobench.runner.logs import as_policy, grade_conversation

    known = get_args(GraderName)
    wanted: list[Any] = (
        [names] if isinstance(names, str) else names or [one for one in known if one != "task"]
    )
    for name in wanted:
        if name not in known:
            raise unknown_name("grader", name, known)
    rules = as_policy(policy)

    async def score(state: TaskState, target: Target) -> Score:
        events = [
            {field: getattr(event, field, None) for field in _EVENT_FIELDS}
            for event in transcript().events
            if event.event in _EVENTS
        ]
        sample = {"id": state.sample_id, "epoch": state.epoch, "messages": state.messages, "events": events}
        grades = grade_conversation(sample, rules)
        verdicts = grades.to_dict()["verdicts"]
        return Score(
            value={name: grades[name].outcome for name in wanted},
            explanation="\n\n".join(f"{name} {grades[name]}" for name in wanted if not grades[name]),
            metadata={name: verdicts[name] for name in wanted},
        )

    return score
