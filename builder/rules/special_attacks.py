"""Special attacks, the powers that wound on a d20, and whom a blast or a line reaches."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from builder.model import grid
from builder.model.cards import Card
from builder.model.figures import Figure
from builder.model.grid import Hex
from builder.rules.occupancy import Occupancy
from builder.rules.powers import Power, PowerTable, Traits
from builder.rules.rule_sets import RuleSet
from builder.support.errors import HexsightError
from builder.support.text import excerpt, slug
from builder.support.wording import either


class D20(Struct, frozen=True, forbid_unknown_fields=True):
    """The least roll that succeeds against each kind of figure."""

    squad: int
    hero: int
    wounds: int = 0  # 0 destroys
    figures: int = 1  # how many it may pick
    before_attack: bool = False  # the figure still attacks. Otherwise it is in place of that.

    def least_for(self, card: Card) -> int:
        return self.squad if card.squad else self.hero


class FriendsMove(Struct, frozen=True, forbid_unknown_fields=True):
    """After the first attack on each target, one own figure moves, and none twice in a turn."""

    spaces: int
    only: Traits


@dataclass(frozen=True)
class SpecialAttack(Power):
    range: int = 0
    dice: int = 0
    defense: int = 0  # dice for the figure attacked
    attacks: int = 1  # in a turn
    area: Literal["", "blast", "line", "adjacent"] = ""  # one roll serves for everyone in it
    spares_itself: bool = False
    lobbed: bool = False  # it needs sight only from or to a figure under an overhang
    forbids: str = ""  # how it may not be used, when this part is in force
    d20: D20 | None = None  # in place of dice; beyond Range 1 it needs clear sight to any part
    note: str = ""
    # What only a game applies:
    new_targets: bool = False  # no figure is attacked twice in a turn
    pool: int = 0  # dice for the turn, spent on attacks of 1 to `dice`
    chain: tuple[int, ...] = ()  # dice of further attacks, each adjacent to the last target
    squad_uses: int = 0  # turns in a game, in which every figure that attacks must use it
    spends_counters: bool = False  # one for each figure attacked
    friends_move: FriendsMove | None = None

    @property
    def short_name(self) -> str:
        return self.name.removesuffix(" Special Attack")


SPECIAL_ATTACKS = PowerTable(SpecialAttack, "special-attacks.yaml")


def special_attacks_of(card: Card, rules: RuleSet) -> list[SpecialAttack]:
    parts = SPECIAL_ATTACKS.of(card) if rules.card_powers else ()
    return [part for part in parts if part.range]


def special_attack_named(card: Card, name: str, rules: RuleSet) -> SpecialAttack:
    known = special_attacks_of(card, rules)
    for special in known:
        if slug(name) in (slug(special.name), slug(special.short_name)):
            return special
    if not rules.card_powers:
        raise HexsightError(f"the rules '{rules.name}' leave out cards' powers. Choose others.")
    if slug(name).removesuffix("-special-attack") + "-special-attack" in map(slug, card.powers):
        raise HexsightError(
            f"{card.name}'s '{excerpt(name)}' is not applied. Make it a special attack with no "
            "name, and give its dice and range."
        )
    hint = f" Use {either(each.short_name for each in known)}." if known else ""
    raise HexsightError(f"{card.name} has no special attack '{excerpt(name)}'.{hint}")


def line_through(occupancy: Occupancy, attacker: Figure, target: Figure, length: int) -> list[Hex]:
    """The straight line of hexes from either end of the attacker that meets the target soonest."""
    theirs, lines = occupancy.stance(target).hexes, []
    for start in occupancy.stance(attacker).hexes:
        for q, r in grid.neighbours((0, 0)):
            line = [grid.add(start, (q * step, r * step)) for step in range(1, length + 1)]
            lines += [(line.index(at), line) for at in theirs if at in line]
    return min(lines)[1] if lines else []


def others_reached(
    occupancy: Occupancy,
    attacker: Figure,
    target: Figure,
    special: SpecialAttack,
    line: list[Hex],
    rules: RuleSet,
) -> list[Figure]:
    """Besides the target. Those on a line are nearest first, and are hit only if in sight."""
    if special.area == "line":
        others = occupancy.others(attacker)
        found = [each for at in line for each in others if at in occupancy.stance(each).hexes]
    elif special.area:
        found = occupancy.adjacent_to(target if special.area == "blast" else attacker, rules)
    else:
        return []
    spared = (target, attacker) if special.spares_itself else (target,)
    return [each for each in dict.fromkeys(found) if each not in spared]


def is_under_overhang(occupancy: Occupancy, figure: Figure) -> bool:
    return any(
        piece.spec.is_tile and piece.level > figure.level + 1
        for at in occupancy.stance(figure).hexes
        for piece in occupancy.field.column(at)
    )
