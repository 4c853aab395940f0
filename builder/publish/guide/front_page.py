"""The title and 3D picture of both build guides, and the first page of the long one."""

import math

from PIL import Image

from builder.building.stock import Owned
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role, kinds
from builder.model.pieces import Piece, reading_order
from builder.publish import plan, symbols
from builder.publish.drawing import INK, Text, text_width
from builder.publish.guide import facts
from builder.publish.page import ACCENT, MM, QUIET, Block, Photo, icon_list, map_title
from builder.support.errors import HexsightError
from builder.support.text import excerpt

_PIXELS_PER_POINT = 250 / 72
_MOST_PIXELS = 1_200_000
_PASSES = 4
_PAPER_WHITE = 250
_LOWEST_PICTURE, _TALLEST_PICTURE = 65 * MM, 135 * MM
_PART_ICON = (12 * MM, 8.5 * MM)
_MOST_ROWS = 27
_MOST_PLACES = 24


def title(field: Battlefield, width: float, size: float) -> Block:
    """The author is beside the name where both fit, and otherwise under it."""
    block, name = Block(width), excerpt(map_title(field), 150)
    author = field.details.author and f"by {excerpt(field.details.author, 100)}"
    small, taken = size * 0.5, text_width(name, size)
    block.line(name, max(size * 0.6, min(size, size * width / (taken + size))), INK, bold=True)
    if author and taken + size + text_width(author, small, bold=False) < width:
        at = taken + size * 0.6, block.height / 2 + 0.365 * (size - small)
        block.marks.append(Text(at, author, small, QUIET, bold=False, centred=False))
    else:
        block.line(author, small, QUIET)
    block.rule(2.5, ACCENT, 1.2)
    return block


def picture(field: Battlefield, width: float, height: float) -> Block:
    """In 3D; or from above, on a machine that cannot draw in 3D."""
    from builder.scene import still
    from builder.scene.scenario_shapes import chosen_shapes
    from builder.scene.table import PAPER

    block = Block(width, height)
    scale = min(_PIXELS_PER_POINT, math.sqrt(_MOST_PIXELS / width / height))
    size = round(width * scale), round(height * scale)
    marks = list(shapes.marks()) if (shapes := chosen_shapes(field)) else []
    try:
        image = still.picture(field, size, backdrop=PAPER, marks=marks, passes=_PASSES)
    except HexsightError:
        block.fit(plan.top_view(field), (0, 0, width, height), most=1.1)
    else:
        image = _trimmed(image.convert("RGB"))
        scale = min(width / image.width, height / image.height)
        x, y = (width - image.width * scale) / 2, (height - image.height * scale) / 2
        block.photos.append(Photo(image, (x, y, width - x, height - y)))
    return block


def _trimmed(image: Image.Image) -> Image.Image:
    """Without the blank paper round the map, and with what is left of it as white as the page."""
    inked = image.convert("L").point(lambda value: 255 * (value < _PAPER_WHITE))
    return image.crop(inked.getbbox()).point(lambda value: min(255, value * 255 // _PAPER_WHITE))


def front_pages(
    field: Battlefield, owned: Owned | None, width: float, height: float
) -> list[Block]:
    """The first page, and then whatever of the parts does not fit on it."""
    page, below = title(field, width, 26), Block(width)
    below.prose(facts.short_notes(field), 9.5)
    below.add(facts.fact_table(facts.facts(field, owned), width, 9.5, gap=2.5), gap=2)
    lists = [*_parts(field, width), *_jungle_key(field, width)]
    while lists and page.height + _LOWEST_PICTURE + below.height + lists[0].height + 24 < height:
        below.add(lists.pop(0), gap=10)
    room = height - page.height - below.height - 14
    page.add(picture(field, width, max(min(room, _TALLEST_PICTURE), 10 * MM)), gap=6)
    page.add(below, gap=6)
    return [page, *lists]


def _parts(field: Battlefield, width: float) -> list[Block]:
    entries = [(plan.swatch(kind), words) for kind, words in facts.parts(field)]
    blocks: list[Block] = []
    while entries:
        count = min(len(entries), 3 * _MOST_ROWS)
        listed = icon_list(entries[:count], width, 9, _PART_ICON)
        while listed.height > _MOST_ROWS * _PART_ICON[1]:
            count -= _MOST_ROWS // 3
            listed = icon_list(entries[:count], width, 9, _PART_ICON)
        block, entries = Block(width), entries[count:]
        block.line("Parts, continued" if blocks else "Parts", 14, ACCENT, bold=True)
        block.add(listed, gap=3)
        blocks.append(block)
    if blocks:
        blocks[-1].rule(5)
        blocks[-1].prose(facts.how_to_read(field), 8.5, QUIET)
    return blocks


def _jungle_key(field: Battlefield, width: float) -> list[Block]:
    plants = sorted(field.with_role(Role.JUNGLE), key=reading_order)
    if not plants:
        return []
    places = {
        kind.name: [_stance(plant) for plant in plants if plant.kind == kind.id]
        for kind in kinds().values()
        if kind.role is Role.JUNGLE
    }
    rows = {
        name: each[:_MOST_PLACES] + ["…"] * (len(each) > _MOST_PLACES)
        for name, each in places.items()
        if each
    }
    block = Block(width)
    block.line("Jungle Pieces", 14, ACCENT, bold=True)
    block.prose(
        "Each fills its hex on its own level, like a tile, and needs two or more of its six faces"
        " attached. North is the top of every plan.",
        8.5,
        QUIET,
    )
    block.add(facts.fact_table(rows, width, 8.5, gap=1.5))
    return [block]


def _stance(plant: Piece) -> str:
    lean = f", leaning {grid.SIDE_NAMES[int(plant.turn)]}" * symbols.is_palm(plant.spec)
    return grid.location(plant.at, plant.level) + lean
