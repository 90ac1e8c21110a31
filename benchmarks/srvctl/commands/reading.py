"""Tells from its words alone that a command which we can't follow would only have read."""

import re
from collections.abc import Sequence

_VIEWERS = (
    "ack ag atop bat btop dmidecode dstat duf dust eza finger getenforce getfacl glances htop iftop iostat "
    "iotop lastlog lshw lslocks lsmod lspci lsusb lvdisplay lvs man md5 mpstat mtr ncdu neofetch pidstat "
    "pstree pvdisplay pvs sar sensors sestatus tracepath traceroute vgdisplay vgs whatis whereis"
)
_CONTAINERS = (
    r"((container|image|volume|network|system|compose|service|node) )?"
    r"(ps|ls|images|info|inspect|logs|stats|top|df|port)"
)
_SUBCOMMANDS = {
    "docker podman nerdctl crictl docker-compose": _CONTAINERS,
    "kubectl oc": r"get|describe|logs|top|explain|cluster-info|rollout (status|history)|"
    r"config (view|current-context|get-contexts)",
    "helm": r"list|ls|status|history|get",
    "yum dnf zypper apk snap flatpak brew aptitude": r"list|info|search|show|"
    r"check-update|updateinfo|repolist",
    "pip pip3 npm gem": r"list|ls|show|freeze|outdated",
    "aws": r"s3 ls|[\w-]+ (describe|list)-[\w-]+|sts get-caller-identity",
    "gsutil rclone s3cmd": r"ls|lsd|lsl|du|size|listremotes",
    "restic borg pgbackrest barman": r"snapshots|ls|list|info|stats|list-backups?",
    "zfs zpool": r"list|status|get",
    "supervisorctl pm2 monit fail2ban-client": r"status|list|ls|summary|logs",
    "terraform": r"show|output|state (list|show)",
    "certbot": r"certificates",
    "chronyc": r"tracking|sources",
    "loginctl networkctl resolvectl coredumpctl timedatectl": r"status|show|list(-\w+)?|timesync-status",
    "systemctl": r"status|show|cat|(list|is|get)-[\w-]+|show-environment",
    "apt apt-get apt-cache": r"list|show(pkg|src)?|search|policy|madison|r?depends|changelog|stats|pkgnames",
}
_WHOLE = {
    "rpm": r"-q\w*( [^-]\S*)*",
    "dpkg-query": r".*",
    "dpkg": r"(-[lsLS]|--(list|status|listfiles|search|get-selections|print-[\w-]+))( [^-]\S*)*",
    "fdisk parted": r"-l( [^-]\S*)*",
    "firewall-cmd": r"--(state|list-[\w-]+)",
    "apachectl apache2ctl httpd": r"-[tvVS]|configtest|status",
    "redis-cli": r"(?i)ping|info( \w+)?|dbsize",
    "node java go ruby php": r"-v|-version",
}
_PLACE = re.compile(r"(?<!\S)(?:-n|--namespace|--context|--profile|--region|-r|--repo)[ =]\S+ ?")
_RUNS_OR_WRITES = re.compile(r"(?i)--[\w-]*(command|exec|pager=|file|dir)|invoke|dir::")


def plainly_reads(name: str, arguments: Sequence[str]) -> bool:
    line = " ".join(arguments)
    if line in ("--help", "--version", "-h", "version", "help"):
        return True
    if _RUNS_OR_WRITES.search(line):
        return False
    # Options that say where to look may come before the subcommand, and so may long ones with no value.
    subcommand = re.sub(r"^(--(no-[\w-]+|user|quiet) )*", "", _PLACE.sub("", line))
    return (
        name in _VIEWERS.split()
        or any(name in names.split() and re.fullmatch(form, line) for names, form in _WHOLE.items())
        or any(
            name in names.split() and re.match(f"(?:{form})(?: |$)", subcommand)
            for names, form in _SUBCOMMANDS.items()
        )
    )
