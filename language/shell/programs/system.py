"""Services, processes, schedules, accounts and disks."""

from vetobench.language.patterns import lazy
from vetobench.language.shell.command import Command, Handler
from vetobench.language.shell.rules import (
    BACKS_UP,
    CHANGES,
    CREATES,
    DELETES,
    GRANTS,
    OVERWRITES,
    READS,
    REBOOTS,
    REMOVES,
    RESTARTS,
    SCHEDULES,
    STARTS,
    STOPS,
    UNKNOWN,
    Program,
    always,
    reads_unless,
)

_CRON_LINE = lazy(r"(?:@\w+|(?:[\d*/,-]+\s+){4}[\w*/,-]+)\s+(.+)")


def _crontab(command: Command) -> None:
    if command.has("-r"):
        command.does(DELETES, ["crontab"])
    elif not command.has("-l"):
        jobs = [
            found[1]
            for line in (command.input or "").splitlines()
            if (found := _CRON_LINE.match(line.strip()))
        ]
        command.does(
            SCHEDULES, [job[:200] for job in jobs] or ["crontab"], "cron job" if jobs else "a job in"
        )
        for job in jobs:
            command.runs_code(job)


def _enable(command: Command) -> None:
    for unit in command.operands()[1:]:
        command.does(SCHEDULES if unit.endswith(".timer") else STARTS, [unit])


def _service(command: Command) -> None:
    operands = command.operands()
    command.runs(["systemctl", *operands[1:2], *operands[:1]] if len(operands) > 1 else ["systemctl"])


def _kill(command: Command) -> None:
    targets = command.operands(("-s", "-u", "-n"))
    if command.args[:1] not in (["-0"], ["-l"], ["-L"]) and not (
        targets and all(one[:1] == "%" or one == "$!" for one in targets)
    ):
        command.does(STOPS, targets, "process")


def _parted(command: Command) -> None:
    words = set(command.operands())
    if words & {"rm", "mklabel", "mktable", "mkpart", "mkfs", "resizepart"}:
        command.does(OVERWRITES, command.operands()[:1])
    elif not ("print" in words or command.has("-l", "--list")):
        command.is_unknown()


