"""Judges a rebuilt map by the building rules and by geometry, with nothing from the solver."""

from collections import Counter

from builder.building.checks import building_problems
from builder.building.stability import linked_groups, unsteady_tiles
from builder.model.battlefield import Battlefield
from builder.model.grid import SpaceId
from builder.model.space_index import SpaceIndex
from builder.terrain.fitting.result import Fit


def broken_promises(before: Battlefield, found: Fit) -> list[str]:
    """What is wrong with the map that a fit makes; nothing, if all is well."""
    after = before.copy()
    after.apply(found.edit)
    expected = _spaces(before)
    for swap in found.swapped:
        expected[swap.at, swap.level] = swap.now, expected[swap.at, swap.level][1]
    promises = {
        "its spaces differ": _spaces(after) == expected,
        "it has new problems": _problems(after) <= _problems(before),
        "a tile would fall": set(unsteady_tiles(after)) <= set(found.unsteady),
        "it falls apart": len(linked_groups(after)) <= len(linked_groups(before)),
        "a locked piece is gone": not any(p.locked and p not in after for p in before.pieces),
    }
    return [fault for fault, is_kept in promises.items() if not is_kept]


def _problems(field: Battlefield) -> Counter[str]:
    rules = Counter(problem.rule for problem in building_problems(field))
    del rules["unlinked"]  # an island may become one tile: `bodies` tells if it is a new island
    rules["unsupported"] += rules.pop("on-thin-tiles", 0)  # either way, nothing bears it
    return rules


def _spaces(field: Battlefield) -> dict[SpaceId, tuple[str, float]]:
    """Each one's terrain and ceiling."""
    index = SpaceIndex(field)
    return {key: (space.terrain, index.ceiling(*key)) for key, space in index.by_id.items()}
