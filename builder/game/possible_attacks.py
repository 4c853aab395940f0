"""The attacks that a figure could make, with their dice and odds. Asking changes nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from builder.game.actions import AttackFigure
from builder.game.aiming import aimed, contest_of, dice_for, may_be_declared
from builder.game.attack_limits import attacks_left, why_not_now
from builder.game.table import Table
from builder.model.figures import Figure
from builder.rules.attack import others_hit
from builder.rules.contest import Contest
from builder.rules.dice import dice_counts
from builder.rules.odds import counter_odds, wound_odds
from builder.rules.targeting import Targeting


@dataclass(frozen=True)
class PossibleAttack:
    """Good until the game goes on. `ruling_on` gives the reasons, and is far slower."""

    action: AttackFigure
    standing: Figure | None
    contest: Contest
    _table: Table

    @cached_property
    def dice(self) -> tuple[int, int]:
        """For attack and defense. A power that rolls the d20 has none."""
        return dice_counts(self.contest)

    @cached_property
    def odds(self) -> tuple[Fraction, ...]:
        """The chance of no wound, of one, of two..."""
        d20 = self.contest.d20
        return d20.odds if d20 else wound_odds(*self.dice, self.contest.scoring)

    @property
    def counter_odds(self) -> tuple[Fraction, ...]:
        """The same for wounds to the attacker."""
        return counter_odds(*self.dice, self.contest.scoring)

    @property
    def destroy_chance(self) -> Fraction:
        return sum(self.odds[self.contest.wounds_to_destroy :], Fraction())

    @cached_property
    def others(self) -> list["PossibleAttack"]:
        """On those that its blast or line hits besides, friends too."""
        table, (attacker, special) = self._table, (self.action.attacker, self.action.special)
        if not (self.contest.special and self.contest.special.area):
            return []
        turned = aimed(table, self.action, self.standing)
        hit = others_hit(contest_of(table, self.action, turned))
        actions = (AttackFigure(attacker, each.id, special) for each in hit)
        return [PossibleAttack(a, turned, contest_of(table, a, turned), table) for a in actions]


def possible_attacks(
    table: Table,
    figure: int,
    standing: Figure | None = None,
    sight: bool = True,
    close_calls: bool = False,
) -> Iterator[PossibleAttack]:
    """From where it is, or `standing` where a move would take it, at any question of the game.

    Without `sight` the list is quick, and has blocked shots too. With `close_calls` it is slow,
    and has those that the exact verdict forbids but a roll-off might allow.
    """
    own = table.figure(figure)
    others = [o for o in table.occupancy.others(own) if not own.is_friend_of(o)]
    is_seen = may_be_declared if close_calls else dice_for
    for special in attacks_left(table, figure):
        for other in others:
            action = AttackFigure(figure, other.id, special)
            targeting = Targeting(contest := contest_of(table, action, standing))
            if not targeting.passes() or why_not_now(table, action):
                continue
            if not (sight and targeting.needs_sight) or is_seen(table, action, standing):
                yield PossibleAttack(action, standing, contest, table)
