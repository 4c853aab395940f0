"""Which of a map's own start zones and glyphs a template takes over, and as what."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from builder.model import grid
from builder.model.catalogue import Role
from builder.model.pieces import Piece, reading_order
from builder.model.scenarios import piece_groups
from builder.scenarios.regions import Regions
from builder.scenarios.templates import Placement
from builder.support.graphs import components

_GAP = 2  # hexes, since a plant may stand in a zone


def own_pieces(regions: Regions, steps: Iterable[Placement]) -> list[Piece]:
    """`regions` has the template's scenario and the map's own layout."""
    kept = {kind.id: s for s in steps if s.keep and (kind := piece_groups().get(s.of))}
    zones = {kind: s for kind, s in kept.items() if piece_groups()[s.of].role is Role.ZONE}
    own: defaultdict[str, list[Piece]] = defaultdict(list)
    for piece in regions.layout.pieces:
        if piece.spec.role is Role.ZONE:
            own[piece.kind].append(piece)
    shared_out = _shared_out(regions, zones, dict(own))
    pieces = [replace(piece, kind=kind) for kind, zone in shared_out.items() for piece in zone]
    glyphs = [piece for piece in regions.layout.pieces if piece.spec.role is Role.GLYPH]
    wanted = [kind for kind in kept if kind not in zones]
    if len(wanted) == len(glyphs) == 1 and kept[wanted[0]].count == 1:
        return [*pieces, replace(glyphs[0], kind=wanted[0])]
    return pieces + [glyph for glyph in glyphs if glyph.kind in wanted]


def _shared_out(
    regions: Regions, wanted: dict[str, Placement], own: dict[str, list[Piece]]
) -> dict[str, list[Piece]]:
    """With too few colours, one that lies in a patch for each player is shared between them."""
    if wanted.keys() <= own.keys():
        return {kind: own[kind] for kind in wanted}
    if len(own) < len(wanted):
        for zone in sorted(own.values(), key=len, reverse=True):
            sizes = [len(patch) for patch in _patches(zone)]
            if len(sizes) == len(wanted) and 2 * min(sizes) > max(sizes):
                return dict(zip(wanted, _patches(zone), strict=True))
    taken: dict[str, list[Piece]] = {}
    for kind, step in wanted.items():
        goals = [at for at, _ in regions.group(*filter(regions.scenario.feature, step.near))]
        if goals and len(own) > 1:
            gaps = {
                colour: sum(grid.distance(p.at, at) for p in zone for at in goals) / len(zone)
                for colour, zone in own.items()
            }
            taken[kind] = own.pop(min(gaps, key=gaps.__getitem__))
    taken |= {kind: own.pop(kind) for kind in wanted if kind in own and kind not in taken}
    spare = sorted(own.values(), key=len, reverse=True)
    return taken | dict(zip([kind for kind in wanted if kind not in taken], spare, strict=False))


def _patches(zone: list[Piece]) -> list[list[Piece]]:
    def near(piece: Piece) -> list[Piece]:
        return [other for other in zone if grid.distance(piece.at, other.at) <= _GAP]

    patches = components(sorted(zone, key=reading_order), near)
    return [sorted(patch, key=reading_order) for patch in patches]
