"""The building rules: each names the piece, its location and what is wrong."""

from collections.abc import Iterator

from builder.building.footing import (
    FACES_NEEDED,
    attached_faces,
    covering,
    fits_on,
    holders,
    is_clipped_on,
    jungle_faces,
    wall_ends,
)
from builder.building.overlaps import overlapped
from builder.building.problems import Problem, Severity, listing_order
from builder.building.stability import tile_count, touching
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.figures import Figure
from builder.model.grid import Hex, hex_name, location
from builder.model.pieces import Piece, reading_order
from builder.model.spaces import has_footing, shown_level, space_under

_TAKES = {
    "fortress": "a fortress wall or a wall walk",
    "square-pillar": "a square pillar",
    "triangle-pillar": "a triangle pillar",
}


def building_problems(field: Battlefield) -> list[Problem]:
    """Errors first."""
    items: set[Piece | Figure] = {*field.pieces, *field.figures}
    return sorted((each for item in items for each in faults_of(field, item)), key=listing_order)


def problems_of(field: Battlefield, piece: Piece, as_new: bool = False) -> list[Problem]:
    """The problems of a piece, on the map or not, errors first.

    Give `as_new` for a piece about to be added, so that an equal one on the map is an overlap.
    """
    alone = not as_new and field.count(piece) < 2
    overlaps = [
        _overlap(field, piece, other, at)
        for other, at in overlapped(field, piece).items()
        if not (alone and other == piece)
    ]
    return overlaps + list(_footing_problems(field, piece))


def faults_of(field: Battlefield, item: Piece | Figure) -> list[Problem]:
    """The problems that an item on the map answers for. An overlap is the later piece's."""
    if isinstance(item, Figure):
        return list(_figure_problems(field, item))
    return [
        problem
        for problem in (*problems_of(field, item), *_link_problems(field, item))
        if all(reading_order(o) <= reading_order(item) for o in problem.items if type(o) is Piece)
    ]


def _overlap(field: Battlefield, piece: Piece, other: Piece, at: Hex) -> Problem:
    if piece == other:
        return _problem(
            "overlap", "error", piece, "is on the map more than once.", other, field=field
        )
    level = max(piece.level, other.level)
    shown = max(shown_level(piece, field), shown_level(other, field))
    message = f"{piece.title} overlaps {other.title} at {location(at, shown)}."
    return Problem("overlap", "error", at, level, message, (piece, other))


def _footing_problems(field: Battlefield, piece: Piece) -> Iterator[Problem]:
    kind = piece.spec
    if kind.role is Role.JUNGLE and (faces := sum(jungle_faces(field, piece))) < FACES_NEEDED:
        attached = "only one face" if faces else "no face"
        why = f"has {attached} attached; a Jungle Piece needs two, to tiles or plants in its layer."
        yield _problem("jungle-faces", "error", piece, why)

    if kind.role is Role.UNKNOWN:
        yield _warning("unknown-piece", piece, "is of a kind that Hexsight does not know.")
    elif kind.is_marker:
        yield from _marker_problems(field, piece)
    elif kind.role is Role.SPAN:
        yield from _wall_problems(field, piece)
    elif kind.clips_on:
        yield from _clip_problems(field, piece)
    elif piece.level > 1:
        yield from _support_problems(field, piece)


def _link_problems(field: Battlefield, piece: Piece) -> Iterator[Problem]:
    """Above the table, such a tile is already unsupported. A map's only tile is no fault."""
    is_alone = piece.spec.is_tile and piece.level == 1 and not any(touching(field, piece))
    if is_alone and field.count(piece) == 1 < tile_count(field):
        why = "touches no other piece, so it is not linked to the map."
        yield _problem("unlinked", "warning", piece, why, field=field)


def _clip_problems(field: Battlefield, piece: Piece) -> Iterator[Problem]:
    if not piece.spec.barrier:
        if not is_clipped_on(field, piece):
            yield _warning("clip-on", piece, "has no tile or wall beside it to clip on to.")
    elif not (faces := attached_faces(field, piece)):
        yield _warning("clip-on", piece, "has no tile beside it in its layer to clip on to.")
    elif faces < (needed := len(piece.edges)):
        why = f"has {faces} of its {needed} faces attached; each needs a tile in its layer."
        yield _warning("wall-faces", piece, why)


def _wall_problems(field: Battlefield, wall: Piece) -> Iterator[Problem]:
    for at, has_pillar, has_socket in wall_ends(field, wall):
        if not has_pillar:
            yield _warning("no-pillar", wall, f"has no pillar to plug into at {hex_name(at)}.")
        elif not has_socket:
            why = f"meets the pillar at {hex_name(at)} where it has no socket. Turn the pillar."
            yield _warning("no-socket", wall, why)


def _support_problems(field: Battlefield, piece: Piece) -> Iterator[Problem]:
    under = holders(field, piece)
    needs_land = piece.spec.role in (Role.LAND, Role.JUNGLE)
    if not under:
        yield _warning("unsupported", piece, "has nothing underneath.")
    elif not any(fits_on(piece, below) for below in under):
        below = min(under, key=reading_order)
        why = f"does not fit on {below.title}, which takes only {_TAKES[below.spec.bears]}."
        yield _warning("bad-stack", piece, why)
    elif needs_land and all(tile.spec.role is Role.THIN for tile in under):
        yield _warning("on-thin-tiles", piece, "is held up only by thin tiles, which bear nothing.")


def _marker_problems(field: Battlefield, marker: Piece) -> Iterator[Problem]:
    space = space_under(field, marker)
    if space is None:
        cover = min(covering(field, marker), key=reading_order, default=None)
        why = f"lies on no space: {cover.title} covers it." if cover else "lies on no space."
        yield _warning("no-space", marker, why)
    elif marker.spec.role is Role.GLYPH and space.terrain == "lava":
        why = "lies on molten lava, where no glyph may go."
        yield _problem("glyph-on-lava", "warning", marker, why, field=field)


def _figure_problems(field: Battlefield, figure: Figure) -> Iterator[Problem]:
    if not has_footing(field, figure):
        message = f"{field.title_of(figure)} at {location(figure.at, figure.level)} is on no space."
        yield Problem("no-space", "warning", figure.at, figure.level + 1, message, (figure,))


def _warning(rule: str, piece: Piece, why: str) -> Problem:
    return _problem(rule, "warning", piece, why)


def _problem(
    rule: str,
    severity: Severity,
    piece: Piece,
    why: str,
    *others: Piece,
    field: Battlefield | None = None,
) -> Problem:
    message = f"{piece.title} at {location(piece.at, shown_level(piece, field))} {why}"
    return Problem(rule, severity, piece.at, piece.level, message, (piece, *others))
