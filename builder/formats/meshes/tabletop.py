"""A board for Tabletop Simulator: OBJ models in inches, each with a collider of its ground.

The models share one origin, under the middle of the map, so they join when put in one place.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from builder.formats.exchange import MM_PER_UNIT, Options, Written, companion_stem
from builder.formats.meshes.bodies import distinct, rows, y_up
from builder.formats.meshes.colour_picture import ColourPicture
from builder.formats.notes import MESH_DETAILS, losses
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.catalogue import Role
from builder.model.grid import LEVEL_HEIGHT, Hex
from builder.model.pieces import Piece, reading_order
from builder.model.stored_meshes import Scan
from builder.shapes.caches import shape_cache
from builder.shapes.mesh import BASE, Bools, Floats, Ints, Shape, face_normals
from builder.shapes.placing import Body, piece_body

MOST_VERTICES = 25_000  # the makers' advice for one model

_HEAD = "# Hexsight battlefield, Y up, unit: inch\n"
_MATERIAL = "battlefield"
_HAIR = 0.01  # mm
_BARE_TABLE = (0.0, 0.1)  # mm: the collider of a hex with no tile, since none at all means a box
# Corners 0 to 5 are the foot and 6 to 11 the top, both clockwise from above.
_PRISM = np.array(
    [(0, k, k + 1) for k in range(1, 5)]
    + [(6, k + 7, k + 6) for k in range(1, 5)]
    + [(k, (k + 1) % 6 + 6, (k + 1) % 6) for k in range(6)]
    + [(k, k + 6, (k + 1) % 6 + 6) for k in range(6)]
)

Stretch = tuple[float, float]  # from and to, in mm above the table


def write(field: Battlefield, options: Options) -> Written:
    # From west to east, so that each model is a strip of the map.
    pieces = sorted(field.pieces, key=lambda p: (grid.centre(p.at)[0], reading_order(p)))
    bodies = [piece_body(field, piece) for piece in pieces]
    west, south, east, north = grid.extent(field.hexes)
    origin = np.array([(west + east) / 2, (south + north) / 2, 0])
    land, ground = _land(pieces, bodies), _ground(pieces, bodies)

    shown = [_faces_in_view(body, land) for body in bodies]
    triangles, colours, directions = (
        np.concatenate([np.empty((0, 3, 3)), *(faces[k] for faces in shown)]) for k in range(3)
    )
    owners = np.repeat(np.arange(len(pieces)), [len(faces[0]) for faces in shown])
    picture = ColourPicture(options.stem)
    vertices, vertex = distinct(_in_inches(triangles.reshape(-1, 3) - origin))
    normals, normal = distinct(y_up(directions).reshape(-1, 3).round(2))
    corners = np.column_stack([vertex, picture.add(colours).repeat(3), normal])
    faces, tables = corners.reshape(-1, 3, 3), (vertices, picture.points(), normals)

    stem, models, colliders = companion_stem(options.stem), {}, {}
    for number, run in enumerate(_runs_that_fit(faces), 1):
        name = stem + f".part{number}" * (number > 1)
        models[f"{name}.obj"] = _model(faces[run], tables, picture.library_name)
        hexes = sorted({at for owner in np.unique(owners[run]) for at in pieces[owner].hexes})
        prisms = [(at, stretch) for at in hexes for stretch in ground.get(at, [_BARE_TABLE])]
        colliders[f"{name}.collider.obj"] = _collider(prisms, origin)

    notes = [
        f"In Tabletop Simulator, choose Objects > Components > Custom > Model, and give it:\n"
        f"• Model: {stem}.obj\n• Image: {picture.name}\n• Collider: {stem}.collider.obj\n"
        "Tick Non-Convex, import it, and lock it with L."
    ]
    if len(models) > 1:
        others = f"{stem}.part2.obj" + f" to {[*models][-1]}" * (len(models) > 2)
        notes.append(
            f"The map is in {len(models)} models, since one would be too large. Do the same for"
            f" {others}, with the same image and the collider of the same name. Then give them all"
            " the same position and rotation with the Gizmo tool."
        )
    return Written(
        models.pop(f"{stem}.obj"),
        notes + losses(field, MESH_DETAILS, [Card, Scan]),
        picture.files([_MATERIAL]) | models | colliders,
    )


def _slab(body: Body) -> Bools:
    """The triangles of a tile, or of the tile built into a piece."""
    return body.shape.mask("tile") | body.shape.mask(BASE)


def _land(pieces: Sequence[Piece], bodies: Sequence[Body]) -> set[tuple[Hex, int]]:
    """Each hex and layer, counted from 0, that a land tile fills."""
    return {
        (at, int(piece.level) - 1)
        for piece, body in zip(pieces, bodies, strict=True)
        if piece.spec.role is Role.LAND and piece.level % 1 == 0 and _slab(body).any()
        for at in piece.hexes
    }


def _faces_in_view(body: Body, land: set[tuple[Hex, int]]) -> list[Floats]:
    """A body's triangles, colours and normals, less those of its tile that land covers."""
    shape, triangles, slab = body.shape, body.triangles, _slab(body)
    outside = triangles[slab] + _HAIR * face_normals(triangles[slab])[:, None]
    middles = outside.mean(axis=1, keepdims=True)
    layers = np.floor((outside + (middles - outside) / 100)[..., 2] / LEVEL_HEIGHT).astype(int)
    shown = np.ones(len(triangles), dtype=bool)
    shown[slab] = [
        low != high or (grid.hex_at(x, y), low) not in land
        for (x, y, _), (low, _, high) in zip(
            middles[:, 0].tolist(), np.sort(layers).tolist(), strict=True
        )
    ]
    # The game draws only the front of a triangle, so a leaf gets a back with the same corners.
    arrays = (triangles, _plain_colours(shape), shape.normals @ body.matrix.T)
    return [np.concatenate([array[shown], array[~shape.closed, ::-1]]) for array in arrays]


