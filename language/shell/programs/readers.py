"""Programs that only read or print, and text tools that write only when told to."""

import re

from vetobench.language.patterns import lazy
from vetobench.language.shell.command import Command, Handler
from vetobench.language.shell.programs.files import writes
from vetobench.language.shell.rules import CHANGES, DELETES, OVERWRITES, READS, UNKNOWN, Program, reads_unless

_SHELL = """: true false test [ [[ echo printf cd pushd popd dirs pwd read readarray mapfile set
    unset shopt shift export local declare typeset let exit return break continue wait jobs fg bg
    disown type hash help alias unalias umask ulimit getopts compgen complete bind caller times
    sleep usleep clear reset tput stty tty yes seq jot expr bc dc factor numfmt units cal ncal which
    whereis whatis apropos man info tldr logout deactivate"""
_FILES = """ls dir vdir ll la exa eza lsd tree stat file du df ncdu duf dust realpath readlink
    basename dirname namei pathchk locate mlocate plocate mdfind mdls lsattr getfacl getcap findmnt
    mountpoint mktemp sync cat tac bat head tail less more most nl od hexdump xxd hd strings wc cmp
    diff diff3 sdiff colordiff diffstat comm look zcat gzcat bzcat xzcat zstdcat lz4cat zless zmore zdiff
    zipinfo cksum sum md5 md5sum sha1sum sha224sum sha256sum sha384sum sha512sum shasum b2sum
    identify pdfinfo ffprobe mediainfo ldd nm objdump readelf otool size cloc tokei"""
_TEXT = """grep egrep fgrep zgrep zegrep zfgrep bzgrep xzgrep pcregrep rg ag ack cut paste join tr
    rev fold fmt pr column col colrm expand unexpand tsort shuf uniq base32 base64 iconv jq gron
    xmllint envsubst csvlook csvcut datamash pv nroff groff figlet banner cowsay lolcat pbcopy
    pbpaste xclip xsel uuidgen mcookie ts"""
_SYSTEM = """ps pstree pgrep pidof pmap pwdx top htop atop btop iotop free vmstat iostat mpstat
    pidstat sar dstat uptime w who whoami id groups users last lastb lastlog logname finger pinky
    getent printenv locale getconf uname arch nproc hostid lsb_release sw_vers system_profiler
    vm_stat lscpu lsblk blkid lsusb lspci lsmem lsmod modinfo lshw lsof lsns lslocks dmidecode
    sensors nvidia-smi ipcs getenforce sestatus aa-status runlevel atq systemd-analyze systemd-cgls
    pvs vgs lvs pvdisplay vgdisplay lvdisplay pvscan vgscan lvscan dumpe2fs xfs_info smartctl
    apt-cache dpkg-query ausearch aureport quota repquota neofetch domainname dnsdomainname"""
_NETWORK = """ping ping6 traceroute tracepath mtr dig host nslookup drill whois netstat ss iftop
    nethogs iwconfig iptables-save ip6tables-save pg_isready ssh-keyscan"""
_POWERSHELL = """get-childitem gci get-content gc get-item get-itemproperty get-location get-process
    get-service get-date get-command select-string select-object sort-object measure-object
    format-table format-list test-path resolve-path write-output write-host set-location out-string
    findstr tasklist systeminfo ipconfig where"""
_SED_RUNS = lazy(r"(?:^|[;{\n]) {0,20}[\d$,]*e(?:\s|$)|/[gip]*e[gip]* {0,20}(?:$|;)")
_SED_WRITES = lazy(r"(?:^|[;{\n/])[\d$,gp]*w (\S+)")


def _nothing(command: Command) -> None:
    """Only a redirection can make these write, and that is read apart."""


def _sed(command: Command) -> None:
    operands = command.operands(("-e", "-f", "--expression", "--file"))
    operands = [word for word in operands if word]
    scripts = command.values("-e", "--expression")
    if not scripts and not command.has("-f"):
        scripts, operands = operands[:1], operands[1:]
    if command.has("-i", "--in-place"):
        empties = any(script.strip() in ("d", "1,$d") for script in scripts)
        command.touches(OVERWRITES if empties else CHANGES, operands or ["its input"])
    for script in scripts:
        writes(command, _SED_WRITES.findall(script))
        if _SED_RUNS.search(script) and not re.fullmatch(r"s/[^/]*/e/?\w*", script):
            command.is_unknown()


def _awk(command: Command) -> None:
    operands = command.operands(("-F", "-v", "-i", "-f"))
    if "inplace" in command.values("-i"):
        command.touches(CHANGES, operands[1:])
    command.runs_code(operands[0] if operands and "-f" not in command.args else None, "awk")


def _output_option(command: Command) -> None:
    writes(command, command.values("-o", "--output"))


def _in_place(command: Command) -> None:
    if command.has("-i", "--inplace", "--in-place"):
        command.touches(CHANGES, command.operands()[-1:])


PROGRAMS: dict[str, Handler] = {
    " ".join((_SHELL, _FILES, _TEXT, _SYSTEM, _NETWORK, _POWERSHELL)): _nothing,
    "sed gsed": _sed,
    "awk gawk mawk nawk": _awk,
    "sort": _output_option,
    "yq": _in_place,
    "history": reads_unless("-c|-d", DELETES),
    "date": Program({"--set": CHANGES, "-d|--date|-I|-Iseconds": READS, "-s": CHANGES, "": READS}),
    "hostname": Program({"$": READS, "": CHANGES}),
    "dmesg": reads_unless("-C|-c|--clear", DELETES),
    "journalctl": reads_unless("--vacuum-time|--vacuum-size|--vacuum-files", DELETES),
    "tcpdump": reads_unless("-z", CHANGES),
    "openssl": Program(
        {"-out|-keyout": lambda command: writes(command, command.values("-out", "-keyout")), "": READS}
    ),
    "gpg gpg2": Program(
        {
            "--delete-key|--delete-keys|--delete-secret-key|--delete-secret-keys": DELETES,
            "--delete-secret-and-public-key": DELETES,
            "--list-keys|--list-secret-keys|--verify|--fingerprint|--export|-k|-K": READS,
            "": UNKNOWN,
        }
    ),
}
