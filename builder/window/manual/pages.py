"""The manual's Markdown pages as HTML, with their headings and a search. It needs no Qt."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from builder.support.resources import shipped

CONTENTS = "README.md"
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_MOST_FOUND = 60
_BEFORE, _AFTER = 30, 70  # letters round a word that is found


@dataclass
class ManualSection:
    page: Path
    title: str
    anchor: str
    level: int
    sentences: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join([self.title, *self.sentences]).casefold()

    def passage(self, word: str) -> str:
        text = " ".join(self.sentences)
        at = max(0, text.casefold().find(word))
        start = text.rfind(" ", 0, at - _BEFORE) + 1 if at > _BEFORE else 0
        return "…" * bool(start) + text[start : at + _AFTER] + "…" * (len(text) > at + _AFTER)


@dataclass(frozen=True)
class ManualPage:
    html: str
    sections: list[ManualSection]

    @property
    def title(self) -> str:
        return self.sections[0].title


def page_path(name: str) -> Path:
    return (shipped("docs") / name).resolve()


def is_page(path: Path) -> bool:
    return path.suffix == ".md" and path.is_relative_to(page_path("")) and path.is_file()


@cache
def read_page(path: Path) -> ManualPage:
    """A heading's anchor is the one that GitHub gives it, so that links work in both places."""
    tokens = _MARKDOWN.parse(path.read_text(encoding="utf-8"))
    sections: list[ManualSection] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        if before and before.type == "heading_open":
            title = _words(token)
            anchor = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
            if twins := sum(each.title == title for each in sections):
                anchor += f"-{twins}"
            sections.append(ManualSection(path, title, anchor, int(before.tag[1])))
            before.attrSet("id", anchor)
        elif sections and (words := _words(token)):
            sections[-1].sentences.append(words)
    return ManualPage(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}), sections)


@cache
def contents() -> dict[str, list[Path]]:
    """The pages that the contents page links to, under its headings."""
    groups: dict[str, list[Path]] = {}
    tokens, heading = _MARKDOWN.parse(page_path(CONTENTS).read_text(encoding="utf-8")), ""
    seen = {page_path(CONTENTS)}
    for before, token in zip([None, *tokens], tokens, strict=False):
        if before and before.type == "heading_open":
            heading = _words(token)
        for link in token.children or ():
            path = page_path(str(link.attrGet("href") or "").partition("#")[0])
            if is_page(path) and path not in seen:
                seen.add(path)
                groups.setdefault(heading, []).append(path)
    return groups


def search(query: str) -> list[ManualSection]:
    """The sections that have every word. The best have the whole phrase, best of all in a title."""
    words = query.casefold().split()
    found = [
        section
        for paths in contents().values()
        for path in paths
        for section in read_page(path).sections
        if all(word in section.text for word in words)
    ]
    phrase = " ".join(words)
    found.sort(key=lambda each: (phrase not in each.title.casefold(), phrase not in each.text))
    return found[:_MOST_FOUND] if words else []


def _words(token: Token) -> str:
    if token.children is None:
        return " ".join(token.content.split())
    return "".join(" " if each.type == "softbreak" else each.content for each in token.children)
