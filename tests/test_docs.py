"""The README and the pages under docs/ lead where they say."""

import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def nodes(page):
    parser = MarkdownIt("commonmark").enable("table")
    return SyntaxTreeNode(parser.parse(page.read_text(encoding="utf-8"))).walk()


def anchors(page):
    """As GitHub makes them."""
    seen = Counter()
    for heading in (node for node in nodes(page) if node.type == "heading"):
        text = "".join(part.content for part in heading.walk() if part.type in ("text", "code_inline"))
        name = re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")
        yield f"{name}-{seen[name]}" if seen[name] else name
        seen[name] += 1


def broken_links(page):
    for node in nodes(page):
        if node.type in ("link", "image"):
            link = urlsplit(node.attrs.get("href", node.attrs.get("src")))
            if link.scheme:
                continue
            target = page.parent / unquote(link.path) if link.path else page
            if not target.exists() or (link.fragment and unquote(link.fragment) not in anchors(target)):
                yield link.geturl()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_and_anchor_resolves(page):
    assert list(broken_links(page)) == []


def test_a_missing_file_or_heading_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    links = "[a](#whats-run) [b](page.md#gone) ![c](gone.png) `[d](code)` [e](https://docs.example)"
    page.write_text(f"# What's `run`?\n\n| Links |\n|---|\n| {links} |\n")
    assert list(broken_links(page)) == ["page.md#gone", "gone.png"]
