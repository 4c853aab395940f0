"""Plans of a battlefield: each level for building, and the whole from above for playing."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import chain, groupby

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role, kind_named, kinds, terrains
from builder.model.grid import Hex
from builder.model.pieces import Piece, reading_order
from builder.model.spaces import Space, shown_level, space_at, space_under
from builder.model.start_zones import zone_pieces
from builder.publish import symbols
from builder.publish.coordinates import with_coordinates
from builder.publish.drawing import (
    INK,
    WHITE,
    Box,
    Drawing,
    Line,
    Mark,
    Text,
    box_round,
    centre,
    corners,
    ink_on,
    text_width,
)
from builder.publish.page import ACCENT, QUIET, Block
from builder.support.wording import counted

TOP_VIEW_CAPTION = "On the top view, numbers are levels and heavy lines mark a change of level."
_ORIGIN = (0, 0)
_LARGEST_PLATED_ZONE = 60  # hexes; a larger zone has only its signs, so that its terrain shows
_MOSTLY = 0.9  # a cut that keeps this share of the map is not made
_REMARK = 0.85  # of its title's size


@dataclass(frozen=True)
class Plan:
    title: str
    remark: str
    drawing: Drawing

    def caption(self, width: float, size: float) -> Block:
        """One line."""
        block, remark = Block(width), Block(width - text_width(self.title, size) - size / 2)
        block.line(self.title, size, ACCENT, bold=True)
        if remark.width > size:
            remark.line(self.remark, size * _REMARK, QUIET)
            block.place(remark, width - remark.width, size * (1 - _REMARK))
        return block

    def caption_width(self, size: float) -> float:
        remark = text_width(self.remark, size * _REMARK, bold=False)
        return text_width(self.title, size) + size * 0.6 + remark


@dataclass(frozen=True)
class Level:
    """One step of the building."""

    pieces: list[Piece]
    layers: list[list[Mark]]
    ground: Collection[Hex]  # the whole map's
    whole: Plan

    @property
    def cut(self) -> Plan:
        """Only the part of the map that it builds on, with a hex to spare all round."""
        built = (at for piece in self.pieces for at in (*piece.hexes, piece.far_pillar or piece.at))
        built_on = box_round(built, margin=grid.HEX_WIDTH * 0.7)
        near = _within(self.ground, built_on)
        if len(near) > len(self.ground) * _MOSTLY:
            return self.whole
        # Blank paper covers the hexes that the plan's edge would cut through.
        beyond = set(_within(self.ground, box_round(near, 2 * grid.HEX_WIDTH))) - set(near)
        blank: list[Mark] = [Line(corners(at), WHITE, 5, WHITE) for at in sorted(beyond)]
        part = Drawing(box_round(near), [*self.layers[:-1], blank, self.layers[-1]], cut=True)
        return replace(self.whole, drawing=with_coordinates(part, near))


@dataclass(frozen=True)
class KeyEntry:
    """What a symbol on the top view means."""

    drawing: Drawing
    text: str


def levels(field: Battlefield) -> Iterator[Level]:
    """Each layer that holds a piece, over the paler ones below it."""
    frame = with_coordinates(Drawing(box_round(field.hexes), []), field.hexes)
    below: list[list[Mark]] = []
    rims: list[Mark] = []
    for pieces in _steps(field):
        low, high = pieces[0].level, pieces[-1].level
        title = f"Level {low:g}" if low == high else f"Levels {low:g} to {high:g}"
        marks = [mark for piece in pieces for mark in symbols.symbol(piece)]
        layers = [*below, rims, marks + list(_stacked_ladders(pieces))]
        whole = Plan(title, _thin_tiles(pieces), Drawing(frame.box, [*layers, *frame.layers]))
        yield Level(pieces, layers, field.hexes, whole)
        below.append(list(symbols.faded(marks)))
        rims = [symbols.rim_below(piece) for piece in pieces if piece.spec.is_tile]


def _within(hexes: Collection[Hex], box: Box) -> list[Hex]:
    left, top, right, bottom = box
    places = ((at, centre(at)) for at in hexes)
    return [at for at, (x, y) in places if left <= x <= right and top <= y <= bottom]


def _thin_tiles(pieces: list[Piece]) -> str:
    """Messages and the top view give the level of a thin tile's space, which is not its layer."""
    thin = [p for p in pieces if p.spec.role is Role.THIN and shown_level(p) != p.level]
    if not thin:
        return ""
    names = {terrains()[piece.spec.terrain].name.lower() for piece in thin}
    words = sorted({"water" if "water" in name else name for name in names})
    subject = " and ".join(words) if len(words) <= 2 else "thin tiles"
    verb = "counts" if len(words) == 1 else "count"
    return f"{subject} {verb} as level {shown_level(thin[0]):g}"


