import json
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.building.boxes import box_named, boxes
from builder.building.inventory import stock_table
from builder.building.measures import size_of
from builder.building.needed_boxes import boxes_needed
from builder.building.stock import Owned
from builder.building.stock_files import load_owned, owned_boxes_path, save_owned
from builder.formats.files import load
from builder.model.battlefield import Battlefield
from builder.model.catalogue import kinds
from builder.model.details import Details
from builder.model.pieces import Piece
from builder.support.errors import HexsightError
from tests.support.layouts import row

SWARM, JUNGLE = "swarm-of-the-marro", "ticalla-jungle"


def heap(counts, *more):
    listed = Counter(counts).elements()
    return Battlefield([*(Piece(kind, (n, 0)) for n, kind in enumerate(listed)), *more])


def test_boxes_hold_what_the_published_lists_say(shared):
    sets = json.loads((shared / "reference/terrain-sets.json").read_text(encoding="utf-8"))["sets"]
    sets["P"]["contents"]["i1"] += 3  # the list leaves out the bases of the one-hex glaciers
    for box in boxes().values():
        ours = {kinds()[kind].hexoscape: n for kind, n in box.contents.items() if kind != "flag"}
        assert ours == sets[box.hexoscape]["contents"], box.id


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("virtualscape/avorice-stand.hsc", {SWARM: 1, JUNGLE: 1}),
        ("virtualscape/steam-alley.hsc", {SWARM: 1, JUNGLE: 1, "volcarren-wasteland": 1}),
        ("hexoscape/MoonLake.json", {SWARM: 2, JUNGLE: 2}),
        ("hexoscape/FeldsparPass.json", {SWARM: 1, JUNGLE: 1, "rise-of-the-valkyrie": 1}),
    ],
)
def test_official_maps_need_the_boxes_that_their_booklets_name(shared, name, expected):
    assert boxes_needed(Battlefield(load(shared / "maps" / name).pieces)).boxes == expected


@settings(max_examples=30)
@given(st.lists(st.sampled_from([b for b in boxes().values() if not b.kit]), max_size=4))
def test_the_boxes_needed_are_enough_and_no_more_than_the_map_came_from(source):
    tiles = Counter()
    for box in source:
        tiles.update({kind: n for kind, n in box.contents.items() if kinds()[kind].is_tile})
    needed = Counter(boxes_needed(heap(tiles)).boxes)
    bought = Owned(tuple(needed.elements()))
    assert not any(row.short for row in stock_table(heap(tiles), bought).values())
    assert needed.total() <= len(source)


def test_named_boxes_are_kept_if_enough_and_pieces_in_no_box_are_listed():
    field = heap({"grass-1": 3, "generic-1": 2}, Details(boxes=("lands-of-valhalla", JUNGLE)))
    needs = boxes_needed(field)
    assert (needs.boxes, needs.unboxed) == ({"lands-of-valhalla": 1}, {"generic-1": 2})


def test_a_huge_map_is_answered_too():
    assert boxes_needed(heap({"underbrush-9": 601})).boxes == {JUNGLE: 101}


def test_left_and_short_count_built_in_bases():
    stock = stock_table(heap({"underbrush-9": 8, "hive": 1}), Owned((SWARM, JUNGLE)))
    assert (stock["underbrush-9"].short, stock["palm-14"].left) == (2, 1)
    assert stock["swamp-water-6"].left == 0


def test_the_underdark_box_builds_its_own_outcrops_and_eight_shadows():
    field = heap({"outcrop-1": 3, "outcrop-3": 1, "shadow-1": 8})
    assert not any(
        row.short for row in stock_table(field, Owned(("battle-for-the-underdark",))).values()
    )


def test_owned_boxes_are_remembered_and_may_be_typed():
    assert not load_owned()
    save_owned(Owned((JUNGLE, JUNGLE)))
    assert load_owned() == Owned((JUNGLE, JUNGLE))
    owned_boxes_path().write_text("Swarm of the Marro\r\n", encoding="utf-16")
    assert load_owned() == Owned((SWARM,))
    owned_boxes_path().write_text("\ntikala jungle", encoding="utf-8")
    with pytest.raises(HexsightError, match=r"line 2.*Did you mean 'ticalla-jungle'"):
        load_owned()


def test_size_is_in_hexes_cm_and_inches():
    # Four hexes of 1.75 in and the half by which the second row is offset.
    field = Battlefield([*row(1, 1, 1, 1), *row(1, 1, 1, 1, r=1)])
    assert str(size_of(field)) == "4 × 2 hexes, 20 × 9 cm, 7.9 × 3.5 in"


@pytest.mark.parametrize("typed", ["Ticalla Jungle", "TICALLA_JUNGLE", " ticalla-jungle "])
def test_a_box_is_found_as_it_is_typed(typed):
    assert box_named(typed).id == JUNGLE


def test_the_tundra_box_builds_its_glaciers_and_21_ice_tiles():
    def short(ice):
        field = heap({"glacier-1": 3, "glacier-6": 1, "ice-1": ice})
        return sum(row.short for row in stock_table(field, Owned(("thaelenk-tundra",))).values())

    assert (short(21), short(22)) == (0, 1)


def published_boxes(text):
    """From such as `Rise of the Valkyrie (2), The Conflict Begins`."""
    for part in text.split(","):
        name, copies = re.fullmatch(r"(.*?)(?: \((\d)\))?", part.strip()).groups()
        [box] = (box.id for box in boxes().values() if box.name.endswith(name))
        yield from [box] * int(copies or 1)


def test_every_official_map_builds_from_its_published_boxes(shared):
    folder = shared / "official-maps"
    rows = (folder / "index.txt").read_text(encoding="utf-8").splitlines()[1:]
    assert len(rows) == len(list(folder.glob("*.json"))) > 0
    lacking = {}
    for name, _, published, _ in (line.split(" | ") for line in rows):
        field, owned = load(folder / name), Owned(tuple(published_boxes(published)))
        if short := {k: row.short for k, row in stock_table(field, owned).items() if row.short}:
            lacking[name] = short
        drawn_once = Battlefield(set(field.pieces))
        assert not any(row.short for row in stock_table(drawn_once, owned).values()), name
    # This one's diagram draws three tiles twice, each in one place.
    assert lacking == {"RiverOfBloodRoom3.json": {"rock-3": 1, "shadow-1": 2}}
