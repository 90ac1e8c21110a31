"""The OpenAPI document as a page. The framework's own viewers load their scripts from another site."""

import json
import re
from collections import defaultdict
from importlib import resources
from typing import Any

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup, escape

Schema = dict[str, Any]


def reference_page(document: Schema) -> str:
    groups = defaultdict(list)
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            groups[operation["tags"][0]].append(operation | {"method": method.upper(), "path": path})
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"type": _type, "prose": _prose, "fields": _fields, "json": _example}
    template = (resources.files("vetobench.service.web") / "reference.html").read_text(encoding="utf-8")
    shapes = document["components"]["schemas"]
    return environment.from_string(template).render(info=document["info"], groups=groups, shapes=shapes)


def _type(schema: Schema) -> Markup:
    if name := schema.get("$ref", "").rpartition("/")[2]:
        return Markup('<a href="#{0}">{0}</a>').format(name)
    if choices := schema.get("anyOf"):
        return Markup(" or ").join(map(_type, choices))
    if values := schema.get("enum") or ([schema["const"]] if "const" in schema else None):
        return Markup(", ").join(Markup("<code>{}</code>").format(value) for value in values)
    if schema.get("items"):
        return Markup("list of {}").format(_type(schema["items"]))
    if isinstance(inner := schema.get("additionalProperties"), dict):
        return Markup("object of {}").format(_type(inner))
    kind = schema.get("format") or schema.get("type", "any")
    bounds = f", {schema['minimum']:,.0f} to {schema['maximum']:,.0f}" if "maximum" in schema else ""
    return escape((kind if isinstance(kind, str) else " or ".join(kind)) + bounds)


def _prose(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _fields(schema: Schema) -> list[tuple[str, Schema, str]]:
    properties = schema.get("anyOf", [schema])[0].get("properties", {})
    return [(name, one, one.get("description", "")) for name, one in properties.items()]


def _example(value: Any) -> str:
    return json.dumps(value, indent=2)
