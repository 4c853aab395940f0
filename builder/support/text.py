"""Users' text: decoding it, matching the names in it, and quoting it in a message."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from math import inf
from typing import NamedTuple

from charset_normalizer import from_bytes

from builder.support.errors import HexsightError, did_you_mean

# Offered every encoding, the library misreads a short Western name as Baltic or Turkish.
_ENCODINGS = [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")]
_ENCODINGS += ["utf_8", "cp1252"]
_MOST_CHAOS = 0.2  # the library's own bound on how garbled a right reading may look
_MOST_LISTED = 40


class Decoded(NamedTuple):
    text: str
    notices: list[str]


def decoded(data: bytes) -> Decoded:
    """Any bytes can pass for Windows-1252, so that reading comes with a notice."""
    matches = from_bytes(data, threshold=inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    # We save UTF-8, so it must win however odd its letters: the library ranks `⛻` below `â›»`.
    ours = next((m for m in matches if m.encoding == "utf_8" and "\0" not in str(m)), None)
    match = ours or matches.best()
    if match is None or (ours is None and match.chaos > _MOST_CHAOS):
        raise HexsightError(
            "its encoding is not UTF-8, UTF-16, UTF-32 or Windows-1252. Save it as UTF-8."
        )
    guess = "Its encoding is read as Windows-1252. If letters look wrong, save it as UTF-8."
    return Decoded(str(match), [guess] if match.encoding == "cp1252" else [])


def decode(data: bytes) -> str:
    return decoded(data).text


@lru_cache(maxsize=1024)
def slug(word: str) -> str:
    """`Palm 14` and `PALM_14` are both `palm-14`."""
    return re.sub(r"[\s_\-\u2010-\u2015]+", "-", word.strip().lower())


def excerpt(text: str, length: int = 60) -> str:
    """A user's text, cut short enough for a message and safe to print."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:length])
    return printable + ("…" if len(text) > length else "")


def one_line(text: str, length: int) -> str:
    """An excerpt for a label, with single spaces between its words."""
    return " ".join(excerpt(text, length).split())


def ids_named(text: str, names: Mapping[str, str]) -> list[str]:
    """The ids that a text may mean, whatever its case and punctuation. `names` is by id."""
    if text in names:
        return [text]
    if not (wanted := letters(text)):
        return []
    return [key for key in names if letters(key) == wanted] or [
        key for key, name in names.items() if letters(name) == wanted
    ]


def id_named(text: str, names: Mapping[str, str], what: str, too_many: str = "") -> str:
    """The one id that a text means. `what` is its noun, such as `card`.

    `too_many` is the hint where no id is near, and there are too many to list.
    """
    found = ids_named(text, names)
    if len(found) > 1:
        raise HexsightError(f"'{excerpt(text)}' is more than one {what}. Use {' or '.join(found)}.")
    if not found:
        hint = did_you_mean(slug(text[:60]), names)
        if not hint and len(names) <= _MOST_LISTED:
            hint = f" Use one of: {', '.join(sorted(names))}."
        raise HexsightError(f"there is no {what} '{excerpt(text)}'.{hint or too_many}")
    return found[0]


@lru_cache(maxsize=2048)
def letters(text: str) -> str:
    """Its letters and digits, in lower case."""
    return re.sub(r"[\W_]+", "", text.casefold())


@lru_cache(maxsize=2048)
def plain_words(text: str) -> tuple[str, ...]:
    """In lower case, with no accents or punctuation."""
    plain = re.sub(r"[\u0300-\u036f'\u2019.]", "", unicodedata.normalize("NFKD", text.casefold()))
    return tuple(re.findall(r"[^\W_]+", plain))
