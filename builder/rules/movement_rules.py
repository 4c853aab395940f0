"""How one card gets about a board: which steps it may take, at what cost and risk."""

from typing import NamedTuple

from builder.model import grid
from builder.model.cards import Card
from builder.model.catalogue import kind_named
from builder.model.figures import Figure
from builder.model.ladders import can_use_ladders
from builder.rules.board import Board, Footing, Step, Way, Waypoint
from builder.rules.bystanders import Bystanders, Position
from builder.rules.fit import SECTORS_PER_TURN, nearest_way
from builder.rules.movement_powers import MOVEMENT_POWERS
from builder.rules.occupancy import Occupancy
from builder.rules.rule_sets import RuleSet

LETHAL = 1000  # the weight of a d20 roll beside that of one die


class Risk(NamedTuple):
    """The rolls that a move calls for."""

    fall_dice: int = 0
    d20_falls: int = 0
    lava_rolls: int = 0
    leaving: tuple[Figure, ...] = ()  # each may roll
    strikes: tuple[Figure, ...] = ()  # each may roll the d20 for one wound
    glyph_dice: int = 0

    @property
    def weight(self) -> int:
        rolls = self.fall_dice + len(self.leaving) + len(self.strikes) + self.glyph_dice
        return rolls + LETHAL * (self.d20_falls + self.lava_rolls)

    def and_then(self, more: "Risk") -> "Risk":
        return Risk(
            self.fall_dice + more.fall_dice,
            self.d20_falls + more.d20_falls,
            self.lava_rolls + more.lava_rolls,
            self.leaving + more.leaving,
            self.strikes + more.strikes,
            self.glyph_dice + more.glyph_dice,
        )


class Stride(NamedTuple):
    to: Position
    cost: int
    risk: Risk | None
    stops: bool


