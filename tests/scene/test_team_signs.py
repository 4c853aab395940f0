from itertools import combinations

import numpy as np
import pytest
import shapely
from shapely.affinity import rotate, scale

from builder.model.battlefield import Battlefield
from builder.model.catalogue import terrains
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.scene.camera import Camera
from builder.scene.still import picture
from builder.shapes.mesh import HIT_ZONE, rgb
from builder.shapes.placing import figure_body
from builder.shapes.team_signs import DARK_EDGE, LIGHT_EDGE, named_colours, sign_of
from builder.shapes.teams import dressed_for_team
from tests.support.colour_vision import VISIONS, lightness

ENOUGH = 3  # the contrast that WCAG asks of a sign


def drawn(*items, pitch=89):
    image = picture(Battlefield(items), (160, 160), Camera(pitch=pitch), passes=1)
    return np.asarray(image.convert("RGB")) / 255


def test_every_team_colour_has_a_sign_unlike_any_other_however_it_is_turned():
    def of_unit_area(colour):
        shape = shapely.Polygon(sign_of(colour).outline)
        assert shape.is_valid
        return scale(shape, shape.area**-0.5, shape.area**-0.5, origin=(0, 0))

    shapes = [of_unit_area(colour) for colour in set(named_colours().values())]
    for one, other in combinations(shapes, 2):
        turned = [rotate(other, angle, origin=(0, 0)) for angle in range(0, 360, 15)]
        assert shapely.area(shapely.symmetric_difference(one, turned)).min() > 0.15


@pytest.mark.parametrize("vision", VISIONS)
def test_one_edge_stands_out_from_every_terrain_and_every_team_colour(vision):
    grounds = [terrain.top for terrain in terrains().values()] + list(named_colours().values())
    ground = lightness(np.array([rgb(colour) for colour in grounds]), vision)
    light, dark = (lightness(rgb(edge), vision) for edge in (LIGHT_EDGE, DARK_EDGE))
    assert np.maximum(light / ground, ground / dark).min() >= ENOUGH


@pytest.mark.parametrize(
    ("terrain", "zone"),
    [
        ("grass", "green"),
        ("sand", "yellow"),
        ("snow", "cyan"),
        ("water", "blue"),
        ("swamp", "red"),
        ("lava", "orange"),
    ],
)
def test_a_drawn_zone_shows_on_land_of_its_own_colour(terrain, zone):
    tile = Piece(f"{terrain}-1", (0, 0))
    bare, marked = drawn(tile), drawn(tile, Piece(f"start-{zone}", (0, 0), level=2))
    for vision in VISIONS:
        ratio = (lightness(marked, vision) / lightness(bare, vision))[50:110, 50:110]
        assert (np.maximum(ratio, 1 / ratio) >= ENOUGH).mean() > 0.05


def test_two_teams_figures_differ_in_outline_as_well_as_in_colour():
    def outline(team):
        land = [Piece("snow-1", (0, r)) for r in range(-2, 3)]
        image = drawn(*land, Figure("marro-warriors", (0, 0), team=team), pitch=30)
        return (abs(image - rgb(DARK_EDGE)) < 0.01).all(axis=-1)

    red, green = outline("Red"), outline("Green")
    assert red.sum() > 20 and (red ^ green).sum() > red.sum() / 2 and not outline("").any()


def test_a_figure_wears_its_teams_colour_on_the_triangles_that_block_sight():
    field = Battlefield([Figure("knights-of-weston", (0, 0), team="Red")])
    plain = figure_body(field, field.figures[0])
    dressed = dressed_for_team(field, plain)
    red, _, blue = dressed.shape.colours[dressed.shape.mask(HIT_ZONE)].mean(axis=(0, 1))
    assert red > 2 * blue and np.array_equal(dressed.triangles, plain.triangles)
