"""Wavefront OBJ with Y up and an object for each piece, its materials, and their picture."""

import re
from typing import NamedTuple

import numpy as np

from builder.formats.exchange import MM_PER_UNIT, Options, Written
from builder.formats.meshes.bodies import distinct, named_bodies, rows, y_up
from builder.formats.meshes.colour_picture import ColourPicture
from builder.formats.meshes.tabletop import MOST_VERTICES
from builder.formats.notes import mesh_losses
from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece
from builder.shapes.mesh import Floats, Ints, Shape, face_normals
from builder.shapes.teams import in_team_colour


class _Indexed(NamedTuple):
    vertices: Floats
    normals: Floats
    # By material: (n, 3, 3) triangle, corner, then the numbers of its vertex, swatch and normal.
    faces: dict[str, Ints]
    corner_count: int  # the vertices that a game makes: distinct in position, swatch or normal


def write(field: Battlefield, options: Options) -> Written:
    picture = ColourPicture(options.stem)
    indexed: dict[Shape, _Indexed] = {}
    chunks = []
    offsets, corner_count = np.array([1, 1, 1]), 0
    for name, plain in named_bodies(field):
        body = in_team_colour(field, plain)
        if body.shape not in indexed:
            owner = body.item.kind if isinstance(body.item, Piece) else body.item.card
            indexed[body.shape] = _index(body.shape, owner, picture)
        mesh = indexed[body.shape]
        chunks.append(f"o {_word(name)}\n")
        vertices = y_up(body.to_world(mesh.vertices)) / MM_PER_UNIT[options.unit]
        chunks.append(rows("v %.7g %.7g %.7g\n", vertices))
        chunks.append(rows("vn %.3f %.3f %.3f\n", y_up(mesh.normals @ body.matrix.T)))
        for material, faces in mesh.faces.items():
            chunks += [f"usemtl {material}\n", rows("f" + " %d/%d/%d" * 3 + "\n", faces + offsets)]
        offsets += (len(mesh.vertices), 0, len(mesh.normals))
        corner_count += mesh.corner_count

    head = f"# Hexsight battlefield, Y up, unit: {options.unit}\nmtllib {picture.library_name}\n"
    notes = mesh_losses(field)
    if corner_count > MOST_VERTICES:
        notes.append(
            f"The model has {corner_count:,} vertices, and Tabletop Simulator advises at most"
            f" {MOST_VERTICES:,}. The Tabletop Simulator format (tts) makes one that fits."
        )
    materials = dict.fromkeys(material for mesh in indexed.values() for material in mesh.faces)
    return Written(
        "".join([head, rows("vt %.5f %.5f\n", picture.points()), *chunks]).encode(),
        notes,
        picture.files(list(materials)),
    )


def _index(shape: Shape, owner: str, picture: ColourPicture) -> _Indexed:
    """Adds the shape's colours to the picture."""
    vertices, vertex = distinct(shape.triangles.reshape(-1, 3).round(4))
    normals, normal = distinct(face_normals(shape.triangles).round(2))
    corners = np.column_stack([vertex, picture.add(shape.colours).repeat(3), normal.repeat(3)])
    parts = dict.fromkeys(part.name for part in shape.parts if len(part.triangles))
    faces = {
        _word(f"{owner} {part}"): corners.reshape(-1, 3, 3)[shape.mask(part)] for part in parts
    }
    return _Indexed(vertices, normals, faces, len(np.unique(corners, axis=0)))


def _word(name: str) -> str:
    return re.sub(r"[^\w,.()-]+", "_", name)
