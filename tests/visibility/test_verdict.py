"""Verdicts on positions simple enough to work out with a ruler."""

import numpy as np
import pytest

from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.shapes.stored_meshes import stored_mesh
from builder.visibility import caster
from builder.visibility.figure_parts import SightOptions
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.verdict import verdict
from builder.visibility.yes_or_no import is_clear
from tests.support.tolerances import mm

HEX, LEVEL = 44.45, 9.525
GROUND = LEVEL + 1.6


def plate(x, south, north, low, high):
    """An upright sheet across the east-west line."""
    a, b, c, d = (x, south, low), (x, north, low), (x, north, high), (x, south, high)
    return np.array([[a, b, c], [a, c, d]], dtype=float)


def card(name, hit_zone, others=(), eye=(1, 0, 30)):
    triangles = np.concatenate([hit_zone, *others])
    in_zone = np.arange(len(triangles)) < len(hit_zone)
    return Card(name, name, mesh=stored_mesh(triangles, None, in_zone, eye))


# A board 20 mm wide, from 5 to 35 mm up, with its eye 30 mm up and 1 mm in front.
BOARD = card("board", plate(0, -10, 10, 5, 35))
SHOOTER, TARGET = Figure("board", (0, 0)), Figure("board", (6, 0), turn=3)
ROW = [Piece("grass-1", (q, 0)) for q in range(7)]


def judged(*items, attacker=SHOOTER, defender=TARGET, **options):
    occluders = OccluderScene(Battlefield([BOARD, *ROW, *items]))
    question = occluders, attacker, defender, SightOptions(**options)
    found = verdict(*question)
    assert is_clear(*question) == found.clear
    return found


def stack(at, levels, start=1):
    return [Piece("rock-1", at, level) for level in range(start, levels + 1)]


def screen(*plates, at=(3, 0)):
    """A bystander made of these sheets."""
    return card("screen", np.concatenate(plates)), Figure("screen", at)


def slit(width, middle=0.0):
    return screen(plate(0, -30, middle - width / 2, 0, 60), plate(0, middle + width / 2, 30, 0, 60))


@pytest.fixture(autouse=True, params=["embree", "plain"])
def either_caster(request, monkeypatch):
    """Machines without Embree must reach the same verdicts."""
    if request.param == "plain":
        monkeypatch.setattr(caster, "HAS_EMBREE", False)
        monkeypatch.setattr("builder.visibility.occluders._shape_casters", {})


def test_in_the_open_everything_shows():
    found = judged()
    assert (found.clear, found.visible_fraction, found.blockers) == (True, 1, ())
    assert found.gap_mm == pytest.approx(20, abs=0.5)
    assert found.eye == mm((1, 0, GROUND + 30))
    assert found.witness[0] == pytest.approx(6 * HEX, abs=0.01)


def test_a_wall_one_level_too_low_leaves_the_top_showing():
    found = judged(*stack((3, 0), 4, start=2))
    # The lowest line grazes the far rim of the raised top, 20 mm past the wall's middle.
    eye_z, wall_z = GROUND + 30, 4 * LEVEL + 1.6
    lowest = eye_z + (wall_z - eye_z) * (6 * HEX - 1) / (3 * HEX + 20 - 1)
    showing = GROUND + 35 - lowest
    assert found.gap_mm == pytest.approx(showing, abs=0.5)
    assert found.visible_fraction == pytest.approx(showing / 30, abs=0.015)
    assert {blocker.item.at for blocker in found.blockers} == {(3, 0)}


def test_a_wall_just_high_enough_blocks():
    found = judged(*stack((3, 0), 5, start=2))
    assert (found.clear, found.witness, found.visible_fraction, found.gap_mm) == (False, None, 0, 0)
    assert sum(blocker.share for blocker in found.blockers) == pytest.approx(1)


def test_what_two_things_hide_counts_for_the_nearer_as_in_the_view():
    half = screen(plate(0, 0, 30, 0, 60), at=(2, 0))
    found = judged(*half, *stack((4, 0), 8, start=2))
    shares = {
        at: sum(b.share for b in found.blockers if b.item.at == at) for at in ((2, 0), (4, 0))
    }
    assert shares == pytest.approx({(2, 0): 0.5, (4, 0): 0.5}, abs=0.02)


@pytest.mark.parametrize("width", [0.04, 0.1, 0.3, 2.0])
@pytest.mark.parametrize("middle", [0, 0.06, -3.21])
def test_a_slit_halfway_opens_twice_its_width_at_the_defender(width, middle):
    found = judged(*slit(width, middle))
    assert found.clear
    assert found.gap_mm == pytest.approx(2 * width, abs=0.015 if width < 0.2 else 0.3)
    assert abs(found.witness[1] - 2 * middle) <= width + 0.02


def test_rays_alone_miss_a_slit_that_geometry_finds():
    missed = [m for m in np.arange(0, 0.12, 0.02) if not judged(*slit(0.04, m), sampled=True).clear]
    assert missed
    assert judged(*slit(0.04, missed[0])).clear


@pytest.mark.parametrize("middle", np.arange(0, 0.125, 0.025))
def test_an_opening_under_the_tolerance_is_closed(middle):
    assert not judged(*slit(0.02, middle)).clear


@pytest.mark.parametrize("middle", [-10 / 6, 10 / 6])
def test_a_crack_is_closed_even_where_the_quick_rays_are_aimed(middle):
    # Half-way to the middle of one of the board's two triangles.
    assert not judged(*slit(0.02, middle)).clear


