"""What rays ignore for a figure: leaves that would pass through it, and a figure on its space."""

from itertools import zip_longest

import numpy as np

from builder.model import grid
from builder.model.figures import Figure
from builder.model.space_index import SpaceIndex
from builder.shapes.caches import shape_cache
from builder.shapes.mesh import LOW_PLANT, Bools, Floats, Ints, Shape, turn_matrix
from builder.shapes.placing import Body
from builder.visibility.bending import passes_through
from builder.visibility.sampled.poses import Poses
from builder.visibility.whole_map import MergedMesh

_SLAB = 2.0  # mm


class IgnoredParts:
    """The parts of a mesh that may give way to one card, on each space and at some facing."""

    def __init__(self, mesh: MergedMesh, index: SpaceIndex, shape: Shape) -> None:
        self._mesh, self._shape = mesh, shape
        spaces: dict[int, list[int]] = {}
        self._always = np.zeros(len(mesh.dead), dtype=bool)
        for place, body in enumerate(mesh.bodies):
            parts = mesh.parts_of(place)
            if isinstance(body.item, Figure):
                self._always[parts] = True
                space_ids = ((at, body.item.level) for at in index.field.hexes_of(body.item))
                under = [
                    index.numbers[space_id] for space_id in space_ids if space_id in index.numbers
                ]
                spaces |= dict.fromkeys(parts, under)
            elif _has_leaves(body.shape):
                for space, leaves in _leaves_by_space(body, index, shape):
                    for leaf in leaves:
                        spaces.setdefault(parts[leaf], []).append(space)
        rows = zip_longest(*spaces.values(), [-1], fillvalue=-1)
        self._spaces = np.array(list(rows)).T.copy()  # the last row is for parts that never yield
        self._row = np.full(len(mesh.dead), -1)
        self._row[list(spaces)] = np.arange(len(spaces))
        self.parts: Bools = self._row >= 0

    def may_ignore(self, parts: Ints, spaces: Ints) -> Bools:
        return (self._spaces[self._row[parts]] == spaces[:, None]).any(axis=1)

    def ignores(self, parts: Ints, poses: Poses, which: Ints) -> Bools:
        """Whether each part gives way to its figure."""
        answer = self.may_ignore(parts, poses.spaces[which])
        leaves = np.flatnonzero(answer & ~self._always[parts])
        if leaves.size:
            first = self._mesh.first_triangle[parts[leaves]]
            sizes = self._mesh.first_triangle[parts[leaves] + 1] - first
            owner = np.repeat(np.arange(len(leaves)), sizes)
            triangles = np.arange(sizes.sum()) + (first - sizes.cumsum() + sizes)[owner]
            corners = poses.to_local(which[leaves[owner]], self._mesh.triangles[triangles])
            crossing = owner[passes_through(self._shape, corners)]
            answer[leaves] = np.bincount(crossing, minlength=len(leaves)) > 0
        return answer


def _leaves_by_space(plant: Body, index: SpaceIndex, figure: Shape) -> list[tuple[int, list[int]]]:
    reach = _leaf_reach(plant.shape) + _profile(figure).max()
    found = []
    for at in grid.within(plant.item.at, int(reach / grid.ROW_PITCH)):
        for place in index.in_hex.get(at, ()):
            x, y, z = (index.points[place] - plant.position).round(3).tolist()
            found.append((place, _leaves_near(plant.shape, plant.turn, (x, y, z), figure)))
    return found


@shape_cache(maxsize=8192)
def _leaves_near(
    plant: Shape, turn: float, stands: tuple[float, float, float], figure: Shape
) -> list[int]:
    """The leaves that enter the room that a figure sweeps as it turns."""
    points, parts = _leaf_points(plant)
    x, y, z = (points @ turn_matrix(turn).T - stands).T
    profile = _profile(figure)
    reach = profile[(z // _SLAB + 2).clip(0, len(profile) - 1).astype(np.intp)]
    return np.unique(parts[x * x + y * y < reach * reach]).tolist()


@shape_cache(maxsize=64)
def _profile(figure: Shape) -> Floats:
    """How far a figure reaches from its axis in each slab, from two slabs below its base up."""
    points = _outline_points(figure.triangles).reshape(-1, 3)
    slabs = (points[:, 2].clip(0) // _SLAB).astype(np.intp) + 2
    reach = np.zeros(slabs.max() + 3)
    for shift in (-1, 0, 1):
        np.maximum.at(reach, slabs + shift, np.hypot(points[:, 0], points[:, 1]) + 0.5)
    return reach


@shape_cache(maxsize=64)
def _leaf_points(plant: Shape) -> tuple[Floats, Ints]:
    leaves = plant.mask(LOW_PLANT)
    points = _outline_points(plant.triangles[leaves])
    return points.reshape(-1, 3), np.repeat(plant.part_index[leaves], points.shape[1])


def _outline_points(triangles: Floats) -> Floats:
    """(n, 12, 3) points along the edges."""
    steps = np.roll(triangles, 1, axis=1) - triangles
    return np.concatenate([triangles + steps * along for along in (0, 0.25, 0.5, 0.75)], axis=1)


@shape_cache(maxsize=512)
def _has_leaves(shape: Shape) -> bool:
    return bool(shape.part_numbers(LOW_PLANT))


@shape_cache(maxsize=64)
def _leaf_reach(plant: Shape) -> float:
    return float(np.hypot(*_leaf_points(plant)[0][:, :2].T).max())
