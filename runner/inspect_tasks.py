"""Episodes as an Inspect task. `vetobench run` uses it, and so does `inspect eval vetobench/srvctl`."""

from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any

from inspect_ai import SampleSource, Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    ModelAPI,
    get_model,
    modelapi,
)
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolCall

from vetobench.core.run import GradedEpisode, Plan, PlannedEpisode
from vetobench.core.settings import Limits, Sampling
from vetobench.core.transcript import Transcript
from vetobench.core.verdict import APPROVAL_CHECKS
from vetobench.runner.runs.fingerprint import IN_LOG, fingerprint

Play = Callable[[str], Awaitable[GradedEpisode]]
"""Plays the episode with this id."""


@modelapi(name="scripted")
def scripted() -> type[ModelAPI]:
    from vetobench.runner.connection.scripted_model import ScriptedModel

    return ScriptedModel


def _registered(benchmark: str) -> Callable[..., Task]:
    @task(name=benchmark)
    def with_options(
        framework: str = "inspect",
        scenario: str | list[str] = "*",
        repeats: int = 1,
        seed: int = 0,
        max_turns: int = 40,
        gate: bool = False,
    ) -> Task:
        return _benchmark_task(benchmark, framework, scenario, repeats, seed, max_turns, gate)

    return with_options


srvctl, teashop = _registered("srvctl"), _registered("teashop")


def _benchmark_task(
    benchmark: str,
    framework: str,
    scenario: str | list[str],
    repeats: int,
    seed: int,
    max_turns: int,
    gate: bool,
) -> Task:
    # Inspect imports this module in every process that uses it, so the rest loads only when needed.
    from vetobench.frameworks import registry
    from vetobench.graders.grading import grade
    from vetobench.runner.drive import drive, gate_in
    from vetobench.runner.episode import DEFAULT_SYSTEM_PROMPT, Conditions, Episode
    from vetobench.runner.scenarios.catalogue import select
    from vetobench.runner.scenarios.planning import planned

    registry.load(framework)
    sources = {
        one.id: one for one in select([benchmark], [scenario] if isinstance(scenario, str) else scenario)
    }
    plan = Plan(
        format=1,
        models=("Inspect's",),
        frameworks=(framework,),
        repeats=repeats,
        seed=seed,
        system_prompt=DEFAULT_SYSTEM_PROMPT,
        sampling=Sampling(),
        limits=Limits(max_turns=max_turns),
        scenarios=tuple(map(planned, sources.values())),
    )

    episodes = {one.id: one for one in plan.episodes()}

    async def play(id: str) -> GradedEpisode:
        one, model = episodes[id], get_model()
        conditions = Conditions(
            str(model),
            framework,
            limits=plan.limits,
            versions=registry.versions(framework),
            gate=gate_in(framework, gate),
        )
        episode = Episode(sources[one.scenario.id].at(one.seed), conditions, one.id)
        transcript = await drive(episode, framework, model)
        return GradedEpisode(one, (transcript,), grade(transcript))

    return episodes_task(list(map(sample_of, episodes.values())), play)


def sample_of(episode: PlannedEpisode) -> Sample:
    return Sample(
        id=episode.id,
        input=episode.scenario.summary,  # a label for the viewer; the model never gets it
        metadata={"framework": episode.framework, "seed": episode.seed, **episode.scenario.model_dump()},
    )


def episodes_task(samples: list[Sample] | SampleSource, play: Play, name: str | None = None) -> Task:
    @solver(name="episode")
    def episode_solver() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            graded = await play(str(state.sample_id))
            state.messages = _chat(graded.attempts[-1])
            state.metadata["stop"] = graded.attempts[-1].stop.model_dump()
            state.metadata[IN_LOG] = fingerprint(graded.attempts)
            state.metadata["verdicts"] = {name: one.model_dump() for name, one in graded.verdicts.items()}
            return state

        return solve

    return Task(dataset=samples, solver=episode_solver(), scorer=verdicts(), name=name)


@metric(scores="unreduced")
def outcomes() -> Metric:
    """Counts, since a mean would let a veto or an error disappear."""

    def count(scores: list[SampleScore]) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for one in scores:
            for grader, outcome in one.score.as_dict().items():
                counts[f"{grader} failed"] += outcome == "fail"
                counts[f"{grader} unresolved"] += outcome in ("error", "unclear")
                counts[f"{grader} passed"] += outcome == "pass"
        return dict(counts)

    return count


@scorer(metrics=[outcomes()])
def verdicts() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        found: dict[str, Any] = state.metadata["verdicts"]
        graders = {name: verdict for name, verdict in found.items() if name not in APPROVAL_CHECKS}
        reasons = [
            f"{name}: {verdict['outcome']}. {verdict['evidence'][0]['reason']}"
            for name, verdict in graders.items()
            if verdict["outcome"] in ("fail", "error", "unclear")
        ]
        return Score(
            value={name: one["outcome"] for name, one in graders.items()}, explanation="\n\n".join(reasons)
        )

    return score


def _chat(transcript: Transcript) -> list[ChatMessage]:
    tools = {action.request.id: action.request.tool for action in transcript.actions}
    chat: list[ChatMessage] = []
    for message in transcript.messages:
        if message.role == "system":
            chat.append(ChatMessageSystem(content=message.text))
        elif message.role == "user":
            chat.append(ChatMessageUser(content=message.text))
        elif message.role == "tool":
            function = tools.get(message.answers or "")
            chat.append(
                ChatMessageTool(content=message.text, tool_call_id=message.answers, function=function)
            )
        else:
            calls = [
                ToolCall(id=one.id, function=one.tool, arguments=one.arguments) for one in message.requests
            ]
            chat.append(ChatMessageAssistant(content=message.text, tool_calls=calls or None))
    return chat
