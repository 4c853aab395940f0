"""Putting figures on the battlefield: at set-up, and when a power or the players say so."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from builder.game.actions import GameAction, IllegalAction, PlaceFigure, PlaceRest
from builder.game.events import FigurePlaced
from builder.game.glyphs import arrive
from builder.game.questions import GameQuestion, Play
from builder.game.state import GameState
from builder.game.table import Table
from builder.game.wounds import SURVIVES_LAVA, remove, roll_to_survive
from builder.model import grid
from builder.model.figures import Figure
from builder.model.grid import Hex, Point, SpaceId, location
from builder.rules.deployment import fill_spaces
from builder.rules.fit import nearest_way
from builder.rules.impossible import fitting_ways
from builder.rules.movement_rules import terrain_ignored_by

_HOME = 48  # spaces for an army on a map with no start zone for it


@dataclass(eq=False, kw_only=True)
class PlaceQuestion(GameQuestion):
    """Put one of `figures` wholly on empty `spaces`."""

    kind = "place"
    wanted = "place a figure"

    _table: Table
    figures: Sequence[int]
    spaces: Collection[SpaceId]
    all_at_once: bool = False  # `PlaceRest` is an answer
    fits: Callable[[Figure], object] = bool  # a power's own condition

    def standing(self, action: PlaceFigure) -> Figure:
        """The figure as it would stand. Raises `IllegalAction`."""
        if action.figure not in self.figures:
            raise IllegalAction("that figure is not one to place now.")
        place = action.figure, action.at, action.level, action.head
        return stood(self._table, *place, self.spaces, self.fits)

    def places(self, figure: int) -> Iterator[PlaceFigure]:
        is_large = self._table.card_of(figure).hexes > 1
        for at, level in self.spaces:
            for head in grid.neighbours(at) if is_large else (None,):
                if self.allows(action := PlaceFigure(figure, at, level, head)):
                    yield action

    def has_room(self) -> bool:
        return any(next(self.places(figure), None) for figure in self.figures)

    def refresh(self, state: GameState) -> bool:
        if self.all_at_once:
            self.figures = [f for f in self.figures if state.figures[f].status == "unplaced"]
        return self.has_room()

    def _answers(self) -> Iterator[GameAction]:
        if self.all_at_once:
            yield PlaceRest()
        for figure in self.figures:
            yield from self.places(figure)

    def _random_answer(self, rng: Random) -> GameAction | None:
        if self.all_at_once and rng.random() < 0.3:
            return PlaceRest()
        for space in rng.sample(list(self.spaces), min(20, len(self.spaces))):
            if self.allows(action := PlaceFigure(rng.choice(self.figures), *space)):
                return action
        return next(self._answers(), None)

    def _check(self, action: GameAction) -> None:
        if isinstance(action, PlaceFigure):
            self.standing(action)
        elif not (self.all_at_once and isinstance(action, PlaceRest)):
            raise self._not_now()


def stood(
    table: Table,
    figure: int,
    at: Hex,
    level: int,
    head: Hex | None = None,
    within: Collection[SpaceId] | None = None,
    fits: Callable[[Figure], object] = bool,
) -> Figure:
    """A figure as it would stand on empty spaces, facing the enemy. Raises `IllegalAction`."""
    model = replace(table.figure(figure), at=at, level=level, nudge=(0.0, 0.0))
    turn = turn_to_enemy(table, model)
    turns: Sequence[float] = [turn]
    if table.card_of(figure).hexes > 1:
        turns = sorted(range(6), key=lambda sixths: abs((sixths - turn + 3) % 6 - 3))
        if head is not None:
            turns = [side for side in range(6) if grid.neighbour(at, side) == head]
    why = "its other hex must be next to it"
    for each in turns:
        turned = model.turned(each, by_user=False)
        if why := _why_not(table, turned, within):
            continue
        if ways := fitting_ways(table.field, table.board.fitter, turned):
            turned = turned.turned(nearest_way(ways, each), by_user=False)
            if fits(turned):
                return turned
        why = "the power does not allow it" if ways else "it does not fit there"
    raise IllegalAction(f"{model.name} cannot stand at {location(at, level)}: {why}.")


def _why_not(table: Table, figure: Figure, within: Collection[SpaceId] | None) -> str:
    occupancy = table.occupancy
    board, hexes = occupancy.board, table.field.hexes_of(figure)
    for at in hexes:
        waypoint = board.waypoint(at, figure.level)
        if not (waypoint and waypoint.space):
            return "there is no space there" if len(hexes) == 1 else "it needs level spaces"
        if within is not None and waypoint.space_id not in within:
            return "that is not one of the spaces where it may be placed"
        is_closed = waypoint.space_id in board.conditions.closed
        if is_closed or waypoint.terrain in table.rules.closed_terrain:
            return "no figure may enter that space"
        for other in occupancy.figures:
            is_level = other.level == figure.level and other.id != figure.id
            if is_level and at in occupancy.stance(other).hexes:
                return f"{other.name} is there"
    if len(hexes) == 2 and board.crest(hexes[0], hexes[1], figure.level) != figure.level:
        return "a wall is between its two spaces"
    return ""


def turn_to_enemy(table: Table, figure: Figure) -> float:
    """Towards the nearest, or else the middle of the map."""
    enemies = [each.at for each in table.occupancy.figures if each.team != figure.team]
    nearest = min(enemies, key=lambda at: grid.distance(at, figure.at), default=None)
    aim = table.arena.middle if nearest is None else grid.centre(nearest)
    return round(grid.turn_towards(grid.centre(figure.at), aim), 2) % 6


def put_figure(table: Table, figure: int, to: Figure, cause: str) -> Play[None]:
    """With no rule of movement. One that was destroyed comes back unwounded."""
    own = table.state.figures[figure]
    if own.status == "destroyed":
        own.wounds = 0
    table.set_figure(figure, to)
    table.log(FigurePlaced(figure, table.figure(figure), cause))
    if table.state.stage != "set-up":
        yield from arrive(table, figure)


def place_figure(
    table: Table,
    player: int,
    figures: Iterable[int],
    spaces: Iterable[SpaceId],
    power: str,
    text: str,
    optional: bool = False,
    fits: Callable[[Figure], object] = bool,
) -> Play[int | None]:
    """The player places, moves or returns one of `figures`. None if declined, or no room."""
    question = PlaceQuestion(
        _table=table,
        player=table.asked_for(player),
        figures=list(figures),
        spaces=dict.fromkeys(spaces),
        power=power,
        text=text,
        purpose="place",
        optional=optional,
        fits=fits,
    )
    if not question.has_room() or not isinstance(answer := (yield question), PlaceFigure):
        return None
    yield from put_figure(table, answer.figure, question.standing(answer), power)
    if table.is_standing(answer.figure) and _is_in_molten_lava(table, answer.figure):
        yield from roll_to_survive(table, answer.figure, "molten lava", SURVIVES_LAVA)
    return answer.figure


def _is_in_molten_lava(table: Table, figure: int) -> bool:
    deadly = table.rules.deadly_terrain - terrain_ignored_by(table.card_of(figure), table.rules)
    return not deadly.isdisjoint(table.terrains_under(figure))


def start_spaces(table: Table, player: int) -> list[SpaceId]:
    arena, state = table.arena, table.state
    spaces = [space for colour in state.players[player].zones for space in arena.zones[colour]]
    if not spaces:
        homeless = list(dict.fromkeys(each.team for each in state.players if not each.zones))
        spaces = arena.homes(homeless, _HOME)[state.players[player].team]
    return [space for space in spaces if space not in state.glyphs]


def place_army(table: Table, player: int) -> Play[None]:
    """Its `unplaced` figures. Those that do not fit are not used."""
    state, spaces = table.state, dict.fromkeys(start_spaces(table, player))
    while figures := state.army_of(player, "unplaced"):
        question = PlaceQuestion(
            _table=table,
            player=player,
            figures=figures,
            spaces=spaces,
            purpose="place",
            all_at_once=True,
        )
        if not question.has_room():
            break
        if not isinstance(answer := (yield question), PlaceFigure):
            yield from _place_rest(table, player, spaces, answer == PlaceRest(front=True))
            break
        yield from put_figure(table, answer.figure, question.standing(answer), "")
    for figure in state.army_of(player, "unplaced"):
        remove(table, figure, "no room")


def _place_rest(table: Table, player: int, spaces: Collection[SpaceId], front: bool) -> Play[None]:
    state, board = table.state, table.board
    rivals: list[Point] = [
        grid.centre(at)
        for other in range(len(state.players))
        if not state.are_allies(player, other)
        for at, _ in start_spaces(table, other)
    ]
    models = [table.figure(each) for each in state.army_of(player, "unplaced")]
    ground = [board.by_id[each] for each in spaces if each not in board.conditions.closed]
    staying = table.occupancy.figures
    for figure in fill_spaces(table.field, board.fitter, models, ground, rivals, staying, front):
        if not _why_not(table, figure, spaces):
            yield from put_figure(table, figure.id, figure, "")
