"""A plan's edges labelled with q and r, as the status bar and messages give them."""

from collections.abc import Collection

from builder.model.grid import HEX_WIDTH, Hex
from builder.publish.drawing import Drawing, Line, Mark, Text, centre, toward
from builder.publish.page import QUIET, RULE

HOW_TO_READ = (
    "In a place such as 3,5, the first number is at the top of its slanting line of hexes, and the"
    " second is at the right of its row."
)
_SIZE, _MOST_DIGITS = 21, 3
_LEFT, _TOP, _RIGHT = 20, 25, 40
_SOUTH_EAST = 1


def with_coordinates(drawing: Drawing, hexes: Collection[Hex]) -> Drawing:
    if not hexes:
        return drawing
    left, top, right, bottom = drawing.box
    box = left - _LEFT, top - _TOP, right + _RIGHT, bottom
    marks: list[Mark] = []
    # Sorted so that the last of each kind is the top of its slanting line, or the end of its row.
    heads = {q: (q, r) for q, r in sorted(hexes, reverse=True)}
    ends = {r: (q, r) for q, r in sorted(hexes)}
    for r, at in ends.items():
        x, y = centre(at)
        # The line to the number starts past any label of a slanting line that is in its way.
        x = max([x, *(centre((q, r))[0] for q, head in heads.items() if head[1] == r + 1)])
        if x + HEX_WIDTH < right:
            marks.append(Line([(x + HEX_WIDTH / 2 + 2, y), (right + 3, y)], RULE, 1.2))
        marks.append(_number((right + _RIGHT / 2 + 1, y), r))
    for q, at in heads.items():
        near, far, label = (toward(centre(at), _SOUTH_EAST, -step) for step in (23, 31, 45))
        marks += [Line([near, far], QUIET, 1.5), _number(label, q)]
    return Drawing(box, [*drawing.layers, marks], drawing.cut)


def _number(at: tuple[float, float], number: int) -> Text:
    label = str(number)
    return Text(
        at, label, _SIZE * min(1, _MOST_DIGITS / len(label)) - 2 * (number < -9), QUIET, False
    )
