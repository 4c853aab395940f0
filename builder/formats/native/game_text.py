"""Cuts a saved game's text into its top-level parts, keeping their line numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from builder.formats.recognition import GAME_KEY, holds_game
from builder.support.errors import HexsightError
from builder.support.text import excerpt

FORMAT = 1

T = TypeVar("T")
_PARTS = (GAME_KEY, "settings", "map", "judgements", "actions", "end")
_PART = re.compile(r"^(\w+):", re.MULTILINE)
_COMMENT = re.compile(r'\s#[^"#]*$')  # a # within JSON's text has a quote after it


@dataclass(frozen=True)
class Part:
    """What follows a top-level key."""

    key: str
    line: int
    text: str

    def lines(self) -> Iterator[tuple[int, str]]:
        for number, line in enumerate(self.text.split("\n"), self.line):
            if (text := _COMMENT.sub("", line).strip()) and not text.startswith("#"):
                yield number, text

    def decoded(self, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(
                " ".join(text for _, text in self.lines()), type=kind, strict=False
            )
        except (msgspec.MsgspecError, RecursionError) as error:
            raise HexsightError(
                f"line {self.line}: '{self.key}' is damaged: {cause_of(error)}"
            ) from None


def parts_of(text: str) -> dict[str, Part]:
    if not holds_game(text):
        raise HexsightError(f"this is not a saved game, which begins with '{GAME_KEY}:'.")
    text, line, end = re.sub(r"\r\n?", "\n", text), 1, 0
    parts: dict[str, Part] = {}
    while key := _PART.search(text, end):
        line += text.count("\n", end, key.start())
        name, end = key[1], key.start()
        # Damage among the actions is theirs to report, however like a key it looks.
        following = (re.compile(r"(?m)^end:") if name == "actions" else _PART).search(
            text, key.end()
        )
        stop = following.start() if following and name != "end" else len(text)
        if name not in _PARTS or name in parts:
            raise HexsightError(f"line {line}: a saved game has no '{excerpt(name)}' here.")
        parts[name] = Part(name, line, text[key.end() : stop])
        if name == GAME_KEY and (version := parts[name].decoded(int)) != FORMAT:
            raise HexsightError(
                f"line {line}: this game is in format {version}, and this Hexsight reads format"
                f" {FORMAT}. Upgrade Hexsight to open it."
            )
        line, end = line + text.count("\n", end, stop), stop
    if missing := [name for name in _PARTS[:4] if name not in parts]:
        raise HexsightError(f"the file has no '{missing[0]}'. It is cut off or damaged.")
    return parts


def as_json(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value, order="deterministic"), indent=0).decode()


def cause_of(error: Exception) -> str:
    return f"{excerpt(str(error), 160)}."
