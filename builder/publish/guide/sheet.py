"""The one-sheet build guide, as tournament maps are passed round."""

from dataclasses import dataclass

from builder.building.measures import size_of
from builder.formats.exchange import Options, Written
from builder.model.battlefield import Battlefield
from builder.model.catalogue import kind_named
from builder.model.grid import HEX_WIDTH
from builder.model.scenario_choice import chosen_scenario
from builder.publish import plan
from builder.publish.drawing import Drawing, Text, lettering_notes
from builder.publish.guide import facts, front_page
from builder.publish.guide.booklet import single_page
from builder.publish.guide.packing import (
    CAPTION,
    CAPTION_SIZE,
    GUTTER,
    SMALLEST_HEX_MM,
    Packing,
    pack,
    width_of,
)
from builder.publish.page import MM, PAPER_SIZES, QUIET, Block, Inset, icon_list, map_title
from builder.publish.scenario_plan import playing_view
from builder.support.errors import HexsightError
from builder.support.text import excerpt

_ROOMY_HEX_MM = 3.8  # any smaller, and levels are cut down to the part that they build on
_CUT = "A level may show only the part of the map that it builds on."
_MARGIN = 9 * MM
_ICON = (6 * MM, 4.4 * MM)
_TALLEST_PICTURE = 100 * MM
_WORTH_CUTTING, _WORTH_TURNING = 1.12, 1.03


@dataclass(frozen=True)
class _Frame:
    """The paper, lying one way, with what stands above and below the plans."""

    size: tuple[float, float]
    head: Block
    foot: Block

    @property
    def room(self) -> tuple[float, float]:
        taken = 2 * _MARGIN + self.head.height + self.foot.height + 2 * GUTTER
        return self.head.width, self.size[1] - taken


def write(field: Battlefield, options: Options) -> Written:
    sheet = page(field, options)
    return Written(single_page(sheet, map_title(field), field.details.author), notes(field, sheet))


def notes(field: Battlefield, sheet: Block) -> list[str]:
    found = lettering_notes("".join(mark.text for mark in sheet.marks if isinstance(mark, Text)))
    if field.details.notes.strip() and not facts.short_notes(field):
        found.append("The map's notes are too long for the sheet. The long build guide has them.")
    if scenario := chosen_scenario(field):
        name = excerpt(scenario.name)
        found.append(f"The sheet shows the setup of {name}. The long build guide has its rules.")
    return found


def page(field: Battlefield, options: Options) -> Block:
    """The whole sheet, upright or sideways, whichever makes the hexes larger."""
    short, long = PAPER_SIZES[options.paper]
    size = size_of(field)
    # Refused at once, if even one plan would be too small on a page of its own.
    if (extent := max(size.width_mm, size.depth_mm)) * SMALLEST_HEX_MM > long / MM * HEX_WIDTH:
        raise _too_large(long / MM * HEX_WIDTH / extent)
    levels, found = list(plan.levels(field)), facts.facts(field, options.owned)
    view, key = playing_view(field)

    def arranged(plans: list[plan.Plan], remark: str = "") -> tuple[_Frame, Packing]:
        frames = (
            _Frame((width, height), _head(field, found, inner), _foot(field, key, remark, inner))
            for width, height in ((short, long), (long, short))
            for inner in [width - 2 * _MARGIN]
        )
        plans += [view] if field.pieces else []
        upright, sideways = ((frame, pack(plans, *frame.room)) for frame in frames)
        return sideways if sideways[1].scale > upright[1].scale * _WORTH_TURNING else upright

    frame, packing = arranged([level.whole for level in levels])
    if packing.hex_mm < _ROOMY_HEX_MM:
        cut = arranged([level.cut for level in levels], _CUT)
        if packing.hex_mm < SMALLEST_HEX_MM or cut[1].scale > packing.scale * _WORTH_CUTTING:
            frame, packing = cut
    if packing.hex_mm < SMALLEST_HEX_MM:
        raise _too_large(packing.hex_mm)
    return _drawn(field, frame, packing)


