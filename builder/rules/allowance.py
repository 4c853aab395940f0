"""What a figure may do in this turn's move: how far, with which powers, and why."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from builder.model import grid
from builder.model.catalogue import Role, kind_named
from builder.model.figures import Figure
from builder.rules.adjacency import adjacent_plants
from builder.rules.bystanders import Bystanders
from builder.rules.in_force import InForce, Situation, with_waiting
from builder.rules.movement_powers import MOVEMENT_POWERS, MovementPower
from builder.rules.occupancy import Occupancy
from builder.rules.powers import without_number
from builder.rules.rule_sets import RuleSet
from builder.support.resources import read_asset
from builder.support.text import slug
from builder.support.wording import dice

WOUNDED = "wounded"


@dataclass(frozen=True)
class Allowance:
    move: int  # before any road bonus; 0 if it cannot move at all
    powers: list[MovementPower]
    bystanders: Bystanders
    reasons: list[str]
    facts: list[str]  # those that would change the move, declared or not


def allowance_of(
    occupancy: Occupancy, figure: Figure, rules: RuleSet, modifier: int, facts: Mapping[str, int]
) -> Allowance:
    """For a figure that is wholly on waypoints."""
    board, card = occupancy.board, occupancy.field.card_of(figure)
    offered = with_waiting(MOVEMENT_POWERS, occupancy, figure, rules, Situation(facts=facts))
    met = [each for each in offered if _conditions_hold(occupancy, figure, each)]
    powers = [each.power for each in met if each.times]
    bystanders = Bystanders(occupancy, rules, figure, powers)
    if stuck := _why_stuck(occupancy, figure, rules, powers, bystanders):
        return Allowance(0, powers, bystanders, [stuck], [])
    bonuses = [(power.move, power.name) for power in powers] + [(modifier, "the modifier")]
    move = max(0, card.move + sum(bonus for bonus, _ in bonuses))
    reasons = [f"{bonus:+} Move from {source}." for bonus, source in bonuses if bonus]
    on_road = all(each.terrain in rules.road_terrain for each in board.waypoints_of(figure))
    if rules.road_bonus and on_road:
        reasons.append(f"{rules.road_bonus:+} Move for a whole move on road.")
    reasons += dict.fromkeys(_what_they_do(powers, card.flying))
    asked = [each.power.when.fact for each in met if each.power.when and each.power.when.fact]
    if rules.glyphs and (glyph := _healing_glyph_near(occupancy, figure, move + rules.road_bonus)):
        reasons.append(f"Only a wounded figure may stop on {glyph.name}.")
        asked += [WOUNDED] * (card.life > 1)
    return Allowance(move, powers, bystanders, reasons, list(dict.fromkeys(asked)))


def others_not_applied(occupancy: Occupancy, figure: Figure, rules: RuleSet) -> list[str]:
    """A sentence for each power of another card, and each glyph held, that may change the move."""
    left, field, lines = _left_to_players(), occupancy.field, []
    for other in occupancy.others(figure) if rules.card_powers else ():
        card, side = field.card(other.card), "friends" if figure.is_friend_of(other) else "enemies"
        powers = [p for p in card.powers if without_number(p) in left[side]]
        if powers and card != field.card(figure.card):
            lines.append(f"Not applied for {card.name}: {', '.join(powers)}.")
    for holder in occupancy.on_glyphs if rules.glyphs else ():
        for glyph in (each.glyph for each in occupancy.board.waypoints_of(holder)):
            if glyph in left["glyphs"]:
                lines.append(f"Not applied: {kind_named(glyph).name}.")
    return list(dict.fromkeys(lines))


@cache
def _left_to_players() -> dict[str, set[str]]:
    lists = read_asset("rules/effects/movement-not-applied.yaml")
    return {key: set(map(slug, names)) for key, names in lists.items()}


def _conditions_hold(occupancy: Occupancy, figure: Figure, each: InForce[MovementPower]) -> bool:
    power, field = each.power, occupancy.field
    if power.beside_plant and not adjacent_plants(field, occupancy.stance(figure)):
        return False
    allies = filter(each.holder.is_friend_of, occupancy.others(each.holder))
    return not power.with_ally or any(power.with_ally.fit(field.card(a.card)) for a in allies)


def _why_stuck(
    occupancy: Occupancy,
    figure: Figure,
    rules: RuleSet,
    powers: list[MovementPower],
    bystanders: Bystanders,
) -> str:
    field, own = occupancy.field, occupancy.board.waypoints_of(figure)
    for power in powers:
        if power.traps and not any(map(figure.is_friend_of, occupancy.adjacent_to(figure, rules))):
            return f"It cannot leave {power.name} until a friend is adjacent."
    card = field.card(figure.card)
    if card.move == 0 or card.hexes > 2:
        return f"{card.name} does not move."
    if holder := bystanders.holder((own[0], own[-1])):
        return f"It is held by the {bystanders.holding[holder].name} of {field.title_of(holder)}."
    return ""


def _what_they_do(powers: list[MovementPower], flies: bool) -> Iterator[str]:
    for power in powers:
        if power.grounds and flies:
            yield f"It cannot fly while a figure is on {power.name}."
        if power.disengages:
            yield f"No leaving rolls, because of {power.name}."
        if power.passes_figures:
            yield f"It passes through figures, because of {power.name}."
        if power.exit_dice:
            yield f"Moving off {power.name} costs {dice(power.exit_dice)}."
        if power.leap:
            limit = f", but by our reading {power.reading}" * bool(power.reading)
            yield f"It may use {power.name} in place of its move{limit}."


def _healing_glyph_near(occupancy: Occupancy, figure: Figure, spaces: int) -> MovementPower | None:
    for piece in occupancy.field.with_role(Role.GLYPH):
        if grid.distance(piece.at, figure.at) <= spaces + 1:
            for glyph in (each.glyph for each in occupancy.board.waypoints(piece.at)):
                for power in MOVEMENT_POWERS.glyphs.get(glyph, ()):
                    if power.only_wounded:
                        return power
    return None
