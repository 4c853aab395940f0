"""Glyphs that work while they are held, and those that a card lays."""

from collections.abc import Iterator

from builder.game.choices import choose_figure, choose_space
from builder.game.glyphs import are_glyphs_in_play, holders_of, lay_glyph, remove_glyph
from builder.game.powers.control import choose_opponent
from builder.game.powers.holders import powers_in_turn, succeeds, turn_powers
from builder.game.questions import Play
from builder.game.state import NOBODY, CardTurn
from builder.game.table import TableHooks
from builder.game.wounds import wound
from builder.model import grid
from builder.model.figures import Figure
from builder.model.grid import SpaceId
from builder.rules.effects import EFFECTS
from builder.rules.movement import Move
from builder.rules.movement_powers import MOVEMENT_POWERS
from builder.rules.powers import P, PowerTable
from builder.rules.turn_powers import TURN_POWERS, GlyphSupply, TurnPower

_NO_RULE_OF_THE_GAME = ("close call",)  # a roll-off between the players, which no glyph helps


class LastingGlyphs(TableHooks):
    def initiative_bonuses(self, player: int) -> Iterator[int]:
        return (power.initiative for power in self._held_by(TURN_POWERS, player))

    def d20_bonuses(self, player: int, figure: int, reason: str) -> Iterator[int]:
        """The bonus is optional, so it is left off the one roll that its player wants low."""
        table = self.table
        own = () if figure == NOBODY else turn_powers(table, table.state.figures[figure].card)
        if reason not in (*_NO_RULE_OF_THE_GAME, *(p.name for p in own if p.turns_coat)):
            yield from (power.d20 for power in self._held_by(EFFECTS, player))

    def round_end(self) -> Play[None]:
        table = self.table
        for power, holder in list(self._held(TURN_POWERS)):
            for space in table.spaces_of(holder) if power.withers else ():
                self._wither(space)
            if power.curses and table.is_standing(holder):
                yield from self._curse(power, holder)

    def mid_turn(self, turn: CardTurn) -> Play[None]:
        for power, holder in powers_in_turn(self.table, turn):
            if power.lays and are_glyphs_in_play(self.table):
                yield from self._lay(turn, power.name, power.lays, holder)

    def after_move(self, figure: int, start: Figure, move: Move) -> None:
        table = self.table
        if not (table.state.glyphs and are_glyphs_in_play(table)):
            return
        for at in table.field.hexes_of(start):
            self._wither((at, start.level))
        for waypoint in move.route.position if move.movement.flying else move.path:
            powers = MOVEMENT_POWERS.glyphs.get(waypoint.glyph, ())
            if any(p.passable_for and p.passable_for.fit(move.movement.card) for p in powers):
                self._wither(waypoint.space_id)

    def _held(self, powers: PowerTable[P]) -> Iterator[tuple[P, int]]:
        for kind in dict.fromkeys(glyph.kind for glyph in self.table.state.glyphs.values()):
            for power in powers.glyphs.get(kind, ()):
                yield from ((power, holder) for holder in holders_of(self.table, kind))

    def _held_by(self, powers: PowerTable[P], player: int) -> Iterator[P]:
        player_of = self.table.controller_of
        return (power for power, holder in self._held(powers) if player_of(holder) == player)

    def _wither(self, space: SpaceId) -> None:
        glyph = self.table.state.glyphs.get(space)
        if glyph and any(power.withers for power in TURN_POWERS.glyphs.get(glyph.kind, ())):
            remove_glyph(self.table, space)

    def _curse(self, power: TurnPower, holder: int) -> Play[None]:
        table, name, player = self.table, power.name, self.table.controller_of(holder)
        if not (yield from succeeds(table, power, player, holder)):
            yield from wound(table, holder, 1, name)
            return
        text = "Pick an opponent, who must wound one of their own figures."
        if (opponent := (yield from choose_opponent(table, player, name, text, True))) is None:
            return
        army, text = table.state.army_of(opponent), "Pick one of your figures to take a wound."
        victim = yield from choose_figure(table, opponent, army, name, text, "harm")
        if victim is not None:
            yield from wound(table, victim, 1, name)

    def _lay(self, turn: CardTurn, power: str, supply: GlyphSupply, holder: int) -> Play[None]:
        table, state = self.table, self.table.state
        counters, used, last = state.cards[turn.card].counters, f"{power}, uses", f"{power}, round"
        if (left := supply.uses - counters.get(used, 0)) <= 0 or counters.get(last) == state.round:
            return
        spaces, text = self._empty_spaces(holder, supply.spaces), f"Lay a glyph? You have {left}."
        space = yield from choose_space(
            table, turn.player, spaces, power, text, "harm", True, holder
        )
        if space is not None:
            counters[used], counters[last] = counters.get(used, 0) + 1, state.round
            lay_glyph(table, space, supply.glyph)

    def _empty_spaces(self, figure: int, reach: int) -> Iterator[SpaceId]:
        table, board = self.table, self.table.board
        own, ranges = table.field.hexes_of(table.figure(figure)), board.ranges.by(table.rules)
        taken = table.taken_spaces()
        taken.update(table.state.glyphs, board.conditions.closed)
        for at in sorted({near for each in own for near in grid.within(each, reach)}):
            distance = ranges.between(own, [at])
            if distance is not None and distance <= reach:
                yield from (
                    s for each in board.spaces_at(at) if (s := (at, each.level)) not in taken
                )
