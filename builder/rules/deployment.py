"""Standing armies on their start zones."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from builder.model import grid
from builder.model.armies import Army
from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.catalogue import Role
from builder.model.figures import Figure
from builder.model.grid import Point, SpaceId
from builder.model.spaces import Space, all_spaces, space_under
from builder.model.standing import gaze
from builder.model.start_zones import start_zones
from builder.rules.fit import Fitter, nearest_way
from builder.rules.impossible import fitting_ways
from builder.support.text import slug
from builder.support.wording import counted, numbered, series

_FACED = 12  # spaces


@dataclass(frozen=True)
class Deployment:
    figures: tuple[Figure, ...]
    notes: tuple[str, ...]  # on what is not in its start zone


def deploy(
    field: Battlefield,
    armies: Mapping[str, Army],
    staying: Sequence[Figure] = (),
    overflow: bool = True,
) -> Deployment:
    """Figures for each team's army, clear of `staying`. The map is not changed.

    With `overflow`, those that find no room in their zone stand near it. A team with no zone
    gathers as far from the others as the map allows.
    """
    free = _FreeSpaces(field, staying)
    homes = free.homes(list(armies))
    figures: list[Figure] = []
    notes: list[str] = []
    for team, army in armies.items():
        rivals = [
            point
            for other in homes.keys() - {team}
            for point in [grid.centre(s.at) for s in free.zones.get(other, ())] or [homes[other]]
        ] or [grid.middle([at for at, _ in free.spaces] or [(0, 0)])]
        zone = free.zones.get(team, [])
        outside, left_out = Counter[str](), Counter[str]()
        for card, copies in sorted(
            Counter(army.cards).items(), key=lambda each: _placing_order(each[0])
        ):
            mates: list[Figure] = []
            for _ in range(copies * card.figure_count):
                model = free.next_of(card, team)
                figure = free.stand(model, mates, homes[team], rivals, overflow or not zone)
                if figure is None:
                    left_out[card.name] += 1
                    continue
                mates.append(figure)
                outside[card.name] += bool(zone) and not free.is_at_home(figure)
            figures += mates
        if not zone:
            notes.append(
                f"{team} has no start zone, so it stands as far from the others as it can."
            )
        for some, fate in ((+outside, "they stand near it"), (left_out, "they are left out")):
            if some:
                room = f"{team}'s zone of {counted(len(zone), 'space')}" if zone else "The map"
                who = series(f"{name} ({counted(count, 'figure')})" for name, count in some.items())
                notes.append(f"{room} has no room for {who}, so {fate}.")
    return Deployment(tuple(figures), tuple(notes))


def fill_spaces(
    field: Battlefield,
    fitter: Fitter,
    figures: Sequence[Figure],
    spaces: Sequence[Space],
    rivals: list[Point],
    staying: Sequence[Figure],
    front: bool = False,
) -> list[Figure]:
    """Those of one army's figures that find room on `spaces`, stood as `deploy` would."""
    if not (figures and spaces):
        return []
    team, home = figures[0].team, grid.middle([space.at for space in spaces])
    free, stood = _FreeSpaces(field, staying, fitter, {team: list(spaces)}), list[Figure]()
    for model in sorted(figures, key=lambda each: _placing_order(field.card(each.card))):
        mates = [each for each in stood if each.card == model.card]
        if figure := free.stand(model, mates, home, rivals or [home], roam=False, front=front):
            stood.append(figure)
    return stood


def _placing_order(card: Card) -> tuple[int, bool]:
    """The largest bases go first, while there is level ground for them; then heroes."""
    return -card.hexes, card.squad


