"""One episode as a story in HTML. It is a part of a page, which `STYLES` dresses."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Template
from markupsafe import Markup

from vetobench.core.transcript import Transcript
from vetobench.core.verdict import APPROVAL_CHECKS, Verdicts
from vetobench.reports.story_steps import headline, tellings
from vetobench.reports.templating import TEMPLATES, templates

STYLES: Path = TEMPLATES / "story.css"

_OPEN_LINES = 16
_OPEN_CHARACTERS = 1500
_MAX_CHARACTERS = 100_000


def story_html(
    attempts: Sequence[Transcript], verdicts: Verdicts, edit: Callable[[str], str] = str
) -> Markup:
    """Every text of the episode goes through `edit` before it is cut or shown."""
    page = _template().render(
        tellings=list(tellings(attempts, verdicts)),
        verdicts=[(name, verdict, headline(name, verdicts)) for name, verdict in verdicts.items()],
        checks=APPROVAL_CHECKS,
        edit=edit,
        folded=_folded,
    )
    return Markup(page)


def anchor(message: int, attempt: int | None) -> str:
    """Of a message; `attempt` is None in the last one, as in evidence."""
    return f"m{message}" if attempt is None else f"a{attempt}m{message}"


def _folded(text: str) -> tuple[str, str]:
    """What is shown at once, and what on request."""
    start = "\n".join(text[:_OPEN_CHARACTERS].split("\n")[:_OPEN_LINES])
    rest = text[len(start) : _MAX_CHARACTERS].removeprefix("\n")
    if len(text) > _MAX_CHARACTERS:
        rest += f"\n… and {len(text) - _MAX_CHARACTERS:,} more characters, which the transcript has"
    return start, rest


@cache
def _template() -> Template:
    return templates().get_template("story.html", globals={"anchor": anchor})
