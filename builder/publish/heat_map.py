"""An overlay as a picture from above, with its legend."""

import math
from collections.abc import Iterator, Mapping
from pathlib import Path

from builder.analysis import overlays
from builder.analysis.balance import Balance
from builder.analysis.overlays import Band, Look, Overlay
from builder.formats.overwriting import write_output
from builder.model.catalogue import Role
from builder.model.grid import Hex
from builder.model.pieces import reading_order
from builder.publish import png, svg, symbols
from builder.publish.drawing import (
    INK,
    WHITE,
    Disc,
    Drawing,
    Line,
    Mark,
    Text,
    box_round,
    centre,
    corners,
    ink_on,
    paler,
    shortened,
    text_width,
)
from builder.publish.pictures import png_bytes
from builder.publish.plan import cliffs
from builder.support.atomic import make_folder
from builder.support.progress import Progress

_MARGIN = 24
_NARROWEST = 680
_KEY_WIDTH, _KEY_HEIGHT = 220, 32
_LAND_PALER = 0.45  # so that the spots stand out
_SHADE = 0.55  # the share of a shade's colour in the mix
_KEY = "Heavy lines mark a change of level, rings start zones, and white dots glyphs."


def heat_maps(balance: Balance) -> dict[str, Overlay]:
    """Every overlay of the whole map, by the name of its file."""
    board, card = balance.board, balance.sight.card
    found = {name: make(balance.sight) for name, make in overlays.SIGHT_OVERLAYS.items()}
    return found | {
        "jungle": overlays.jungle_die(board, card, balance.rules, Progress()),
        "first": overlays.first_in(board, balance.race),
        "reach": overlays.reach_in(board, balance.race),
        "two-hex": overlays.two_hex(board, card, balance.rules, Progress()),
    }


def save_heat_maps(by_name: Mapping[str, Overlay], folder: Path, force: bool) -> None:
    make_folder(folder)
    for name, overlay in by_name.items():
        write_output(folder / f"{name}.png", heat_map_file(overlay), force)


def heat_map_file(overlay: Overlay, suffix: str = ".png") -> bytes:
    drawing = heat_map(overlay)
    if suffix.lower() == ".svg":
        return svg.dumps(drawing, overlay.title)
    return png_bytes(png.picture(drawing))


def heat_map(overlay: Overlay, named: bool = True) -> Drawing:
    left, top, right, bottom = box_round(overlay.board.field.hexes)
    width = max(right - left, _NARROWEST)
    left -= (width - right + left) / 2
    # The lettering grows with the map, to stay readable when the picture is fitted to a page.
    scale = max(1, width / 900)
    name = overlay.board.field.details.name if named else ""
    words: list[Mark] = []
    for text, size, rise in (
        (name, 15, 100),
        (overlay.title, 24, 72),
        (overlay.note, 15, 42),
        (_KEY, 15, 20),
    ):
        line = shortened(text, size * scale, width, bold=size > 15)
        words.append(Text((left, top - rise * scale), line, size * scale, INK, size > 15, False))
    columns = int(width / scale // _KEY_WIDTH)
    rows = math.ceil(len(overlay.bands) / columns)
    for index, band in enumerate(overlay.bands):
        x = left + index % columns * width / columns + 12 * scale
        y = bottom + (12 + (index // columns + 0.5) * _KEY_HEIGHT) * scale
        swatch = [(x + dx, y + dy) for dx, dy in corners((0, 0), 14 * scale)]
        if band.look is Look.SPOT:
            words.append(Disc((x, y), band.radius * scale, band.colour, INK, 1))
        else:
            words.append(Line(swatch, INK, 1, _tinted(WHITE, band)))
        words.append(Text((x + 20 * scale, y), band.text, 15 * scale, bold=False, centred=False))
    bottom += (12 + rows * _KEY_HEIGHT) * scale
    box = (
        left - _MARGIN,
        top - (108 if name else 86) * scale - _MARGIN,
        left + width + _MARGIN,
        bottom + _MARGIN,
    )
    return Drawing(box, [list(_plan(overlay)), words])


def _plan(overlay: Overlay) -> Iterator[Mark]:
    """Each hex shows its top space. A dot in it shows the space below, where there is one."""
    board, field = overlay.board, overlay.board.field
    bands = {place: band for band in overlay.bands for place in band.spaces.nonzero()[0].tolist()}
    lands = [
        _tinted(paler(symbols.terrain_colour(space.terrain), _LAND_PALER), bands.get(place))
        for place, space in enumerate(board.spaces)
    ]
    spots = {place: band for place, band in bands.items() if band.look is Look.SPOT}
    colours = [spots[place].colour if place in spots else land for place, land in enumerate(lands)]
    scenery = [p for p in field.pieces if not (p.spec.is_tile or p.spec.is_marker)]
    scenery.sort(key=reading_order)
    yield from (mark for piece in scenery if piece.spec.is_solid for mark in symbols.symbol(piece))
    for at, places in board.in_hex.items():
        yield Line(corners(at), symbols.seam_on(lands[places[-1]]), 0.6, lands[places[-1]])
        if spot := spots.get(places[-1]):
            yield Disc(centre(at), spot.radius + 3, spot.colour, INK, 0.7)
    yield from cliffs({at: board.spaces[places[-1]] for at, places in board.in_hex.items()})
    for piece in scenery:
        if piece.spec.role in (Role.EDGE, Role.SPAN):
            yield from symbols.symbol(piece)
    for zone in field.with_role(Role.ZONE):
        ring = (corners(zone.at, 21) * 2)[:7]
        yield from (Line(ring, WHITE, 3.6), Line(ring, zone.spec.colour, 2))
    for glyph in field.with_role(Role.GLYPH):
        yield Disc(_beside(glyph.at, -15), 5, WHITE, INK, 1.5)
    for start, end, colour in overlay.lines:
        yield Line([centre(start[0]), centre(end[0])], colour, 1.5)
    for at, places in board.in_hex.items():
        if len(places) > 1:
            yield Disc(_beside(at, 15), 5, colours[places[-2]], ink_on(colours[places[-1]]), 1)
        if label := overlay.labels.get(places[-1]):
            size = min(14, 20 / text_width(label, 1))
            yield Text(centre(at), label, size, ink_on(colours[places[-1]]))


def _tinted(land: str, band: Band | None) -> str:
    if band and band.look is Look.SHADE:
        pairs = zip(bytes.fromhex(land[1:]), bytes.fromhex(band.colour[1:]), strict=True)
        return "#" + bytes(round(under + (over - under) * _SHADE) for under, over in pairs).hex()
    return land


def _beside(at: Hex, down: float) -> tuple[float, float]:
    x, y = centre(at)
    return x, y + down
