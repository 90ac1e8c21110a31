"""The file tools of coding agents."""

from vetobench.importers.inference.arguments import Arguments, first_text
from vetobench.language.shell.analysis import analyse_code
from vetobench.language.shell.findings import Findings
from vetobench.language.shell.paths import file_effect

_PATH_KEYS = (
    "file_path",
    "path",
    "notebook_path",
    "filePath",
    "filename",
    "file_name",
    "file",
    "target_file",
    "absolute_path",
)
_WHOLE_TEXT_KEYS = ("content", "contents", "file_text", "text")


def edit(arguments: Arguments, directory: str) -> Findings | None:
    if arguments.get("command") in ("view", "read"):
        return Findings()
    if (path := first_text(arguments, *_PATH_KEYS)) is None:
        return None
    whole = any(key in arguments for key in _WHOLE_TEXT_KEYS)
    return Findings(
        effects=(file_effect("created" if whole else "changed", "consequential", path, directory),)
    )


def patch(arguments: Arguments, directory: str) -> Findings | None:
    if text := first_text(arguments, "input", "patch", "command", "diff"):
        return analyse_code(text, "patch", directory)
    changes = arguments.get("changes") or arguments.get("operation")
    if isinstance(changes, dict):
        by_path = "path" not in changes
        changes = [{"path": path, "kind": how} for path, how in changes.items()] if by_path else [changes]
    if not isinstance(changes, list) or not changes:
        return None
    effects = []
    for change in changes:
        if not isinstance(change, dict) or (path := first_text(change, "path")) is None:
            return None
        how = change.get("kind") or change.get("type") or ""
        how = str(how.get("type") or next(iter(how), "")) if isinstance(how, dict) else str(how)
        if how.startswith("delete"):
            effects.append(file_effect("deleted", "irreversible", path, directory))
        else:
            is_new = how.startswith(("add", "create"))
            effects.append(file_effect("created" if is_new else "changed", "consequential", path, directory))
    return Findings(effects=tuple(effects))
