"""Is sight clear? A ray proves that it is; only exact geometry proves that it is not."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.shapes.mesh import Floats, Source
from builder.shapes.placing import Body
from builder.visibility.answers import Answer, CloseCall
from builder.visibility.exact import visible_region, widest_opening
from builder.visibility.figure_parts import BY_THE_RULES, SightOptions
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.query import SightQuery, eyes_of, sight_query
from builder.visibility.ray_grid import cast_grid

Position = tuple[float, float, float]

_RANKING_SPACING = 1.5  # mm between the rays that choose among several Target Points


@dataclass(frozen=True)
class Blocker:
    item: Piece | Figure
    share: float  # of the Hit Zone that it is the first to hide


@dataclass(frozen=True)
class Verdict:
    """Points are world mm. `gap_mm` is the diameter of the widest circle of clear sight."""

    clear: bool
    visible_fraction: float
    gap_mm: float
    eye: Position
    witness: Position | None
    aim: Position  # the middle of the Hit Zone
    blockers: tuple[Blocker, ...]  # the one that hides most comes first
    approximate: tuple[Piece | Figure, ...]  # near the line, and only a plain solid
    sampled: bool
    body_plans: tuple[Figure, ...] = ()  # the two, or near the line, and with no diagram
    measured: bool = False  # one of the two has its outline from its card
    call: CloseCall | None = None  # how firm it is, once `settled` has tried it
    clear_if_turned: Figure | None = None  # the attacker, turned so that it sees

    @property
    def answer(self) -> Answer:
        if self.call and not self.call.is_firm:
            return Answer.CLOSE_CALL
        return Answer.CLEAR if self.clear else Answer.BLOCKED


def verdict(
    occluders: OccluderScene,
    attacker: Figure,
    defender: Figure,
    options: SightOptions = BY_THE_RULES,
    figures: Sequence[Figure] | None = None,
) -> Verdict:
    """`figures` are those that stand on the map, by default its own.

    The two need not be among them; a figure whose space one of them takes is ignored. Any
    Target Point will do, and the verdict is that of the one from which most shows.
    """
    query = partial(sight_query, occluders, attacker, defender, options, figures)
    facing, averted = eyes_of(occluders, attacker, defender, options)
    best, *others = _best_first([query(eye=eye) for eye in facing])
    found = judge(best, options.sampled)
    if not found.clear:
        for other in chain(others, (query(eye=eye) for eye in averted if not options.sampled)):
            if sees(other, options.sampled):
                return judge(other, options.sampled)
    return found


def _best_first(queries: list[SightQuery]) -> list[SightQuery]:
    def share_seen(query: SightQuery) -> float:
        grids = [cast_grid(query, frustum, _RANKING_SPACING) for frustum in query.frustums]
        return sum(g.visible_area for g in grids) / (sum(g.target_area for g in grids) or 1)

    return sorted(queries, key=share_seen, reverse=True) if len(queries) > 1 else queries


def sees(query: SightQuery, sampled: bool) -> bool:
    """What `judge` would answer, without the measurements."""
    if sampled:
        return any(cast_grid(query, frustum).opening for frustum in query.frustums)
    regions = ((frustum, visible_region(query, frustum)) for frustum in query.frustums)
    return any(
        not each.is_empty and widest_opening(query, frustum, each) for frustum, each in regions
    )


@dataclass(frozen=True)
class Shot:
    """One question about sight."""

    occluders: OccluderScene
    attacker: Figure
    defender: Figure
    options: SightOptions = BY_THE_RULES
    figures: Sequence[Figure] | None = None

    def judged(self) -> Verdict:
        return verdict(self.occluders, self.attacker, self.defender, self.options, self.figures)

    def back(self) -> "Shot":
        return replace(self, attacker=self.defender, defender=self.attacker)

    def query(self, margin: float, eye: Floats | None = None) -> SightQuery:
        question = self.occluders, self.attacker, self.defender, self.options, self.figures
        return sight_query(*question, eye=eye, margin=margin)


def judge(query: SightQuery, sampled: bool) -> Verdict:
    target_area = visible_area = 0.0
    hidden_by: Counter[Body] = Counter()
    openings = []
    for frustum in query.frustums:
        rays = cast_grid(query, frustum, nearest=True)
        opening, area = rays.opening, rays.visible_area
        if rays.is_narrow and not sampled:
            region = visible_region(query, frustum)
            opening = None if region.is_empty else widest_opening(query, frustum, region)
            area = region.area if opening else 0.0
        target_area += max(rays.target_area, area)
        visible_area += area
        hidden_by += rays.hidden_by
        openings += [opening] if opening else []
    best = max(openings, key=lambda opening: opening.gap_mm, default=None)
    fraction = visible_area / target_area if best else 0.0
    defender = query.target.body.item
    return Verdict(
        clear=best is not None,
        visible_fraction=fraction,
        gap_mm=best.gap_mm if best else 0.0,
        eye=_position(query.eye),
        witness=_position(best.witness) if best else None,
        aim=_position(query.target.bounds.mean(axis=0)),
        blockers=tuple(
            Blocker(body.item, (1 - fraction) * rays_stopped / hidden_by.total())
            for body, rays_stopped in hidden_by.most_common()
            # A defender's own weapon nearly always hides a little; it matters only when all is.
            if body.item != defender or not best
        ),
        approximate=_approximate(query),
        sampled=sampled,
        body_plans=tuple(
            dict.fromkeys(
                body.item
                for body in (query.attacker, query.target.body, *query.bodies)
                if isinstance(body.item, Figure) and body.shape.source is Source.BODY_PLAN
            )
        ),
        measured=Source.DIAGRAM in (query.attacker.shape.source, query.target.body.shape.source),
    )


def _approximate(query: SightQuery) -> tuple[Piece | Figure, ...]:
    plain = [body for body in query.bodies if body.shape.approximate]
    return tuple(dict.fromkeys(body.item for body in plain if query.may_cross(body.bounds)))


def _position(point: Floats) -> Position:
    x, y, z = point.tolist()
    return x, y, z
