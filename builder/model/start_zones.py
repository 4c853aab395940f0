"""The spaces of a map's start zones, and their teams."""

from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role, kinds
from builder.model.grid import Hex, page_order
from builder.model.pieces import Piece
from builder.model.spaces import Space, space_under


def start_zones(field: Battlefield) -> dict[str, list[Space]]:
    """By team, such as `Red`. Red and Blue come first, and the rest as the catalogue has them."""
    order = ["start-red", "start-blue", *kinds()]
    zones: dict[str, set[Space]] = {}
    for piece in sorted(field.with_role(Role.ZONE), key=lambda piece: order.index(piece.kind)):
        if space := space_under(field, piece):
            zones.setdefault(team_of(piece.kind), set()).add(space)
    return {
        team: sorted(spaces, key=lambda space: page_order((space.at, space.level)))
        for team, spaces in zones.items()
    }


def zone_pieces(field: Battlefield) -> list[Piece]:
    """The start zone hexes that count: not those that are buried or lie on nothing."""
    return [piece for piece in field.with_role(Role.ZONE) if space_under(field, piece)]


def zone_team(field: Battlefield, at: Hex, level: int) -> str:
    """The team of the start zone on a space, or nothing."""
    for piece in field.column(at):
        space = space_under(field, piece) if piece.spec.role is Role.ZONE else None
        if space and space.level == level:
            return team_of(piece.kind)
    return ""


def team_of(kind: str) -> str:
    """`Red` for `start-red`."""
    return kind.removeprefix("start-").title()
