"""The verdict's `clear` alone, quickly: it stops at the first bundle of rays that arrives.

One ray is not enough, since it may slip through a crack that counts as closed.
"""

from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np

from builder.model.figures import Figure
from builder.shapes.caches import shape_cache
from builder.shapes.mesh import Bools, Floats, Shape, face_normals, unit
from builder.visibility.figure_parts import (
    BY_THE_RULES,
    SightOptions,
    eyes_and_body,
    target_and_shield,
)
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.occluders import Occluder, shape_caster
from builder.visibility.query import eyes_of, sight_query
from builder.visibility.verdict import sees

_FEW, _MANY = 32, 600  # bundles to try, of which about half face the eye
_RADIUS = 0.3  # mm: seen at the most slant, a bundle is still three times as wide as a crack
_LEAST_FACING = 0.5  # cosine of that slant


def is_clear(
    scene: OccluderScene,
    attacker: Figure,
    defender: Figure,
    options: SightOptions = BY_THE_RULES,
    figures: Sequence[Figure] | None = None,
) -> bool:
    """Takes what `verdict` takes. Clear sight is quick; proving it blocked takes milliseconds."""
    query = partial(sight_query, scene, attacker, defender, options, figures)
    facing, averted = eyes_of(scene, attacker, defender, options)
    if options.sampled:
        return any(sees(query(eye=eye), sampled=True) for eye in facing)
    shooter, victim = scene.figure(attacker), scene.figure(defender)
    own_body = shape_caster(eyes_and_body(shooter.body.shape, options)[1])
    target, shield = target_and_shield(victim.body.shape, options)

    # First with every leaf unbent. That can only hide more, and nothing need be prepared for it.
    others = [
        scene.figure(each)
        for each in (scene.field.figures if figures is None else figures)
        if each.id not in (attacker.id, defender.id) or each not in (attacker, defender)
    ]
    for eye in facing:
        near = scene.near_line(complex(*eye[:2]), *victim.circle, others)
        seen_from = victim.body.to_local(eye)
        local = _rays(target, _FEW, seen_from)
        ways, whole = local @ victim.body.matrix.T, np.ones(len(local))
        stopped = shape_caster(shield).blocked(seen_from, local, whole)
        stopped |= own_body.blocked(shooter.body.to_local(eye), ways @ shooter.body.matrix, whole)
        if _one_arrives(near, eye, ways, stopped):
            return True

    for eye in (*facing, *averted):
        line = query(eye=eye)
        ways = _rays(target, _MANY, victim.body.to_local(eye)) @ victim.body.matrix.T
        stopped = np.zeros(len(ways), dtype=bool)
        if _one_arrives(line.obstructions, eye, ways, stopped) or sees(line, sampled=False):
            return True
    return False


def _one_arrives(occluders: Iterable[Occluder], eye: Floats, ways: Floats, stopped: Bools) -> bool:
    whole = np.ones(len(ways))
    for occluder in occluders:
        if len(ways) > 8 * _FEW and (is_open := ~stopped.reshape(-1, 4).any(axis=1)).mean() < 0.8:
            ways = ways[is_open.repeat(4)]  # spare the bundles that are stopped already
            stopped, whole = np.zeros(len(ways), dtype=bool), whole[: len(ways)]
        if not len(ways):
            break
        stopped |= occluder.blocked(eye, ways, whole)
    return not stopped.reshape(-1, 4).any(axis=1).all()


def _rays(target: Shape, most: int, eye: Floats) -> Floats:
    """From an eye in the target's frame to each point of the bundles that are not seen edge-on."""
    points, normals = _bundles(target, most)
    ways = points - eye
    middles = ways[:, 0]
    facing = np.einsum("ij,ij->i", middles, normals) ** 2
    return ways[facing > _LEAST_FACING**2 * np.einsum("ij,ij->i", middles, middles)].reshape(-1, 3)


@shape_cache(maxsize=256)
def _bundles(target: Shape, most: int) -> tuple[Floats, Floats]:
    """(n, 4, 3) points, a triangle's middle and three round it, from head to foot; and normals."""
    triangles = target.triangles
    edges = np.roll(triangles, 1, axis=1) - triangles
    doubled_areas = np.linalg.norm(np.cross(edges[:, 0], edges[:, 1]), axis=1)
    # The middle lies a third of the triangle's least height from the nearest edge.
    roomy = triangles[doubled_areas > 3 * _RADIUS * np.linalg.norm(edges, axis=2).max(axis=1)]
    chosen = roomy[np.argsort(-roomy[..., 2].sum(axis=1))[:: len(roomy) // most + 1]]
    normals, along = face_normals(chosen), unit(chosen[:, 1] - chosen[:, 0])
    pattern = _RADIUS * np.array([(0, 0), (1, 0), (-0.5, 0.866), (-0.5, -0.866)])
    offsets = pattern @ np.stack([along, np.cross(normals, along)], axis=1)
    return chosen.mean(axis=1, keepdims=True) + offsets, normals
