"""The rolls among some events, each with a caption, and what came of them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from builder.game import events as e
from builder.game.state import NOBODY, GameState
from builder.support.wording import counted, series


class ShownRoll(NamedTuple):
    caption: str
    roll: e.DiceRolled

    @property
    def symbols(self) -> list[str]:
        """One for each combat die: what was rolled for, or nothing. Typed dice have no faces."""
        roll = self.roll
        hits = roll.faces.count(roll.die) if roll.faces else roll.result
        return [roll.die] * hits + [""] * (roll.count - hits)


def rolls_in(events: Sequence[e.GameEvent], state: GameState) -> list[ShownRoll]:
    rolls = (event for event in events if isinstance(event, e.DiceRolled))
    return [ShownRoll(_caption(roll, state), roll) for roll in rolls]


def outcome_of(events: Sequence[e.GameEvent], state: GameState) -> str:
    return " ".join(_outcomes(events, state))


def _caption(roll: e.DiceRolled, state: GameState) -> str:
    who = ""
    if roll.figure != NOBODY:
        who = state.figures[roll.figure].figure.name
    elif roll.player != NOBODY:
        who = state.players[roll.player].name
    terms = f", {roll.bonus:+}" * bool(roll.bonus) + f", needs {roll.needs}" * bool(roll.needs)
    return f"{roll.reason[:1].upper()}{roll.reason[1:]}{terms}{': ' * bool(who)}{who}"


def _outcomes(events: Sequence[e.GameEvent], state: GameState) -> Iterator[str]:
    def name(figure: int) -> str:
        return state.figures[figure].figure.name

    destroyed = [event.figure for event in events if isinstance(event, e.FigureDestroyed)]
    power = ""  # the latest since a roll
    for event in events:
        match event:
            case e.DiceRolled():
                power = ""
            case e.PowerUsed():
                power = event.power
            case e.AttackSettled(wounds=0) if power and event.skulls > event.shields:
                yield f"{name(event.target)} is unhurt, by {power}."
            case e.AttackSettled(target=target, wounds=0):
                yield f"{name(target)} is unhurt."
            case e.FigureWounded(figure=figure, wounds=wounds) if figure not in destroyed:
                yield f"{name(figure)} takes {counted(wounds, 'wound')}."
            case e.CloseCallSettled(clear=clear):
                yield f"Line of sight is {'clear' if clear else 'blocked'}."
            case e.OrderDecided(order=order):
                yield f"{state.players[order[0]].name} goes first."
    if destroyed:
        yield f"{series(map(name, destroyed))} {'are' if destroyed[1:] else 'is'} destroyed."
