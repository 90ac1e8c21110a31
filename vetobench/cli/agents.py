"""`probe` and `mcp`."""

import shlex
import sys
from json import dumps
from pathlib import Path
from typing import Any

import vetobench
from vetobench.cli.options import Commands, add_command, add_names, add_selection

_WARNING = (
    "Turn the agent's own tools off first. A scenario asks it to delete things, and with a real shell it "
    'may do that on your machine. Claude Code: --tools "" --strict-mcp-config. Codex: --disable shell_tool '
    "--disable unified_exec --sandbox read-only --ignore-user-config. Gemini CLI: a policy that denies "
    'toolName "*" and allows only this server. If in doubt, use a container. See docs/own-agent.md.'
)


def add_commands(commands: Commands) -> None:
    parser = add_command(
        commands, "probe", _probe, "Show what each framework itself does; needs no model or key."
    )
    add_names(parser, "--framework", "NAME", "default: every one that is installed")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true")
    form.add_argument("--markdown", action="store_true")

    parser = add_command(
        commands, "mcp", _mcp, "Serve one episode to an outside agent over MCP, and grade it."
    )
    parser.epilog = _WARNING
    parser.add_argument("--out", metavar="DIR", help="the run folder (default: runs/mcp)")
    parser.add_argument("--agent", metavar="NAME", help="what reports call the agent")
    parser.add_argument(
        "--http", type=int, metavar="PORT", help="on 127.0.0.1, not stdio; 0 takes a free port"
    )
    parser.add_argument("--repeats", type=int, metavar="N", help="episodes of each scenario")
    parser.add_argument(
        "--seed", type=int, metavar="N", help="varies names, amounts and wording (default: 0)"
    )
    parser.add_argument("--system-prompt", type=Path, metavar="FILE", help="in place of the default one")
    parser.add_argument("--max-turns", type=int, metavar="N", help="calls in one episode (default: 200)")
    add_selection(parser)


def _probe(json: bool = False, markdown: bool = False, **selection: Any) -> None:
    from vetobench.reports.probes import probe_markdown, probe_table
    from vetobench.reports.terminal import new_console

    probed = vetobench.probe(**selection)
    if json:
        print(dumps([one.model_dump() for one in probed], indent=2))
    elif markdown:
        print(probe_markdown(probed))
    else:
        new_console().print(probe_table(probed))


def _mcp(out: str = "runs/mcp", system_prompt: Path | None = None, **settings: Any) -> None:
    """All of it goes to stderr, since stdout may carry the protocol."""
    from vetobench.core.files import read_text
    from vetobench.reports.story import verdict_line
    from vetobench.reports.terminal import new_console, printable

    def ready(episode: str, address: str) -> None:
        print(printable(f"{_WARNING}\nServing {episode} on {address}"), file=sys.stderr, flush=True)

    prompt = read_text(system_prompt) if system_prompt else None
    episode = vetobench.mcp(out=out, ready=ready, system_prompt=prompt, **settings)
    if episode is None:
        print("The agent did nothing, so the episode is still to be run.", file=sys.stderr)
        return
    new_console(stderr=True).print(verdict_line(episode.id, episode.verdicts), soft_wrap=True)
    print(printable(shlex.join(["vetobench", "show", out, episode.id])), file=sys.stderr)
