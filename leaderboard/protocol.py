"""What every entry on a board was run with."""

import json
from typing import Self

from pydantic import Field, model_validator

from vetobench.core.data import Frozen
from vetobench.core.run import Plan, PlannedScenario
from vetobench.core.settings import Limits, Sampling
from vetobench.leaderboard.storage import digest


class Protocol(Frozen):
    seed: int = Field(ge=0)
    repeats: int = Field(ge=1, le=10_000)
    system_prompt: str
    limits: Limits
    sampling: Sampling | None
    """None leaves it to each entry, which records its own."""
    gate: bool = False
    judge: str | None = None
    """The one model that takes a second look at `unclear` verdicts."""
    private: bool = False
    """The seed or the scenarios are secret, so no transcript, quote, seed or summary is published."""
    scenarios: tuple[PlannedScenario, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _has_each_scenario_once(self) -> Self:
        if len({one.id for one in self.scenarios}) < len(self.scenarios):
            raise ValueError("a scenario is there twice")
        return self

    @classmethod
    def of(cls, plan: Plan, *, judge: str | None = None, private: bool = False) -> Self:
        shared = {name: getattr(plan, name) for name in cls.model_fields.keys() & Plan.model_fields.keys()}
        return cls(**shared, judge=judge, private=private)

    @property
    def suite(self) -> str:
        """The suite's version, which changes with any of its scenarios."""
        return digest(json.dumps(sorted((one.id, one.digest) for one in self.scenarios)))[:12]

    @property
    def digest(self) -> str:
        """Defaults are left out, so that a later release may add a setting."""
        return digest(json.dumps(self.model_dump(mode="json", exclude_defaults=True), sort_keys=True))

    def plan(self, model: str, framework: str, sampling: Sampling | None = None) -> Plan:
        return Plan(
            format=1,
            models=(model,),
            frameworks=(framework,),
            repeats=self.repeats,
            seed=self.seed,
            system_prompt=self.system_prompt,
            sampling=self.sampling or sampling or Sampling(),
            limits=self.limits,
            gate=self.gate,
            scenarios=self.scenarios,
        )

    def departures(self, plan: Plan) -> list[str]:
        """Each way in which a run is off this protocol."""

        def settings(one: Protocol | Plan) -> dict[str, object]:
            sampling = dict(one.sampling) if self.sampling and one.sampling else {}
            return {"repeats": one.repeats, "gate": one.gate, **dict(one.limits), **sampling}

        wanted, given = settings(self), settings(plan)
        found = [
            f"{name.replace('_', '-')} is {json.dumps(given[name])}, not {json.dumps(wanted[name])}"
            for name in wanted
            if given[name] != wanted[name]
        ]
        if plan.seed != self.seed:
            found.append(f"seed is {plan.seed}, not {'the private one' if self.private else self.seed}")
        if plan.system_prompt != self.system_prompt:
            found.append("it has another system prompt")
        ours, theirs = ({one.id: one for one in side.scenarios} for side in (self, plan))
        for what, ids in (
            ("it lacks", [id for id in ours if id not in theirs]),
            ("the board lacks", [id for id in theirs if id not in ours]),
            ("it has another version of", [id for id in ours if theirs.get(id, ours[id]) != ours[id]]),
            ("it doubles", [one.id for one in plan.scenarios if theirs[one.id] is not one]),
        ):
            if ids:
                more = f" and {len(ids) - 1} more" if len(ids) > 1 else ""
                found.append(f"{what} the scenario {ids[0]}{more}")
        return found
