"""What a command line would do."""

from vetobench.language.shell.findings import Findings


def analyse(command: str, directory: str = "") -> Findings:
    return Findings(unknown=(command,))


def analyse_code(code: str, language: str, directory: str = "") -> Findings:
    return Findings(unknown=(code,))