class _FreeSpaces:
    """Stands figures one by one, and keeps count of the spaces that they take."""

    def __init__(
        self,
        field: Battlefield,
        staying: Sequence[Figure],
        fitter: Fitter | None = None,
        zones: dict[str, list[Space]] | None = None,
    ) -> None:
        """With `zones`, there is no ground but theirs."""
        self._field, self._fitter = field, fitter or Fitter(field)
        self._figures = list(staying)
        spaces = chain(*zones.values()) if zones else all_spaces(field)
        self.spaces = {(space.at, space.level): space for space in spaces}
        self.zones = zones or start_zones(field)
        self._owners = {(s.at, s.level): team for team, zone in self.zones.items() for s in zone}
        self._taken = {each for figure in staying for each in self._under(figure)}
        glyphs = (space_under(field, glyph) for glyph in field.with_role(Role.GLYPH))
        self._taken |= {(space.at, space.level) for space in glyphs if space}
        self._taken |= {each for each, space in self.spaces.items() if space.terrain == "lava"}

    def homes(self, teams: list[str]) -> dict[str, Point]:
        """The middle of each team's zone, or else a place far from the other teams."""
        homes = {t: grid.middle([s.at for s in self.zones[t]]) for t in teams if t in self.zones}
        points = [grid.centre(at) for at, _ in self.spaces] or [(0.0, 0.0)]
        for team in (team for team in teams if team not in homes):
            others = list(homes.values()) or [_mean(points)]
            homes[team] = max(points, key=lambda p: min(math.dist(p, other) for other in others))
        return homes

    def is_at_home(self, figure: Figure) -> bool:
        return all(self._owners.get(each) == figure.team for each in self._under(figure))

    def stand(
        self,
        model: Figure,
        mates: list[Figure],
        home: Point,
        rivals: list[Point],
        roam: bool,
        front: bool = False,
    ) -> Figure | None:
        """The next figure of a card: beside its mates, or else at the zone's back or front."""
        team = model.team
        zone = self.zones.get(team, [])
        gathered = grid.middle([mate.at for mate in mates]) if mates else None

        def within(space: Space) -> float:
            point = grid.centre(space.at)
            if gathered:
                return math.dist(point, gathered)
            return math.dist(point, _enemy(point, rivals)) * (1 if front else -1)

        def beyond(space: Space) -> float:
            point = grid.centre(space.at)
            gap = min((grid.distance(space.at, own.at) for own in zone), default=0)
            climb = abs(space.level - mates[0].level) if mates else 0
            pull = math.dist(point, home) + math.dist(point, gathered or home)
            return (
                4 * gap + climb + 4 * (space.tile.spec.role is Role.THIN)
            ) * grid.HEX_WIDTH + pull

        def nearby() -> Iterator[Figure]:
            for space in sorted(self._free(list(self.spaces.values())), key=beyond) if roam else ():
                for each in self._on(space, model, rivals):
                    if all(self._owners.get(under, team) == team for under in self._under(each)):
                        yield each

        inside = (
            f for s in sorted(self._free(zone), key=within) for f in self._on(s, model, rivals)
        )
        if figure := next(chain(filter(self.is_at_home, inside), nearby()), None):
            self._figures.append(figure)
            self._taken.update(self._under(figure))
        return figure

    def next_of(self, card: Card, team: str) -> Figure:
        """In its squad's next pose, with a name of its own."""
        titles = set(map(self._field.title_of, self._figures))
        name = next(each for each in numbered(card.name) if each not in titles)
        earlier = sum(f.card == card.id and slug(f.team) == slug(team) for f in self._figures)
        return Figure(card.id, (0, 0), name=name, team=team, pose=earlier % card.pose_count)

    def _on(self, space: Space, model: Figure, rivals: list[Point]) -> Iterator[Figure]:
        """Each way that it fits there, the nearest to facing the enemy first."""
        card = self._field.card(model.card)
        turn = grid.turn_towards(point := grid.centre(space.at), _enemy(point, rivals))
        if card.hexes == 1:
            turns = [round(turn, 2) % 6]
        else:
            turn -= gaze(card, model.pose)
            turns = sorted(range(6), key=lambda sixths: abs((sixths - turn + 3) % 6 - 3))
        for each in turns:
            figure = replace(model, at=space.at, level=space.level).turned(each, by_user=False)
            is_free = all(s in self.spaces and s not in self._taken for s in self._under(figure))
            if is_free and (ways := fitting_ways(self._field, self._fitter, figure)):
                yield figure.turned(nearest_way(ways, each), by_user=False)

    def _free(self, spaces: list[Space]) -> list[Space]:
        return [space for space in spaces if (space.at, space.level) not in self._taken]

    def _under(self, figure: Figure) -> list[SpaceId]:
        return [(at, figure.level) for at in self._field.hexes_of(figure)]


def _enemy(point: Point, rivals: list[Point]) -> Point:
    """The middle of the nearest rival spaces: that of them all may be at home, if they ring it."""
    return _mean(sorted(rivals, key=lambda rival: (math.dist(point, rival), rival))[:_FACED])


def _mean(points: list[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)
