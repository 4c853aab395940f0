"""The table that the battlefield stands on, fading into the backdrop."""

from dataclasses import dataclass

import numpy as np
import panda3d.core as p3d

from builder.scene import textures
from builder.scene.geometry import coloured_node
from builder.scene.lighting import shader
from builder.scene.renderer import Node, renderer
from builder.shapes.mesh import Floats, rgb


@dataclass(frozen=True)
class Backdrop:
    table: str
    sky: str
    grid_ink: str

    @property
    def clear_colour(self) -> tuple[float, ...]:
        return (*rgb(self.sky).tolist(), 1.0)


LIGHT = Backdrop(table="#e9e3d6", sky="#cfd9df", grid_ink="#8c8474")
DARK = Backdrop(table="#3d4347", sky="#1b2026", grid_ink="#8e9aa1")
PAPER = Backdrop(table="#ffffff", sky="#ffffff", grid_ink="#ffffff")


def table_node(corners: Floats, backdrop: Backdrop, grid: bool) -> Node:
    """A disc well beyond the (n, 3) corners of the map."""
    low, high = corners.min(axis=0), corners.max(axis=0)
    reach = max(520.0, float(np.hypot(*(high - low)[:2])) * 0.62)
    outward = np.linspace(0, 1, 8)
    fade = (outward**2 * (3 - 2 * outward))[:, None]
    radii = np.concatenate([[0], reach * (1 + 1.3 * outward)])
    tones = (1 - fade) * (*rgb(backdrop.table), 1) + fade * (*rgb(backdrop.sky), 0)
    tones = np.vstack([tones[0], tones])
    angles = np.linspace(0, 2 * np.pi, 33)
    circle = np.column_stack([np.cos(angles), np.sin(angles), 0 * angles])
    points = radii[:, None, None] * circle + (*(low + high)[:2] / 2, -0.05)
    ring, spoke = np.mgrid[: len(radii) - 1, : len(angles) - 1].reshape(2, -1, 1)
    rings, spokes = np.add(ring, [0, 1, 1, 0, 1, 0]), np.add(spoke, [0, 0, 1, 0, 1, 1])
    node = coloured_node(points[rings, spokes].reshape(-1, 3, 3), tones[rings].reshape(-1, 3, 4))
    # Drawn after the map, so that its hidden parts cost nothing.
    node.set_bin("transparent", 0)
    if renderer().has_shaders:
        node.set_shader(shader("table"))
        ink = p3d.LVector4f(*rgb(backdrop.grid_ink), 0.3 if grid else 0)
        node.set_shader_inputs(hex_grid=textures.hex_grid(), grid_ink=ink)
    return node
