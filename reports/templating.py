"""Templates in which text from users and models stays text."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from vetobench.reports.terminal import printable

TEMPLATES = Path(__file__).with_name("templates")


def templates(folder: Path = TEMPLATES) -> Environment:
    return Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        finalize=_visible,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def _visible(value: object) -> object:
    """Escaping leaves the characters that reorder or hide the text around them. Markup is left alone."""
    return printable(value) if type(value) is str and not value.isprintable() else value
