"""Moving a figure, and what befalls it on the way."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from builder.game.actions import GameAction, IllegalAction, MoveFigure, UsePower
from builder.game.choices import choose_figure
from builder.game.dice import roll_d20, roll_dice
from builder.game.events import FigureMoved
from builder.game.glyphs import arrive
from builder.game.hooks import Hooks, MoveTerms
from builder.game.placing import turn_to_enemy
from builder.game.questions import GameQuestion, Play
from builder.game.state import NOBODY, CardTurn, GameState
from builder.game.table import Table
from builder.game.victory import check_victory
from builder.game.wounds import (
    SURVIVES_FALL,
    SURVIVES_LAVA,
    life_left,
    roll_for_wounds,
    roll_to_survive,
    wound,
)
from builder.model.figures import Figure
from builder.model.grid import location
from builder.rules.allowance import WOUNDED, Allowance, allowance_of
from builder.rules.movement import Move, safest_ways
from builder.rules.routes import Route


@dataclass(eq=False, kw_only=True)
class MoveQuestion(GameQuestion):
    """Move one of `figures`."""

    kind = "move"
    wanted = "move"

    _table: Table
    figures: Sequence[int]
    terms: MoveTerms = field(default_factory=MoveTerms)
    fits: Callable[[Move], object] | None = None  # a power's own condition
    _known: dict[int, list[Move]] = field(default_factory=dict, init=False, repr=False)

    def moves(self, figure: int) -> list[Move]:
        """One to each position that it can reach, with its path and its risks."""
        if figure not in self._known:
            ways = moves_of(self._table, figure, self.terms) if figure in self.figures else []
            self._known[figure] = list(filter(self.fits, ways))
        return self._known[figure]

    def move_for(self, action: MoveFigure) -> Move:
        """Raises `IllegalAction`."""
        if action.figure not in self.figures:
            raise IllegalAction("that figure may not move now.")
        for move in self.moves(action.figure):
            lead, tail = move.route.position
            ends = lead.at, tail.at
            is_there = action.at in ends and lead.level == action.level
            if is_there and (action.head is None or {action.at, action.head} == set(ends)):
                return move
        name, place = self._table.name_of(action.figure), location(action.at, action.level)
        raise IllegalAction(f"{name} cannot end this move at {place}.")

    def can_move(self) -> bool:
        return any(map(self.moves, self.figures))

    def refresh(self, state: GameState) -> bool:
        self._known.clear()
        self.figures = [each for each in self.figures if state.figures[each].is_standing]
        return super().refresh(state) and bool(self.figures) and (self.optional or self.can_move())

    def _answers(self) -> Iterator[GameAction]:
        return (action_for(move) for figure in self.figures for move in self.moves(figure))

    def _random_answer(self, rng: Random) -> GameAction | None:
        for figure in rng.sample(self.figures, len(self.figures)):
            if moves := self.moves(figure):
                return action_for(rng.choice(moves))
        return None

    def _check(self, action: GameAction) -> None:
        if not isinstance(action, MoveFigure):
            raise self._not_now()
        self.move_for(action)


def action_for(move: Move) -> MoveFigure:
    lead, tail = move.route.position
    return MoveFigure(move.mover.id, tail.at, tail.level, None if lead is tail else lead.at)


def moves_of(table: Table, figure: int, terms: MoveTerms) -> list[Move]:
    facts = {WOUNDED: min(1, table.state.figures[figure].wounds), **terms.facts}
    terms = table.amend(Hooks.move_terms, figure, usual=replace(terms, facts=facts))
    mover = table.occupancy.controlled(table.figure(figure))
    return safest_ways(table.occupancy, mover, table.rules, terms.facts, terms.spaces)


def allowance_in_turn(table: Table, figure: int) -> Allowance:
    """For its normal move."""
    facts = table.amend(Hooks.move_terms, figure, usual=MoveTerms()).facts
    return allowance_of(table.occupancy, table.figure(figure), table.rules, 0, facts)


def move_phase(table: Table, turn: CardTurn) -> Play[None]:
    """The turn's figures move, one at a time, until all have or the player stops."""
    while turn.may_move:
        ready = (each for each in turn.figures if each not in turn.moved)
        figures = [each for each in ready if table.is_standing(each) and turn.may_activate(each)]
        offers = list(table.gather(Hooks.move_offers, turn))
        if not (figures or offers):
            return
        question = MoveQuestion(
            _table=table,
            player=turn.player,
            figures=figures,
            power=turn.power,
            purpose="move",
            optional=True,
            offers=offers,
        )
        answer = yield question
        if isinstance(answer, UsePower):
            yield from question.offer_for(answer).use() or ()
        elif isinstance(answer, MoveFigure):
            turn.activate(answer.figure)
            turn.moved.append(answer.figure)
            yield from make_move(table, question.move_for(answer))
        else:
            return
        check_victory(table)


