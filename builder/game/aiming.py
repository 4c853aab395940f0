"""Putting a game's attack to the referee."""

from dataclasses import replace
from functools import partial

from builder.game.actions import AttackFigure
from builder.game.attack_limits import pool_left, special_of
from builder.game.facts import known_facts
from builder.game.hooks import Hooks
from builder.game.supplies import token_powers
from builder.game.table import Table
from builder.model.figures import Figure
from builder.rules.attack import is_allowed, is_close_attack, judge_attack
from builder.rules.contest import AttackOptions, Contest
from builder.rules.dice import dice_counts
from builder.rules.occupancy import Occupancy
from builder.rules.ruling import Ruling
from builder.rules.targeting import Targeting
from builder.visibility.target_points import turned_to_see


def options_for(
    table: Table, action: AttackFigure, standing: Figure | None = None, dice: int | None = None
) -> AttackOptions:
    """`dice` are for a special attack that does not roll its usual number."""
    facts = known_facts(table, standing or table.figure(action.attacker), action.target)
    if dice is None and (special := special_of(table, action)) and special.pool:
        dice = min(special.dice, pool_left(table, action.attacker, special))
    usual = AttackOptions(dice=dice, special_attack=action.special, facts=facts)
    return table.amend(Hooks.attack_options, action.attacker, action.target, usual=usual)


def contest_of(
    table: Table, action: AttackFigure, standing: Figure | None = None, dice: int | None = None
) -> Contest:
    """With the attacker as it is, or `standing` elsewhere."""
    attacker = standing or table.figure(action.attacker)
    target = attacker if action.target == action.attacker else table.figure(action.target)
    occupancy, options = _with(table, attacker), options_for(table, action, standing, dice)
    return Contest(occupancy, table.occluders, attacker, target, table.rules, options)


def turn_to_target(table: Table, action: AttackFigure) -> None:
    turned = aimed(table, action)
    if table.is_standing(action.attacker) and turned != table.figure(action.attacker):
        table.set_figure(action.attacker, turned)


def aimed(table: Table, action: AttackFigure, standing: Figure | None = None) -> Figure:
    """The attacker turned to its target, as the referee turns one whose facing nobody set."""
    attacker = standing or table.figure(action.attacker)
    known, key = table.occupancy.known, ("aimed", attacker, action.target)
    if key not in known:
        known[key] = turned_to_see(table.field, attacker, table.figure(action.target))
    turned: Figure = known[key]
    return turned


def is_in_reach(table: Table, action: AttackFigure, standing: Figure | None = None) -> bool:
    """Everything but sight, so it is quick."""
    return Targeting(contest_of(table, action, standing)).passes()


def dice_for(
    table: Table, action: AttackFigure, standing: Figure | None = None
) -> tuple[int, int] | None:
    """The attack and defense dice, or None if the exact verdict forbids it."""
    if not (contest := _allowed(table, action, standing)):
        return None
    return dice_counts(contest)


def _allowed(table: Table, action: AttackFigure, standing: Figure | None) -> Contest | None:
    """With the attacker turned to its target."""
    known, options = table.occupancy.known, options_for(table, action, standing)
    attacker, target = standing or table.figure(action.attacker), table.figure(action.target)
    if (key := ("allowed", attacker, action.target, options)) not in known:
        found, where = None, _with(table, attacker)
        unturned = Contest(where, table.occluders, attacker, target, table.rules, options)
        if Targeting(unturned).passes():
            turned = aimed(table, action, standing)
            found = Contest(
                _with(table, turned), table.occluders, turned, target, table.rules, options
            )
        known[key] = found if found and is_allowed(found, table.occluders) else None
    contest: Contest | None = known[key]
    return contest


def ruling_on(table: Table, action: AttackFigure, standing: Figure | None = None) -> Ruling:
    """With every reason, the odds and the verdict on sight: for a person, since it is slow."""
    attacker, target = aimed(table, action, standing), table.figure(action.target)
    known, options = table.occupancy.known, options_for(table, action, standing)
    if (key := ("ruling", attacker, action.target, options)) not in known:
        occupancy = _with(table, attacker)
        known[key] = judge_attack(
            occupancy, table.occluders, attacker, target, table.rules, options
        )
    ruling: Ruling = known[key]
    tokens = token_powers(table, contest_of(table, action, standing))
    notes = [f"It may then spend a token for {each.name} and take no wounds." for each in tokens]
    return replace(ruling, defense_notes=(*ruling.defense_notes, *notes)) if notes else ruling


def may_be_declared(table: Table, action: AttackFigure, standing: Figure | None = None) -> bool:
    """A close call may be, if it goes to a roll-off."""
    if _allowed(table, action, standing):
        return True
    is_rolled_off = table.settings.close_calls == "roll-off"
    return (
        is_rolled_off
        and is_in_reach(table, action, standing)
        and is_close_call(table, action, standing)
    )


def is_close_call(table: Table, action: AttackFigure, standing: Figure | None = None) -> bool:
    pair = aimed(table, action, standing), table.figure(action.target)
    figures = (_with(table, standing) if standing else table.occupancy).figures
    question = f"close call {action.special}"
    judge = partial(is_close_attack, contest_of(table, action, pair[0]), table.occluders)
    return bool(table.judgements.on_sight(question, *pair, figures, judge))


def _with(table: Table, figure: Figure) -> Occupancy:
    occupancy = table.occupancy
    return occupancy if figure == table.figure(figure.id) else occupancy.moved(figure)
