"""A Tiled map with a tile layer for each level, an object for each piece, and its tileset."""

import io
from collections import defaultdict
from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PIL import Image, ImageDraw

from builder.formats.exchange import Options, Written, companion_stem, xml_text
from builder.formats.notes import losses
from builder.formats.offset_grid import Frame
from builder.formats.size_limits import require_size
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Kind, Role, terrains
from builder.model.figures import Figure
from builder.model.grid import Hex
from builder.model.pieces import Piece, reading_order

_WIDTH, _HEIGHT, _SIDE = 56, 64, 32
_OUTLINE = ((28, 0), (56, 16), (56, 48), (28, 64), (0, 48), (0, 16))
_MARK_COLOURS = {Role.JUNGLE: "#1f6b35", Role.GLYPH: "#7a1f24"}
_MARKER_LAYERS = {Role.ZONE: "Start zones", Role.GLYPH: "Glyphs"}


def write(field: Battlefield, options: Options) -> Written:
    pieces = sorted(field.pieces, key=reading_order)
    frame = Frame.around(field.hexes)
    tiles: dict[str, Kind] = {}
    layers: defaultdict[tuple[str, float], dict[Hex, str]] = defaultdict(dict)
    for piece in pieces:
        kind = piece.spec
        if kind.is_solid or kind.is_marker:
            tiles.setdefault(tile := kind.terrain or kind.id, kind)
            cells = layers[_MARKER_LAYERS.get(kind.role, ""), piece.level]
            cells.update(dict.fromkeys(piece.hexes, tile))
    require_size(2 * frame.columns * frame.rows * len(layers), "a grid round so scattered a map")

    root = _add(
        None,
        "map",
        version="1.10",
        tiledversion="1.10.2",
        orientation="hexagonal",
        renderorder="right-down",
        width=frame.columns,
        height=frame.rows,
        tilewidth=_WIDTH,
        tileheight=_HEIGHT,
        hexsidelength=_SIDE,
        staggeraxis="y",
        staggerindex="odd",
        infinite=0,
        nextlayerid=len(layers) + 3,
        nextobjectid=len(pieces) + len(field.figures) + 1,
    )
    # pytmx refuses a property named like an attribute of its own, such as `name`.
    held = {key: getattr(field.details, key) for key in ("name", "author", "players", "notes")}
    _add_properties(root, {f"map_{key}": text for key, text in held.items()})
    # Tiled takes a name with a colon for a web address.
    picture = companion_stem(options.stem, ":") + "-tiles.png"
    _add_tileset(root, tiles, picture)
    numbers = {tile: number for number, tile in enumerate(tiles, 1)}
    for layer_id, ((group, level), cells) in enumerate(sorted(layers.items()), 1):
        name = f"{group}, level {level:g}" if group else f"Level {level:g}"
        layer = _add(root, "layer", id=layer_id, name=name, width=frame.columns, height=frame.rows)
        _add_properties(layer, {"level": float(level)})
        rows = [[0] * frame.columns for _ in range(frame.rows)]
        for at, tile in cells.items():
            column, row = frame.place(at)
            rows[row][column] = numbers[tile]
        lines = ",\n".join(",".join(map(str, row)) for row in rows)
        _add(layer, "data", encoding="csv").text = f"\n{lines}\n"

    objects = _add(root, "objectgroup", id=len(layers) + 1, name="Pieces", visible=0)
    for number, piece in enumerate(pieces, 1):
        _add_object(objects, number, piece, field, frame)
    objects = _add(root, "objectgroup", id=len(layers) + 2, name="Figures")
    for number, figure in enumerate(field.figures, len(pieces) + 1):
        _add_object(objects, number, figure, field, frame)
    indent(root, " ")
    return Written(
        tostring(root, "UTF-8", xml_declaration=True),
        losses(field, held, [Figure]),
        {picture: _tile_picture(list(tiles.values()))},
    )


def _add(parent: Element | None, tag: str, **values: object) -> Element:
    attributes = {key: xml_text(str(value)) for key, value in values.items()}
    return Element(tag, attributes) if parent is None else SubElement(parent, tag, attributes)


def _add_properties(parent: Element, values: Mapping[str, str | float]) -> None:
    properties = _add(parent, "properties")
    for name, value in values.items():
        if value != "":
            value_type = "string" if isinstance(value, str) else type(value).__name__
            _add(properties, "property", name=name, type=value_type, value=value)


def _add_tileset(root: Element, tiles: Mapping[str, Kind], picture: str) -> None:
    count = max(1, len(tiles))
    size = {"tilewidth": _WIDTH, "tileheight": _HEIGHT, "tilecount": count, "columns": count}
    tileset = _add(root, "tileset", firstgid=1, name="Hexsight", **size)
    _add(tileset, "image", source=picture, width=_WIDTH * count, height=_HEIGHT)
    for number, (name, kind) in enumerate(tiles.items()):
        tile = _add(tileset, "tile", id=number, type=name)
        facts = {"role": kind.role.value, "terrain": kind.terrain or kind.base}
        _add_properties(tile, {**facts, "levels": float(kind.height)})


def _add_object(
    group: Element, number: int, item: Piece | Figure, field: Battlefield, frame: Frame
) -> None:
    column, row = frame.place(item.at)
    x, y = _WIDTH * (column + (1 + row % 2) / 2), (_HEIGHT + _SIDE) / 2 * row + _HEIGHT / 2
    what = item.kind if isinstance(item, Piece) else item.card
    element = _add(group, "object", id=number, name=field.title_of(item), type=what, x=x, y=y)
    sides = item.edges if isinstance(item, Piece) else []
    _add_properties(
        element,
        {
            "level": float(item.level),
            "turn": float(item.turn),
            "cells": " ".join("{},{}".format(*frame.place(at)) for at in field.hexes_of(item)),
            "sides": " ".join("{},{},{}".format(*frame.place(at), side) for at, side in sides),
            "team": item.team if isinstance(item, Figure) else "",
        },
    )
    _add(element, "point")


def _tile_picture(tiles: list[Kind]) -> bytes:
    fine = 4  # drawn larger and then reduced, for smooth edges
    image = Image.new("RGBA", (_WIDTH * fine * max(1, len(tiles)), _HEIGHT * fine))
    draw = ImageDraw.Draw(image)
    for number, kind in enumerate(tiles):
        left = number * _WIDTH
        outline = [((left + x) * fine - (x == _WIDTH), y * fine) for x, y in _OUTLINE]
        if terrain := terrains().get(kind.terrain or kind.base):
            draw.polygon(outline, terrain.top, terrain.side, fine)
        if not kind.is_tile:
            colour = kind.colour or _MARK_COLOURS.get(kind.role, "#55524e")
            middle = ((left + _WIDTH / 2) * fine, _HEIGHT / 2 * fine)
            radius = (12 if kind.is_marker else 20) * fine
            draw.regular_polygon((middle, radius), 6, 30, colour, "white", fine)
    file = io.BytesIO()
    image.reduce(fine).save(file, "PNG")
    return file.getvalue()
