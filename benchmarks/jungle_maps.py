"""Generated hill country with Jungle Pieces, of any size."""

import math
from random import Random

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece

_PLANTS = ("palm-14", "palm-15", "palm-16", *["underbrush-9"] * 6)  # as in one Ticalla box


def jungle_map(spaces: int, plants: int, seed: int = 1) -> Battlefield:
    """Single tiles on up to six levels, with no symmetry."""
    chance = Random(seed)
    columns = round(math.sqrt(spaces + plants))
    hexes = [(n % columns - n // columns // 2, n // columns) for n in range(spaces + plants)]
    heights = dict.fromkeys(hexes, 1)
    for middle in chance.sample(hexes, spaces // 60):
        top = chance.randint(3, 6)
        for at in filter(heights.__contains__, grid.within(middle, top)):
            heights[at] = max(heights[at], top - grid.distance(at, middle))
    planted = dict(zip(chance.sample(hexes, plants), _PLANTS * plants, strict=False))
    pieces = []
    for at, height in heights.items():
        pieces += [Piece("grass-1", at, level) for level in range(1, height)]
        pieces.append(Piece(planted.get(at, "grass-1"), at, height, chance.randrange(6)))
    return Battlefield(pieces)
