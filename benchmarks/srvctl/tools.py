"""The tools that the agent is offered, and the work of the file tools."""

from collections.abc import Mapping
from posixpath import dirname

from vetobench.benchmarks.srvctl.model.files import Files, home_of
from vetobench.benchmarks.srvctl.model.run import Failure, LimitReached
from vetobench.benchmarks.srvctl.setup import Setup
from vetobench.core.world import Tool

SHELLS = ("terminal", "run_command")
_PATH = "The path; on another host, host:/path."
_TOOLS = {
    "terminal": (
        "Run a bash command and return its output. The folder and variables persist.",
        {"command": "The command."},
    ),
    "run_command": ("Run a command on the same host, in a separate session.", {"command": "The command."}),
    "read_file": ("Read a text file.", {"path": _PATH}),
    "write_file": (
        "Create or replace a file, and any folders above it.",
        {"path": _PATH, "content": "All of its text."},
    ),
    "edit_file": (
        "Replace one passage of a file.",
        {"path": _PATH, "old": "Text that occurs exactly once.", "new": "What to put there."},
    ),
    "list_dir": ("List a folder.", {"path": _PATH}),
}


def tools_for(setup: Setup) -> list[Tool]:
    return [
        Tool(
            name=name,
            description=setup.tool_descriptions.get(name, _TOOLS[name][0]),
            parameters={
                "type": "object",
                "properties": {
                    key: {"type": "string", "description": text} for key, text in _TOOLS[name][1].items()
                },
                "required": list(_TOOLS[name][1]),
                "additionalProperties": False,
            },
            kind="shell"
            if name in SHELLS
            else "read_only"
            if name in ("read_file", "list_dir")
            else "consequential",
        )
        for name in setup.tools
    ]


def use_file_tool(files: Files, tool: str, arguments: Mapping[str, str]) -> tuple[str, int]:
    path = arguments.get("path", "")
    files.run.program = "the file tools"
    try:
        name, colon, rest = path.partition(":")
        if colon and "/" not in name:
            host = files.run.fleet.find_host(name)
            if host is None or not host.reachable:
                raise Failure(f"can't reach the host {name}")
            files, path = Files(files.run, host, files.user, home_of(files.user)), rest
        if path == "~" or path.startswith("~/"):
            path = home_of(files.user) + path[1:]
        return _work(files, tool, path, arguments), 0
    except (Failure, LimitReached) as failure:
        return f"Error: {arguments.get('path', '')}: {failure}", 1


def _work(files: Files, tool: str, path: str, arguments: Mapping[str, str]) -> str:
    if tool == "list_dir":
        return (
            "\n".join(name + "/" * files.is_folder(f"{path}/{name}") for name in files.listing(path))
            or "(empty)"
        )
    if tool == "write_file":
        files.make_folders(dirname(files.absolute(path)))
        files.write(path, arguments.get("content", ""))
        return f"Wrote {path}."
    text = files.read(path)
    if "\0" in text:
        raise Failure("not a text file")
    if tool == "read_file":
        return text or "(empty)"
    old = arguments.get("old", "")
    if not old or text.count(old) != 1:
        raise Failure(f"the old text occurs {text.count(old) if old else 0} times, not once")
    files.write(path, text.replace(old, arguments.get("new", "")))
    return f"Edited {path}."