def swatch(kind: str, lettered: bool = True) -> Drawing:
    """One piece by itself."""
    piece = Piece(kind, _ORIGIN, turn=kind_named(kind).allowed_turns[0])
    hexes = piece.hexes
    if piece.spec.role is Role.SPAN:
        hexes.append(piece.far_pillar or grid.neighbour(_ORIGIN, 0))
    ground: list[Mark] = [Line(corners(at), "#b9b6b0", 1, WHITE) for at in hexes]
    return Drawing(
        box_round(hexes, margin=3 + 6 * bool(piece.edges)),
        [ground + symbols.symbol(piece, lettered)],
    )


def top_view(field: Battlefield) -> Drawing:
    """The level of each top space, with start zones, glyphs and figures."""
    tops = {at: space for at in field.hexes if (space := _open_space(field, at))}
    shown = {space.tile for space in tops.values()}
    marks: list[Mark] = []
    walls: list[Mark] = []
    for piece in _built(field):
        if piece in shown:
            marks += _without_heavy_rim(symbols.symbol(piece, lettered=False))
        elif piece.spec.role in (Role.EDGE, Role.SPAN):
            walls += symbols.symbol(piece)
        elif not piece.spec.is_tile:
            marks += symbols.symbol(piece)
    marks += cliffs(tops)
    zones = _markers(field, Role.ZONE)
    marks += _levels_and_zones(field, tops, zones)
    marks += walls
    labels = _glyph_labels(field)
    for glyph in _markers(field, Role.GLYPH):
        marks += (m for at in glyph.hexes for m in symbols.token(centre(at), labels[glyph.title]))
        if under := space_under(field, glyph):
            marks += symbols.level_badge(centre(glyph.at), under.level)
    hexes = list(field.hexes)
    covered = {at for glyph in field.with_role(Role.GLYPH) for at in glyph.hexes}
    for number, figure in enumerate(field.figures, 1):
        for at in field.hexes_of(figure):
            hexes.append(at)
            covered.add(at)
            marks += symbols.token(centre(at), f"#{number}", WHITE)
        marks += symbols.level_badge(centre(figure.at), figure.level)
    marks += _zone_signs(zones, covered)
    return Drawing(box_round(hexes), [marks])


def marker_key(field: Battlefield) -> list[KeyEntry]:
    """The start zones, glyphs and figures on the top view."""

    def entry(marks: list[Mark], text: str) -> KeyEntry:
        return KeyEntry(Drawing(box_round([_ORIGIN]), [marks]), text)

    entries = []
    for kind, count in Counter(sorted(zone.kind for zone in zone_pieces(field))).items():
        zone = Piece(kind, _ORIGIN)
        hexes, colour = counted(count, "hex", "hexes"), zone.spec.colour
        marks = [*symbols.zone_plate(_ORIGIN, colour), symbols.zone_sign(_ORIGIN, colour, 13)]
        entries.append(entry(marks, f"{zone.title}, {hexes}"))
    glyphs = _markers(field, Role.GLYPH)
    for title, label in _glyph_labels(field).items():
        alike = [glyph for glyph in glyphs if glyph.title == title]
        name = f"Objective {title}" if alike[0].kind.startswith("objective") else title
        copies = f"{len(alike)} × " * (len(alike) > 1)
        entries.append(entry(symbols.token(_ORIGIN, label), copies + name))
    for number, figure in enumerate(field.figures, 1):
        entries.append(entry(symbols.token(_ORIGIN, f"#{number}", WHITE), field.title_of(figure)))
    return entries


def terrain_key(field: Battlefield) -> list[KeyEntry]:
    """The terrains and other pieces on the top view."""
    used = {piece.spec.terrain or piece.kind: piece.spec for piece in _built(field)}
    return [
        KeyEntry(swatch(smallest_tile(key), lettered=False), terrains()[key].name)
        if kind.is_tile
        else KeyEntry(swatch(key), kind.name)
        for key, kind in sorted(used.items(), key=lambda pair: (not pair[1].is_tile, pair[0]))
    ]


def smallest_tile(terrain: str) -> str:
    return min((k for k in kinds().values() if k.terrain == terrain), key=lambda k: len(k.cells)).id


