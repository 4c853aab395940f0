from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from builder.analysis import overlays
from builder.analysis.balance import analyse
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece
from builder.publish.heat_map import heat_maps
from builder.rules.rule_sets import rule_set
from builder.scenarios.regions import board_of
from builder.shapes.mesh import rgb
from builder.support.progress import Progress
from tests.support.fields import CARD, duel_map
from tests.support.layouts import column, plain, row

# Machado, Oliveira and Fernandes (2009), at full severity, for linear red, green and blue.
EYES = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def hexes_by_band(name, items, card=CARD, **house_rules):
    board = board_of(Battlefield(items))
    rules = replace(rule_set(), **house_rules)
    overlay = overlays.RULE_OVERLAYS[name](board, board.field.card(card), rules, Progress())
    return [{at for at, _ in board.ids_in(band.spaces)} for band in overlay.bands]


def test_the_jungle_die_applies_beside_a_plant_below_its_top_and_never_to_the_huge():
    items = [*plain(2, but=[(0, 0), (1, 0)]), Piece("underbrush-9", (0, 0)), *column((1, 0), 9)]
    assert hexes_by_band("jungle", items)[0] == set(grid.neighbours((0, 0))) - {(1, 0)}
    assert hexes_by_band("jungle", items, "tor-kul-na")[0] == set()


def test_the_jungle_overlay_follows_a_house_rule_on_plants_high_above():
    items = [*row(1, 6), Piece("underbrush-9", (1, 0), 7)]
    assert hexes_by_band("jungle", items)[0] == set()
    assert hexes_by_band("jungle", items, jungle_die_from_below=True)[0] == {(0, 0)}


def test_two_hex_figures_stand_only_on_two_spaces_of_one_level():
    can, cannot = hexes_by_band("two-hex", row(1, 2, 2, 3))
    assert (can, cannot) == ({(1, 0), (2, 0)}, {(0, 0), (3, 0)})


def test_a_cliff_is_for_flyers_and_an_island_for_nobody():
    bands = hexes_by_band("reach", row(1, 1, 1, 9, None, 1))
    assert bands == [{(5, 0)}, {(3, 0)}, {(0, 0), (1, 0), (2, 0)}]


@pytest.fixture(scope="module")
def whole_map():
    return heat_maps(analyse(duel_map()))


def test_every_space_has_exactly_one_colour(whole_map):
    for overlay in whole_map.values():
        assert (sum(band.spaces.astype(int) for band in overlay.bands) == 1).all(), overlay.title


@pytest.mark.parametrize("eyes", EYES)
def test_the_colours_of_a_legend_differ_to_colour_blind_eyes(whole_map, eyes):
    for overlay in whole_map.values():
        linear = np.array([rgb(band.colour) for band in overlay.bands]) ** 2.2
        seen = (linear @ np.transpose(EYES[eyes])).clip(0, 1) ** (1 / 2.2)
        assert min(np.linalg.norm(a - b) for a, b in combinations(seen, 2)) > 0.15, overlay.title


def test_any_numbers_make_a_heat_map_and_an_outlier_does_not_flatten_it():
    board = board_of(Battlefield(row(*[1] * 8)))
    deaths = overlays.by_value(board, "Deaths", "", [1, 2, 3, 4, 5, 6, 900, np.nan], "death")
    texts = ["6 to 900 deaths", "5 deaths", "4 deaths", "3 deaths", "2 deaths", "1 death"]
    assert [band.text for band in deaths.bands] == texts
    assert [band.spaces.nonzero()[0].tolist() for band in deaths.bands[:2]] == [[5, 6], [4]]
    assert 7 not in deaths.labels
