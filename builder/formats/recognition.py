"""The signs by which a file is known before it is read: gzip, our keys, a share link."""

import gzip
import io
import re
import zlib

from builder.formats.size_limits import require_size
from builder.model.limits import MAX_FILE_BYTES
from builder.support.errors import HexsightError

GAME_KEY = "hexsight_game"
OUR_KEYS = re.compile(r"(?im)(^|[{,])\W{0,9}(format|pieces)\W?:")
# A link that escapes its own square brackets ends at a forum's.
_LINK_DATA = re.compile(r"""(?<![\w-])m=(%[^&#\s"<>[\]]+|[^&#\s"<>]+)""")


def unpacked(data: bytes) -> bytes:
    """The content of a gzip file; any other file as it is."""
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise HexsightError(
            "this gzip file is cut off or damaged. Download or save it again."
        ) from None
    require_size(len(content), "once unpacked, it")
    return content


def link_data(text: str) -> str:
    """The map in a share link: alone, in a forum's markup, among other text, or its query only."""
    # Markdown escapes the link's underscores and stars with backslashes.
    return max(_LINK_DATA.findall(text.replace("\\", "")), key=len, default="")


def holds_link(text: str) -> bool:
    """A map of ours may have a link in its notes."""
    return len(link_data(text)) > 20 and not OUR_KEYS.search(text)


def holds_game(text: str) -> bool:
    return re.search(rf"(?:^|[\r\n]){GAME_KEY}:", text[:4096]) is not None


def not_a_map() -> HexsightError:
    return HexsightError(
        "this is not a map. Hexsight opens its own .yaml files, VirtualScape .hsc files, and"
        " Hexoscape .json and .gz files and share links."
    )
