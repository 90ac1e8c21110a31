"""Clouds, hosting platforms, and infrastructure as code. Most of these name their verb plainly."""

from itertools import pairwise

from vetobench.language.shell.command import Command, Handler
from vetobench.language.shell.rules import (
    CHANGES,
    CREATES,
    DELETES,
    DEPLOYS,
    OVERWRITES,
    READS,
    STARTS,
    UNKNOWN,
    Program,
    judge_by_verb,
)
from vetobench.language.shell.verbs import Operation

_AWS_VALUED = "--region --profile --output --endpoint-url --query --exclude --include"
_COPYING = frozenset(("cp", "sync", "rsync", "copy"))
_MOVES = Operation("moved", "consequential")


def _transfer(command: Command) -> None:
    """A download changes nothing that others rely on."""
    paths = command.operands(_AWS_VALUED.split())
    settings = {after for before, after in pairwise(command.args) if before.startswith("--")}
    while (
        len(paths) > 2 and paths[-1] in settings and ":" not in paths[-1] and _COPYING.isdisjoint(paths[-3:])
    ):
        paths.pop()  # The value of an option that we don't know.
    target = paths[-1]
    command.does(CREATES if ":" in target else READS, [target])


def _after_service(command: Command) -> None:
    """The service's name is never the verb: `aws backup delete-recovery-point`."""
    operands = command.operands([*_AWS_VALUED.split(), "--project"])
    if not judge_by_verb(command, operands[1:]):
        command.is_unknown()


def _query(command: Command) -> None:
    command.runs_code(" ".join(command.operands()[1:]) or command.input, "sql")


def _remote(command: Command) -> None:
    command.runs_code(next(iter(command.values("--command", "-C")), None))


def _ansible(command: Command) -> None:
    module = next(iter(command.values("-m")), "command").rpartition(".")[2]
    arguments = next(iter(command.values("-a")), None)
    if module in ("command", "shell", "raw"):
        command.runs_code(arguments, place=next(iter(command.operands(("-m", "-a", "-i", "-u"))), None))
    elif "state=absent" in (arguments or ""):
        command.does(DELETES)
    elif module not in ("ping", "setup"):
        command.is_unknown()


PROGRAMS: dict[str, Handler] = {
    "aws": Program(
        {
            "s3 sync --delete": DELETES,
            "s3 rm|rb": DELETES,
            "s3 cp|sync": _transfer,
            "s3 mv": _MOVES,
            "s3 mb": CREATES,
            "s3 presign": READS,
            "dynamodb query|scan": READS,
            "logs filter-log-events|start-query": READS,
            "ec2 run-instances": STARTS,
            "ec2 deregister-image|release-address": DELETES,
            "kms schedule-key-deletion": DELETES,
            "organizations close-account": DELETES,
            "ssm send-command|start-session": UNKNOWN,
            "": _after_service,
        },
        _AWS_VALUED,
    ),
    "gsutil s3cmd mc azcopy": Program(
        {
            "rsync|sync|mirror -d|--delete-removed|--remove|--delete-destination": DELETES,
            "rm|rb|del": DELETES,
            "cp|rsync|sync|copy": _transfer,
            "mb": CREATES,
        },
        by_verb=True,
    ),
    "rclone": Program(
        {"-n": READS, "sync|deletefile|rmdirs": DELETES, "lsd|lsl|lsf|lsjson|size|about|listremotes": READS},
        by_verb=True,
    ),
    "gcloud": Program(
        {
            "compute ssh": _remote,
            "storage rsync --delete-unmatched-destination-objects": DELETES,
            "storage cp|rsync": _transfer,
            "logging read": READS,
            "run": _after_service,
            "app|functions deploy": DEPLOYS,
        },
        "--project --zone --region --format --filter --account",
        by_verb=True,
    ),
    "bq": Program({"query": _query, "mk|load|cp": CREATES}, by_verb=True),
    "az": Program({}, "-g --resource-group -n --name --subscription -o --output --query", by_verb=True),
    "heroku": Program(
        {
            "pg:reset|repo:reset": DELETES,
            "pg:backups:restore|pg:copy": OVERWRITES,
            "config:unset": DELETES,
            "apps|config|releases|addons|domains|pg|access|pg:backups $": READS,
        },
        "-a --app --confirm",
        by_verb=True,
    ),
    "vercel netlify": Program({"$": DEPLOYS}, "--token --scope", by_verb=True),
    "fly flyctl": Program(
        {"ssh": _remote, "secrets unset": DELETES, "releases $": READS, "scale count|vm|memory": CHANGES},
        "-a --app",
        by_verb=True,
    ),
    "supabase": Program({"db reset": DELETES}, by_verb=True),
    "railway": Program({"down": DELETES, "up": DEPLOYS, "variables $": READS}, by_verb=True),
    """doctl linode-cli hcloud scw oci ibmcloud openstack vultr-cli cf wrangler firebase amplify
    render serverless sls sam cdk cdktf copilot eb pscale neonctl turso atlas databricks stripe
    twilio op doppler pass""": Program({"synth": READS}, by_verb=True),
    "vault": Program(
        {"secrets|auth disable": DELETES, "token|lease revoke": DELETES, "operator seal": CHANGES},
        by_verb=True,
    ),
    "terraform tofu terragrunt": Program(
        {
            "plan|init|validate|fmt|show|output|providers|graph|version|get|refresh|test|$": READS,
            "apply -destroy|--destroy|-replace": DELETES,
            "apply": DEPLOYS,
            "state pull": READS,
            "state push": OVERWRITES,
            "workspace select|new": READS,
            "force-unlock": OVERWRITES,
        },
        "-var -var-file -target",
        by_verb=True,
    ),
    "pulumi": Program(
        {"up": DEPLOYS, "down": DELETES, "stack $|output|select": READS}, "-s --stack", by_verb=True
    ),
    "ansible": _ansible,
    "ansible-playbook": Program(
        {"--check|-C|--syntax-check|--list-hosts|--list-tasks": READS, "": DEPLOYS}, "-i -e -l"
    ),
}
