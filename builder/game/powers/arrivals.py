"""Figures that arrive late, or return after they were destroyed."""

from collections.abc import Sequence

from builder.game.choices import agrees
from builder.game.dice import roll_d20
from builder.game.placing import place_figure
from builder.game.powers.holders import powers_in_turn, succeeds, turn_powers
from builder.game.questions import Play
from builder.game.state import CardTurn
from builder.game.table import Table, TableHooks
from builder.model import grid
from builder.model.figures import Figure
from builder.rules.adjacency import separation
from builder.rules.turn_powers import Cloning, TurnPower


def place_beside(
    table: Table,
    player: int,
    figures: Sequence[int],
    beside: int,
    power: str,
    text: str,
    same_level: bool = False,
) -> Play[int | None]:
    """The player may put one of `figures` adjacent to a figure."""
    if not (figures and table.is_standing(beside)):
        return None
    board, centre = table.board, table.occupancy.stance(table.figure(beside))
    reach = max(min(2, table.card_of(each).hexes) for each in figures)
    hexes = sorted({near for at in centre.hexes for near in grid.within(at, reach)})
    spaces = [
        (at, space.level)
        for at in hexes
        for space in board.spaces_at(at)
        if not same_level or space.level == centre.level
    ]

    def is_adjacent(figure: Figure) -> bool:
        return not separation(table.board, centre, table.occupancy.stance(figure), table.rules)

    return (yield from place_figure(table, player, figures, spaces, power, text, True, is_adjacent))


class Arrivals(TableHooks):
    def card_joined(self, card: int) -> None:
        table = self.table
        if any(power.drops for power in turn_powers(table, card)):
            for figure in table.state.figures_of(card, "unplaced"):
                table.set_figure(figure, status="reserve")

    def round_start(self) -> Play[None]:
        table = self.table
        for player in table.players_in_order():
            for card in table.state.cards_of(player):
                for power in turn_powers(table, card.id):
                    if power.drops:
                        yield from self._drop(player, card.id, power)

    def mid_turn(self, turn: CardTurn) -> Play[None]:
        for power in turn_powers(self.table, turn.card):
            if power.clones and turn.may_attack:
                yield from self._clone(turn, power, power.clones)

    def turn_end(self, turn: CardTurn) -> Play[None]:
        table, state = self.table, self.table.state
        for power, holder in powers_in_turn(table, turn):
            if not power.revives:
                continue
            cards = (
                c.id for c in state.cards_of(turn.player) if power.revives.fit(table.card(c.id))
            )
            dead = [figure for card in cards for figure in state.figures_of(card, "destroyed")[:1]]
            if dead and (yield from succeeds(table, power, turn.player, holder)):
                text = f"Return a destroyed figure beside {table.name_of(holder)}."
                yield from place_beside(table, turn.player, dead, holder, power.name, text)

    def _drop(self, player: int, card: int, power: TurnPower) -> Play[None]:
        table, state = self.table, self.table.state
        waiting = state.figures_of(card, "reserve")
        if not (waiting and (yield from succeeds(table, power, player, waiting[0]))):
            return
        text = f"Bring the {table.card(card).name} onto the battlefield now?"
        if not (yield from agrees(table, player, power.name, text, waiting[0])):
            return
        table.note_progress()
        text = "Pick an empty space with no glyph, adjacent to no figure."
        for figure in waiting:
            if state.figures[figure].status == "reserve":
                spaces = (each for each in table.arena.spaces if each not in state.glyphs)
                yield from place_figure(
                    table, player, [figure], spaces, power.name, text, fits=self._is_alone
                )

    def _is_alone(self, figure: Figure) -> bool:
        return not self.table.occupancy.adjacent_to(figure, self.table.rules)

    def _clone(self, turn: CardTurn, power: TurnPower, cloning: Cloning) -> Play[None]:
        table, state, player = self.table, self.table.state, turn.player
        living = state.figures_of(turn.card)
        if not (living and state.figures_of(turn.card, "destroyed")):
            return
        text = "Roll to return destroyed figures, in place of attacking?"
        if not (yield from agrees(table, player, power.name, text, living[0])):
            return
        turn.may_attack = False
        for figure in filter(table.is_standing, living):
            if not (dead := state.figures_of(turn.card, "destroyed")):
                return
            under = table.terrains_under(figure)
            needs = power.d20 if under.isdisjoint(cloning.water) else cloning.in_water
            if (yield from roll_d20(table, player, power.name, figure, needs)) >= needs:
                text = f"Return a figure beside {table.name_of(figure)}, on its level."
                yield from place_beside(table, player, dead[:1], figure, power.name, text, True)