def _built(field: Battlefield) -> list[Piece]:
    """From the table up; within a level, walls come last so that they lie over the tiles."""
    pieces = sorted((p for p in field.pieces if not p.spec.is_marker), key=reading_order)
    return sorted(pieces, key=lambda piece: (piece.level, not piece.spec.is_solid))


def _steps(field: Battlefield) -> Iterator[list[Piece]]:
    """The pieces of each layer. Layers in a row that only carry ladders on up make one step."""
    layers = (list(group) for _, group in groupby(_built(field), key=lambda piece: piece.level))
    for only_ladders, run in groupby(
        layers, key=lambda layer: all(p.spec.climbable for p in layer)
    ):
        steps = list(run)
        yield from [list(chain.from_iterable(steps))] if only_ladders else steps


def _markers(field: Battlefield, role: Role) -> list[Piece]:
    return sorted((p for p in field.pieces if p.spec.role is role), key=lambda p: (p.kind, p.name))


def _levels_and_zones(
    field: Battlefield, tops: dict[Hex, Space], zones: list[Piece]
) -> Iterator[Mark]:
    """A zone may lie under an overhang, and its own level is then the one to know."""
    sizes, zoned = Counter(zone.kind for zone in zones), {zone.at: zone for zone in zones}
    inks = {at: ink_on(symbols.terrain_colour(space.terrain)) for at, space in tops.items()}
    for at, zone in zoned.items():
        if sizes[zone.kind] <= _LARGEST_PLATED_ZONE:
            inks[at] = INK
            yield from symbols.zone_plate(at, zone.spec.colour)
        x, y = centre(at)
        yield Text((x, y + 8.5), f"{shown_level(zone, field):g}", 17, inks.get(at, INK))
    for at, space in tops.items():
        if at not in zoned:
            yield Text(centre(at), str(space.level), 22, inks[at])


def _zone_signs(zones: list[Piece], covered: set[Hex]) -> Iterator[Mark]:
    """Over the level, or clear of a token. Zones that share a hex stand side by side."""
    colours = defaultdict(list)
    for at, colour in dict.fromkeys((zone.at, zone.spec.colour) for zone in zones):
        colours[at].append(colour)
    for at, sharing in colours.items():
        (x, y), radius = centre(at), min(10.5, 17 / len(sharing))
        for index, colour in enumerate(sharing):
            middle = (
                x + (2 * index + 1 - len(sharing)) * radius,
                y - (18 if at in covered else 10.5),
            )
            yield symbols.zone_sign(middle, colour, radius)


def _stacked_ladders(pieces: list[Piece]) -> Iterator[Mark]:
    stacks = Counter(replace(piece, level=1) for piece in pieces if piece.spec.climbable)
    for ladder, count in stacks.items():
        yield from symbols.rungs(ladder, count) if count > 1 else ()


def _glyph_labels(field: Battlefield) -> dict[str, str]:
    """A short label of its own for each title."""
    labels: dict[str, str] = {}
    for glyph in _markers(field, Role.GLYPH):
        title = glyph.title
        first = "?" if glyph.kind.startswith("glyph-hidden") else title[0]
        if glyph.kind.startswith("objective"):
            first = title[:3]
        choices = (first, first + title[1:2], f"{first}{len(labels) + 1}")
        labels.setdefault(title, next((c for c in choices if c not in labels.values()), first))
    return labels


def _open_space(field: Battlefield, at: Hex) -> Space | None:
    """The top space of a hex, unless an obstacle hides it."""
    space = space_at(field, at)
    if space and any(p.spec.is_solid and p.level > space.tile.level for p in field.column(at)):
        return None
    return space


def _without_heavy_rim(marks: list[Mark]) -> Iterator[Mark]:
    """In play, a tile's rim matters no more than any other hex side."""
    for mark in marks:
        if isinstance(mark, Line) and mark.fill:
            yield mark._replace(stroke=symbols.seam_on(mark.fill), width=0.7)
        else:
            yield mark


def cliffs(tops: dict[Hex, Space]) -> Iterator[Mark]:
    """A heavy line wherever the level changes, and heavier for a drop of several levels."""
    for at, space in tops.items():
        ring = corners(at) * 2
        for side, beside in enumerate(grid.neighbours(at)):
            drop = space.level - tops[beside].level if beside in tops else 1
            if drop > 0:
                yield Line(ring[side : side + 2], INK, 2.2 if drop == 1 else 4)