class MovementRules:
    """Walking, or flying, for a card of one or two hexes."""

    def __init__(
        self,
        board: Board,
        card: Card,
        rules: RuleSet,
        bystanders: Bystanders,
        flying: bool,
        pose: int = 0,
        wounded: bool = True,
    ):
        self.board, self.card, self.rules, self.bystanders = board, card, rules, bystanders
        self.flying, self._pose, self._wounded = flying, pose, wounded
        powers = MOVEMENT_POWERS.of(card) if rules.card_powers else ()
        self.ignored = terrain_ignored_by(card, rules)
        self._stopping = rules.stopping_terrain - self.ignored
        self.deadly_terrain = rules.deadly_terrain - self.ignored
        self.rolls_at_takeoff = flying and not any(power.takes_off_freely for power in powers)
        self._double = card.hexes == 2
        self._height = card.height * (card.climb_multiplier if rules.card_powers else 1)
        self._strides: dict[Position, list[Stride]] = {}
        # What no other figure changes is kept by the board, for the card's later moves.
        known = board.known_for((card, rules, flying, pose, wounded))
        self._entries: dict[Waypoint, list[tuple[Stride, bool]]] = known.steps
        self._endings: dict[Position, bool] = known.fits["endings"]
        self._pair_fits: dict[Position, bool] = known.fits["pairs"]
        self._ways: dict[tuple[Waypoint, int], int] = known.fits["ways"]

    def strides(self, position: Position) -> list[Stride]:
        if (found := self._strides.get(position)) is None:
            found = self._strides[position] = self._find_strides(position)
        return found

    def safe_strides(self, position: Position) -> list[Stride]:
        """Those that one turn's Move can pay for, and that risk no d20."""
        return [
            each
            for each in self.strides(position)
            if each.cost <= self.card.move and not (each.risk and each.risk.weight >= LETHAL)
        ]

    def may_end(self, position: Position) -> bool:
        occupied = self.bystanders.occupied
        if position[0] in occupied or position[1] in occupied:
            return False
        if (stands := self._endings.get(position)) is None:
            stands = self._endings[position] = self._can_stand(position)
        return stands

    def _can_stand(self, position: Position) -> bool:
        lead, tail = position
        if self._is_barred(lead):
            return False
        if not self._double:
            return lead.footing is Footing.RUNG or self.ways(lead) != 0
        return (
            _side_by_side(lead, tail)
            and self.board.crest(lead.at, tail.at, lead.level) == lead.level
            and self._fits_either_way(position)
        )

    def risk_of_landing(self, position: Position) -> Risk | None:
        """A flyer rolls for molten lava, and is struck, only where it lands."""
        deadly = self.deadly_terrain
        burns = position[0].terrain in deadly or position[1].terrain in deadly
        strikes = self.bystanders.strikes(None, position)
        return Risk(lava_rolls=int(burns), strikes=strikes) if burns or strikes else None

    def ways(self, waypoint: Waypoint, cell: int = 0) -> int:
        """The facings that fit, as `Fitter.ways` gives them; none where nobody may stand."""
        if (waypoint, cell) not in self._ways:
            space = None if waypoint.terrain in self.rules.closed_terrain else waypoint.space
            self._ways[waypoint, cell] = (
                self.board.fitter.ways(self.card, space, cell, self._pose) if space else 0
            )
        return self._ways[waypoint, cell]

    def turn_to_fit(self, waypoint: Waypoint, turn: float) -> float:
        """For a one-hex figure, the nearest that fits: if it can be, with its wings clear too."""
        space, fitter = waypoint.space, self.board.fitter
        roomy = fitter.ways(self.card, space, pose=self._pose, whole=True) if space else 0
        return nearest_way(roomy or self.ways(waypoint), turn)

    def fits(self, rear: Waypoint, head: Waypoint) -> bool:
        """Whether a two-hex figure fits on two neighbouring spaces, this way round."""
        ways = self.ways(rear, 0) & self.ways(head, 1)
        return bool(ways >> facing_from(rear, head) * SECTORS_PER_TURN & 1)

    def _find_strides(self, position: Position) -> list[Stride]:
        bystanders, double, found = self.bystanders, self._double, []
        occupied, flying = bystanders.occupied, self.flying
        # Either end of a two-hex figure may lead, since it flips for free.
        for lead, behind in (position, position[::-1]) if double else (position,):
            for stride, has_room in self._entries.get(lead) or self._entries_from(lead):
                waypoint = stride[0][0]
                if flying:
                    pass
                elif waypoint in occupied:  # fit is not checked where another figure stands
                    has_room = waypoint not in bystanders.in_the_way
                elif double and lead in occupied:
                    has_room = self._has_headroom(waypoint)
                if has_room and waypoint is not behind:
                    found.append(stride)
        if not flying and (
            bystanders.striking or bystanders.holding or bystanders.engaged(position)
        ):
            return [self._among_enemies(position, stride) for stride in found]
        return found

    def _among_enemies(self, start: Position, stride: Stride) -> Stride:
        bystanders, (to, cost, risk, stops) = self.bystanders, stride
        left, met = bystanders.leaving(start, to), bystanders.strikes(start, to)
        if left or met:
            risk = Risk(*(risk or Risk())[:3], left, met)
        elif not bystanders.holding:
            return stride
        return Stride(to, cost, risk, stops or bool(bystanders.holding and bystanders.holder(to)))

    def stops(self, position: Position) -> bool:
        is_held = not self.flying and self.bystanders.holder(position) is not None
        return is_held or self._ground_stops(position)

    def _ground_stops(self, position: Position) -> bool:
        lead, tail = position
        if lead.glyph and self.is_stopping_glyph(lead):
            return True
        return not self.flying and lead.terrain in self._stopping and tail.terrain in self._stopping

    def is_stopping_glyph(self, waypoint: Waypoint) -> bool:
        if not (waypoint.glyph and self.rules.glyphs) or kind_named(waypoint.glyph).passable:
            return False
        powers = MOVEMENT_POWERS.glyphs.get(waypoint.glyph, ())
        return not any(p.passable_for and p.passable_for.fit(self.card) for p in powers)

    def _is_barred(self, waypoint: Waypoint) -> bool:
        """By a glyph that is only for the wounded."""
        if not waypoint.glyph or self._wounded or not self.rules.glyphs:
            return False
        return any(power.only_wounded for power in MOVEMENT_POWERS.glyphs.get(waypoint.glyph, ()))

    def _has_room(self, position: Position) -> bool:
        """Fit on the way."""
        lead, tail = position
        if not self._double:
            return lead.footing is Footing.RUNG or self.ways(lead) != 0
        if lead.footing is Footing.RUNG or not _side_by_side(lead, tail):
            return self._has_headroom(lead)
        return self._fits_either_way(position)

    def _has_headroom(self, lead: Waypoint) -> bool:
        """For a two-hex figure in the player's hand, which only a roof can keep out."""
        if lead.footing is Footing.RUNG or lead.ceiling - lead.level >= self.card.height:
            return True
        return self.ways(lead, 0) | self.ways(lead, 1) != 0

    def _fits_either_way(self, position: Position) -> bool:
        if position not in self._pair_fits:
            lead, tail = position
            fits = self.fits(tail, lead) or self.fits(lead, tail)
            self._pair_fits[lead, tail] = self._pair_fits[tail, lead] = fits
        return self._pair_fits[position]

    def _entries_from(self, lead: Waypoint) -> list[tuple[Stride, bool]]:
        """The strides on an empty board, and whether there is room for each."""
        steps, flying, found = self.board.steps(lead), self.flying, []
        may_stop = not (flying and self.rules.fly_over_glyphs)
        for step in filter(self._can_fly if flying else self._can_walk, steps):
            to = (step.to, lead if self._double else step.to)
            cost, risk = (1, None) if flying else self._on_foot(lead, step)
            stride = Stride(to, cost, risk, may_stop and self._ground_stops(to))
            found.append((stride, flying or self._has_room(to)))
        self._entries[lead] = found
        return found

    def _can_fly(self, step: Step) -> bool:
        return step.to.footing is not Footing.RUNG or can_use_ladders(self.card)

    def _can_walk(self, step: Step) -> bool:
        if step.way is Way.FLIGHT or (
            step.way is Way.SIDEWAYS and not self.rules.ladder_side_steps
        ):
            return False
        if step.over_ruin and not self.rules.climb_over_ruins:
            return False
        if step.to.footing is Footing.RUNG:
            return can_use_ladders(self.card)
        return (
            step.to.footing is Footing.SPACE
            and step.climb <= max(0, self._height + self.rules.climb_beyond_height)
            and step.to.terrain not in self.rules.closed_terrain
            and not self._is_barred(step.to)
        )

    def _on_foot(self, start: Waypoint, step: Step) -> tuple[int, Risk | None]:
        rules, conditions, terrain = self.rules, self.board.conditions, step.to.terrain
        slow = {"snow": conditions.heavy_snow, "ice": conditions.slippery_ice}.get(terrain, False)
        slow = slow and terrain not in self.ignored
        cost = 1 + step.climb + slow + conditions.extra_cost.get(step.to.space_id, 0)
        fall = 0 if terrain in rules.soft_terrain else rules.dice_for_fall(step.drop, self._height)
        # A two-hex figure rolls once, though its ends enter one after the other.
        burns = terrain in self.deadly_terrain and not (self._double and start.terrain == terrain)
        risk = Risk(fall or 0, int(fall is None), int(burns)) if fall != 0 or burns else None
        return cost, risk


