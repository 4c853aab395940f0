"""Figures of our own making, for cards with no diagram, from `assets/body-plans.yaml`."""

from functools import cache
from typing import Any

from builder.model.cards import FOOTPRINT_OF_HEXES, Card
from builder.model.grid import LEVEL_HEIGHT
from builder.model.limits import MAX_LEVEL
from builder.shapes.caches import shape_cache
from builder.shapes.mesh import Shape
from builder.shapes.miniatures.body import body_solids
from builder.shapes.miniatures.standing import stand
from builder.shapes.moulds import Entry
from builder.support.errors import HexsightError
from builder.support.resources import read_asset

BODY_PLANS = ("humanoid", "winged", "crawler", "robot", "mounted", "dragon", "hive")


@shape_cache(maxsize=128)
def planned_shape(card: Card) -> Shape:
    """On the body plan that suits the card's numbers."""
    return _build(
        _designs()["cards"].get(card.id) or {"plan": _plan_for(card)}, card.height, card.hexes
    )


def generic_miniature(plan: str, height: int, hexes: int) -> Shape:
    """One of `BODY_PLANS`, for a card of that Height that stands on that many hexes."""
    if plan not in BODY_PLANS:
        raise HexsightError(f"there is no body plan '{plan}'. Use one of: {', '.join(BODY_PLANS)}.")
    if hexes not in FOOTPRINT_OF_HEXES:
        raise HexsightError(f"a figure cannot stand on {hexes} hexes. Use 1, 2 or 6.")
    return _build({"plan": plan}, height, hexes)


def _plan_for(card: Card) -> str:
    if card.hexes > 2:
        return "hive"
    if card.height <= 3:
        return "crawler"
    if card.hexes == 2:
        return "dragon" if card.flying else "mounted"
    return "winged" if card.flying else "humanoid"


def _build(design: Entry, height: int, hexes: int) -> Shape:
    if height > MAX_LEVEL:
        raise HexsightError(f"a card's Height of {height:,} is past the limit of {MAX_LEVEL}.")
    design = _completed(design)
    top = design.get("top", LEVEL_HEIGHT * max(height - 0.5, 1))
    return stand(body_solids(design), design, top, hexes)


def _completed(design: Entry) -> Entry:
    """A design with whatever it leaves out taken from its plan, and its rider's likewise."""
    designs = _designs()
    plan = _completed(designs["plans"][design["plan"]]) if "plan" in design else designs["defaults"]
    whole = {**plan, **design, "paint": {**plan["paint"], **design.get("paint", {})}}
    if "rider" in design:
        whole["rider"] = _completed(design["rider"])
    return whole


@cache
def _designs() -> Any:
    return read_asset("body-plans.yaml")