@pytest.mark.parametrize("offset", [(0, 0), (-1, 2), (333, -701)])
def test_nothing_passes_the_seam_between_two_touching_stacks(offset):
    # Due south from a hex's centre is exactly the seam between its two southern neighbours.
    stacks = [*stack((-1, 1), 7), *stack((0, 1), 7), *stack((0, 0), 1), *stack((-1, 2), 1)]
    q, r = offset
    field = Battlefield([BOARD, *(piece.moved(offset) for piece in stacks)])
    pair = Figure("board", (q, r), turn=1.5), Figure("board", (q - 1, r + 2), turn=4.5)
    assert not verdict(OccluderScene(field), *pair).clear
    assert not verdict(OccluderScene(field), *pair, SightOptions(sampled=True)).clear


def test_sight_passes_under_an_overhang():
    found = judged(*stack((3, 0), 9, start=4))
    # The highest line grazes the near bottom edge of level 4.
    eye_z, underside = GROUND + 30, 3 * LEVEL
    highest = eye_z + (underside - eye_z) * (6 * HEX - 1) / (3 * HEX - HEX / 2 - 1)
    assert highest < GROUND + 5 and not found.clear
    found = judged(*stack((3, 0), 9, start=5))
    highest = eye_z + (4 * LEVEL - eye_z) * (6 * HEX - 1) / (3 * HEX - HEX / 2 - 1)
    assert found.visible_fraction == pytest.approx((highest - GROUND - 5) / 30, abs=0.015)


@pytest.mark.parametrize(("leaf_x", "clear"), [(-HEX - 6, False), (-HEX, True)])
def test_a_leaf_beside_the_defender_hides_only_what_is_behind_it(leaf_x, clear):
    # Two hair-thin arms, one 5 mm nearer the attacker than the hex's middle and one 5 mm farther.
    arms = card("arms", np.concatenate([plate(5, 4, 4.1, 10, 30), plate(-5, -4.1, -4, 10, 30)]))
    leaf = screen(plate(leaf_x, -20, 20, 0, 50), at=(7, 0))
    found = judged(arms, *leaf, Piece("grass-1", (7, 0)), defender=Figure("arms", (6, 0), turn=3))
    assert found.clear is clear
    if clear:
        assert found.witness[0] == pytest.approx(6 * HEX - 5, abs=0.01)


def test_sight_can_go_one_way_only():
    periscope = card("periscope", plate(0, -10, 10, 5, 20), eye=(1, 0, 90))
    tall = Figure("periscope", (0, 0))
    wall = stack((1, 0), 8, start=2)
    assert judged(periscope, *wall, attacker=tall).clear
    assert not judged(periscope, *wall, attacker=TARGET, defender=tall).clear


def test_the_attackers_own_body_blocks_except_from_the_head_in_the_basic_game():
    looking_away = Figure("board", (0, 0), turn=3)
    found = judged(attacker=looking_away)
    assert [blocker.item for blocker in found.blockers] == [looking_away]
    assert not found.clear
    assert judged(attacker=looking_away, from_head=True).clear


def test_a_shield_hides_its_bearer_but_counts_as_a_part_of_the_figure():
    bearer = card("bearer", plate(0, -10, 10, 5, 35), [plate(4, -12, 12, 0, 40)])
    defender = Figure("bearer", (6, 0), turn=3)
    assert not judged(bearer, defender=defender).clear
    assert judged(bearer, defender=defender, any_part=True).clear


def test_a_figure_whose_space_is_taken_does_not_block():
    assert judged(*screen(plate(-10, -30, 30, 0, 60), at=(6, 0))).clear


def test_a_sheet_that_passes_beside_the_eye_still_blocks():
    # It runs from behind the attacker on one side to ahead on the other, and has a hair slit.
    left = np.array([[(-200, 40, -50), (-20, -40, -50), (-110, 0, 900)]], dtype=float)
    assert not judged(*screen(left)).clear
    assert judged(*screen(left * (1, 0.1, 1) + (0, 30, 0))).clear


def test_a_hit_zone_that_wraps_round_the_eye_is_found_behind_it():
    behind, ahead, shield = (
        plate(-70, -5, 5, 40, 60),
        plate(30, -5, 5, 0, 9),
        plate(25, -9, 9, 0, 20),
    )
    hood = card("hood", np.concatenate([behind, ahead]), [shield])
    found = judged(hood, defender=Figure("hood", (1, 0)), from_head=True)
    assert found.witness[0] == pytest.approx(HEX - 70, abs=0.01)


def test_the_scene_follows_edits():
    field = Battlefield([BOARD, *ROW])
    occluders, wall = OccluderScene(field), Edit("Wall", added=tuple(stack((3, 0), 6, start=2)))
    assert verdict(occluders, SHOOTER, TARGET).clear
    snapshot = occluders.snapshot()
    field.apply(wall)
    assert not verdict(occluders, SHOOTER, TARGET).clear
    assert verdict(snapshot, SHOOTER, TARGET).clear
    field.apply(wall.inverse())
    assert verdict(occluders, SHOOTER, TARGET).clear


def test_a_plain_solid_near_the_line_makes_the_verdict_approximate():
    near, far = Piece("unknown", (3, 0), 4), Piece("unknown", (3, 5), 4)
    assert judged(near, far).approximate == (near,)