@shape_cache(maxsize=256)
def _plain_colours(shape: Shape) -> Floats:
    """One colour for both halves of a shaded face, and for a whole leaf, so they share corners."""
    shaded = shape.colours
    between = (shaded.min(axis=1) + shaded.max(axis=1)) / 2
    colours = between[:, None].repeat(3, axis=1)
    for place, part in enumerate(shape.parts):
        if not part.closed and len(part.colours):
            colours[shape.part_index == place] = part.colours.mean(axis=(0, 1))
    return colours


def _runs_that_fit(faces: Ints) -> Iterator[slice]:
    """At least one run of triangles, each as long as its distinct corners allow."""
    start = 0
    while True:
        window = faces[start : start + 2 * MOST_VERTICES]
        firsts = np.sort(np.unique(window.reshape(-1, 3), axis=0, return_index=True)[1])
        count = int(firsts[MOST_VERTICES]) // 3 if len(firsts) > MOST_VERTICES else len(window)
        yield slice(start, start + count)
        start += count
        if start == len(faces):
            return


def _model(faces: Ints, tables: Sequence[Floats], library: str) -> bytes:
    """`faces` holds places in the tables of vertices, swatches and normals."""
    chunks, numbers = [f"{_HEAD}mtllib {library}\n"], []
    layouts = ("v %.4f %.4f %.4f\n", "vt %.5f %.5f\n", "vn %.2f %.2f %.2f\n")
    for layout, table, places in zip(layouts, tables, faces.reshape(-1, 3).T, strict=True):
        used, number = np.unique(places, return_inverse=True)
        chunks.append(rows(layout, table[used]))
        numbers.append(number + 1)
    chunks.append(f"usemtl {_MATERIAL}\n")
    chunks.append(rows("f" + " %d/%d/%d" * 3 + "\n", np.column_stack(numbers).reshape(-1, 9)))
    return "".join(chunks).encode()


def _ground(pieces: Sequence[Piece], bodies: Sequence[Body]) -> dict[Hex, list[Stretch]]:
    """What tiles fill in each hex. A stack is one stretch, and a cave lies between two."""
    slabs = []
    for piece, body in zip(pieces, bodies, strict=True):
        heights = body.shape.triangles[_slab(body), :, 2] + body.position[2]
        if heights.size:
            slabs += [(float(heights.min()), float(heights.max()), at) for at in piece.hexes]
    ground: defaultdict[Hex, list[Stretch]] = defaultdict(list)
    for low, high, at in sorted(slabs):
        if ground[at] and low <= ground[at][-1][1] + _HAIR:
            low, below = ground[at].pop()
            high = max(high, below)
        ground[at].append((low, high))
    return ground


def _collider(prisms: Sequence[tuple[Hex, Stretch]], origin: Floats) -> bytes:
    points = [(x, y, z) for at, stretch in prisms for z in stretch for x, y in grid.corners(at)]
    vertices = _in_inches(np.array(points).reshape(-1, 3) - origin)
    faces = (_PRISM + 12 * np.arange(len(prisms))[:, None, None]).reshape(-1, 3) + 1
    return (_HEAD + rows("v %.4f %.4f %.4f\n", vertices) + rows("f %d %d %d\n", faces)).encode()


def _in_inches(points: Floats) -> Floats:
    return (y_up(points) / MM_PER_UNIT["inch"]).round(4)
