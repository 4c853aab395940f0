"""A verdict and an attack's odds in words, the same in the window, the terminal and on paper."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from fractions import Fraction

from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.grid import location
from builder.model.pieces import Piece
from builder.model.spaces import shown_level
from builder.rules.ruling import Reason, Ruling
from builder.rules.sight_reasons import ROLL_OFF, turn_to_see, why_close
from builder.support.wording import counted, percent
from builder.visibility.answers import Answer
from builder.visibility.verdict import Blocker, Shot, Verdict

MOST_BLOCKERS = 4
ESTIMATES = "An outline from a card is measured; its depth and scale are estimates."
WHAT_IF = "What-if: canopies are left out. By the rules a lifted canopy still blocks."
_BANNERS = {"good": "#1c7d54", "bad": "#b93723", "close": "#9a6200", "offer": "#2467a8"}


def headline(found: Verdict) -> str:
    if found.answer is Answer.CLOSE_CALL:
        return "Close call" + " if you turn" * bool(found.clear_if_turned)
    if found.clear_if_turned:
        return "Clear if you turn"
    return "Clear line of sight" if found.clear else "No line of sight"


def tone(found: Verdict) -> str:
    """The role of the answer's banner."""
    if found.answer is Answer.CLOSE_CALL:
        return "close"
    return "good" if found.clear else "offer" if found.clear_if_turned else "bad"


def banner_colour(found: Verdict) -> str:
    return _BANNERS[tone(found)]


def who_sees(shot: Shot, found: Verdict) -> str:
    attacker, defender = map(shot.occluders.field.title_of, (shot.attacker, shot.defender))
    if found.answer is Answer.CLOSE_CALL:
        return f"{attacker} may or may not see {defender}."
    if found.clear_if_turned:
        return f"{attacker} can see {defender} once it turns."
    return f"{attacker} {'can' if found.clear else 'cannot'} see {defender}."


def other_way(shot: Shot, back: Verdict) -> str:
    shows = f"{percent(back.visible_fraction)} shows"
    if back.answer is Answer.CLOSE_CALL:
        answer = "a close call"
    else:
        answer = "clear if it turns" if back.clear_if_turned else "blocked"
        answer = f"clear, {shows}" if back.clear else answer
    return f"The other way, from {shot.occluders.field.title_of(shot.defender)}: {answer}."


def particulars(shot: Shot, found: Verdict, back: Verdict) -> list[str]:
    """All that follows the headline, a sentence an entry."""
    field = shot.occluders.field
    lines = [
        "" if shot.options.canopies else WHAT_IF,
        turn_to_see(found),
        firmness(found),
        measure(found, shot.options.any_part),
        *(f"{describe_blocker(field, blocker)}." for blocker in found.blockers[:MOST_BLOCKERS]),
        approximation(field, found),
        body_plans(field, found),
        other_way(shot, back),
        ESTIMATES * found.measured,
    ]
    return list(filter(None, lines))


def measure(found: Verdict, any_part: bool = False) -> str:
    target = "the figure" if any_part else "the Hit Zone"
    if found.clear:
        gap = f"{found.gap_mm:.{2 if found.gap_mm < 1 else 1}f} mm"
        share = percent(found.visible_fraction).capitalize()
        return f"{share} of {target} shows. Widest gap: {gap}."
    return f"No ray reached {target} (sampled)." if found.sampled else f"All of {target} is hidden."


def describe_item(field: Battlefield, item: Piece | Figure) -> str:
    return f"{field.title_of(item)} at {location(item.at, shown_level(item, field))}"


def describe_blocker(field: Battlefield, blocker: Blocker) -> str:
    return f"{describe_item(field, blocker.item)} hides {percent(blocker.share)}"


def approximation(field: Battlefield, found: Verdict) -> str:
    """Empty unless a piece near the line is only a plain solid."""
    names = ", ".join(dict.fromkeys(map(field.title_of, found.approximate)))
    return names and f"Approximate: a plain solid stands in for {names}."


