"""Where a figure can move this turn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise

from builder.model.figures import Figure
from builder.model.grid import Hex, page_order
from builder.rules.allowance import WOUNDED, Allowance, allowance_of, others_not_applied
from builder.rules.board import Footing, Way, Waypoint
from builder.rules.effects import powers_not_applied
from builder.rules.leaps import jump_routes, jumps_for, leap_routes
from builder.rules.movement_powers import MovementPower
from builder.rules.movement_rules import MovementRules, Risk, facing_from, ways_to_move
from builder.rules.occupancy import Occupancy
from builder.rules.routes import Route, turn_routes
from builder.rules.rule_sets import RuleSet
from builder.rules.ruling import our_reading
from builder.support.wording import counted, dice

# What a way may rest on that no rulebook states. Each names its house rule, if it has one.
_READINGS = {
    "rungs": "each rung of a ladder costs 1 and spans two levels",
    "side": "a ladder has side steps, as in online events (house rule ladder_side_steps)",
    "glyph": "a flyer passes over glyphs (house rule fly_over_glyphs)",
    "ruin": "a ruin is climbed like a wall (house rule climb_over_ruins)",
    "floor": "the warehouse's upper floor covers all six of its hexes",
    "fall": "a fall does not end the move",
}


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Move:
    """The cheapest way to end on a space; for a two-hex figure, with either end on it."""

    waypoint: Waypoint
    route: Route
    movement: MovementRules
    mover: Figure
    safer: "Move | None" = None  # a dearer way within the move that risks less
    power: MovementPower | None = None  # the leap or jump that it uses

    @property
    def at(self) -> Hex:
        return self.waypoint.at

    @property
    def level(self) -> int:
        return self.waypoint.level

    @property
    def cost(self) -> int:
        return self.route.cost

    @property
    def risk(self) -> Risk:
        return self.route.risk

    @property
    def is_flip(self) -> bool:
        return self.route.before is None

    @property
    def fall_dice(self) -> int | None:
        """None for the d20."""
        return None if self.risk.d20_falls else self.risk.fall_dice

    @property
    def flying(self) -> bool:
        return self.movement.flying and not (self.power and self.power.leap)

    @property
    def leaving_dice(self) -> int:
        powers = map(self.movement.bystanders.rolling.get, self.risk.leaving)
        return sum(power.leaving_dice if power else 1 for power in powers)

    @property
    def path(self) -> tuple[Waypoint, ...]:
        return self.route.path

    @property
    def figure(self) -> Figure:
        """The mover as it would stand there, turned to fit."""
        head, rear = self.route.position
        if head is rear:
            turn = self.movement.turn_to_fit(head, self.mover.turn)
        else:
            head, rear = (head, rear) if self.movement.fits(rear, head) else (rear, head)
            turn = facing_from(rear, head)
        return replace(self.mover, at=rear.at, level=rear.level, turn=turn, nudge=(0.0, 0.0))

    @property
    def notes(self) -> list[str]:
        """Short phrases for what happens on the way and at the end."""
        risk, title = self.risk, self.movement.board.field.title_of
        leaving = ", ".join(map(self._leaving_roll, risk.leaving))
        bystanders, power, safer = self.movement.bystanders, self.power, self.safer
        holder = bystanders.holder(self.route.position)
        scorched = (
            self.waypoint.terrain == "lava-field" and "lava-field" not in self.movement.ignored
        )
        phrases = [
            (self.is_flip, "flips end for end where it stands"),
            (self.flying, "flying"),
            (power, f"by {power and power.name}"),
            (power and power.note, power.note if power else ""),
            (risk.fall_dice, f"fall: {dice(risk.fall_dice)}"),
            (risk.d20_falls, "extreme fall: survives on a d20 of 19 or 20"),
            (risk.lava_rolls, "molten lava: survives on a d20 of 20"),
            (risk.leaving, f"{counted(len(risk.leaving), 'leaving roll')} ({leaving})"),
            (risk.glyph_dice, f"leaving the glyph: {dice(risk.glyph_dice)}"),
            *(
                (True, f"{strike.name} of {title(enemy)}: a wound on {strike.strike_from} or more")
                for enemy in risk.strikes
                for strike in [bystanders.striking[enemy]]
            ),
            (holder, f"held there by {holder and title(holder)}"),
            (scorched, "lava field: 1 die at the end of the round"),
            (self.waypoint.glyph == "glyph-kelda", "only a wounded figure may stop on Kelda"),
            (safer and not safer.power, f"a safer way costs {safer and safer.cost}"),
            (safer and safer.power, f"safer by {safer and safer.power and safer.power.name}"),
            (self.readings, "our reading"),
        ]
        return [phrase for applies, phrase in phrases if applies]

    @property
    def readings(self) -> list[str]:
        """What this way rests on that is not a stated rule."""
        found = [_READINGS[key] for key in dict.fromkeys(self._unstated())]
        if self.power and self.power.jump and self.cost == 0:
            found.append(f"a figure may use {self.power.name} without moving first")
        return found

    def _unstated(self) -> Iterator[str]:
        movement, path = self.movement, self.path
        if path[-1].space and path[-1].space.tile.spec.floor:
            yield "floor"
        if movement.flying:
            yield from ("glyph" for each in path[1:-1] if movement.is_stopping_glyph(each))
            return
        for start, end in pairwise(path):
            if Footing.RUNG in (start.footing, end.footing):
                yield "rungs"
            for step in movement.board.steps(start):
                if step.to is end and step.way is Way.SIDEWAYS:
                    yield "side"
                if step.to is end and step.over_ruin:
                    yield "ruin"
        if self.route.before and self.route.before.risk.fall_dice:
            yield "fall"

    def _leaving_roll(self, enemy: Figure) -> str:
        title = self.movement.board.field.title_of(enemy)
        if not (power := self.movement.bystanders.rolling[enemy]):
            return title
        if power.leaving_wounds:
            return f"{title}: {counted(1 + power.leaving_wounds, 'wound')} by {power.name}"
        return f"{title}: {dice(power.leaving_dice)} by {power.name}"


@dataclass(frozen=True)
class Reach:
    move: int  # this turn's allowance, before any road bonus
    moves: list[Move]  # cheapest first, without the spaces that the figure is on
    rungs: list[Move]  # the ladder rungs that it can stop on
    positions: list[Move]  # each way to stand: for a two-hex figure, several to a space
    reasons: list[str]  # what changed the allowance
    flip: Move | None = None  # a two-hex figure end for end, where it stands
    facts: list[str] = field(default_factory=list)  # those that a player may declare here
    not_applied: list[str] = field(default_factory=list)

    @property
    def readings(self) -> list[str]:
        """A sentence for each reading that some of the moves rest on."""
        used = (reading for move in self.moves + self.rungs for reading in move.readings)
        return [our_reading(reading).lstrip() for reading in dict.fromkeys(used)]


def reach_of(
    occupancy: Occupancy,
    figure: Figure,
    rules: RuleSet,
    modifier: int = 0,
    flying: bool | None = None,
    facts: Mapping[str, int] | None = None,
) -> Reach:
    """`modifier` is added to Move. `flying` overrules the card, and if false, rules out leaps."""
    board, card, facts = occupancy.board, occupancy.field.card_of(figure), facts or {}
    own = board.waypoints_of(figure)
    if len(own) != card.hexes:
        return Reach(0, [], [], [], [f"{board.field.title_of(figure)} is not wholly on spaces."])
    allowed = allowance_of(occupancy, figure, rules, modifier, facts)
    wounded = WOUNDED in allowed.facts and bool(facts.get(WOUNDED))
    found = list(_ways(occupancy, figure, rules, allowed, flying, wounded)) if allowed.move else []
    # A normal move is preferred, since the spaces of a leap are no part of Move.
    found.sort(key=lambda way: (way.power is not None, way.cost, way.risk.weight))

    cheapest: dict[Waypoint, Move] = {}
    positions: dict[frozenset[Waypoint], Move] = {}
    for way in found:
        if (ends := frozenset(way.route.position)) != frozenset(own):
            positions.setdefault(ends, way)
        for waypoint in ends.difference(own):
            known = cheapest.get(waypoint)
            if known is None:
                cheapest[waypoint] = _ending_on(way, waypoint)
            elif way.risk.weight < (known.safer or known).risk.weight:
                cheapest[waypoint] = replace(known, safer=_ending_on(way, waypoint))
    moves = sorted(cheapest.values(), key=lambda m: (m.cost, page_order(m.waypoint.space_id)))
    flips = []
    if allowed.move and card.hexes == 2:
        walking = MovementRules(board, card, rules, allowed.bystanders, False, figure.pose)
        if walking.fits(own[1], own[0]):
            flips = [Move(own[0], Route((own[0], own[1])), walking, figure)]
    return Reach(
        allowed.move,
        [move for move in moves if move.waypoint.space],
        [move for move in moves if not move.waypoint.space],
        sorted([*flips, *positions.values()], key=lambda move: move.cost),
        allowed.reasons,
        flips[0] if flips else None,
        allowed.facts,
        powers_not_applied(board.field, rules, figure)
        + others_not_applied(occupancy, figure, rules),
    )


def safest_ways(
    occupancy: Occupancy,
    figure: Figure,
    rules: RuleSet,
    facts: Mapping[str, int] | None = None,
    spaces: int | None = None,
) -> list[Move]:
    """One way to each other position. `spaces` is a power's move, to which nothing adds."""
    own, facts = occupancy.board.waypoints_of(figure), facts or {}
    if len(own) != occupancy.field.card(figure.card).hexes:
        return []
    allowed = allowance_of(occupancy, figure, rules, 0, facts)
    if not allowed.move:
        return []
    if spaces is not None:
        powers = [power for power in allowed.powers if not (power.leap or power.jump)]
        allowed, rules = replace(allowed, move=spaces, powers=powers), replace(rules, road_bonus=0)
    ways = _ways(occupancy, figure, rules, allowed, None, bool(facts.get(WOUNDED)))
    best: dict[frozenset[Waypoint], Move] = {}
    for way in sorted(ways, key=lambda w: (w.route.risk.weight, w.power is not None, w.route.cost)):
        if spaces is None or not way.power:
            best.setdefault(frozenset(way.route.position), way)
    best.pop(frozenset(own), None)
    return list(best.values())


