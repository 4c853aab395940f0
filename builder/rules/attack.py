"""Whether an attack is allowed, and its dice: decided quickly, or ruled on with every reason."""

from dataclasses import replace
from functools import partial

from builder.model.figures import Figure
from builder.rules import power_notes
from builder.rules.contest import WOUNDS, AttackOptions, Contest
from builder.rules.dice import attack_dice, defense_dice
from builder.rules.effects import left_out
from builder.rules.occupancy import Occupancy
from builder.rules.powers import facts
from builder.rules.rule_sets import RuleSet
from builder.rules.ruling import Dice, Hit, Reason, Ruling
from builder.rules.sight_reasons import ROLL_OFF, turn_to_see, why_close
from builder.rules.special_attacks import others_reached
from builder.rules.targeting import Targeting
from builder.support.wording import percent
from builder.visibility.answers import Answer
from builder.visibility.close_call import is_too_close, settled
from builder.visibility.figure_parts import SightOptions
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.verdict import Shot, Verdict
from builder.visibility.yes_or_no import is_clear

NORMAL_ATTACK = AttackOptions()


def sight_options(rules: RuleSet, chosen: SightOptions | None = None) -> SightOptions:
    """The user's choices, with what the rule set says about sight."""
    chosen = chosen or SightOptions()
    return replace(
        chosen,
        any_part=chosen.any_part or rules.sight_to_any_part,
        from_head=chosen.from_head or rules.sight_from_head,
    )


def is_allowed(contest: Contest, occluders: OccluderScene) -> bool:
    """By the exact verdict. Sight is dear, so it is last."""
    targeting = Targeting(contest)
    if not targeting.passes():
        return False
    return not targeting.needs_sight or _is_seen(contest, occluders)


def others_hit(contest: Contest) -> list[Figure]:
    """Whom a blast or a line hits besides its target, by the exact verdict and with no reasons."""
    occupancy, attacker, rules = contest.occupancy, contest.attacker, contest.rules
    if not contest.special:
        return []
    line, occluders = Targeting(contest).line, contest.situation.occluders
    occluders = occluders or OccluderScene(contest.field)

    def is_hit(figure: Figure) -> bool:
        own = Contest(occupancy, occluders, attacker, figure, rules, contest.options)
        return not (line and Targeting(own).needs_sight) or _is_seen(own, occluders)

    reached = others_reached(occupancy, attacker, contest.defender, contest.special, line, rules)
    return [each for each in reached if not each.is_neutral and is_hit(each)]


def is_close_attack(contest: Contest, occluders: OccluderScene) -> bool:
    """A ruling's `close_call` alone, with no words."""
    targeting = Targeting(contest)
    if not (targeting.needs_sight and targeting.passes()):
        return False
    pair, figures = (contest.attacker, contest.defender), contest.occupancy.figures
    shot = Shot(occluders, *pair, _sight_for(contest), figures)
    return is_too_close(shot, _is_seen(contest, occluders))


def _is_seen(contest: Contest, occluders: OccluderScene) -> bool:
    pair, figures = (contest.attacker, contest.defender), contest.occupancy.figures
    judge = partial(is_clear, occluders, *pair, sight := _sight_for(contest), figures)
    question = "any part" if sight.any_part else "hit zone"
    return bool(occluders.judged(question, *pair, figures, judge))


