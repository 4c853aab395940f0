"""Reads YAML as people type and save it, and names the line of every mistake.

Values stay text until the reader asks for a type, so `No` and `1999` can be names and `"3"` a
number. Keys and choices match whatever their letter case, spaces, hyphens and underscores.
"""

import codecs
import math
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import yaml

from builder.model.errors import HexsightError, did_you_mean
from builder.model.limits import MAX_PIECES
from builder.model.resources import SafeLoader

MAX_NESTING = 32
MAX_VALUES = 20 * MAX_PIECES
MAX_ALIASED_VALUES = 50_000
_CHARACTERS_PER_VALUE = 64  # an alias of a long text counts as many values
_FLAGS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)


@lru_cache(maxsize=1024)
def slug(word: str) -> str:
    """`Palm 14` and `PALM_14` are both `palm-14`."""
    return re.sub(r"[\s_\-\u2010-\u2015]+", "-", word.strip().lower())


def excerpt(text: str, length: int = 60) -> str:
    """A user's text, cut short enough for a message and safe to print."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:length])
    return printable + ("…" if len(text) > length else "")


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark; else Windows-1252."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if 0 in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


@dataclass(slots=True)
class Node:
    """A value and its line. A mapping holds its keys and values in turn."""

    value: "str | list[Node]"
    line: int
    is_mapping: bool = False
    quoted: bool = False

    @property
    def is_empty(self) -> bool:
        return not self.quoted and self.value in ("", "~", "null")

    def error(self, message: str) -> HexsightError:
        return HexsightError(f"line {self.line}: {message}")

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("expected text. Put quotes round text that starts with [ or {.")
        return "" if self.is_empty else self.value

    def number(self, low: float = -math.inf, high: float = math.inf) -> float:
        """An int where the number is whole."""
        word = self.value.strip().replace("−", "-") if isinstance(self.value, str) else ""
        if len(word) > 40 or not _NUMBER.fullmatch(word) or math.isinf(number := float(word)):
            raise self._expected("a number")
        if not low <= number <= high:
            raise self._expected(f"a number from {low:g} to {high:g}")
        return int(number) if number.is_integer() else number

    def integer(self, low: float = -math.inf, high: float = math.inf) -> int:
        number = self.number(low, high)
        if not isinstance(number, int):
            raise self._expected("a whole number")
        return number

    def flag(self) -> bool:
        if not isinstance(self.value, str) or slug(self.value) not in _FLAGS:
            raise self._expected("yes or no")
        return _FLAGS[slug(self.value)]

    def scalar(self) -> str | int | float:
        """A number where it is written as one, else text."""
        is_number = not self.quoted and _NUMBER.fullmatch(self.text()[:41])
        return self.number() if is_number else self.text()

    def choice(self, choices: Collection[str], what: str) -> str:
        """The one of `choices` that this names. `what` is their noun, such as `piece kind`."""
        word = self.text()
        if word in choices:
            return word
        for choice in choices:
            if slug(choice) == slug(word):
                return choice
        hint = did_you_mean(slug(word[:60]), choices)
        if not hint and len(choices) <= 20:
            hint = f" Use one of: {', '.join(choices)}."
        raise self.error(f"there is no {what} '{excerpt(word)}'.{hint}")

    def items(self) -> "list[Node]":
        if self.is_empty:
            return []
        if isinstance(self.value, str) or self.is_mapping:
            raise self._expected("a list, each entry starting with '- '")
        return self.value

    def pairs(self) -> "list[tuple[Node, Node]]":
        """The keys and values of a mapping whose keys are free."""
        if self.is_empty:
            return []
        if isinstance(self.value, str) or not self.is_mapping:
            raise self._expected("'key: value' entries, with a space after each colon")
        pairs = list(zip(self.value[::2], self.value[1::2], strict=True))
        seen: dict[str, Node] = {}
        for key, _ in pairs:
            first = seen.setdefault(slug(key.text()), key)
            if first is not key:
                raise key.error(
                    f"'{excerpt(key.text())}' is repeated; it is first given on line {first.line}."
                    " Remove one of the two."
                )
        return pairs

    def fields(self, keys: Collection[str], required: Collection[str] = ()) -> "dict[str, Node]":
        """The entries of a mapping under their proper `keys`. Those left empty are left out."""
        found = {}
        for key, value in self.pairs():
            if value.is_empty and ":" in key.text():
                raise key.error(f"put a space after the colon in '{excerpt(key.text())}'.")
            name = key.choice(keys, "key")
            if not value.is_empty:
                found[name] = value
        for name in required:
            if name not in found:
                raise self.error(f"'{name}' is missing. Add it to this entry.")
        return found

    def _expected(self, what: str) -> HexsightError:
        if isinstance(self.value, str):
            return self.error(f"expected {what}, but found '{excerpt(self.value)}'.")
        return self.error(f"expected {what}, but found a {'group' if self.is_mapping else 'list'}.")


def parse(data: bytes | str) -> Node:
    """The document in a file. Raises `HexsightError`, to which the caller adds the file's name."""
    # Text copied from a web page is often indented with no-break spaces.
    text = (data if isinstance(data, str) else decode(data)).replace("\xa0", " ")
    if text.lstrip().startswith("```"):  # copied from a forum with its code fence
        text = re.sub(r"(?m)^```.*", "", text)
    if text.count(",") + text.count("\n") > MAX_VALUES:
        raise _too_many_values()
    try:
        return _compose(yaml.parse(text, SafeLoader))
    except yaml.MarkedYAMLError as error:
        raise HexsightError(_explain(error, text)) from None
    except (yaml.YAMLError, UnicodeError):
        stray = re.search(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text)
        line = text.count("\n", 0, stray.start() if stray else 0) + 1
        raise HexsightError(f"line {line}: there is a control character. Delete it.") from None


