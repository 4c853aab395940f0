"""Writes and reads each part of a saved game: the map, the judgements and the actions."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import msgspec

from builder.formats.native import map_file
from builder.formats.native.game_text import Part, as_json, cause_of
from builder.game.actions import GameAction
from builder.game.events import DiceRolled
from builder.game.game import Game
from builder.model.battlefield import Battlefield
from builder.model.cards import Card, shipped_cards
from builder.model.edits import Edit
from builder.model.limits import require_hexes_within_limit
from builder.model.roster import library_card
from builder.support.errors import HexsightError
from builder.support.text import excerpt
from builder.visibility.judgements import Judgements

_ACTION = re.compile(r"\s*(\d{1,9})\s*:(.*)")
_KEYS_A_LINE = 7
_MOST_ANSWERS = 3  # to one question of `Judgements`


def with_cards(game: Game, playing: set[str]) -> Battlefield:
    """Cards go with their shapes, so that no library or later release changes the game."""
    field = game.field.copy()
    cards = {key: field.card(key) for key in game.settings.draft_pool}
    cards |= {key: _whole(field.card(key)) for key in playing}
    older = [card for card in field.of(Card) if card.id in cards]
    field.apply(Edit("Save", tuple(older), tuple(set(cards.values()))))
    return field


def _whole(card: Card) -> Card:
    return card if card.mesh else replace(card, miniatures=card.figures)


def read_map(part: Part) -> Battlefield:
    field = map_file.loads(("\n" * (part.line - 1) + part.text).encode())  # keeps line numbers
    require_hexes_within_limit(field)
    unchanged = [
        card
        for card in field.of(Card)
        if (ours := shipped_cards().get(card.id))
        and card in (ours, _whole(ours))
        and not library_card(card.id)
    ]
    field.apply(Edit("Open", removed=tuple(unchanged)))
    return field


def judgement_lines(judgements: Judgements) -> Iterator[str]:
    for answer in range(_MOST_ANSWERS):
        keys = [key for key, given in judgements.answers.items() if given == answer]
        for start in range(0, len(keys), _KEYS_A_LINE):
            yield f"  - {answer} {' '.join(keys[start : start + _KEYS_A_LINE])}"


def read_judgements(part: Part) -> list[tuple[str, int]]:
    found = []
    for line, text in part.lines():
        if not re.fullmatch(r"-\s+[0-2](\s+[0-9a-f]{12})+", text):
            raise HexsightError(f"line {line}: 'judgements' is damaged.")
        _, answer, *keys = text.split()
        found += [(key, int(answer)) for key in keys]
    return found


def action_line(game: Game, number: int) -> str:
    text = as_json(game.actions[number - 1])
    if (rolled := _rolled(game, number)) is not None:
        text = f'{text[:-1]}, "rolled": {rolled}}}'
    return f"  {number}: {text}"


def _rolled(game: Game, number: int) -> int | None:
    """What an action's dice showed, if it rolled any."""
    events = game.events_of(number)
    return events[0].result if events and isinstance(events[0], DiceRolled) else None


def play_line(game: Game, number: int, text: str) -> None:
    if not (found := _ACTION.fullmatch(text)):
        raise HexsightError(f"this is not an action: '{excerpt(text, 40)}'.")
    if int(found[1]) != number:
        raise HexsightError(f"this line is numbered {found[1]}, so one is missing or repeated.")
    try:
        entry = msgspec.json.decode(found[2], type=dict[str, Any])
        said = msgspec.convert(entry.pop("rolled", None), int | None)
        action = msgspec.convert(entry, GameAction)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise HexsightError(f"the line is damaged: {cause_of(error)}") from None
    game.act(action)
    if said not in (None, rolled := _rolled(game, number)):
        source = "the game's seed gives" if game.settings.dice == "seeded" else "it comes to"
        truth = "no dice are rolled here" if rolled is None else f"{source} {rolled}"
        raise HexsightError(f"the record says that the roll was {said}, but {truth}.")