def move_figure(
    table: Table,
    player: int,
    figures: Iterable[int],
    terms: MoveTerms,
    text: str = "",
    optional: bool = True,
    fits: Callable[[Move], object] | None = None,
) -> Play[int | None]:
    """The player moves one of `figures` by a power. Returns which, or None if none moved."""
    question = MoveQuestion(
        _table=table,
        player=table.asked_for(player),
        figures=[each for each in figures if table.is_standing(each)],
        terms=terms,
        fits=fits,
        power=terms.power,
        text=text,
        purpose="move",
        optional=optional,
    )
    if not question.can_move() or not isinstance(answer := (yield question), MoveFigure):
        return None
    yield from make_move(table, question.move_for(answer), terms.power)
    return answer.figure


def make_move(table: Table, move: Move, power: str = "") -> Play[None]:
    """It is shown where it started until it arrives or is destroyed."""
    figure, risk = move.mover.id, move.risk
    start, power = table.figure(figure), power or (move.power.name if move.power else "")
    yield from table.run(Hooks.before_move, figure, move)
    yield from roll_for_wounds(table, figure, risk.glyph_dice, "leaving a glyph")
    left = struck = 0
    for before, step in _steps(move):
        for enemy in step.risk.leaving[left:]:
            yield from leaving_attack(table, move, enemy, before, power)
        for enemy in step.risk.strikes[struck:]:
            yield from _engagement_strike(table, move, enemy, step, power)
        left, struck = len(step.risk.leaving), len(step.risk.strikes)
        if not table.is_standing(figure):
            return
    if not table.is_standing(figure) or _is_taken(table, move):
        return
    _go(table, move, move.route, power)
    yield from roll_for_wounds(table, figure, risk.fall_dice, "fall")
    perils = [("extreme fall", SURVIVES_FALL)] * risk.d20_falls
    for cause, needs in perils + [("molten lava", SURVIVES_LAVA)] * risk.lava_rolls:
        yield from roll_to_survive(table, figure, cause, needs)
    if table.is_standing(figure):
        yield from arrive(table, figure)
    if table.is_standing(figure):
        yield from table.run(Hooks.after_move, figure, start, move)


def _steps(move: Move) -> list[tuple[Route, Route]]:
    """The route before and after each step. A leap is one step."""
    routes = [move.route]
    while routes[-1].before:
        routes.append(routes[-1].before)
    if move.power and move.power.leap:
        return [(routes[-1], move.route)]
    return list(zip(routes[:0:-1], routes[-2::-1], strict=True))


def _is_taken(table: Table, move: Move) -> bool:
    """Whether the players or a power put another figure where it was going."""
    others, board = table.occupancy.others(move.mover), table.board
    ends = {each.space_id for each in move.route.position}
    near = (other for other in others if other.level == move.level)
    return any(each.space_id in ends for other in near for each in board.waypoints_of(other))


def _go(table: Table, move: Move, route: Route, power: str) -> None:
    figure, part = move.mover.id, replace(move, route=route)
    start, to = table.figure(figure), part.figure
    lead, tail = route.position
    turn = move.movement.turn_to_fit(lead, turn_to_enemy(table, to)) if lead is tail else to.turn
    table.set_figure(
        figure, replace(to.turned(turn, by_user=False), team=start.team, side=start.side)
    )
    path = tuple(each.space_id for each in route.path)
    table.log(FigureMoved(figure, start, table.figure(figure), path, move.flying, power))


def leaving_attack(table: Table, move: Move, enemy: Figure, route: Route, power: str) -> Play[None]:
    figure, player = move.mover.id, table.state.player_of(enemy.id)
    if not (table.is_standing(figure) and table.is_standing(enemy.id)):
        return
    if player != NOBODY:
        text = f"{move.mover.name} is leaving {enemy.name}. Make a leaving attack?"
        asked = choose_figure(
            table, player, [figure], "Leaving attack", text, "harm", True, enemy.id
        )
        if (yield from asked) is None:
            return
    own = move.movement.bystanders.rolling[enemy]
    dice, more = (own.leaving_dice, own.leaving_wounds) if own else (1, 0)
    if skulls := (yield from roll_dice(table, player, "skull", dice, "leaving attack", enemy.id)):
        yield from _wound_on_way(table, move, route, power, skulls + more, "leaving attack", enemy)


def _engagement_strike(
    table: Table, move: Move, enemy: Figure, route: Route, power: str
) -> Play[None]:
    if table.is_standing(move.mover.id) and table.is_standing(enemy.id):
        strike, player = move.movement.bystanders.striking[enemy], table.state.player_of(enemy.id)
        roll = yield from roll_d20(table, player, strike.name, enemy.id, strike.strike_from)
        if roll >= strike.strike_from:
            yield from _wound_on_way(table, move, route, power, 1, strike.name, enemy)


def _wound_on_way(
    table: Table, move: Move, route: Route, power: str, wounds: int, cause: str, enemy: Figure
) -> Play[None]:
    """A figure that this destroys falls on the last free space that it reached."""
    figure = move.mover.id
    if table.is_standing(figure) and wounds >= life_left(table, figure):
        while route.before and not move.movement.may_end(route.position):
            route = route.before
        if route.before:
            _go(table, move, route, power)
    yield from wound(table, figure, wounds, cause, enemy.id)
