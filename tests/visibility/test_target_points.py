"""Several Target Points, poses and facings, with figures of a few balls and rods."""

from dataclasses import replace

import numpy as np
import pytest

from builder.analysis.pairs import pairs_from
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.cards import Card, shipped_cards
from builder.model.figures import Figure
from builder.model.miniatures import Miniature, Rod
from builder.publish import sight_text
from builder.scenarios.regions import board_of
from builder.support.progress import Progress
from builder.visibility.close_call import close_call
from builder.visibility.figure_parts import BY_THE_RULES, SightOptions
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.sampled.sampler import BLOCKED, SightSampler
from builder.visibility.target_points import turned_to_see
from builder.visibility.verdict import Shot, verdict
from builder.visibility.yes_or_no import is_clear
from tests.support.figures import blocky
from tests.support.layouts import row

POST = Rod("body", True, (0, 0, 6, 6), (0, 0, 70, 6), 1)
LOW, HIGH = (0, 10, 1), (0, 68, 1)
TARGET = replace(blocky((-5, -5, 0, 5, 5, 40)), id="target")


def totem(*points, rods=(), bearing=0, hexes=1):
    pose = Miniature((POST, *rods), points, 81, bearing)
    return Card("totem", "Totem", height=9, hexes=hexes, miniatures=(pose,))


def shot_of(card, *ground, at=(4, 0), pose=0):
    field = Battlefield([card, TARGET, *ground])
    return Shot(OccluderScene(field), Figure("totem", (0, 0), pose=pose), Figure("target", at))


def answers(shot):
    """The exact verdict, the sampled one, the quick one and the trials."""
    question = shot.occluders, shot.attacker, shot.defender
    found = shot.judged().clear
    sampled = verdict(*question, SightOptions(sampled=True)).clear
    return {found, sampled, is_clear(*question), close_call(shot, shot.judged()).clear_in > 6}


@pytest.mark.parametrize(
    ("points", "clear"), [([LOW], False), ([LOW, HIGH], True), ([HIGH, LOW], True)]
)
def test_any_target_point_will_do(points, clear):
    # A step 38 mm high on the next hex: above the low point, and far under the line from the high.
    shot = shot_of(totem(*points), *row(1, 5, 1, 1, 1))
    assert answers(shot) == {clear}
    board = board_of(shot.occluders.field)
    pairs = pairs_from(board, np.array([board.numbers[(0, 0), 1]]))
    pairs = pairs.where(pairs.targets == board.numbers[(4, 0), 1])
    cards = map(board.field.card, ("totem", "target"))
    sampler = SightSampler(shot.occluders, board, *cards, BY_THE_RULES)
    assert (sampler.trace(pairs, Progress()) != BLOCKED).tolist() == [clear]
    assert (sampler.arrivals(pairs, 32, Progress()) > 0).tolist() == [clear]


@pytest.mark.parametrize("order", [1, -1])
def test_the_verdict_is_from_the_point_that_sees_most(order):
    found = shot_of(totem(*[LOW, HIGH][::order]), *row(1, 1, 3, 1, 1)).judged()
    assert found.eye[2] > 70
    assert found.visible_fraction > 0.95


@pytest.mark.parametrize(("at", "north"), [((-2, 4), -1), ((2, -4), 1)])
def test_a_beast_sees_from_the_cheek_that_is_towards_its_target(at, north):
    assert np.sign(grid.centre(at)[1]) == north
    shot = shot_of(totem(HIGH, (0, 68, -1), bearing=90), at=at)
    assert answers(shot) == {True}
    assert np.sign(shot.judged().eye[1]) == north
    assert answers(shot_of(totem(HIGH, bearing=90), at=at)) == {north > 0}


def test_each_figure_of_a_squad_looks_from_its_own_pose():
    squad = replace(totem(LOW), miniatures=totem(LOW).miniatures + totem(HIGH).miniatures)
    ground = row(1, 5, 1, 1, 1)
    assert [answers(shot_of(squad, *ground, pose=pose)) for pose in (0, 1)] == [{False}, {True}]


def test_a_two_hex_figure_that_stands_aslant_is_turned_by_where_it_looks():
    # It looks out 70° north of the way that its base points, and the target is 100° north of east.
    shot = shot_of(totem(HIGH, bearing=70, hexes=2), at=(2, -6))
    for start in (shot.attacker, Figure("totem", (1, 0), turn=3)):
        turned = turned_to_see(shot.occluders.field, start, shot.defender)
        assert (turned.at, turned.turn) == ((0, 0), 0)


def test_a_figure_turns_aside_to_see_past_its_own_claw():
    claw = Rod("gear", False, (5, 22, 50, 4), (5, 22, 75, 4), 1)
    other_claw = claw._replace(start=(-5, 22, 50, 4), end=(-5, 22, 75, 4))
    thumb = Rod("gear", False, (0, 22, 50, 4), (0, 22, 63, 4), 1)
    shot = shot_of(totem(HIGH, rods=(claw, other_claw, thumb)))
    turned = turned_to_see(shot.occluders.field, shot.attacker, shot.defender)
    assert not shot.judged().clear
    assert replace(shot, attacker=turned).judged().clear


def test_shipped_figures_see_what_they_face_on_open_ground():
    field, blind = Battlefield([TARGET]), []
    occluders = OccluderScene(field)
    for card in list(shipped_cards().values())[::5]:
        for pose in range(len(card.figures) or 1) if card.hexes == 1 else ():
            for spaces, level in ((1, 4), (8, 4), (3, 1), (3, 7)):
                other = Figure("target", (spaces, 0), level)
                figure = turned_to_see(field, Figure(card.id, (0, 0), 4, pose=pose), other)
                if not is_clear(occluders, figure, other):
                    blind.append((card.id, pose, spaces, level))
    assert blind == []


def test_a_verdict_says_what_its_figures_rest_on():
    plain = Card("knight", "Knight")
    shot = shot_of(totem(HIGH), plain, Figure("knight", (2, 0)), Figure("knight", (0, 9)))
    field, found = shot.occluders.field, shot.judged()
    words = sight_text.particulars(shot, found, found)
    assert "No diagram for Knight: a general body plan stands in." in words
    assert sight_text.ESTIMATES in words
    listed = sight_text.verdict_data(found)["body_plans"]
    assert listed == [{"kind": "knight", "at": [2, 0], "level": 1}]

    scans = verdict(shot.occluders, Figure("target", (0, -5)), Figure("target", (3, -5)))
    assert not scans.measured and not sight_text.body_plans(field, scans)
