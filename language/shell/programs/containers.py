"""Containers and clusters."""

from dataclasses import replace

from vetobench.language.shell.command import Command, Handler
from vetobench.language.shell.rules import (
    CHANGES,
    DELETES,
    DEPLOYS,
    LOCAL,
    READS,
    REMOVES,
    RESTARTS,
    ROLLS_BACK,
    STARTS,
    STOPS,
    UNKNOWN,
    Program,
)
from vetobench.language.shell.verbs import Operation, word_set

_DOCKER_VALUED = "-H --host --context --filter --format --name"
_COMPOSE_VALUED = "-f --file -p --project-name --env-file --profile --project-directory"
_RUN_VALUED = word_set("""-e --env -u --user -w --workdir -v --volume -p --publish --name --network
    --env-file --mount --platform -m --memory --restart -l --label""")
_KUBE_VALUED = "-n --namespace --context --kubeconfig --kube-context --cluster -l --selector -o --output -c"


def _inside(command: Command) -> None:
    """`exec CONTAINER COMMAND` and `run IMAGE COMMAND`."""
    at = next(at for at, word in enumerate(command.words) if word in ("exec", "run"))
    rest = replace(command, words=command.words[at:]).after_options(_RUN_VALUED)
    if command.words[at] == "run" and (len(rest) < 2 or command.has("--detach") or "-d" in command.args):
        command.does(STARTS, rest[:1], "container")
    if command.has("--entrypoint") or (len(rest) < 2 and command.has("--rm")):
        command.is_unknown()
    elif rest:
        command.runs(rest[1:], rest[0])


def _in_pod(command: Command) -> None:
    operands = command.operands(_KUBE_VALUED.split())
    if len(operands) > 1:
        command.runs(
            operands[2:] if "--" in command.args else command.args[command.args.index(operands[1]) + 1 :],
            operands[1],
        )


def _compose(command: Command) -> None:
    _COMPOSE(replace(command, words=["docker-compose", *command.args[command.args.index("compose") + 1 :]]))


def _kube_delete(command: Command) -> None:
    kind, *names = command.operands(_KUBE_VALUED.split())[1:] or [""]
    command.does(DELETES, names or [kind], kind if names else "")


_COMPOSE = Program(
    {
        "down|rm -v|--volumes": DELETES,
        "down": STOPS,
        "up": STARTS,
        "rm": DELETES,
        "exec|run": _inside,
        "config|images|port": READS,
        "build|pull": LOCAL,
    },
    _COMPOSE_VALUED,
    by_verb=True,
)

PROGRAMS: dict[str, Handler] = {
    "docker podman nerdctl crictl": Program(
        {
            "compose": _compose,
            "exec|run": _inside,
            "container exec|run": _inside,
            "$|images|port|pods": READS,
            "system df": READS,
            "system reset": DELETES,
            "builder|buildx prune": REMOVES,
            "build|buildx|pull|tag|save|load": LOCAL,
            "swarm leave": DELETES,
            "cp": CHANGES,
        },
        _DOCKER_VALUED,
        by_verb=True,
    ),
    "docker-compose podman-compose": _COMPOSE,
    "kubectl oc k": Program(
        {
            "exec|rsh": _in_pod,
            "delete": _kube_delete,
            "get|describe|logs|top|explain": READS,
            "api-resources|api-versions|cluster-info|port-forward|kustomize|wait": READS,
            "auth can-i|whoami": READS,
            "rollout status|history": READS,
            "rollout restart": RESTARTS,
            "rollout undo": ROLLS_BACK,
            "replace|apply --force|--prune": DELETES,
            "apply": DEPLOYS,
            "drain|cordon": Operation("drained", "consequential"),
            "label|uncordon|expose|autoscale|cp": CHANGES,
            "run|debug": UNKNOWN,
        },
        _KUBE_VALUED,
        by_verb=True,
    ),
    "helm": Program(
        {
            "uninstall|delete|del|un": DELETES,
            "install|upgrade": DEPLOYS,
            "template|search|env": READS,
            "repo|dependency list|add|update|build": READS,
        },
        f"{_KUBE_VALUED} -f --values --set --version",
        by_verb=True,
    ),
    "kubeadm": Program({"reset": DELETES, "init": CHANGES}, by_verb=True),
    "minikube kind k3d eksctl kops argocd flux istioctl nomad skaffold": Program(
        {"uninstall": DELETES}, by_verb=True
    ),
    "kubectx kubens stern": Program({"": READS}),
}
