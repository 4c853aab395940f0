from xml.etree import ElementTree

import pytest
from PIL import Image
from shapely import Polygon

from builder.formats.exchange import Options
from builder.formats.files import load, save
from builder.model.battlefield import Battlefield
from builder.model.catalogue import footprints, kinds
from builder.model.details import Details
from builder.model.pieces import Piece
from builder.publish import plan, symbols
from builder.support.resources import shipped
from tests.support.shapes import HEX_AREA
from tests.support.tolerances import mm

FIELD = Battlefield(
    [
        Details("<script>&\x00", "Ана"),
        Piece("grass-2", (0, 0)),
        Piece("rock-1", (1, 0), 2),
        Piece("water-1", (0, 1)),
        Piece("start-blue", (0, 0), 2),
    ]
)


def test_an_svg_numbers_each_top_space_and_keeps_text_as_text(tmp_path):
    save(FIELD, tmp_path / "map.svg")
    texts = ElementTree.parse(tmp_path / "map.svg").findall("{*}text")
    bold = [text for text in texts if text.get("font-weight")]  # coordinates are not
    levels = {t.text: (float(t.get("x")), float(t.get("y"))) for t in bold if t.text.isdigit()}
    x, y = levels["2"]
    assert levels["1"][0] == pytest.approx(x - 44.45, abs=0.1)  # lower down, under its zone's sign
    assert levels["0"] == pytest.approx((x - 22.225, y + 38.5), abs=0.1)
    assert {"<script>&\ufffd", "Blue start zone, 1 hex"} <= {text.text for text in texts}


def test_a_png_shows_what_the_svg_does(tmp_path):
    save(FIELD, tmp_path / "map.svg")
    save(FIELD, tmp_path / "map.png")
    left, top, width, _ = map(
        float, ElementTree.parse(tmp_path / "map.svg").getroot().get("viewBox").split()
    )
    image = Image.open(tmp_path / "map.png")
    scale = image.width / width
    red, green, blue = image.getpixel(((22.2 + 14 - left) * scale, (38.5 - top) * scale))
    assert blue > green > red + 30


@pytest.mark.parametrize("name", footprints())
def test_a_rim_encloses_exactly_its_hexes(name):
    cells = footprints()[name]
    assert Polygon(symbols.outline(cells)).area == pytest.approx(len(cells) * HEX_AREA, abs=0.1)


def test_no_two_terrains_share_their_letters():
    letters = {kind.terrain: symbols.letters(kind) for kind in kinds().values() if kind.is_tile}
    assert len({label.lower() for label in letters.values()}) == len(letters)


def test_a_palm_points_the_way_it_leans():
    arrow = symbols.symbol(Piece("palm-14", (0, 0), 1, 1))[1]
    x, y = max(arrow.points, key=lambda point: point[0] ** 2 + point[1] ** 2)
    assert x > 0
    assert y == mm(x * 3**0.5)  # south-east, with y down the page


def test_levels_that_only_continue_a_ladder_share_a_plan():
    ladder = [Piece("ladder", (0, 0), level) for level in (2, 4, 6)]
    field = Battlefield([Piece("grass-1", (0, 0)), *ladder, Piece("rock-1", (1, 0), 7)])
    assert [step.whole.title for step in plan.levels(field)] == [
        "Level 1",
        "Levels 2 to 6",
        "Level 7",
    ]


def test_a_top_view_shows_only_the_chosen_scenarios_regions_and_markers(tmp_path):
    def words(scenario):
        field = load(shipped("maps") / "hollow-crag.yaml")
        save(field, tmp_path / "map.svg", options=Options(scenario=scenario))
        return [text.text for text in ElementTree.parse(tmp_path / "map.svg").findall("{*}text")]

    shown = words("underground")
    assert {"Hollow Crag: Underground", "Vault: 1 marker"} <= set(shown)
    assert shown.count("b") == 4 + 1  # on each of the four black spaces, and in the key
    assert not {"b", "Vault: 1 marker"} & set(words("none"))
