"""Why a call is close and what settles it, in the words that sight and attacks share."""

from builder.model.grid import hex_name
from builder.visibility.answers import MARGIN, Doubt
from builder.visibility.verdict import Verdict

ROLL_OFF = "If you disagree at the table, each roll the d20: the higher roll decides."
_DOUBTS = {
    Doubt.PLANTS: "how the plants are turned",
    Doubt.FACING: "the facing of figures that you have not turned",
    Doubt.SIZE: "the figures' estimated size and depth",
}


def why_close(found: Verdict) -> str:
    doubts = found.call.doubts if found.call else ()
    can_see = found.clear or found.clear_if_turned
    if Doubt.MARGIN in doubts:
        return f"Hexsight finds it {'clear' if can_see else 'blocked'} by under {MARGIN:g} mm."
    causes = ", and on ".join(_DOUBTS[doubt] for doubt in doubts)
    return f"Hexsight finds it {'clear' if can_see else 'blocked'}, but that rests on {causes}."


def turn_to_see(found: Verdict) -> str:
    """Empty unless turning the attacker opens the shot."""
    if not (turned := found.clear_if_turned):
        return ""
    return (
        f"The attacker's own body is in the way. It sees with turn {turned.turn:g} "
        f"at {hex_name(turned.at)}."
    )
