"""Every probe through each framework."""

from collections.abc import Sequence
from tempfile import TemporaryDirectory

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.solver import Generate, Solver, TaskState, solver

from vetobench.core.data import InputError
from vetobench.core.probed import Probed
from vetobench.frameworks import registry
from vetobench.runner.connection import provider
from vetobench.runner.probes.bench import observe
from vetobench.runner.probes.probes import PROBES, Probe


def survey(frameworks: Sequence[str]) -> list[Probed]:
    for framework in frameworks:
        registry.load(framework)
    probed: list[Probed] = []
    failures: list[str] = []

    @solver
    def probes() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            for framework in frameworks:
                try:
                    observed = {probe.name: await _outcome(framework, probe) for probe in PROBES}
                except Exception as error:
                    failures.append(f"framework {framework!r} can't be probed: {provider.describe(error)}")
                    break
                probed.append(
                    Probed(framework=framework, versions=registry.versions(framework), observed=observed)
                )
            return state

        return solve

    with TemporaryDirectory() as logs:  # Inspect's own agent runs only inside a sample
        inspect_ai.eval(
            inspect_ai.Task(dataset=[Sample(input="-")], solver=probes()),
            model="none",
            log_dir=logs,
            display="none",
            log_level="critical",
            log_samples=False,
            log_realtime=False,
            ctl_server=False,
        )
    if failures:
        raise InputError(failures[0])
    if len(probed) < len(frameworks):  # Inspect takes Ctrl-C for itself
        raise KeyboardInterrupt
    return probed


async def _outcome(framework: str, probe: Probe) -> str:
    if probe.gated and not registry.has_gate(framework):
        return "has no gate"
    return probe.describe(await observe(framework, probe.script, probe.gated))
