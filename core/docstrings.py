"""The docstrings that stand under a class's fields, which Python itself doesn't keep."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise


def field_docstring(cls: type, field: str) -> str | None:
    for owner in cls.__mro__:
        if field in inspect.get_annotations(owner):
            return _docstrings(owner.__module__).get((owner.__name__, field))
    return None


@cache
def _docstrings(module: str) -> dict[tuple[str, str], str]:
    """By class and field."""
    try:
        tree = ast.parse(inspect.getsource(sys.modules[module]))
    except (OSError, TypeError):  # typed at a prompt
        return {}
    found = {}
    for owner in (node for node in tree.body if isinstance(node, ast.ClassDef)):
        for pair in pairwise(owner.body):
            match pair:
                case ast.AnnAssign(ast.Name(field)), ast.Expr(ast.Constant(str(text))):
                    found[owner.name, field] = inspect.cleandoc(text)
    return found