def _too_large(hex_mm: float) -> HexsightError:
    across = f"only about {int(hex_mm * 10) / 10} mm across" if hex_mm >= 0.1 else "specks"
    cause = f"its hexes would be {across}"
    return HexsightError(
        f"this map is too large for one sheet: {cause}, and the limit for reading them is"
        f" {SMALLEST_HEX_MM:g} mm. Export the long build guide instead (--format pdf)."
    )


def _head(field: Battlefield, found: dict[str, list[str]], width: float) -> Block:
    """Three short facts share a line."""
    head, rows = front_page.title(field, width, 20), dict(found)
    short = [label for label in ("Players", "Pieces") if label in rows]
    rows = {
        "Size": [*rows.pop("Size"), *(f"{each}: {rows.pop(each)[0]}" for each in short)],
        **rows,
    }
    head.add(facts.fact_table(rows, width, 7.5, gap=1))
    head.prose(facts.short_notes(field), 7.5, QUIET)
    return head


def _foot(field: Battlefield, key: list[plan.KeyEntry], remark: str, width: float) -> Block:
    """The parts, which are also the key to the plans, and the key to the top view."""
    foot = Block(width)
    lists = {
        "Parts": [(_icon(kind), words) for kind, words in facts.parts(field)],
        "Key to the top view": [(entry.drawing, entry.text) for entry in key],
    }
    for heading, entries in lists.items():
        if entries:
            foot.rule(1.5)
            foot.line(heading, 7.5, QUIET, bold=True)
            foot.add(icon_list(entries, width, 7, _ICON))
            foot.height += 1.5
    foot.rule(1.5)
    foot.prose(f"{facts.how_to_read(field)} {remark} {plan.TOP_VIEW_CAPTION}", 6.5, QUIET)
    return foot


def _icon(kind_id: str) -> Drawing:
    """A large tile's letters would be too small to read, so one hex stands for it."""
    kind = kind_named(kind_id)
    return plan.swatch(plan.smallest_tile(kind.terrain) if kind.is_tile else kind_id)


def _drawn(field: Battlefield, frame: _Frame, packing: Packing) -> Block:
    sheet, (width, height) = Block(*frame.size), frame.room
    sheet.place(frame.head, _MARGIN, _MARGIN)
    sheet.place(frame.foot, _MARGIN, sheet.height - _MARGIN - frame.foot.height)
    heights = list(packing.heights)
    if not packing.rows[0]:
        spare = height - sum(heights) - GUTTER * (len(heights) - 1)
        heights[0] = min(heights[0] + spare, _TALLEST_PICTURE)
    gap = (height - sum(heights) + GUTTER) / len(heights)
    y = _MARGIN + frame.head.height + (gap + GUTTER) / 2
    widest = max(sum(width_of(p, packing.scale) + GUTTER for p in row) for row in packing.rows)
    # Every row is spaced as the fullest is, so that plans of one size stand in columns.
    extra = (width + GUTTER - widest) / max(1, *map(len, packing.rows))
    for row, row_height in zip(packing.rows, heights, strict=True):
        widths, x = [width_of(each, packing.scale) + GUTTER for each in row], _MARGIN
        left = width + GUTTER - sum(widths)
        if row is packing.rows[0]:
            spacing = min(extra, left / 4 / max(len(row), 1))
            left -= spacing * len(row)
            sheet.place(front_page.picture(field, left - GUTTER, row_height), x, y)
            x += left
        else:
            spacing = left / len(row)
        for each, plan_width in zip(row, widths, strict=True):
            sheet.place(each.caption(plan_width, CAPTION_SIZE), x + spacing / 2, y)
            sheet.insets.append(Inset(each.drawing, x + spacing / 2, y + CAPTION, packing.scale))
            x += plan_width + spacing
        y += row_height + gap
    return sheet
