"""The command that installs one of vetobench's extras."""

import json
import shlex
from importlib import metadata
from urllib.parse import urlsplit
from urllib.request import url2pathname


def command_to_add(extra: str) -> str:
    return install_command(extra, metadata.distribution("vetobench").read_text("direct_url.json"))


def install_command(extra: str, direct_url: str | None) -> str:
    """The command that adds an extra from where this copy came from, as its direct_url.json tells."""
    if direct_url is None:
        return f'pip install ".[{extra}]" (in the vetobench checkout)'
    origin = json.loads(direct_url)
    if vcs := origin.get("vcs_info"):
        return "pip install " + shlex.quote(
            f"vetobench[{extra}] @ {vcs['vcs']}+{origin['url']}@{vcs['commit_id']}"
        )
    url = urlsplit(origin["url"])
    if url.scheme != "file":
        return "pip install " + shlex.quote(f"vetobench[{extra}] @ {origin['url']}")
    editable = "-e " if origin.get("dir_info", {}).get("editable") else ""
    return f"pip install {editable}" + shlex.quote(f"{url2pathname(url.path)}[{extra}]")
