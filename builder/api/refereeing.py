"""Questions about a position."""

from typing import TYPE_CHECKING

from builder.api.arguments import flag, map_of, rules_of
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.support.values import instance, refusal, whole

if TYPE_CHECKING:
    from builder.rules.movement import Move
    from builder.rules.ruling import Ruling
    from builder.visibility.verdict import Verdict


def sight(
    field: Battlefield,
    attacker: Figure | str,
    defender: Figure | str,
    *,
    rules: str | None = None,
    any_part: bool = False,
    canopies: bool = True,
) -> "Verdict":
    """The verdict, with its `answer`. A figure is a `Figure`, a name, or `sonlen@3,-2`."""
    from builder.rules.attack import sight_options
    from builder.visibility.close_call import settled
    from builder.visibility.figure_parts import SightOptions
    from builder.visibility.occluder_scene import OccluderScene
    from builder.visibility.verdict import Shot

    table, (one, other) = _position(field, attacker, defender)
    chosen = SightOptions(any_part=flag(any_part, "any_part"), canopies=flag(canopies, "canopies"))
    options = sight_options(rules_of(table, rules), chosen)
    return settled(Shot(OccluderScene(table), one, other, options))


def attack(
    field: Battlefield,
    attacker: Figure | str,
    defender: Figure | str,
    *,
    rules: str | None = None,
    special: bool = False,
    attack_modifier: int = 0,
    defense_modifier: int = 0,
    special_attack: str = "",
    facts: dict[str, int] | None = None,
) -> "Ruling":
    """Whether the attack is allowed, its dice with their reasons, and the odds.

    `special_attack` names one on the attacker's card. `facts` says what the position does not
    show, such as `{"did-not-move": True}`; a ruling's own `facts` are those that bear on it.
    """
    from builder.rules.attack import judge_attack
    from builder.rules.contest import AttackOptions
    from builder.rules.occupancy import Occupancy
    from builder.rules.powers import declared
    from builder.scenarios.regions import board_of
    from builder.visibility.occluder_scene import OccluderScene

    table, (one, other) = _position(field, attacker, defender)
    options = AttackOptions(
        flag(special, "special"),
        attack_modifier=whole(attack_modifier, "attack_modifier"),
        defense_modifier=whole(defense_modifier, "defense_modifier"),
        special_attack=instance(special_attack, str, "special_attack"),
        facts=declared(instance(facts or {}, dict, "facts")),
    )
    return judge_attack(
        Occupancy(board_of(table)),
        OccluderScene(table),
        one,
        other,
        rules_of(table, rules),
        options,
    )


def moves(
    field: Battlefield,
    figure: Figure | str,
    *,
    rules: str | None = None,
    facts: dict[str, int] | None = None,
    rungs: bool = False,
    flip: bool = False,
) -> list["Move"]:
    """The spaces that a figure can move to this turn, cheapest first.

    `facts` says what the position does not show, such as `{"ran": True}`. `rungs` adds those of
    ladders, and `flip` a two-hex figure's free flip where it stands.
    """
    from builder.rules.movement import reach_of
    from builder.rules.occupancy import Occupancy
    from builder.rules.powers import declared
    from builder.scenarios.regions import board_of

    table, (mover,) = _position(field, figure)
    said = dict(declared(instance(facts or {}, dict, "facts")))
    reach = reach_of(Occupancy(board_of(table)), mover, rules_of(table, rules), facts=said)
    found = reach.moves + reach.rungs * flag(rungs, "rungs")
    if flag(flip, "flip") and reach.flip:
        found.insert(0, reach.flip)
    return sorted(found, key=lambda move: move.cost)


def _position(field: Battlefield, *figures: Figure | str) -> tuple[Battlefield, list[Figure]]:
    """A copy of the map with the figures standing on it."""
    from builder.rules.position import take_position

    for figure in figures:
        if not isinstance(figure, Figure | str):
            raise refusal("a figure", "a Figure or its name", figure)
    table = map_of(field).copy()
    return table, take_position(table, *figures)