def terrain_ignored_by(card: Card, rules: RuleSet) -> set[str]:
    powers = MOVEMENT_POWERS.of(card) if rules.card_powers else ()
    return {terrain for power in powers for terrain in power.ignores}


def _side_by_side(one: Waypoint, other: Waypoint) -> bool:
    return one.level == other.level and grid.subtract(one.at, other.at) in grid.DIRECTIONS


def facing_from(rear: Waypoint, head: Waypoint) -> int:
    return grid.DIRECTIONS.index(grid.subtract(head.at, rear.at))


def ways_to_move(
    board: Board,
    card: Card,
    rules: RuleSet,
    bystanders: Bystanders,
    flying: bool | None,
    pose: int = 0,
    wounded: bool = True,
) -> list[MovementRules]:
    """A flyer may also walk. `flying` overrules the card. A larger figure does not move."""
    flies = (card.flying and rules.card_powers) if flying is None else flying
    modes = [False, True][: 1 + flies] if card.hexes <= 2 else []
    return [MovementRules(board, card, rules, bystanders, mode, pose, wounded) for mode in modes]


def on_an_empty_board(
    board: Board, card: Card, rules: RuleSet, flying: bool | None
) -> list[MovementRules]:
    return ways_to_move(board, card, rules, Bystanders(Occupancy(board, ()), rules), flying)


def on_foot(board: Board, card: Card, rules: RuleSet) -> MovementRules:
    """On an empty board, for a card of one or two hexes."""
    [walking] = on_an_empty_board(board, card, rules, flying=False)
    return walking
