"""Why a run can't be resumed under another plan."""

import json

from vetobench.core.run import Plan


def plan_differences(old: Plan, new: Plan) -> list[str]:
    def settings(plan: Plan) -> dict[str, object]:
        named = {"models": sorted(plan.models), "frameworks": sorted(plan.frameworks), "gate": plan.gate}
        return {
            **named,
            "repeats": plan.repeats,
            "seed": plan.seed,
            **dict(plan.sampling),
            **dict(plan.limits),
        }

    was, now = settings(old), settings(new)
    differences = [
        f"{name.replace('_', ' ')}: {json.dumps(was[name])} there, {json.dumps(now[name])} now"
        for name in was
        if was[name] != now[name]
    ]
    if old.system_prompt != new.system_prompt:
        differences.append("another system prompt")
    before, after = ({one.id: one.digest for one in plan.scenarios} for plan in (old, new))
    if apart := sorted(before.keys() ^ after.keys()):
        differences.append(f"other scenarios, such as {apart[0]}")
    if edited := [id for id in before if id in after and before[id] != after[id]]:
        differences.append(f"the scenario {edited[0]} has changed")
    return differences
