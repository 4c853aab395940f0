"""Binary glTF: a tree of named nodes with vertex colours, in metres with Y up.

trimesh would store colours in 8 bits of linear light, which turns the dark ones to other shades.
"""

import json
import math
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from builder import __version__
from builder.formats.exchange import Options, Written
from builder.formats.meshes.bodies import named_bodies, y_up
from builder.formats.notes import mesh_losses
from builder.model.battlefield import Battlefield
from builder.shapes.caches import shape_cache
from builder.shapes.mesh import UP, Floats, Shape, face_normals
from builder.shapes.teams import in_team_colour

_FLOAT, _VERTEX_BUFFER = 5126, 34962
_GREY = 0.6
_MATERIAL = {
    "name": "painted plastic",
    "doubleSided": True,  # leaves are sheets
    "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.8},
}


@dataclass(frozen=True, eq=False)
class ModelNode:
    """Arrays are (n, 3, 3) in mm with z up, as in a `Part`. A node is turned, then moved.

    Nodes that are given the very same arrays share one mesh in the file.
    """

    name: str
    triangles: Floats | None = None
    colours: Floats | None = None  # grey when absent
    normals: Floats | None = None  # those of the faces when absent
    children: Sequence["ModelNode"] = ()
    position: tuple[float, float, float] = (0, 0, 0)
    turn: float = 0


def dumps(nodes: Sequence[ModelNode], name: str = "") -> bytes:
    file = _File()
    roots = [file.add_node(node) for node in nodes]
    binary = b"".join(file.arrays)
    document = {
        "asset": {"version": "2.0", "generator": f"Hexsight {__version__}"},
        "scenes": [{"name": name or "battlefield"} | ({"nodes": roots} if roots else {})],
        "nodes": file.nodes,
        "meshes": file.meshes,
        "materials": [_MATERIAL] * bool(binary),
        "accessors": file.accessors,
        "bufferViews": file.views,
        "buffers": [{"byteLength": len(binary)}] * bool(binary),
    }
    # glTF forbids empty lists.
    text = json.dumps({"scene": 0} | {k: v for k, v in document.items() if v}).encode()
    chunks = [(b"JSON", text + b" " * (-len(text) % 4)), (b"BIN\0", binary)]
    body = b"".join(struct.pack("<I4s", len(data), tag) + data for tag, data in chunks if data)
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


def write(field: Battlefield, options: Options) -> Written:
    nodes = [
        ModelNode(
            name,
            children=[
                ModelNode(f"{name} {part.name}", part.triangles, part.colours, part.normals)
                for part in part_nodes(in_team_colour(field, body).shape)
            ],
            position=body.position,
            turn=body.turn,
        )
        for name, body in named_bodies(field)
    ]
    return Written(dumps(nodes, field.details.name), mesh_losses(field))


@shape_cache(maxsize=1024)
def part_nodes(shape: Shape) -> tuple[ModelNode, ...]:
    """One node for each part name in a shape, such as `trunk` and `canopy`."""
    masks = {part.name: shape.mask(part.name) for part in shape.parts}
    colours, normals = shape.colours, shape.normals
    return tuple(
        ModelNode(name, shape.triangles[mask], colours[mask], normals[mask])
        for name, mask in masks.items()
    )


class _File:
    def __init__(self) -> None:
        self.nodes: list[dict[str, Any]] = []
        self.meshes: list[dict[str, Any]] = []
        self.accessors: list[dict[str, Any]] = []
        self.views: list[dict[str, Any]] = []
        self.arrays: list[bytes] = []
        self._length = 0
        self._mesh_of: dict[tuple[int, int, int], int] = {}

    def add_node(self, node: ModelNode) -> int:
        entry: dict[str, Any] = {"name": node.name}
        if any(node.position):
            entry["translation"] = (y_up(np.array(node.position)) / 1000).tolist()
        if node.turn:
            half_angle = -node.turn * math.pi / 6
            entry["rotation"] = [0, math.sin(half_angle), 0, math.cos(half_angle)]
        if node.triangles is not None and len(node.triangles):
            key = (id(node.triangles), id(node.colours), id(node.normals))
            if key not in self._mesh_of:
                self._mesh_of[key] = self._add_mesh(node, node.triangles)
            entry["mesh"] = self._mesh_of[key]
        if node.children:
            entry["children"] = [self.add_node(child) for child in node.children]
        self.nodes.append(entry)
        return len(self.nodes) - 1

    def _add_mesh(self, node: ModelNode, triangles: Floats) -> int:
        normals = face_normals(triangles)[:, None] if node.normals is None else node.normals
        normals = np.where(np.linalg.norm(normals, axis=-1, keepdims=True) > 0.99, normals, UP)
        srgb = np.asarray(_GREY if node.colours is None else node.colours).clip(0, 1)
        linear = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
        arrays = {"POSITION": y_up(triangles) / 1000, "NORMAL": y_up(normals), "COLOR_0": linear}
        attributes = {
            name: self._add_array(np.broadcast_to(array, triangles.shape))
            for name, array in arrays.items()
        }
        primitive = {"attributes": attributes, "material": 0}
        self.meshes.append({"name": node.name, "primitives": [primitive]})
        return len(self.meshes) - 1

    def _add_array(self, array: Floats) -> int:
        vectors = array.reshape(-1, 3).astype("<f4")
        place = {"byteOffset": self._length, "byteLength": vectors.nbytes}
        self.views.append({"buffer": 0, "target": _VERTEX_BUFFER, **place})
        self.accessors.append(
            {
                "bufferView": len(self.views) - 1,
                "componentType": _FLOAT,
                "type": "VEC3",
                "count": len(vectors),
                "min": vectors.min(axis=0).tolist(),
                "max": vectors.max(axis=0).tolist(),
            }
        )
        self.arrays.append(vectors.tobytes())
        self._length += vectors.nbytes
        return len(self.accessors) - 1
