"""Miniatures of our own making, one for each card."""

from functools import cache

from builder.model.cards import Card
from builder.model.grid import LEVEL_HEIGHT
from builder.shapes import solids
from builder.shapes.mesh import BASE, HIT_ZONE, Shape, make_part


@cache
def miniature(card: Card) -> Shape:
    top = LEVEL_HEIGHT * (card.height - 0.5)
    solid = [solids.ball((0, 0, top - 3.5), 3.5)]
    solid.append(solids.tube([(0, 0, top / 2), (0, 0, top - 7)], [(5, 3), (7, 4)]))
    for y in (-1, 1):
        solid.append(solids.tube([(0, 6 * y, 5), (0, 3 * y, top / 2)], 2.5))
        solid.append(solids.tube([(0, 7 * y, top - 9), (4, 11 * y, top / 2)], 2))
    parts = [make_part(HIT_ZONE, triangles, "#b08a5a", smooth=True) for triangles in solid]
    base = make_part(BASE, solids.lathe([(16, 0), (16, 3), (14, 5)], 20), "#333333")
    return Shape([base, *parts], target_point=(3.6, 0, top - 3))