def _ending_on(way: Move, waypoint: Waypoint) -> Move:
    return way if way.waypoint is waypoint else replace(way, waypoint=waypoint)


def _ways(
    occupancy: Occupancy,
    figure: Figure,
    rules: RuleSet,
    allowed: Allowance,
    flying: bool | None,
    wounded: bool,
) -> Iterator[Move]:
    """Every way to move: walking, flying, leaping, and jumping on from a normal move."""
    board, card, powers = occupancy.board, occupancy.field.card_of(figure), allowed.powers
    own = board.waypoints_of(figure)
    start, exit_dice = (own[-1], own[0]), sum(power.exit_dice for power in powers)
    setting = board, card, rules, allowed.bystanders

    def move(route: Route, movement: MovementRules, power: MovementPower | None = None) -> Move:
        if exit_dice:
            route = route._replace(risk=route.risk._replace(glyph_dice=exit_dice))
        return Move(route.position[0], route, movement, figure, None, power)

    flies = False if any(power.grounds for power in powers) else flying
    for movement in ways_to_move(*setting, flies, figure.pose, wounded):
        routes = turn_routes(movement, [start], allowed.move)
        yield from [move(route, movement) for route in routes if route.before]
        for power in jumps_for(movement, powers):
            jumps = jump_routes(movement, routes, power, power.jump) if power.jump else ()
            yield from (move(route, movement, power) for route in jumps)
    for power in powers:
        if power.leap and flying is not False:
            flight = MovementRules(*setting, True, figure.pose, wounded)
            yield from (move(way, flight, power) for way in leap_routes(flight, start, power.leap))
