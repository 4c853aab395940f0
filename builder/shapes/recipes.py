"""The table of shape recipes, and the shape of each kind of piece."""

from collections.abc import Callable

from builder.model.catalogue import Role, kind_named
from builder.shapes import jungle, markers
from builder.shapes.caches import shape_cache
from builder.shapes.mesh import Shape
from builder.shapes.obstacles import fortress, moulded, nature, ship
from builder.shapes.plain import plain_solid
from builder.shapes.tiles import tile_parts

# Each takes the kind, and the other keys of its `shape` entry as keyword arguments.
RECIPES: dict[str, Callable[..., Shape]] = {
    "tile": lambda kind: Shape(tile_parts(kind)),
    "zone": markers.zone,
    "glyph": markers.glyph,
    "palm": jungle.palm,
    "underbrush": jungle.underbrush,
    "evergreen": nature.evergreen,
    "crag": nature.crag,
    "hive": moulded.hive,
    "mould": moulded.moulded,
    "mat": moulded.mat,
    "fortress": fortress.wall,
    "doorway": fortress.doorway,
    "hull": ship.hull,
    "plain": plain_solid,
}
_BY_ROLE = {Role.LAND: "tile", Role.THIN: "tile", Role.ZONE: "zone", Role.GLYPH: "glyph"}


@shape_cache(maxsize=512)
def piece_shape(kind_id: str) -> Shape:
    kind = kind_named(kind_id)
    parameters = dict(kind.shape)
    recipe = parameters.pop("recipe", _BY_ROLE.get(kind.role, "plain"))
    return RECIPES[recipe](kind, **parameters)
