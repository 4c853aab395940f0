"""How many dice each side rolls, and why."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from builder.model.figures import Figure
from builder.rules.adjacency import adjacent_jungle, jungle_round, jungle_top
from builder.rules.contest import Contest
from builder.rules.effects import Effect
from builder.rules.in_force import InForce
from builder.rules.ruling import our_reading
from builder.support.wording import counted, dice, signed_dice


class Modifier(NamedTuple):
    """Some of one side's dice. A count of 0 explains a die that a player might expect."""

    dice: int
    source: str  # card, height, jungle, shadow, effect or modifier
    explain: Callable[[], str]  # called only for a reader


def dice_in_all(side: Iterable[Modifier]) -> int:
    return max(0, sum(some.dice for some in side))


def attack_dice(contest: Contest) -> list[Modifier]:
    attacker, special, options = contest.attacker, contest.special, contest.options
    if special and special.d20:
        return []
    printed = special.dice if special else contest.card.attack
    origin = special.name if special else "its special attack" if options.special else "its Attack"
    own = [_own(contest, attacker, printed if options.dice is None else options.dice, origin)]
    if options.dice is None:
        own += _special_parts(contest, "dice", "attack")
    bonuses = [
        *_height(contest, attacker, contest.defender, "attack"),
        *_effects(contest, attacker, contest.attack_effects, "attack"),
        *_manual(options.attack_modifier, "attack"),
    ]
    if contest.is_special and bonuses:
        why = "Height, glyphs and powers never change the dice of a special attack."
        bonuses = [Modifier(0, bonuses[0].source, lambda: why)]
    return own + bonuses


def defense_dice(contest: Contest) -> list[Modifier]:
    defender = contest.defender
    if contest.special and contest.special.d20:
        return []
    height = _height(contest, defender, contest.attacker, "defense")
    return [
        _own(contest, defender, contest.field.card_of(defender).defense, "its Defense"),
        *(height if contest.rules.defender_gains_height else ()),
        *_jungle(contest),
        *_shadow(contest),
        *_effects(contest, defender, contest.defense_effects, "defense"),
        *_special_parts(contest, "defense", "defense"),
        *_manual(contest.options.defense_modifier, "defense"),
    ]


def _own(contest: Contest, figure: Figure, count: int, origin: str) -> Modifier:
    title = contest.field.title_of
    return Modifier(count, "card", lambda: f"{title(figure)} rolls {dice(count)} for {origin}.")


def _bonus(count: int, roll: str, source: str, why: str, reading: str = "") -> Modifier:
    return Modifier(count, source, lambda: f"{signed_dice(count, roll)} {why}.{reading}")


def _manual(count: int, roll: str) -> Iterator[Modifier]:
    if count:
        yield _bonus(count, roll, "modifier", "from the manual modifier")


def _special_parts(contest: Contest, number: str, roll: str) -> Iterator[Modifier]:
    for part in contest.special_parts[1:]:
        if count := getattr(part.power, number) * part.times:
            yield _bonus(count, roll, "effect", f"from {part.power.name}")


def _effects(
    contest: Contest, figure: Figure, effects: list[InForce[Effect]], roll: str
) -> Iterator[Modifier]:
    def explain(count: int, found: InForce[Effect]) -> str:
        reading = contest.reading_of(found, figure)
        return f"{signed_dice(count, roll)} from {contest.source_of(found, figure)}.{reading}"

    for found in effects:
        if count := getattr(found.power, roll) * found.times:
            yield Modifier(count, "effect", partial(explain, count, found))


def _height(contest: Contest, own: Figure, other: Figure, roll: str) -> Iterator[Modifier]:
    higher = own.level - other.level
    if count := contest.rules.height_dice(higher, contest.occupancy.stance(other).height):
        why = f"for height advantage: it stands {counted(higher, 'level')} higher"
        yield _bonus(count, roll, "height", why)


def _jungle(contest: Contest) -> Iterator[Modifier]:
    field, rules, stance = contest.field, contest.rules, contest.stances[1]
    if not (beside := jungle_round(field, stance.hexes)):
        return
    touching, reading = adjacent_jungle(field, stance, rules), ""
    if not rules.jungle_dice:
        why = "these rules give none"
    elif not contest.apart:
        why = "the attacker is adjacent"
    elif field.card(contest.defender.card).size == "huge":
        why = "it is huge, and only small, medium and large figures get one"
    elif contest.is_special and not rules.jungle_die_against_special:
        why = "these rules give none against a special attack"
    elif touching:
        several = f"{len(touching)} Jungle Pieces, which count once"
        why = (
            f"for jungle: it is adjacent to {touching[0].title if len(touching) == 1 else several}"
        )
        if contest.is_special:
            reading = our_reading(
                "it counts against a special attack", "jungle_die_against_special"
            )
        yield _bonus(rules.jungle_dice, "defense", "jungle", why, reading)
        return
    elif under := [piece for piece in beside if jungle_top(piece, rules) <= stance.level]:
        piece = max(under, key=jungle_top)
        top = jungle_top(piece, rules)
        why = f"its base, on level {stance.level}, is not below {piece.title}'s top ({top})"
        # The rulebook's own examples have the plant on the table.
        if stance.level == top and piece.level > 1 and rules.jungle_height_includes_base:
            reading = our_reading(
                "a plant's height includes its base", "jungle_height_includes_base"
            )
    else:
        why = f"it stands too far below {beside[0].title}"
        reading = our_reading(
            "a figure its own Height or more below a plant is not adjacent to it, though the "
            "rulebook does not list this exception",
            "jungle_die_from_below",
        )
    yield Modifier(0, "jungle", lambda: f"No jungle die: {why}.{reading}")


def _shadow(contest: Contest) -> Iterator[Modifier]:
    rules, defender = contest.rules, contest.defender
    under = {each.terrain for each in contest.occupancy.board.waypoints_of(defender)}
    if under != {"shadow"} or not contest.apart or contest.field.card(defender.card).size == "huge":
        return
    if rules.shadow_dice and (rules.shadow_die_against_special or not contest.is_special):
        reading = (
            our_reading("it counts against a special attack", "shadow_die_against_special")
            if contest.is_special
            else our_reading("shadow gives this, though we found no rulebook for it", "shadow_dice")
        )
        why = "for standing wholly on shadow"
        yield _bonus(rules.shadow_dice, "defense", "shadow", why, reading)


def dice_counts(contest: Contest) -> tuple[int, int]:
    """How many attack dice and defense dice are rolled."""
    return dice_in_all(attack_dice(contest)), dice_in_all(defense_dice(contest))
