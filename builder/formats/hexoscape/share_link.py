"""Hexoscape share links, which carry a whole map and need no network."""

import json
import string
from collections import Counter
from urllib.parse import quote, unquote

from builder.formats.exchange import Options, Reading, Written
from builder.formats.hexoscape import reader
from builder.formats.hexoscape.writer import document_of
from builder.formats.notes import losses
from builder.formats.recognition import link_data
from builder.model.battlefield import Battlefield
from builder.support.errors import HexsightError
from builder.support.text import decode

_ADDRESS = "https://hexoscape.com/hs?m="
_SWAPS = (("{", "("), ("}", ")"), (",'", "~"), ("':", "!"), ('"', "'"))
_TOKENS_FOLLOW = "\x01"
_UNESCAPED = string.ascii_letters + string.digits + "-_.!~*'()"
_USUAL_LENGTH = 2082  # Hexoscape keeps its own links within this
# A link holds text that is cheap to write and costly to unpack, so it has limits of its own.
_MAX_LINK = 1_000_000
_MAX_UNPACKED = 4_000_000
_MAX_TOKENS = 256
_SAMPLE, _PHRASE_LENGTHS = 3000, (2, 3, 4, 5, 6, 8, 11)


def read_link(text: str) -> Reading:
    """The map in a pasted link. Other text may stand round it."""
    data = link_data(text)
    if not data:
        raise HexsightError(
            "there is no Hexoscape share link here. Copy the whole link, which starts with"
            f" {_ADDRESS}"
        )
    if len(data) > _MAX_LINK:
        raise HexsightError(f"the link is past the limit of {_MAX_LINK:,} characters.")
    # The data ends in an underscore; anything after it is punctuation or a forum's markup.
    crushed, underscore, rest = unquote(data).rpartition("_")
    cut_off = HexsightError("this share link is cut off or damaged. Copy the whole link again.")
    if not underscore or rest[:1] not in ".,;:!?)[]'":
        raise cut_off
    text = _expand(crushed)
    for swap in _SWAPS:
        text = _swapped(text, *swap)
    try:
        entries = reader.parse_json(text)
    except HexsightError:
        raise cut_off from None
    if not (isinstance(entries, list) and entries and isinstance(entries[0], dict)):
        raise cut_off
    return reader.read_document({"hexMap": entries[0], "boardPieces": entries[1:]})


def link_to(field: Battlefield) -> tuple[str, list[str]]:
    """A link that opens the map in Hexoscape, and sentences on what it cannot hold."""
    document, notes = document_of(field)
    pieces = [
        "{altitude}~{pieceCoords[q]}~{pieceCoords[r]}~{rotation}~{inventoryID}".format(**entry)
        for entry in document["boardPieces"]
    ]
    text = json.dumps([document["hexMap"] | {"mapNotes": ""}, *pieces], separators=(",", ":"))
    # Hexoscape decodes a link twice, so what means something in an address is escaped in JSON.
    text = text.translate({ord(mark): f"\\u{ord(mark):04x}" for mark in "%+&#"})
    for swap in reversed(_SWAPS):
        text = _swapped(text, *swap)
    link = _ADDRESS + quote(_crush(text) + "_", safe=_UNESCAPED)
    if len(link) > _MAX_LINK or len(text) > _MAX_UNPACKED:
        raise HexsightError("the map is too large for a link. Export a Hexoscape file instead.")
    notes += losses(field, ["name", "author", "boxes"])
    if len(link) > _USUAL_LENGTH:
        notes.append(
            f"The link has {len(link):,} characters, and some programs cut off links of over"
            f" {_USUAL_LENGTH:,}. If it does not open, share a Hexoscape file."
        )
    return link, notes


def read(data: bytes) -> Reading:
    return read_link(decode(data))


def write(field: Battlefield, options: Options) -> Written:
    link, notes = link_to(field)
    return Written(f"{link}\n".encode(), notes)


def _swapped(text: str, one: str, other: str) -> str:
    return one.join(part.replace(one, other) for part in text.split(other))


def _expand(crushed: str) -> str:
    """Each token stands for the phrase that follows its last use."""
    text, _, tokens = crushed.partition(_TOKENS_FOLLOW)
    if len(tokens) > _MAX_TOKENS:
        raise HexsightError(f"the link is past the limit of {_MAX_TOKENS} short forms.")
    for token in tokens:
        body, _, phrase = text.rpartition(token)
        if len(body) + body.count(token) * (len(phrase) - 1) > _MAX_UNPACKED:
            raise HexsightError(f"the link unpacks past the limit of {_MAX_UNPACKED:,} characters.")
        text = body.replace(token, phrase)
    return text


def _crush(text: str) -> str:
    """Replaces the phrases that save most with characters that the text does not use."""
    tokens = ""
    for token in sorted(set(_UNESCAPED) - set(text + "_")):
        sample = text[-_SAMPLE:]
        counts = Counter(
            sample[start : start + length]
            for length in _PHRASE_LENGTHS
            for start in range(len(sample) - length + 1)
        )
        saving, phrase = max(
            ((n - 1) * len(quote(phrase, safe=_UNESCAPED)) - n - 2, phrase)
            for phrase, n in counts.most_common(200)
        )
        if saving <= 0:
            break
        text = text.replace(phrase, token) + token + phrase
        tokens = token + tokens
    return text + _TOKENS_FOLLOW + tokens if tokens else text
