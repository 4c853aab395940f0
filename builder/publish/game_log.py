"""A game's events in a player's words. No event holds a secret, so anyone may read the log."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from builder.game import events as ev
from builder.game.actions import ChangeDice, ChangeWounds, PutFigure
from builder.game.state import NOBODY, GameResult
from builder.game.table import Table
from builder.model.catalogue import kind_named
from builder.model.figures import Figure
from builder.model.grid import SpaceId, hex_name
from builder.rules.dice import Modifier
from builder.rules.glyph_texts import glyph_texts
from builder.support.wording import counted, dice, series

Rank = Literal["round", "turn", "event", "detail"]

_RANKS: dict[type, Rank] = {
    ev.RoundBegan: "round",
    ev.GameEnded: "round",
    ev.TurnBegan: "turn",
    ev.TurnLost: "turn",
    ev.DiceRolled: "detail",
    ev.AttackSettled: "detail",
}
_CAUSES = {
    "leaving attack": "a leaving attack",
    "fall": "the fall",
    "extreme fall": "the extreme fall",
    "lava field": "the lava field",
    "attack": "an attack",
    "special attack": "a special attack",
    "players": "the players' own ruling",
}
_ROLLS = {
    "attack": "to attack",
    "defense": "to defend",
    "drafting": "for the order of drafting",
    "placing": "for the order of placing",
    "close call": "to settle a close call on line of sight",
}
_REMOVALS = {
    "no room": "does not fit in the start zone, and is not used",
    "retreat": "retreats off the battlefield",
    "conceded": "leaves the battlefield, since its player has conceded",
}
_MARKERS = {1: "one marker", 2: "two markers", 3: "three markers", 4: "all four markers"}
_ENDINGS = {
    "destruction": "No enemy figure is left.",
    "concession": "The other side has conceded.",
    "rounds": "That was the last round, so points decide.",
    "quiet": "Nobody was wounded for many rounds, so points decide.",
}


class LogEntry(NamedTuple):
    text: str  # plain, never markup: it holds the players' own names
    rank: Rank  # a round holds turns, a turn holds events, and details explain them
    reasons: tuple[str, ...] = ()  # where an attack's dice come from, or what a glyph does


def log_entry(table: Table, event: ev.GameEvent) -> LogEntry:
    reasons: tuple[str, ...] = ()
    if isinstance(event, ev.AttackDeclared):
        sides = (side for side in (event.attack, event.defense) if not _is_as_printed(side))
        reasons = tuple(some.explain() for side in sides for some in side)
    elif isinstance(event, ev.GlyphRevealed) and event.kind in glyph_texts():
        reasons = (glyph_texts()[event.kind],)
    return LogEntry(sentence(table, event), _RANKS.get(type(event), "event"), reasons)


def sentence(table: Table, event: ev.GameEvent) -> str:
    return SENTENCES[type(event)](table, event)


def printed_log(table: Table) -> str:
    """The whole log, indented by rank."""
    depths = {"round": "\n", "turn": "  ", "event": "    ", "detail": "      "}
    lines = []
    for event in table.events:
        entry = log_entry(table, event)
        lines.append(depths[entry.rank] + entry.text)
        lines += [depths["detail"] + reason for reason in entry.reasons]
    return "\n".join(["Set-up", *lines])


def result_text(result: GameResult) -> str:
    when = f"in round {result.rounds}" if result.rounds else "before the first round"
    outcome = f"{result.winner} wins {when}." if result.winner else f"The game is a draw {when}."
    why = result.text or _ENDINGS.get(result.reason, "")
    if not result.winner and result.reason == "destruction":
        why = result.text or "No figure is left on any side."
    scores = ", ".join(f"{team} {round(score, 1):g}" for team, score in result.scores)
    return " ".join(filter(None, [outcome, why, scores and f"Scores: {scores}."]))


def _is_as_printed(side: Sequence[Modifier]) -> bool:
    """Then the roll itself says all that there is to say."""
    return len(side) == 1 and side[0].source == "card"


def _player(table: Table, player: int) -> str:
    return "The scenario" if player == NOBODY else table.state.players[player].name


def _place(where: Figure | SpaceId) -> str:
    at, level = (where.at, where.level) if isinstance(where, Figure) else where
    return f"{hex_name(at)} (level {level})"


def _cause(table: Table, cause: str, by: int = NOBODY) -> str:
    if by == NOBODY:
        return _CAUSES.get(cause, cause)
    return f"{_CAUSES.get(cause, cause)} by {table.name_of(by)}"


def _by(cause: str) -> str:
    return f", by {_CAUSES.get(cause, cause)}" if cause else ""


def _tally(names: Iterable[str]) -> str:
    every = list(names)
    return series(f"{_MARKERS[every.count(name)]} on {name}" for name in dict.fromkeys(every))


def _drafted(table: Table, event: ev.CardDrafted) -> str:
    who = _player(table, event.player)
    if not event.card:
        return f"{who} passes, and drafts no more."
    card = table.field.card(event.card)
    return f"{who} drafts {card.name} for {counted(table.settings.cost_of(card), 'point')}."


def _placed(table: Table, event: ev.FigurePlaced) -> str:
    return f"{table.name_of(event.figure)} is placed on {_place(event.to)}{_by(event.cause)}."


def _markers(table: Table, event: ev.MarkersPlaced) -> str:
    where = _tally(table.card(card).name for card in event.cards)
    return f"{_player(table, event.player)} places {where}."


def _order(table: Table, event: ev.OrderDecided) -> str:
    first, *rest = (_player(table, player) for player in event.order)
    wins = {"drafting": "drafts first", "placing": "places first"}
    then = f", then {series(rest)}" if rest else ""
    return f"{first} {wins.get(event.reason, 'wins the initiative and goes first')}{then}."


def _turn(table: Table, event: ev.TurnBegan) -> str:
    who, card = _player(table, event.player), table.card(event.card).name
    if event.marker:
        return f"{who} reveals order marker {event.marker} on {card}."
    return f"{who} takes a turn with {card}{_by(event.power)}."


def _turn_lost(table: Table, event: ev.TurnLost) -> str:
    who = _player(table, event.player)
    return f"{who} loses turn {event.marker}: no figure can act on that order marker."


def _moved(table: Table, event: ev.FigureMoved) -> str:
    name, start, to = table.name_of(event.figure), event.start, event.to
    if (start.at, start.level) == (to.at, to.level):
        return f"{name} ends its move where it began, on {_place(to)}{_by(event.power)}."
    verb = "flies" if event.flying else "moves"
    return f"{name} {verb} from {_place(start)} to {_place(to)}{_by(event.power)}."


def _rolled(table: Table, event: ev.DiceRolled) -> str:
    who = _player(table, event.player) if event.figure == NOBODY else table.name_of(event.figure)
    why = _ROLLS.get(event.reason) or f"for {_CAUSES.get(event.reason, event.reason)}"
    if event.die != "d20":
        if not event.count:
            return f"{who} has no dice {why}."
        shown = counted(event.result, event.die) if event.result else f"no {event.die}s"
        return f"{who} rolls {dice(event.count)} {why}: {shown}."
    shown = str(event.result)
    if event.bonus:
        sign = "+" if event.bonus > 0 else "-"
        shown = f"{event.result - event.bonus} {sign} {abs(event.bonus)} = {event.result}"
    if event.needs:
        shown += f", which {'makes' if event.result >= event.needs else 'misses'} the"
        shown += f" {event.needs} needed"
    return f"{who} rolls the d20 {why}: {shown}."


def _close_call(table: Table, event: ev.CloseCallSettled) -> str:
    sees = "sees" if event.clear else "does not see"
    attacker, target = table.name_of(event.attacker), table.name_of(event.target)
    return f"The close call is settled: {attacker} {sees} {target}."


def _declared(table: Table, event: ev.AttackDeclared) -> str:
    if event.shares_roll:
        return f"{table.name_of(event.target)} defends against that roll."
    how = f" with {event.special}" if event.special else ""
    return f"{table.name_of(event.attacker)} attacks {table.name_of(event.target)}{how}."


def _settled(table: Table, event: ev.AttackSettled) -> str:
    rolled = f"{counted(event.skulls, 'skull')} against {counted(event.shields, 'shield')}"
    wounds = counted(event.wounds, "wound") if event.wounds else "no wound"
    return f"{rolled}: {wounds} for {table.name_of(event.target)}."


def _wounded(table: Table, event: ev.FigureWounded) -> str:
    life, name = table.life_of(event.figure), table.name_of(event.figure)
    cause = _cause(table, event.cause, event.by)
    if event.total >= life:  # the roll may have given more wounds than it could take
        return f"{name} has no Life left after {cause}."
    left = f", and has {life - event.total} of {life} Life left"
    return f"{name} takes {counted(event.wounds, 'wound')} from {cause}{left}."


def _healed(table: Table, event: ev.FigureHealed) -> str:
    wounds = counted(event.wounds, "wound")
    return f"{table.name_of(event.figure)} is healed of {wounds}{_by(event.cause)}."


def _destroyed(table: Table, event: ev.FigureDestroyed) -> str:
    name = table.name_of(event.figure)
    if event.by == NOBODY:
        return f"{name} is destroyed by {_cause(table, event.cause)}."
    how = "" if event.cause == "attack" else f" with {_cause(table, event.cause)}"
    return f"{table.name_of(event.by)} destroys {name}{how}."


def _removed(table: Table, event: ev.FigureRemoved) -> str:
    usual = "waits off the battlefield" if event.status == "reserve" else "leaves the game"
    what = _REMOVALS.get(event.cause) or (f"{usual} ({event.cause})" if event.cause else usual)
    return f"{table.name_of(event.figure)} {what}."


def _revealed(table: Table, event: ev.GlyphRevealed) -> str:
    glyph, where = kind_named(event.kind).name, _place(event.space)
    if event.figure == NOBODY:
        return f"The glyph on {where} is turned up: the {glyph}."
    return f"{table.name_of(event.figure)} turns up the glyph on {where}: the {glyph}."


def _glyph_changed(_: Table, event: ev.GlyphChanged) -> str:
    what = "laid on" if event.laid else "removed from"
    return f"The {kind_named(event.kind).name} is {what} {_place(event.space)}."


def _power(table: Table, event: ev.PowerUsed) -> str:
    names = {
        "figure": table.name_of(event.figure) if event.figure != NOBODY else "",
        "target": table.name_of(event.target) if event.target != NOBODY else "",
        "card": table.card(event.card).name if event.card != NOBODY else "",
        "player": _player(table, event.player) if event.player != NOBODY else "",
    }
    if not event.text:
        user = names["figure"] or names["card"] or names["player"]
        on = f" on {names['target']}" if names["target"] else ""
        return f"{user} uses {event.power}{on}." if user else f"{event.power} takes effect{on}."
    # Not `format`: a user's own scenario may put any braces in its text.
    text = re.sub(r"\{(figure|target|card|player)\}", lambda found: names[found[1]], event.text)
    return f"{event.power}: {text}" if event.power and event.power not in text else text


def _adjusted(table: Table, event: ev.Adjusted) -> str:
    action = event.action
    if isinstance(action, ChangeWounds):
        wounds, name = counted(abs(action.change), "wound"), table.name_of(action.figure)
        change = f"add {wounds} to" if action.change > 0 else f"remove {wounds} from"
        return f"By hand, the players {change} {name}."
    if isinstance(action, PutFigure):
        where = _place((action.at, action.level))
        return f"By hand, the players put {table.name_of(action.figure)} on {where}."
    if isinstance(action, ChangeDice):
        return f"By hand, the players change the next roll by {action.change:+}."
    return f"{_player(table, action.player)} concedes."


SENTENCES: dict[type, Callable[[Table, Any], str]] = {
    ev.CardDrafted: _drafted,
    ev.FigurePlaced: _placed,
    ev.RoundBegan: lambda _, event: f"Round {event.round}",
    ev.MarkersPlaced: _markers,
    ev.OrderDecided: _order,
    ev.TurnBegan: _turn,
    ev.TurnLost: _turn_lost,
    ev.FigureMoved: _moved,
    ev.DiceRolled: _rolled,
    ev.CloseCallSettled: _close_call,
    ev.AttackDeclared: _declared,
    ev.AttackSettled: _settled,
    ev.FigureWounded: _wounded,
    ev.FigureHealed: _healed,
    ev.FigureDestroyed: _destroyed,
    ev.FigureRemoved: _removed,
    ev.GlyphRevealed: _revealed,
    ev.GlyphChanged: _glyph_changed,
    ev.PowerUsed: _power,
    ev.Adjusted: _adjusted,
    ev.GameEnded: lambda _, event: result_text(event.result),
}
