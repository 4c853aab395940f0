"""A game as a run of stages. Between two of them, the state is all there is."""

from builder.game.actions import PlaceMarkers
from builder.game.dice import roll_off
from builder.game.events import MarkersPlaced, OrderDecided, RoundBegan
from builder.game.hooks import Hooks
from builder.game.questions import MarkersQuestion, Play
from builder.game.set_up import from_the_left, set_up
from builder.game.state import MARKERS, OrderMarker
from builder.game.table import Table
from builder.game.turns import marker_turn
from builder.game.victory import check_victory
from builder.game.wounds import roll_for_wounds
from builder.rules.movement_rules import terrain_ignored_by

_TURNS = 3


def next_stage(table: Table) -> Play[None]:
    state = table.state
    if state.stage == "set-up":
        yield from set_up(table)
        state.stage = "round-start"
    elif state.stage == "round-start":
        yield from _start_round(table)
        state.stage = "turns"
    elif state.stage == "round-end":
        yield from _end_round(table)
        state.stage = "round-start"
    elif state.turns_taken < _TURNS * len(state.order):
        number, place = divmod(state.turns_taken, len(state.order))
        yield from marker_turn(table, state.order[place], MARKERS[number])
        state.turns_taken += 1
    else:
        state.stage = "round-end"
    check_victory(table)


def _start_round(table: Table) -> Play[None]:
    state = table.state
    state.round, state.turns_taken = state.round + 1, 0
    table.log(RoundBegan(state.round))
    yield from table.run(Hooks.round_start)
    yield from _place_markers(table)
    playing = list(filter(state.is_playing, range(len(state.players))))
    first = (yield from roll_off(table, playing, "initiative")) if playing else 0
    state.order = from_the_left(table, first)
    table.log(OrderDecided(tuple(filter(state.is_playing, state.order)), "initiative"))
    yield from table.run(Hooks.after_initiative)


def _place_markers(table: Table) -> Play[None]:
    """They count as placed at the same time, so none shows until all are."""
    state, chosen = table.state, {}
    for player in range(len(state.players)):
        question = MarkersQuestion(player=player, cards=())
        if question.refresh(state) and isinstance(answer := (yield question), PlaceMarkers):
            chosen[player] = answer.cards
    for player, cards in chosen.items():
        state.players[player].markers = tuple(map(OrderMarker, MARKERS, cards))
        table.log(MarkersPlaced(player, tuple(sorted(cards))))


def _end_round(table: Table) -> Play[None]:
    for player in table.players_in_order():
        for figure in table.state.army_of(player):
            if _is_on_lava_field(table, figure):
                yield from roll_for_wounds(table, figure, 1, "lava field")
    yield from table.run(Hooks.round_end)
    check_victory(table, round_over=True)
    for each in table.state.players:
        each.markers = ()


def _is_on_lava_field(table: Table, figure: int) -> bool:
    is_on = "lava-field" in table.terrains_under(figure)
    return is_on and "lava-field" not in terrain_ignored_by(table.card_of(figure), table.rules)
