"""The functions behind `import builder`. None of them changes the map that it is given."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from builder.formats import files
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.errors import HexsightError
from builder.model.figures import Figure
from builder.model.limits import MAX_PIXELS, MIN_PIXELS
from builder.model.pieces import Piece
from builder.rules import building
from builder.rules.problems import Problem
from builder.rules.rule_sets import rule_set_for
from builder.rules.standing import take_position

if TYPE_CHECKING:
    from builder.rules.attack import Ruling
    from builder.rules.movement import Move
    from builder.sight.verdict import Verdict

__all__ = ["Battlefield", "Edit", "Figure", "HexsightError", "Piece"]


def load(path: Path | str, scenario: str | None = None) -> Battlefield:
    """Open a map of any readable format, with the named scenario in force, or the map's choice."""
    return files.read(path, scenario).field


def save(field: Battlefield, path: Path | str, format: str | None = None) -> list[str]:
    """Write a map in any format of `hexsight convert`. Returns what that could not hold."""
    from builder.publish.exports import export

    return export(field, path, format)


def check(field: Battlefield) -> list[Problem]:
    """The map's problems, errors first."""
    return building.check(field)


def sight(
    field: Battlefield,
    attacker: str,
    defender: str,
    *,
    rules: str | None = None,
    any_part: bool = False,
    canopies: bool = True,
) -> "Verdict":
    """The exact verdict. Figures are written as on the command line: `sonlen@3,-2`, or a name."""
    from builder.rules.attack import sight_options
    from builder.sight.stage import Stage
    from builder.sight.verdict import SightOptions, verdict

    table, (one, other) = _position(field, attacker, defender)
    chosen = SightOptions(any_part=any_part, canopies=canopies)
    return verdict(Stage(table), one, other, sight_options(rule_set_for(table, rules), chosen))


def attack(
    field: Battlefield,
    attacker: str,
    defender: str,
    *,
    rules: str | None = None,
    special: bool = False,
    attack_modifier: int = 0,
    defense_modifier: int = 0,
) -> "Ruling":
    """Whether the attack is allowed, its dice with their reasons, and the odds."""
    from builder.rules.attack import AttackOptions, judge_attack
    from builder.rules.board import Board
    from builder.sight.stage import Stage

    table, (one, other) = _position(field, attacker, defender)
    options = AttackOptions(
        special, attack_modifier=attack_modifier, defense_modifier=defense_modifier
    )
    return judge_attack(Board(table), Stage(table), one, other, rule_set_for(table, rules), options)


def moves(field: Battlefield, figure: str, *, rules: str | None = None) -> list["Move"]:
    """The spaces that a figure can move to this turn, cheapest first."""
    from builder.rules.board import Board
    from builder.rules.movement import reach_of

    table, (mover,) = _position(field, figure)
    return reach_of(Board(table), mover, rule_set_for(table, rules)).moves


def analyse(
    field: Battlefield,
    card: str = "marro-stingers",
    *,
    rules: str | None = None,
    range: int | None = None,
) -> dict[str, Any]:
    """The balance report, as `hexsight analyse --json` prints it."""
    from builder.analysis import balance
    from builder.publish.balance_data import as_data

    card_id = field.card_typed(card).id
    return as_data(balance.analyse(field.copy(), card_id, rule_set_for(field, rules), range))


def render(field: Battlefield, path: Path | str, size: tuple[int, int] = (1600, 1000)) -> None:
    """Draw the map in 3D into a PNG file. This needs no display."""
    from builder.publish.pictures import save_png
    from builder.scene.still import picture

    if not all(MIN_PIXELS <= side <= MAX_PIXELS for side in size):
        raise HexsightError(
            f"cannot draw at size {size}: each side is {MIN_PIXELS} to {MAX_PIXELS:,} pixels."
        )
    save_png(picture(field, size), Path(path))


def _position(field: Battlefield, *figures: str) -> tuple[Battlefield, list[Figure]]:
    """A copy of the map with the figures standing on it."""
    table = field.copy()
    return table, take_position(table, *figures)
