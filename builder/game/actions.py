"""What a player can do. With the map and the settings, a list of these is a whole game."""

import re

from msgspec import Struct

from builder.model.grid import Hex
from builder.support.errors import HexsightError


class IllegalAction(HexsightError):
    """The rules do not allow it now. Nothing has changed."""


def _tag(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "-", name).lower()


class _Tagged(
    Struct, frozen=True, tag=_tag, tag_field="do", omit_defaults=True, forbid_unknown_fields=True
):
    pass


class Decline(_Tagged, frozen=True):
    """No, or no more: it ends a draft, the moving or the attacking."""


class DraftCard(_Tagged, frozen=True):
    card: str


class PlaceFigure(_Tagged, frozen=True):
    figure: int
    at: Hex
    level: int
    head: Hex | None = None  # a larger figure's next hex; with none, any that fits


class PlaceRest(_Tagged, frozen=True):
    """Hexsight places the figures that are left."""

    front: bool = False  # nearest to the enemy, and not at the back of the zone


class PlaceMarkers(_Tagged, frozen=True):
    cards: tuple[int, int, int, int]  # for 1, 2, 3 and X


class MoveFigure(_Tagged, frozen=True):
    """By the way that risks least."""

    figure: int
    at: Hex
    level: int
    head: Hex | None = None  # a two-hex figure's other hex; with none, the best


class AttackFigure(_Tagged, frozen=True):
    attacker: int
    target: int
    special: str = ""  # a special attack's name


class UsePower(_Tagged, frozen=True):
    """Takes up one of a question's offers."""

    power: str
    figure: int = -1


class RollDice(_Tagged, frozen=True):
    result: int | None = None  # typed: the skulls, shields or d20. With none, Hexsight rolls.


class ChooseFigure(_Tagged, frozen=True):
    figure: int


class ChooseCard(_Tagged, frozen=True):
    card: int


class ChooseSpace(_Tagged, frozen=True):
    at: Hex
    level: int


class ChooseOption(_Tagged, frozen=True):
    option: str


class ChangeWounds(_Tagged, frozen=True):
    """This and the rest are legal at any decision."""

    figure: int
    change: int


class PutFigure(_Tagged, frozen=True):
    """Moves a figure, or returns it to the battlefield, with no rule of movement."""

    figure: int
    at: Hex
    level: int
    head: Hex | None = None


class ChangeDice(_Tagged, frozen=True):
    """For the roll that is asked for: more or fewer dice, or a bonus on the d20."""

    change: int


class Concede(_Tagged, frozen=True):
    player: int


ChoiceAction = ChooseFigure | ChooseCard | ChooseSpace | ChooseOption
Adjustment = ChangeWounds | PutFigure | ChangeDice | Concede
GameAction = (
    Decline
    | DraftCard
    | PlaceFigure
    | PlaceRest
    | PlaceMarkers
    | MoveFigure
    | AttackFigure
    | UsePower
    | RollDice
    | ChoiceAction
    | Adjustment
)
