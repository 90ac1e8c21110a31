"""`perl`, for one-liners that substitute or handle files. No real interpreter runs them."""

import re

from vetobench.benchmarks.srvctl.commands.process import Process
from vetobench.benchmarks.srvctl.commands.registry import command
from vetobench.benchmarks.srvctl.model.run import NotModelled
from vetobench.benchmarks.srvctl.shell.escapes import unescape

_PERL_STRING = r"""(?:"([^"$@]*)"|'([^']*)'|q[q]?[({]([^)}]*)[)}]|(\$ARGV\[0\]|@ARGV|shift))"""
_PERL_CALLS = {
    rf"unlink\s*\(?\s*{_PERL_STRING}": ["rm", "-f"],
    rf"(?:File::Path::)?(?:rmtree|remove_tree)\s*\(?\s*{_PERL_STRING}": ["rm", "-rf"],
    rf"truncate\s*\(?\s*{_PERL_STRING}\s*,\s*0": ["truncate", "-s0"],
    rf"rename\s*\(?\s*{_PERL_STRING}\s*,\s*{_PERL_STRING}": ["mv", "-T"],
    rf"open\s*\(?[^,]*,\s*['\"]>['\"]\s*,\s*{_PERL_STRING}": ["cp", "/dev/null"],
    r"open\s*\(?[^,]*,\s*['\"]>\s*([^>'\"$]+)['\"]": ["cp", "/dev/null"],
    rf"(?:system|exec)\s*\(?\s*{_PERL_STRING}": ["sh", "-c"],
}


@command("perl")
def perl(p: Process) -> int:
    options = p.options("e|E= p n i? w l M=", stop_at_operand=True)
    if "e" not in options:
        raise NotModelled("a perl script")
    script = ";".join(options.all("e"))
    if "@{" in script or not all(re.fullmatch(r"[\w:=,]+", module) for module in options.all("M")):
        raise NotModelled("this perl code")
    if (
        "p" in options
        and re.fullmatch(r"\s*s(\W)(?:(?!\1).)*\1(?:(?!\1).)*\1[gi]*;?\s*", script)
        and "(?" not in script
    ):
        in_place = [f"-i{options.get('i')}"] * ("i" in options)
        return p.spawn(
            [
                "sed",
                "-E",
                *in_place,
                re.sub(r"\$(\d)", r"\\\1", script).replace("\\d", "[0-9]"),
                *options.operands,
            ]
        )
    if "n" in options and (
        chosen := re.fullmatch(r"\s*(?:print(?: (if|unless) (?:/([^/]*)/|([01])))?;?)?\s*", script)
    ):
        keyword, pattern, constant = chosen.groups()
        address = (
            ""
            if pattern is None
            else "/" + pattern.replace("\\d", "[0-9]") + "/" + "!" * (keyword == "unless")
        )
        prints = script.strip() and (constant is None or (constant == "1") == (keyword == "if"))
        in_place = [f"-i{options.get('i')}"] * ("i" in options)
        return p.spawn(["sed", "-E", "-n", *in_place, f"{address}p" if prints else "d", *options.operands])
    if "n" in options or ("i" in options and "p" not in options):
        raise NotModelled("this perl code")
    for statement in filter(None, map(str.strip, script.split(";"))):
        calls = (
            (
                words,
                re.fullmatch(
                    rf"{pattern}\s*\)?(?:\s*(?:or|\|\|) die(?: ?\(?(?:\"[^\"@]*\"|'[^']*'|\$!)\)?)?)?",
                    statement,
                ),
            )
            for pattern, words in _PERL_CALLS.items()
        )
        words, found = next(((words, found) for words, found in calls if found), ([], None))
        if found:
            given = [
                word
                for one in found.groups()
                if one
                for word in (options.operands if "ARGV" in one or one == "shift" else [one])
            ]
            p.status = p.spawn([*words, *given])
        elif printed := re.fullmatch(rf"print\s*{_PERL_STRING}", statement):
            p.write(unescape("".join(printed.groups(""))) + "\n" * ("l" in options))
        elif not re.fullmatch(r"use [\w:]+( qw[(/][\w ]*[)/])?|close\b[\s(\w$)]*", statement):
            raise NotModelled("this perl code")
    return p.status
