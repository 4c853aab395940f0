import numpy as np
import pytest

from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.grid import HEX_RADIUS, corners
from builder.model.pieces import Piece
from builder.scene.camera import Camera
from builder.scene.labels import label_over, legible
from builder.scene.map_nodes import MapNodes, Showing
from builder.scene.marks import Label
from builder.scene.relief import Relief
from builder.scene.teams import badge, figure_badges, with_zone_sign
from builder.shapes.placing import figure_body, piece_body

SIZE = 800, 600


def placed(field, label, camera):
    (nodes := MapNodes(field)).show(Showing())
    return list(legible([label], nodes, camera, SIZE))


@pytest.mark.parametrize("pitch", [10, 40, 90])
@pytest.mark.parametrize("distance", [400, 2500])
def test_a_label_over_a_figure_is_clear_of_its_teams_sign(pitch, distance):
    field = Battlefield([Piece("grass-1", (0, 0)), elf := Figure("syvarris", (0, 0), team="Red")])
    body, camera = figure_body(field, elf), Camera(distance=distance, pitch=pitch)
    [(middle, colour)] = figure_badges(field, [body])
    top = middle + camera.axes[2] * badge(colour).triangles[..., 2].max()
    [(_, (_, y), height)] = placed(field, label_over(field, body, "Attacker", "#fff"), camera)
    assert 0 < camera.project(top[None], SIZE)[0][0, 1] - (y + height / 2) < 20


def test_a_label_that_terrain_hides_goes_to_the_first_of_its_other_places_that_shows():
    field, camera = Battlefield([Piece("rock-1", (0, 0), 3)]), Camera(pitch=90, flat=True)
    hidden, near, far = (0, 0, 0), (60, 0, 0), (120, 0, 0)
    assert not placed(field, Label("Pool", hidden), camera)
    [(_, pixel, _)] = placed(field, Label("Pool", hidden, otherwise=((5, 0, 0), near, far)), camera)
    assert pixel == pytest.approx(camera.project(np.array([near]), SIZE)[0][0])


@pytest.mark.parametrize("ground", ["grass-1", "water-1"])
@pytest.mark.parametrize("colour", ["red", "blue", "green", "yellow"])
def test_a_level_number_leaves_a_start_zones_sign_in_view_and_stays_in_its_hex(ground, colour):
    field = Battlefield([Piece(ground, (0, 0)), zone := Piece(f"start-{colour}", (0, 0), 2)])
    camera = Camera(pitch=90, flat=True, distance=400)
    face = with_zone_sign(piece_body(field, zone)).shape.parts[0].triangles.reshape(-1, 3)
    [label] = Relief(field, Showing()).labels()
    [(_, (_, y), height)] = placed(field, label, camera)
    [(_, middle)], [scale] = camera.project(np.array([label.point]), SIZE)
    assert camera.project(face, SIZE)[0][:, 1].max() < y - height / 2
    assert y + height / 2 < middle + HEX_RADIUS * scale


@pytest.mark.parametrize("pitch", [15, 40, 70])
def test_from_an_angle_that_number_is_still_on_its_own_hex(pitch):
    field = Battlefield([Piece("grass-1", (0, 0)), Piece("start-red", (0, 0), 2)])
    camera = Camera(yaw=0, pitch=pitch, distance=900)
    [label] = Relief(field, Showing()).labels()
    [(_, (_, y), _)] = placed(field, label, camera)
    rim = np.array([(*corner, label.point[2]) for corner in corners((0, 0))])
    assert y < camera.project(rim, SIZE)[0][:, 1].max()
