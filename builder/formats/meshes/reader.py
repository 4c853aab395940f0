"""Reads a user's GLB, OBJ or STL file."""

import io
import logging
import warnings
from pathlib import Path

import numpy as np
import trimesh

from builder.formats.size_limits import contents
from builder.model.stored_meshes import MAX_MESH_TRIANGLES
from builder.shapes.mesh import Floats
from builder.support.errors import HexsightError
from builder.support.text import decode

MESH_SUFFIXES = (".glb", ".obj", ".stl")


def read_mesh(path: Path) -> Floats:
    """(n, 3, 3) triangles in the file's own unit. Z is up for STL, and Y for the others."""
    try:
        if path.suffix.lower() not in MESH_SUFFIXES:
            raise HexsightError("a mesh is a .glb, .obj or .stl file.")
        data, file_type = contents(path), path.suffix.lower()[1:]
        is_binary_stl = len(data) == 84 + 50 * int.from_bytes(data[80:84], "little")
        if file_type == "obj" or (file_type == "stl" and not is_binary_stl):
            data = _plain_lines(data)
        return _triangles(data, file_type)
    except HexsightError as error:
        raise HexsightError(f"{path}: {error}") from None


def _plain_lines(data: bytes) -> bytes:
    """trimesh reads only UTF-8, with no indents, comments or tabs."""
    try:
        text = decode(data)
    except HexsightError as error:
        raise HexsightError(f"it is damaged, or {error}") from None
    lines = (" ".join(line.partition("#")[0].split()) for line in text.splitlines())
    return "\n".join(lines).encode()


def _triangles(data: bytes, file_type: str) -> Floats:
    logging.getLogger("trimesh").setLevel(logging.CRITICAL)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # From memory, so that the file cannot pull in other files.
            scene = trimesh.load_scene(
                io.BytesIO(data), file_type, process=False, skip_materials=True
            )
            placed = [scene.graph[node] for node in scene.graph.nodes_geometry]
            meshes = [(matrix, scene.geometry[name]) for matrix, name in placed]
            meshes = [(matrix, mesh) for matrix, mesh in meshes if hasattr(mesh, "faces")]
            count = sum(len(mesh.faces) for _, mesh in meshes)
            if count > MAX_MESH_TRIANGLES:
                raise HexsightError(
                    f"it has {count:,} triangles, past the limit of {MAX_MESH_TRIANGLES:,}. "
                    "Reduce it first, for example with Blender's Decimate modifier."
                )
            parts = [mesh.triangles @ matrix[:3, :3].T + matrix[:3, 3] for matrix, mesh in meshes]
    except HexsightError:
        raise
    except Exception:  # trimesh's readers raise whatever a damaged file happens to cause
        parts = []
    triangles = np.concatenate([np.empty((0, 3, 3)), *parts])
    if not len(triangles) or not np.isfinite(triangles).all():
        raise HexsightError(
            f"it is damaged, or holds no triangles. Export it again as {file_type.upper()}."
        )
    return triangles
