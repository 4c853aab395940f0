"""Which of a figure's Target Points face a defender, and which way round it sees best."""

import math

import numpy as np

from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.standing import end_for_end, facing, gaze
from builder.shapes.caches import shape_cache
from builder.shapes.mesh import Floats, Shape
from builder.shapes.placing import Body, figure_body
from builder.visibility.figure_parts import (
    BY_THE_RULES,
    SightOptions,
    eyes_and_body,
    target_and_shield,
)
from builder.visibility.occluders import shape_caster

_PROBES = 24
_ASIDE = (0, 0.5, -0.5, 1, -1, 1.5, -1.5)  # turns


def target_points(
    shooter: Body, victim: Body, options: SightOptions
) -> tuple[list[Floats], list[Floats]]:
    """In world mm: those that face the victim, the freest first; and those that face away.

    The first list is never empty. A few rays sort them, so one of the second may yet see a sliver.
    """
    eyes = shooter.to_world(shooter.shape.target_points)
    if len(eyes) == 1:
        return [eyes[0]], []
    shares = _unhindered(shooter, victim, options)
    ranked, count = list(eyes[np.argsort(-shares, kind="stable")]), int((shares > 0).sum()) or 1
    return ranked[:count], ranked[count:]


def turned_to_see(field: Battlefield, figure: Figure, other: Figure) -> Figure:
    """Facing another, on the same spaces: so a two-hex figure can only turn end for end.

    A measured figure whose own claw or weapon hides the other turns a little aside.
    """
    card, towards = field.card(figure.card), facing(field, figure, other)
    if card.hexes > 2 or other == figure:
        return figure
    if card.hexes == 1 and not card.miniature(figure.pose):
        return towards
    victim = figure_body(field, other)

    def share(way: Figure) -> float:
        return float(_unhindered(figure_body(field, way), victim, BY_THE_RULES).max())

    if card.hexes == 1:
        aside = (towards.turned(towards.turn + turn, by_user=False) for turn in _ASIDE)
        return next(filter(share, aside), towards)

    def merit(way: Figure) -> tuple[bool, bool, float]:
        seen, away = share(way), way.turn + gaze(card, figure.pose) - towards.turn
        return seen > 0, seen > 0.5, round(math.cos(away * math.pi / 3), 2)

    return max(figure, end_for_end(field, figure), key=merit)


def looks_towards(shooter: Body, victim: Body, options: SightOptions) -> bool:
    """Whether some of a few rays at the victim get past the shooter's own body."""
    return bool(_unhindered(shooter, victim, options).any())


def _unhindered(shooter: Body, victim: Body, options: SightOptions) -> Floats:
    """For each Target Point, the share of some rays at the victim that get past its own figure."""
    eyes, own_body = eyes_and_body(shooter.shape, options)
    aims = shooter.to_local(victim.to_world(_probes(target_and_shield(victim.shape, options)[0])))
    starts, ways = eyes.repeat(len(aims), axis=0), (aims - eyes[:, None]).reshape(-1, 3)
    stopped = shape_caster(own_body).blocked(starts, ways, np.ones(len(ways)))
    return 1 - stopped.reshape(len(eyes), -1).mean(axis=1)


@shape_cache(maxsize=256)
def _probes(target: Shape) -> Floats:
    """Its six outermost corners, and points from head to foot."""
    corners = target.triangles.reshape(-1, 3)
    spread = corners[:, 2].argsort()[:: len(corners) // _PROBES + 1]
    return corners[np.concatenate([corners.argmin(axis=0), corners.argmax(axis=0), spread])]