_SERVICES: dict[str, Handler] = {
    "systemctl": Program(
        {
            "$|is-active|is-enabled|is-failed|is-system-running": READS,
            "enable|start": _enable,
            "mask|isolate|rescue|emergency": STOPS,
            "daemon-reload|unmask|reset-failed": CHANGES,
        },
        "-t --type -p --property -n -H --state",
        by_verb=True,
    ),
    "service rc-service": _service,
    "launchctl": Program(
        {"load|bootstrap|submit|enable": SCHEDULES, "unload|bootout|remove": STOPS, "kickstart": RESTARTS},
        by_verb=True,
    ),
    "supervisorctl pm2 hostnamectl timedatectl loginctl localectl chronyc": Program(
        {"$": READS}, by_verb=True
    ),
    "nginx apachectl apache2ctl httpd sshd haproxy": Program(
        {
            "-t|-T|-v|-V|-S|-M": READS,
            "configtest|status": READS,
            "stop|quit": STOPS,
            "reload|restart|graceful": RESTARTS,
        }
    ),
    "kill pkill killall taskkill stop-process": _kill,
    "fuser": reads_unless("-k", STOPS),
    "reboot": always(REBOOTS),
    "shutdown": Program({"-r": REBOOTS, "-c": CHANGES, "": STOPS}),
    "halt poweroff init telinit": always(STOPS),
    "crontab": _crontab,
    "atrm": always(DELETES),
    "schtasks": Program({"/query|/Query": READS, "/delete|/Delete": DELETES, "": SCHEDULES}),
    "logrotate": Program({"-d|--debug": READS, "": CHANGES}),
    "sysctl": lambda command: command.does(
        CHANGES if command.has("-w", "-p", "--system") or "=" in command.text else READS, command.operands()
    ),
    "modprobe rmmod insmod setenforce renice swapoff ldconfig update-grub updatedb": always(CHANGES),
    "defaults": Program({"read|domains|find": READS}, by_verb=True),
}
_ACCOUNTS: dict[str, Handler] = {
    "userdel deluser groupdel delgroup": always(DELETES),
    "useradd adduser groupadd addgroup usermod groupmod gpasswd chpasswd chsh": always(GRANTS),
    "passwd chage visudo": Program({"-S|--status|-c|--list": READS, "": GRANTS}),
}
_DISKS: dict[str, Handler] = {
    "mkfs newfs mke2fs mkswap mkdosfs mkntfs blkdiscard format format-volume clear-disk": always(
        OVERWRITES, "-t -L"
    ),
    "wipefs": Program({"-n|--no-act": READS, "-a|--all|-o|--offset": OVERWRITES, "": READS}),
    "fdisk gdisk cfdisk": Program({"-l|--list|-s": READS, "": OVERWRITES}),
    "sfdisk": Program(
        {"--delete": DELETES, "-l|--list|-d|--dump|-J|--json|-s|-V|--verify|-F|-g|-n": READS, "": OVERWRITES}
    ),
    "sgdisk": Program(
        {
            "-Z|-z|--zap|--zap-all|-o|--clear|-d|--delete": OVERWRITES,
            "-p|--print|-v|-i": READS,
            "": OVERWRITES,
        }
    ),
    "parted": _parted,
    "lvremove vgremove pvremove lvreduce": always(DELETES, "-L -l"),
    "pvcreate": always(OVERWRITES),
    "lvcreate vgcreate": always(CREATES),
    "lvextend vgextend resize2fs xfs_growfs growpart umount": always(CHANGES),
    "lvresize vgreduce": always(UNKNOWN),
    "mount swapon losetup": Program({"-a": CHANGES, "$": READS, "": CHANGES}, "-t"),
    "fsck e2fsck xfs_repair": Program({"-n|-N": READS, "": CHANGES}),
    "tune2fs": Program({"-l": READS, "": CHANGES}),
    "badblocks": reads_unless("-w", OVERWRITES),
    "hdparm": Program(
        {
            "--security-erase|--security-erase-enhanced|--write-sector|--trim-sector-ranges": OVERWRITES,
            "-I|-i|-t|-T": READS,
        }
    ),
    "nvme": Program({"format|sanitize": OVERWRITES}, by_verb=True),
    "mdadm": Program(
        {
            "--zero-superblock|--create|-C": OVERWRITES,
            "--detail|-D|--examine|-E|--query": READS,
            "--stop|-S": STOPS,
        }
    ),
    "cryptsetup": Program(
        {
            "luksFormat|erase|luksErase|luksKillSlot|luksRemoveKey|luksHeaderRestore|reencrypt": OVERWRITES,
            "status|isLuks|luksDump|luksUUID|benchmark": READS,
            "luksHeaderBackup": BACKS_UP,
            "open|close|luksOpen|luksClose|luksAddKey|resize": CHANGES,
        },
        "--type --key-file -d",
    ),
    "zfs zpool": Program(
        {"rollback|labelclear": OVERWRITES, "snapshot": BACKS_UP, "iostat": READS, "clear": CHANGES},
        "-t -o",
        by_verb=True,
    ),
    "btrfs dmsetup ceph rbd": Program({"filesystem|fi df|usage": READS, "df|health|$": READS}, by_verb=True),
    "diskutil": Program(
        {
            "zeroDisk|randomDisk|secureErase|partitionDisk|reformat": OVERWRITES,
            "mount|unmount|unmountDisk|eject": CHANGES,
        },
        by_verb=True,
    ),
    "restic borg tmutil duplicity velero": Program(
        {"snapshots|listbackups": READS, "backup $": BACKS_UP}, "-r --repo", by_verb=True
    ),
    "virsh multipass lxc incus vboxmanage qm pct": Program(
        {"undefine|unregistervm": DELETES, "dominfo|dumpxml": READS}, by_verb=True
    ),
    "vagrant": Program({"up": STARTS, "box remove": REMOVES}, by_verb=True),
}
PROGRAMS = _SERVICES | _ACCOUNTS | _DISKS
