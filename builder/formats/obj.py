"""Wavefront OBJ with Y up, its materials, and a picture of its colours.

Tabletop Simulator ignores materials, so each triangle also points at its colour in the picture.
"""

import io
import math
import re
from typing import NamedTuple

import numpy as np
from PIL import Image

from builder.formats.exchange import MM_PER_UNIT, Options, Written, mesh_losses
from builder.formats.meshes import named_bodies, y_up
from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece
from builder.shapes.mesh import Floats, Ints, Shape, face_normals

_COLOUR_STEP = 5  # of 255: finer than the eye tells apart, and keeps the picture small
_SWATCH_PIXELS = 8
_TABLETOP_SIMULATOR_VERTICES = 25_000


class _Indexed(NamedTuple):
    vertices: Floats
    normals: Floats
    # By material: (n, 3, 3) triangle, corner, then the numbers of its vertex, swatch and normal.
    faces: dict[str, Ints]


def write(field: Battlefield, options: Options) -> Written:
    stem = re.sub(r"[\s#]+", "_", options.stem)  # OBJ cannot quote a file name
    swatches: dict[tuple[int, ...], int] = {}
    materials: dict[str, Floats] = {}
    indexed: dict[Shape, _Indexed] = {}
    chunks = []
    offsets = np.array([1, 1, 1])
    for name, body in named_bodies(field):
        if body.shape not in indexed:
            owner = body.item.kind if isinstance(body.item, Piece) else body.item.card
            indexed[body.shape] = _index(body.shape, owner, swatches, materials)
        mesh = indexed[body.shape]
        chunks.append(f"o {_word(name)}\n")
        vertices = y_up(body.to_world(mesh.vertices)) / MM_PER_UNIT[options.unit]
        chunks.append(_rows("v %.7g %.7g %.7g\n", vertices))
        chunks.append(_rows("vn %.3f %.3f %.3f\n", y_up(mesh.normals @ body.matrix.T)))
        for material, faces in mesh.faces.items():
            chunks += [f"usemtl {material}\n", _rows("f" + " %d/%d/%d" * 3 + "\n", faces + offsets)]
        offsets += (len(mesh.vertices), 0, len(mesh.normals))

    side = math.isqrt(len(swatches)) + 1
    row, column = np.divmod(np.arange(len(swatches)), side)
    points = np.column_stack([column + 0.5, side - row - 0.5]) / side
    head = f"# Hexsight battlefield, Y up, unit: {options.unit}\nmtllib {stem}.mtl\n"
    library = "".join(
        f"newmtl {name}\nKd {red:.4f} {green:.4f} {blue:.4f}\nKs 0 0 0\n\n"
        for name, (red, green, blue) in materials.items()
    )
    notes = mesh_losses(field)
    if offsets[0] > _TABLETOP_SIMULATOR_VERTICES:
        notes.append(
            f"The model has {offsets[0] - 1:,} vertices, and Tabletop Simulator advises at most"
            f" {_TABLETOP_SIMULATOR_VERTICES:,}. If it will not load, export the map in parts."
        )
    return Written(
        "".join([head, _rows("vt %.5f %.5f\n", points), *chunks]).encode(),
        notes,
        {f"{stem}.mtl": library.encode(), f"{stem}-colours.png": _picture(list(swatches), side)},
    )


def _index(
    shape: Shape, owner: str, swatches: dict[tuple[int, ...], int], materials: dict[str, Floats]
) -> _Indexed:
    """Adds the shape's colours to `swatches` and `materials`."""
    vertices, vertex = _distinct(shape.triangles.reshape(-1, 3).round(4))
    normals, normal = _distinct(face_normals(shape.triangles).round(2))
    colours = shape.colours.mean(axis=1)
    shades, shade = _distinct((colours * 255 / _COLOUR_STEP).round() * _COLOUR_STEP)
    swatch = np.array([swatches.setdefault(tuple(map(int, s)), len(swatches)) for s in shades])
    faces = np.stack([vertex, swatch[shade].repeat(3), normal.repeat(3)], axis=1).reshape(-1, 3, 3)
    groups = {}
    for part in dict.fromkeys(part.name for part in shape.parts if len(part.triangles)):
        material = _word(f"{owner} {part}")
        materials[material] = colours[shape.mask(part)].mean(axis=0)
        groups[material] = faces[shape.mask(part)]
    return _Indexed(vertices, normals, groups)


def _distinct(vectors: Floats) -> tuple[Floats, Ints]:
    distinct, which = np.unique(vectors + 0.0, axis=0, return_inverse=True)
    return distinct, which.ravel()


def _rows(layout: str, array: Floats | Ints) -> str:
    return (layout * len(array)) % tuple(array.ravel().tolist())


def _word(name: str) -> str:
    return re.sub(r"[^\w,.()-]+", "_", name)


def _picture(colours: list[tuple[int, ...]], side: int) -> bytes:
    image = Image.new("RGB", (side, side), "grey")
    image.putdata(colours)
    file = io.BytesIO()
    image.resize((side * _SWATCH_PIXELS,) * 2, Image.Resampling.NEAREST).save(file, "PNG")
    return file.getvalue()
