"""Turns bodies and marks into Panda3D nodes, with their vertices in world space."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import panda3d.core as p3d
from numpy.typing import NDArray

from builder.scene.marks import Mark
from builder.scene.renderer import Node, renderer
from builder.scene.teams import badge, with_zone_sign
from builder.scene.textures import PATTERNS
from builder.shapes.mesh import Floats, Shape, unit
from builder.shapes.placing import Body

SUN = unit((-0.7, -0.27, 0.8))  # towards it: on the viewer's left, so that shadows show
_VERTEX = np.dtype(
    [("vertex", "f4", 3), ("normal", "f4", 3), ("color", "u1", 4), ("pattern", "u1", 4)]
)
Vertices = NDArray[Any]
_PAINTED: WeakKeyDictionary[Shape, Vertices] = WeakKeyDictionary()  # for as long as a shape lasts


def body_vertices(body: Body) -> tuple[Vertices, Vertices]:
    """The corners of its solids, and those of its sheets."""
    body = with_zone_sign(body)
    vertices = _painted(body.shape).copy()
    vertices["vertex"] = body.triangles
    normals = (vertices["normal"].reshape(-1, 3) @ body.matrix.T).reshape(-1, 3, 3)
    vertices["normal"] = normals
    closed = body.shape.closed
    if not renderer().has_shaders:
        facing = np.where(closed[:, None], normals @ SUN, abs(normals @ SUN)).clip(0)
        vertices["color"][..., :3] = vertices["color"][..., :3] * (0.55 + 0.45 * facing[..., None])
        vertices["color"][..., 3] = 255
    # Plain bytes join far faster than records.
    raw = vertices.view(np.uint8).reshape(len(vertices), 3 * _VERTEX.itemsize)
    return raw[closed], raw[~closed]


def bodies_node(bodies: Iterable[Body]) -> Node:
    return joined_node([body_vertices(body) for body in bodies])


def joined_node(vertices: Sequence[tuple[Vertices, Vertices]]) -> Node:
    """One node for the results of `body_vertices`."""
    node = p3d.NodePath("bodies")
    for arrays, two_sided in zip(zip(*vertices, strict=True), (False, True), strict=False):
        _geom_node(np.concatenate(arrays), node).set_two_sided(two_sided)
    return node


def coloured_node(triangles: Floats, colours: Floats) -> Node:
    """Unlit triangles. `colours` broadcasts to (n, 3, 4)."""
    vertices = np.zeros((len(triangles), 3), _VERTEX)
    vertices["vertex"], vertices["color"] = triangles, colours * 255
    node = _geom_node(vertices, p3d.NodePath("flat"))
    node.set_two_sided(True)
    return node


def marks_node(marks: Sequence[Mark]) -> Node:
    """Translucent marks. Those that show through are drawn again, faintly, with no depth test."""
    node = p3d.NodePath("marks")
    node.set_shader_off(1)
    node.set_transparency(p3d.TransparencyAttrib.M_alpha)
    node.set_depth_write(False)
    for order, chosen in enumerate((marks, [mark for mark in marks if mark.shows_through])):
        if chosen:
            counts = [len(mark.triangles) for mark in chosen]
            each = [(*m.colour[:3], m.colour[3] * (m.behind if order else 1)) for m in chosen]
            colours = np.repeat(each, counts, axis=0)[:, None]
            triangles = np.concatenate([mark.triangles for mark in chosen])
            layer = coloured_node(triangles, colours)
            layer.reparent_to(node)
            layer.set_depth_test(not order)
            layer.set_depth_offset(1)
            layer.set_bin("fixed", order)
    return node


def badges_node(badges: Iterable[tuple[Floats, str]]) -> Node:
    """Teams' signs at their points, unlit, and each turned to the camera."""
    node = p3d.NodePath("badges")
    node.set_shader_off(1)
    for point, colour in badges:
        shape = badge(colour)
        opaque = np.pad(shape.colours, ((0, 0), (0, 0), (0, 1)), constant_values=1)
        each = coloured_node(shape.triangles, opaque)
        each.reparent_to(node)
        each.set_pos(*point)
        each.set_billboard_point_eye()
    return node


def _painted(shape: Shape) -> Vertices:
    if shape in _PAINTED:
        return _PAINTED[shape]
    vertices = np.zeros((len(shape), 3), _VERTEX)
    vertices["normal"] = shape.normals
    vertices["color"][..., :3] = shape.colours * 255
    vertices["color"][..., 3] = shape.closed[:, None] * 255
    weights = [[255 * (part.pattern == name) for name in PATTERNS] for part in shape.parts]
    vertices["pattern"] = np.reshape(weights, (-1, 1, 4))[shape.part_index]
    _PAINTED[shape] = vertices
    return vertices


def _geom_node(vertices: Vertices, parent: Node) -> Node:
    node = p3d.GeomNode("triangles")
    if len(vertices):
        data = p3d.GeomVertexData("corners", _format(), p3d.Geom.UH_static)
        data.modify_array_handle(0).copy_data_from(vertices.view(np.uint8).ravel())
        triangles = p3d.GeomTriangles(p3d.Geom.UH_static)
        triangles.set_nonindexed_vertices(0, 3 * len(vertices))
        geom = p3d.Geom(data)
        geom.add_primitive(triangles)
        node.add_geom(geom)
    path = parent.attach_new_node(node)
    path.set_attrib(p3d.ColorAttrib.make_vertex())
    return path


@cache
def _format() -> Node:
    geom, layout = p3d.Geom, p3d.GeomVertexArrayFormat()
    layout.add_column("vertex", 3, geom.NT_float32, geom.C_point)
    layout.add_column("normal", 3, geom.NT_float32, geom.C_normal)
    layout.add_column("color", 4, geom.NT_uint8, geom.C_color)
    layout.add_column("pattern", 4, geom.NT_uint8, geom.C_color)
    return p3d.GeomVertexFormat.register_format(layout)
