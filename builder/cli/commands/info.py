"""`hexsight info`."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from pathlib import Path

import click

from builder.analysis.halves import Comparison, compare_halves, find_symmetry
from builder.building import measures
from builder.building.boxes import describe_boxes
from builder.building.inventory import Stock, stock_table
from builder.building.needed_boxes import Needs, boxes_needed
from builder.building.stock import Owned
from builder.building.stock_files import owned_from
from builder.cli.console import say, table
from builder.cli.options import (
    json_option,
    load_map,
    map_argument,
    own_option,
    print_json,
    scenario_option,
    stock_option,
)
from builder.formats.native.symmetry import symmetry_entry
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role, kind_named
from builder.model.scenario_choice import chosen_scenario, scenarios_of
from builder.model.spaces import all_spaces
from builder.model.start_zones import zone_pieces
from builder.support.wording import counted


@click.command()
@map_argument
@own_option
@stock_option
@scenario_option
@json_option
def command(
    map_path: Path,
    own: tuple[str, ...],
    stock_file: Path | None,
    scenario_choice: str | None,
    as_json: bool,
) -> None:
    """Describe a map: its size, its pieces and the boxes it needs."""
    owned = owned_from(own, stock_file)
    field = load_map(map_path, scenario_choice)
    stock, needs = stock_table(field, owned), boxes_needed(field)
    if as_json:
        extras = {
            "size": asdict(measures.size_of(field)),
            "scenario": chosen.name if (chosen := chosen_scenario(field)) else None,
            "scenarios": [scenario.name for scenario in scenarios_of(field)],
            "symmetry": _symmetry_facts(field),
            "boxes_needed": needs.boxes,
            "in_no_box": needs.unboxed,
            "boxes_owned": Counter(owned.boxes),
            "loose": owned.loose,
            "left": {kind: row.left for kind, row in stock.items() if row.left},
            "short": {kind: row.short for kind, row in stock.items() if row.short and owned},
        }
        print_json(measures.facts(field) | extras)
        return
    say(field.details.name or map_path.name)
    for heading, text in [*_summary(field), *_box_lines(stock, needs, owned)]:
        if text:
            say(f"  {heading:<14}{text}")
    if stock:
        say("\n" + _stock_table(stock, with_owned=bool(owned)))


def _summary(field: Battlefield) -> Iterator[tuple[str, str]]:
    yield "Author", field.details.author
    yield "Players", field.details.players
    yield "Size", str(measures.size_of(field))
    levels = [space.level for space in all_spaces(field)]
    span = f", on levels {min(levels)} to {max(levels)}" if len(set(levels)) > 1 else ""
    yield "Spaces", f"{len(levels):,}{span}"
    tile_hexes = counted(measures.tile_cells(field), "tile hex", "tile hexes")
    yield "Terrain", f"{tile_hexes}, {counted(measures.jungle_pieces(field), 'Jungle Piece')}"
    zones = zone_pieces(field)
    loose = len(field.with_role(Role.ZONE)) - len(zones)
    tally = [_tally(Counter(zone.title for zone in zones)), f"{loose:,} on no space" * bool(loose)]
    yield "Start zones", ", ".join(filter(None, tally))
    yield "Glyphs", _tally(Counter(p.title for p in field.pieces if p.spec.role is Role.GLYPH))
    if comparison := _comparison(field):
        how = "" if field.details.symmetry else " (found)"
        yield "Symmetry", f"{comparison.symmetry}{how}: {comparison.verdict}"
    yield "Figures", _tally(Counter(map(field.title_of, field.figures)))
    chosen = chosen_scenario(field)
    yield "Scenarios", ", ".join(s.name + " (chosen)" * (s == chosen) for s in scenarios_of(field))
    yield "Rules", field.details.rules


def _comparison(field: Battlefield) -> Comparison | None:
    saved = field.details.symmetry
    return compare_halves(field, saved) if saved else find_symmetry(field)


def _symmetry_facts(field: Battlefield) -> dict[str, object] | None:
    if not (comparison := _comparison(field)):
        return None
    return symmetry_entry(comparison.symmetry) | {
        "saved": bool(field.details.symmetry),
        "hexes": comparison.hexes,
        "differing": sorted(comparison.differing),
    }


def _box_lines(stock: Mapping[str, Stock], needs: Needs, owned: Owned) -> Iterator[tuple[str, str]]:
    yield "Boxes needed", describe_boxes(needs.boxes)
    yield "In no box", _tally({kind_named(kind).name: n for kind, n in needs.unboxed.items()})
    if owned:
        yield "You own", str(owned)
        short = {kind_named(kind).name: row.short for kind, row in stock.items() if row.short}
        yield "Short of", _tally(short) or "nothing"


def _stock_table(stock: Mapping[str, Stock], with_owned: bool) -> str:
    rows: list[tuple[object, ...]] = [("", "Piece", "Used", "Owned", "Left", "Short")]
    rows += [
        ("", kind_named(k).name, r.used, r.owned, r.left, r.short or "") for k, r in stock.items()
    ]
    return table((row if with_owned else row[:3] for row in rows), "<2 <0 >7 >7 >7 >7")


def _tally(counts: Mapping[str, int]) -> str:
    return ", ".join(name if n == 1 else f"{n} × {name}" for name, n in counts.items())
