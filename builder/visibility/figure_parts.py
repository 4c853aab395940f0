"""Where an attacker looks from, and which parts of each figure count as a target or block."""

from dataclasses import dataclass

from builder.shapes.caches import shape_cache
from builder.shapes.mesh import BASE, HIT_ZONE, Floats, Shape


@dataclass(frozen=True)
class SightOptions:
    any_part: bool = False  # weapons and wings count too, as for "clear sight" in a card's power
    from_head: bool = False  # the Basic Game: the attacker's own head and body do not block
    canopies: bool = True  # false is a what-if; by the rules a lifted canopy still blocks
    sampled: bool = False  # rays only: quick, but it may miss a very small opening


BY_THE_RULES = SightOptions()


def eyes_and_body(attacker: Shape, options: SightOptions) -> tuple[Floats, Shape]:
    """The (n, 3) Target Points in the figure's own frame, and what of it can block their view."""
    return attacker.target_points, _split(attacker, HIT_ZONE)[1] if options.from_head else attacker


def target_and_shield(defender: Shape, options: SightOptions) -> tuple[Shape, Shape]:
    """The parts that an attacker must see some of, and the rest, which can hide them."""
    return _split(defender, BASE)[::-1] if options.any_part else _split(defender, HIT_ZONE)


@shape_cache(maxsize=256)
def _split(shape: Shape, name: str) -> tuple[Shape, Shape]:
    named = shape.with_parts(part for part in shape.parts if part.name == name)
    return named, shape.with_parts(part for part in shape.parts if part.name != name)
