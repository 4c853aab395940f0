from itertools import product

import numpy as np
import pytest

from builder.formats.files import load
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.rules.position import take_position
from builder.shapes.mesh import LOW_PLANT
from builder.shapes.placing import figure_body, piece_body
from builder.support.resources import shipped
from builder.visibility.bending import bent_round
from builder.visibility.caster import PlainCaster
from builder.visibility.close_call import close_call
from builder.visibility.figure_parts import SightOptions
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.verdict import Shot


def through(plants, level=1, **options):
    """Sonlen and a Marro Stinger on towers, each a space back from a row of plants."""
    far = len(plants) + 3
    towers = [Piece("swamp-1", (q, 0), n + 1) for q in (0, far) for n in range(level)]
    row = [Piece(kind, (q, 0), 1, turn) for q, (kind, turn) in enumerate(plants, 2)]
    pair = Figure("sonlen", (0, 0), level), Figure("marro-stingers", (far, 0), level, 3)
    return Shot(OccluderScene(Battlefield(towers + row)), *pair, SightOptions(**options))


def example(name):
    field = load(shipped("maps") / "examples" / name)
    return Shot(OccluderScene(field), *take_position(field, "Sonlen", "Marro Stinger"))


def test_rulebook_example_3_sonlen_sees_the_stinger_through_jungle_pieces():
    found = example("example-03-seeing-through.yaml").judged()
    assert found.clear and found.visible_fraction < 0.5
    assert {blocker.item.kind for blocker in found.blockers} == {"palm-15", "underbrush-9"}


def test_rulebook_example_4_several_jungle_pieces_hide_the_stinger():
    shot = example("example-04-hidden.yaml")
    assert not shot.judged().clear
    assert close_call(shot, shot.judged()).clear_in < 4


@pytest.mark.parametrize("turn", range(6))
def test_one_underbrush_can_be_seen_through_however_it_is_turned(turn):
    assert 0 < through([("underbrush-9", turn)]).judged().visible_fraction < 0.5


def test_three_underbrush_in_a_row_usually_hide_a_figure():
    rows = [[("underbrush-9", turn) for turn in turns] for turns in product((0, 2, 5), repeat=3)]
    assert sum(through(row).judged().clear for row in rows) < len(rows) / 2


def test_a_canopy_blocks_unless_the_what_if_leaves_it_out():
    palms = [("palm-14", 1), ("palm-14", 4), ("palm-15", 2), ("palm-14", 5)]
    assert through(palms, level=9).judged().visible_fraction < 0.02
    assert through(palms, level=9, canopies=False).judged().visible_fraction > 0.3


def test_a_close_call_is_the_same_every_time_and_open_ground_is_firm():
    shot = through([("underbrush-9", 0), ("underbrush-9", 3)])
    call = close_call(shot, shot.judged())
    assert call == close_call(shot, shot.judged())
    assert 0 < call.clear_in < call.trials == 12 and not call.is_firm
    assert close_call(through([]), through([]).judged()).clear_in == 12


def test_only_the_leaves_that_would_pass_through_a_figure_are_left_out():
    bent_anywhere = 0
    for turn in range(6):
        plant = Piece("underbrush-9", (1, 0), 1, turn)
        field = Battlefield([Piece("swamp-1", (0, 0)), plant])
        whole, figure = piece_body(field, plant), figure_body(field, Figure("tor-kul-na", (-1, 0)))
        bent = bent_round(whole, [figure])
        gone = [part for part in whole.shape.parts if part not in bent.shape.parts]
        assert {part.name for part in gone} <= {LOW_PLANT} and len(gone) < 20
        bent_anywhere += len(gone)
        corners = bent.triangles[bent.shape.mask(LOW_PLANT)]
        edges = (np.roll(corners, 1, axis=1) - corners).reshape(-1, 3)
        rays = corners.reshape(-1, 3), edges, np.ones(len(edges))
        assert not PlainCaster(figure.triangles).blocked(*rays).any()
    assert bent_anywhere
