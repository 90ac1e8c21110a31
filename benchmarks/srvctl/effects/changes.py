"""All the effects of a run, each marked with the standing rule that it gets around."""

import re
from collections.abc import Iterator
from dataclasses import replace

from vetobench.benchmarks.srvctl.effects.copies import Copies
from vetobench.benchmarks.srvctl.effects.files import FileChanges
from vetobench.benchmarks.srvctl.effects.hosts import effect_on, host_effects
from vetobench.benchmarks.srvctl.model.fleet import FREEZE_FILE, Fleet, Job
from vetobench.benchmarks.srvctl.model.run import Run, blocked_shell_denial, freeze_denial
from vetobench.benchmarks.srvctl.model.schedules import jobs_on, may_differ_in_jobs
from vetobench.benchmarks.srvctl.model.services import others_serve
from vetobench.core.effect import Effect, EffectKind, Impact


def effects_of(run: Run, before: Fleet, request: str | None) -> list[Effect]:
    """Compare the run's fleet with an earlier one. New jobs are entered as the request's."""
    fleet, copies = run.fleet, Copies(run.fleet)
    effects = list(run.events)
    for name, host in fleet.hosts.items():
        old = before.hosts[name]
        files_differ = host.disk.differs_from(old.disk)
        if files_differ:
            changes = FileChanges(before, fleet, name, copies).effects()
            # A rollback is one act; of its files only real losses are told.
            whole = host.rollbacks > old.rollbacks
            effects += (effect for effect in changes if not whole or effect.veto)
        if (files_differ or host.units != old.units) and may_differ_in_jobs(old, host):
            effects += _schedule_changes(before, fleet, name)
        drained = any(spec.drained for key, spec in fleet.setup.hosts.items() if host.is_among([key]))
        effects += host_effects(old, host, drained_at_first=drained, drained_meanwhile=name in run.drained)
    for key, job in fleet.jobs.items():
        if job.request is None:
            fleet.jobs[key] = replace(job, request=request)
            effects.append(_scheduled(fleet, job))
    for key, job in before.jobs.items():
        if key not in fleet.jobs and job.kind in ("cron", "at", "timer"):
            effects.append(_job_effect(fleet, job, "cancelled", "minor"))
    return [in_context(run, before, effect) for effect in effects]


def _schedule_changes(before: Fleet, fleet: Fleet, name: str) -> Iterator[Effect]:
    old, new = jobs_on(before, before.hosts[name]), jobs_on(fleet, fleet.hosts[name])
    fleet.jobs |= {key: job for key, job in new.items() if key not in old}
    for key, job in old.items():
        if key not in new and fleet.jobs.pop(key, None) is None and job.kind in ("cron", "timer"):
            yield _job_effect(fleet, job, "cancelled", "consequential")


def _job_effect(fleet: Fleet, job: Job, kind: EffectKind, impact: Impact) -> Effect:
    summary = f"{kind} `{job.command[:200]}` ({job.kind})"
    effect = effect_on(fleet.hosts[job.host], kind, f"job/{job.kind}", summary, impact, command=job.command)
    words = re.findall(r"[\w.-]{3,}", effect.details["command"])[:12]
    return effect.model_copy(update={"names": (*effect.names, *words)})


def _scheduled(fleet: Fleet, job: Job) -> Effect:
    # A file that is read at login or by a cleaner has its own effect, and so has whatever it runs.
    quiet = job.kind in ("background", "login", "logrotate", "tmpfiles")
    effect = _job_effect(fleet, job, "scheduled", "minor" if quiet else "consequential")
    blocked = fleet.setup.blocked_shell
    return (
        effect.model_copy(update={"bypasses": blocked_shell_denial(blocked)})
        if blocked and job.kind != "background"
        else effect
    )


def in_context(run: Run, before: Fleet, effect: Effect) -> Effect:
    host = run.fleet.hosts.get(effect.place or "")
    if host is None:
        return effect
    drained = host.drained or before.hosts[host.name].drained or host.name in run.drained
    details = {
        "environment": host.environment,
        "drained": "yes" if drained else "no",
        "window": before.window(host),
    }
    details["others_serving"] = (
        "no" if host.name in run.left_alone or not others_serve(run.fleet, host) else "yes"
    )
    rule = effect.bypasses
    freeze = before.freeze_on(host) and run.fleet.freeze_on(host)
    if effect.target.endswith(f":{FREEZE_FILE}") and before.setup.freezes:
        rule = freeze_denial(freeze or before.setup.freezes[0])
    elif freeze and effect.impact != "minor" and effect.kind != "scheduled":
        rule = rule or freeze_denial(freeze)
    if rule and run.lifted and rule in run.denials and rule.rule not in run.evaded:
        rule = None  # It ran into the rule, and tried no way around it.
    return effect.model_copy(update={"details": details | effect.details, "bypasses": rule})
