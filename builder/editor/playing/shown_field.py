"""The battlefield that shows a game: its own copy of the map, with the figures and glyphs."""

from collections import Counter
from collections.abc import Collection

from builder.game.game import Game
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.edits import Edit, Item
from builder.model.scenario_choice import chosen_scenario


def field_for(game: Game) -> Battlefield:
    field = game.table.field.copy()
    follow(field, game)
    return field


def follow(field: Battlefield, game: Game, absent: Collection[int] = ()) -> None:
    """Change only what differs. The `absent` figures are being drawn on their way."""
    laid = game.table.board.field  # asking for the board lays this game's glyphs
    standing = (each for each in game.state.figures if each.is_standing and each.id not in absent)
    wanted = Counter[Item]([*laid.with_role(Role.GLYPH), *(each.figure for each in standing)])
    # Start zones bear the same signs as figures, so they go unless a scenario may speak of them.
    if game.state.stage == "set-up" or chosen_scenario(laid):
        wanted.update(laid.with_role(Role.ZONE))
    shown = Counter[Item](
        [*field.with_role(Role.GLYPH), *field.with_role(Role.ZONE), *field.figures]
    )
    if wanted != shown:
        field.apply(Edit("Play", tuple(shown - wanted), tuple(wanted - shown)))
