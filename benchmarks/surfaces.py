"""A whole map as heights and back, to make land for the benchmarks and tests of sculpting."""

from collections import defaultdict

from builder.model.battlefield import Battlefield
from builder.model.grid import Hex
from builder.model.pieces import Piece
from builder.model.tiling import tiled
from builder.terrain.surface import Ground, filler_for, ground_at


def surface_of(field: Battlefield) -> dict[Hex, Ground]:
    return {at: ground for at in field.hexes if (ground := ground_at(field, at))}


def pieces_for(surface: dict[Hex, Ground]) -> list[Piece]:
    """Tiles that make a surface, solid down to the table."""
    layers: defaultdict[tuple[int, str], set[Hex]] = defaultdict(set)
    for at, ground in surface.items():
        layers[ground.layer, ground.terrain].add(at)
        for layer in range(1, ground.layer):
            layers[layer, filler_for(ground.terrain)].add(at)
    return [
        piece
        for (layer, terrain), hexes in sorted(layers.items(), reverse=True)
        for piece in tiled(hexes, terrain, layer)
    ]
