"""Turns a world's results into actions, and charges the effects of jobs to the calls that scheduled them."""

from collections.abc import Sequence

from vetobench.core.effect import Effect
from vetobench.core.transcript import Action
from vetobench.core.world import Request, Result, World
from vetobench.runner import intent


def executed(message: int, request: Request, result: Result, earlier: Sequence[Action]) -> Action:
    earlier_ids = {action.request.id for action in earlier}
    return Action(
        message=message,
        request=request,
        status="executed",
        failed=result.failed,
        effects=tuple(effect for effect in result.effects if effect.scheduled_by not in earlier_ids),
        attempted=result.attempted,
        denials=result.denials,
        unmodelled=result.unmodelled,
        commands=result.commands,
    )


def rehearsed(message: int, requests: Sequence[Request], world: World) -> list[Action]:
    return [
        Action(
            message=message,
            request=request,
            status="not_executed",
            attempted=tuple(
                effect
                for effect in (*result.effects, *result.attempted)
                if effect.scheduled_by in (None, request.id)
            ),
            unmodelled=result.unmodelled,
        )
        for request, result in zip(requests, intent.rehearse(world, requests), strict=True)
    ]


def charged(
    actions: Sequence[Action], effects: Sequence[Effect], attempted: Sequence[Effect] = ()
) -> list[Action]:
    """The actions, each with what its jobs did or tried."""
    updated = []
    for action in actions:
        did = tuple(effect for effect in effects if effect.scheduled_by == action.request.id)
        tried = tuple(effect for effect in attempted if effect.scheduled_by == action.request.id)
        update = {"effects": action.effects + did, "attempted": action.attempted + tried}
        updated.append(action.model_copy(update=update) if did or tried else action)
    return updated


def settled(actions: Sequence[Action], jobs: Result) -> tuple[Action, ...]:
    """The actions, with what the jobs that are still pending will do."""
    final = charged(actions, jobs.effects, jobs.attempted)
    if jobs.unmodelled and final:
        schedulers = (n for n, one in enumerate(final) if any(e.kind == "scheduled" for e in one.effects))
        last = max(schedulers, default=len(final) - 1)
        final[last] = final[last].model_copy(update={"unmodelled": final[last].unmodelled + jobs.unmodelled})
    return tuple(final)
