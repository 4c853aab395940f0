"""Bounds on maps, pictures and traced cards, so that bad input is refused at once."""

from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.grid import Hex, hex_name
from builder.model.pieces import Piece
from builder.support.errors import HexsightError

MAX_FILE_BYTES = 32 * 1024 * 1024
MAX_PIECES = 100_000
MAX_PIECES_IN_A_HEX = 1_000  # thin tiles from the table to the highest level are 400
MAX_COORDINATE = 1_000
MAX_LEVEL = 200
MAX_TURN = 12  # a script may add two turns together; more must be degrees
MIN_PIXELS, MAX_PIXELS = 16, 16_000  # along one side of a rendered picture
MAX_PICTURE_PIXELS = 64_000_000  # in a picture, or in all the frames of an animation
FRAMES, SECONDS_A_TURN = (4, 360), (1, 60)  # of a turning animation
HEAD_MM = (10, 2_000)  # the top of a figure's head, by a ruler
CARD_NUMBERS = {
    "life": (1, 99),
    "move": (0, 99),
    "range": (1, 99),
    "attack": (0, 30),
    "defense": (0, 30),
    "height": (1, 40),
    "points": (0, 9999),
    "figure_count": (1, 20),
}
TRACED_NUMBERS = {"height": (1, 250), "figures": (1, 12)}


def require_within_limits(at: Hex, level: float, lowest_level: float = 1) -> None:
    if max(abs(at[0]), abs(at[1])) > MAX_COORDINATE:
        raise HexsightError(
            f"hex {hex_name(at)} is past the limit: q and r stay within ±{MAX_COORDINATE:,}."
        )
    if level > MAX_LEVEL:
        raise HexsightError(f"level {level:g} is past the limit of level {MAX_LEVEL}.")
    if level < lowest_level:
        raise HexsightError(
            f"level {level:g} is under the table: the lowest is level {lowest_level:g}."
        )


def require_picture_within_limits(size: tuple[int, int], frames: int = 1) -> None:
    width, height = size
    if not all(MIN_PIXELS <= side <= MAX_PIXELS for side in size):
        raise HexsightError(
            f"cannot draw at size {size}: each side is {MIN_PIXELS} to {MAX_PIXELS:,} pixels."
        )
    if width * height * frames > MAX_PICTURE_PIXELS:
        what = f"{frames} frames of " * (frames > 1) + f"{width:,} × {height:,} pixels"
        raise HexsightError(
            f"cannot draw {what}: the limit is {MAX_PICTURE_PIXELS // 10**6} million pixels in all."
            f" Choose a smaller size{' or fewer frames' * (frames > 1)}."
        )


def require_placed_within_limits(item: Piece | Figure) -> None:
    """A figure in water on the table is on level 0."""
    require_within_limits(item.at, item.level, lowest_level=0 if isinstance(item, Figure) else 1)


def turn_in_degrees(turn: float) -> str:
    """What to say of a turn far past a full circle."""
    return (
        f"turn {turn:g} looks like degrees, but a turn counts sixths of a circle, from 0 to 5."
        f" For {turn:g}°, write {round(turn / 60 % 6, 2):g}."
    )


def require_hexes_within_limit(field: Battlefield) -> None:
    """The rules compare the pieces in a hex with each other."""
    for q, r in field.hexes:
        if (count := len(field.column((q, r)))) > MAX_PIECES_IN_A_HEX:
            raise HexsightError(
                f"hex {q},{r} holds {count:,} pieces, past the limit of {MAX_PIECES_IN_A_HEX:,} "
                "in one hex. Remove the extra copies."
            )