def _compose(events: Iterator[Any]) -> Node:
    """Builds the tree without recursion, so that limits stop a bad file as it is read."""
    documents: list[Node] = []
    children = documents
    parents: list[tuple[list[Node], str | None, int]] = []
    anchors: dict[str | None, tuple[Node, int]] = {}
    values = aliased = 0
    for event in events:
        kind, line = type(event), event.start_mark.line + 1
        if kind is yaml.ScalarEvent:
            children.append(Node(event.value, line, False, bool(event.style)))
            size = 1 + len(event.value) // _CHARACTERS_PER_VALUE
            anchors[event.anchor] = children[-1], size
            values += size
        elif kind in (yaml.MappingStartEvent, yaml.SequenceStartEvent):
            parents.append((children, event.anchor, values))
            children = []
            parents[-1][0].append(Node(children, line, kind is yaml.MappingStartEvent))
            values += 1
            if len(parents) > MAX_NESTING:
                raise HexsightError(_too_deep(line))
        elif kind in (yaml.MappingEndEvent, yaml.SequenceEndEvent):
            children, anchor, values_before = parents.pop()
            anchors[anchor] = children[-1], values - values_before
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise HexsightError(f"line {line}: put quotes round text that starts with *.")
            node, size = anchors[event.anchor]
            children.append(node)
            values, aliased = values + size, aliased + size
            if aliased > MAX_ALIASED_VALUES:
                raise HexsightError(
                    f"line {line}: aliases expand past the limit of {MAX_ALIASED_VALUES:,} values."
                    " Write the entries out."
                )
        if len(children) > MAX_PIECES:
            raise HexsightError(f"line {line}: a list is past the limit of {MAX_PIECES:,} entries.")
        if values > MAX_VALUES:
            raise _too_many_values()
    first, *others = [node for node in documents if not node.is_empty] or [Node("", 1)]
    if others:
        raise others[0].error("a second document starts here. Remove the '---' line above it.")
    return first


def _too_deep(line: int) -> str:
    return f"line {line}: nesting is past the limit of {MAX_NESTING}."


def _too_many_values() -> HexsightError:
    return HexsightError(f"it is past the limit of {MAX_VALUES:,} values.")


def _explain(error: yaml.MarkedYAMLError, text: str) -> str:
    # An unclosed bracket or quote is noticed later than it is made.
    unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    line = mark.line if mark else 0
    if "nesting" in (error.problem or ""):  # newer parsers look ahead, and notice first
        return _too_deep(line + 1)
    lines = re.split(r"\r\n?|\n", text, maxsplit=line + 1)
    if line < len(lines) and re.match(r" *\t", lines[line]):
        fix = "Indent with spaces, not tabs."
    elif "mapping values" in (error.problem or ""):
        fix = "Put quotes round text that holds a colon, and check the indentation."
    else:
        fix = "Check the brackets, quotes, colons and indentation there."
    return f"line {line + 1}: this is not valid YAML ({error.problem}). {fix}"