def body_plans(field: Battlefield, found: Verdict) -> str:
    """Empty unless one of the two figures, or one near the line, has no diagram."""
    names = ", ".join(dict.fromkeys(field.card(figure.card).name for figure in found.body_plans))
    return names and f"No diagram for {names}: a general body plan stands in."


def firmness(found: Verdict) -> str:
    """Empty until the verdict is settled, and for a firm one that only waits for a turn."""
    call = found.call
    if not call or (call.is_firm and found.clear_if_turned):
        return ""
    if call.is_open:
        return "Firm: nothing stands between the two figures."
    trials = f"{call.clear_in} of {call.trials} sampled trials"
    if call.is_firm:
        return f"Firm: clear in {trials} with other turns and sizes."
    narrowly = ", at times narrowly" * bool(call.clear_in)
    tried = f"With other turns and sizes it is clear in {trials}{narrowly}."
    return f"{why_close(found)} {tried} {ROLL_OFF}"


def attack_headline(ruling: Ruling) -> str:
    if seen := ruling.unsettled_sight:
        return "Close call on sight" if seen.answer is Answer.CLOSE_CALL else "Allowed if you turn"
    return "The attack is allowed" if ruling.allowed else "The attack is not allowed"


def besides_sight(ruling: Ruling) -> list[Reason]:
    """The findings that the verdict does not already give. Sight, if it is needed, is the last."""
    return list(ruling.findings[:-1] if ruling.sight else ruling.findings)


def attack_tone(ruling: Ruling) -> str:
    if seen := ruling.unsettled_sight:
        return tone(seen)
    return "good" if ruling.allowed else "bad"


def odds(ruling: Ruling) -> str:
    taken = ruling.wounds_taken
    who = f"a defender with {counted(taken, 'wound')}" if taken else "an unwounded defender"
    return (
        f"{'' if ruling.allowed else 'If it were allowed: '}{float(ruling.wound_chance):.1%} to "
        f"wound, {float(ruling.destroy_chance):.1%} to destroy {who}, "
        f"{float(ruling.mean_wounds):.2f} wounds on average."
    )


def odds_bars(chances: Sequence[Fraction], most: int) -> list[tuple[str, float]]:
    """A label and a chance for each number of wounds; the last bar may stand for several."""
    bars = [(str(wounds), float(chance)) for wounds, chance in enumerate(chances)]
    if len(bars) > most:
        bars[most - 1 :] = [(f"{most - 1}+", float(sum(chances[most - 1 :])))]
    return bars


def short_percent(chance: float) -> str:
    return "<1%" if 0 < chance < 0.005 else f"{chance:.0%}"


def answer_data(found: Verdict | None) -> dict[str, object]:
    """All null when no sight is needed."""
    turned = found and found.clear_if_turned
    return {
        "answer": found and found.answer.value,
        "clear": found and found.clear,
        "close_call": asdict(found.call) if found and found.call else None,
        "clear_if_turned": turned and {"turn": turned.turn, "at": list(turned.at)},
    }


def verdict_data(found: Verdict) -> dict[str, object]:
    return answer_data(found) | {
        "visible_fraction": round(found.visible_fraction, 9),
        "gap_mm": round(found.gap_mm, 3),
        "eye": list(found.eye),
        "witness": found.witness and list(found.witness),
        "blockers": [_item_data(b.item) | {"share": round(b.share, 4)} for b in found.blockers],
        "approximate": bool(found.approximate),
        "body_plans": [_item_data(figure) for figure in found.body_plans],
    }


def _item_data(item: Piece | Figure) -> dict[str, object]:
    kind = item.kind if isinstance(item, Piece) else item.card
    level = item.level if item.level % 1 else int(item.level)
    return {"kind": kind, "at": list(item.at), "level": level}


def what_if(field: Battlefield, ghosts: Iterable[Figure]) -> str:
    places = ("{} stood at {},{}".format(field.title_of(each), *each.at) for each in ghosts)
    return f"What if {' and '.join(places)}?"
