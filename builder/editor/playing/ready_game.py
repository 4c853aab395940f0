"""A game from a map and army lists, with no dialog."""

import os
import secrets
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from builder.formats.size_limits import contents
from builder.game.game import Game
from builder.game.goals.implied import implied_settings
from builder.game.settings import MAX_PLAYERS, MAX_SEED, MIN_PLAYERS
from builder.model.armies import Army, read_army
from builder.model.battlefield import Battlefield
from builder.model.roster import Roster
from builder.rules.rule_sets import RuleSet
from builder.support.errors import HexsightError
from builder.support.text import decode

_FILE_SUFFIXES = (".txt", ".csv", ".md")


def ready_game(
    field: Battlefield, armies: Sequence[str], rules: RuleSet, seed: int | None = None
) -> Game:
    """A player for each army, by the map's scenario. With no seed, nobody knows the dice."""
    if not MIN_PLAYERS <= len(armies) <= MAX_PLAYERS:
        raise HexsightError(
            f"give an army for each of {MIN_PLAYERS} to {MAX_PLAYERS} players, or give none and"
            " choose them in the window."
        )
    settings = implied_settings(field, len(armies))
    players = (
        replace(player, army=tuple(card.id for card in army_from(text, field.cards, number).cards))
        for number, (player, text) in enumerate(zip(settings.players, armies, strict=True), 1)
    )
    seed = secrets.randbelow(MAX_SEED) if seed is None else seed
    return Game(field, replace(settings, players=tuple(players), rules=rules, seed=seed))


def army_from(text: str, roster: Roster, number: int) -> Army:
    """`text` is a list of cards, or the path of a file that holds one."""
    is_file = os.path.isfile(text) or text.lower().endswith(_FILE_SUFFIXES)  # noqa: PTH113 (it never raises)
    try:
        return read_army(decode(contents(Path(text))) if is_file else text, roster)
    except HexsightError as error:
        raise HexsightError(f"{text if is_file else f'army {number}'}: {error}") from None