def judge_attack(
    occupancy: Occupancy,
    occluders: OccluderScene,
    attacker: Figure,
    defender: Figure,
    rules: RuleSet,
    options: AttackOptions = NORMAL_ATTACK,
    seen: Verdict | None = None,
) -> Ruling:
    """`seen` is the verdict on sight to the Hit Zone, if that has been reached already."""
    contest = Contest(occupancy, occluders, attacker, defender, rules, options)
    targeting, special = Targeting(contest), contest.special
    if not targeting.needs_sight:
        seen = None
    elif seen is None or (special and special.d20):
        seen = _see(contest, occluders)
    findings = [Reason(allows, explain()) for allows, explain in targeting.tests()]
    ruling = _ruling(contest, targeting, [*findings, _sight_reason(contest, seen)], seen)
    others: list[Figure] = []
    if special:
        others = others_reached(occupancy, attacker, defender, special, targeting.line, rules)
    return replace(
        ruling,
        hits=tuple(_hit(contest, occluders, other) for other in others),
        line=tuple(targeting.line),
        not_applied=tuple(left_out(occupancy, rules, attacker, defender, *others)),
    )


def _hit(main: Contest, occluders: OccluderScene, figure: Figure) -> Hit:
    """What was declared of the target, its modifier too, does not hold for the others."""
    own_facts = tuple(fact for fact in main.options.facts if not facts()[fact[0]].of_defender)
    options = replace(main.options, defense_modifier=0, facts=own_facts)
    contest = Contest(main.occupancy, occluders, main.attacker, figure, main.rules, options)
    targeting = Targeting(contest)
    seen = _see(contest, occluders) if targeting.line and targeting.needs_sight else None
    findings = [Reason(allows, explain()) for allows, explain in targeting.control_tests()]
    findings += [_sight_reason(contest, seen)] if seen else []
    return Hit(figure, _ruling(contest, targeting, findings, seen))


def _ruling(
    contest: Contest, targeting: Targeting, findings: list[Reason], seen: Verdict | None
) -> Ruling:
    special, d20, life = contest.special, contest.d20, contest.life
    own, theirs = (
        tuple(Dice(count, source, explain()) for count, source, explain in side)
        for side in (attack_dice(contest), defense_dice(contest))
    )
    return Ruling(
        adjacent=not contest.apart,
        distance=targeting.distance,
        range=targeting.range,
        sight=seen,
        findings=tuple(findings),
        attack=own,
        defense=theirs,
        wounds_to_destroy=contest.wounds_to_destroy,
        special_attack=special.name if special else "",
        attacks=contest.attacks,
        scoring=contest.scoring,
        d20=d20,
        attack_notes=tuple(power_notes.on_attack(contest, d20)),
        defense_notes=tuple(power_notes.on_defense(contest)),
        facts=(*power_notes.facts_that_matter(contest), *[WOUNDS] * (life > 1)),
        wounds_taken=life - contest.wounds_to_destroy,
    )


def _sight_for(contest: Contest) -> SightOptions:
    is_power = bool(contest.special and contest.special.d20)
    return sight_options(contest.rules, SightOptions(any_part=is_power))


def _see(contest: Contest, occluders: OccluderScene) -> Verdict:
    pair = contest.attacker, contest.defender
    return settled(Shot(occluders, *pair, _sight_for(contest), contest.occupancy.figures))


def _sight_reason(contest: Contest, seen: Verdict | None) -> Reason:
    if seen is None:
        subject = (
            contest.special.name if contest.special and contest.apart else "An adjacent attack"
        )
        return Reason(True, f"{subject} needs no line of sight.")
    if seen.answer is Answer.CLOSE_CALL:
        shows = f": {percent(seen.visible_fraction)} of the target shows" * seen.clear
        words = (
            f"Line of sight is a close call{shows}.",
            turn_to_see(seen),
            why_close(seen),
            ROLL_OFF,
        )
        return Reason(seen.clear, " ".join(filter(None, words)))
    if seen.clear_if_turned:
        return Reason(False, f"Line of sight is clear if you turn. {turn_to_see(seen)}")
    if seen.clear:
        share = percent(seen.visible_fraction)
        return Reason(True, f"Line of sight is clear: {share} of the target shows.")
    blockers = list(dict.fromkeys(contest.field.title_of(b.item) for b in seen.blockers))[:3]
    return Reason(False, f"Line of sight is blocked{' by ' * bool(blockers)}{', '.join(blockers)}.")
