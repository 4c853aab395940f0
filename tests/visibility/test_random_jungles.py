"""Verdicts on random jungles, against a plain float64 ray caster that shares no code with them."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.visibility.caster import PlainCaster, caster_for
from builder.visibility.exact import visible_region
from builder.visibility.figure_parts import SightOptions
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.verdict import Shot, verdict
from builder.visibility.yes_or_no import is_clear

KINDS = ["underbrush-9", "underbrush-9", "palm-14", "palm-16", "rock-1", "rock-1", "ruin-2"]
CARDS = ["sonlen", "marro-stingers", "fyorlag-spiders", "raelin-the-kyrie-warrior-sotm"]
pieces = st.builds(
    Piece,
    st.sampled_from(KINDS),
    st.tuples(st.integers(1, 4), st.sampled_from([0, 0, 0, -1, 1])),
    st.integers(1, 4),
    st.integers(0, 5),
)


@st.composite
def shots(draw):
    levels = draw(st.integers(1, 4)), draw(st.integers(1, 3))
    ends = (0, draw(st.integers(0, 1))), (5, draw(st.integers(-1, 0)))
    cards, turn = st.sampled_from(CARDS), st.integers(-5, 5).map(lambda tenths: tenths / 10)
    attacker = Figure(draw(cards), ends[0], levels[0], draw(turn) % 6)
    defender = Figure(draw(cards), ends[1], levels[1], draw(st.integers(0, 5)))
    towers = [Piece("grass-1", f.at, n + 1) for f in (attacker, defender) for n in range(f.level)]
    field = Battlefield(towers + draw(st.lists(pieces, min_size=3, max_size=9)))
    return Shot(OccluderScene(field), attacker, defender)


def gets_through(eye, points, triangles):
    """Which segments from the eye to the points cross no triangle, by signed volumes."""
    a, b, c = (triangles - eye).transpose(1, 0, 2)
    volume = (np.cross(a, b) * c).sum(axis=1)
    sides = [
        (points - eye) @ (np.cross(p, q) * np.sign(volume)[:, None]).T
        for p, q in ((a, b), (b, c), (c, a))
    ]
    within = (sides[0] >= 0) & (sides[1] >= 0) & (sides[2] >= 0)
    return ~(within & (sum(sides) * (1 - 2e-5) > abs(volume))).any(axis=1)


def everything(shot, eye):
    query = shot.query(1e6, np.array(eye))
    return query.eye, query.target.triangles, np.concatenate([b.triangles for b in query.bodies])


def strewn(triangles, count):
    chance = np.random.default_rng(0)
    areas = np.linalg.norm(
        np.cross(*(triangles[:, 1:] - triangles[:, :1]).transpose(1, 0, 2)), axis=1
    )
    chosen = triangles[chance.choice(len(triangles), count, p=areas / areas.sum())]
    return np.einsum("nk,nkx->nx", chance.dirichlet([1, 1, 1], count), chosen)


@settings(max_examples=60)
@given(shots())
def test_a_witness_is_unobstructed_and_no_ray_gets_through_a_blocked_verdict(shot):
    found = shot.judged()
    eye, hit_zone, blockers = everything(shot, found.eye)
    if found.clear:
        witness = np.array([found.witness])
        assert gets_through(eye, witness, blockers)[0]
        assert not gets_through(eye, eye + (witness - eye) * 1.0002, hit_zone)[0]
        return
    points = strewn(hit_zone, 600)
    for point in points[gets_through(eye, points, blockers)]:
        # A ray may slip through a crack, but not a bundle wider than the tolerance.
        across = np.linalg.svd((point - eye)[None])[2][1:]
        angles = np.arange(12) * np.pi / 6
        bundle = point + 0.04 * np.column_stack([np.cos(angles), np.sin(angles)]) @ across
        on_target = ~gets_through(eye, eye + (bundle - eye) * 1.01, hit_zone)
        assert not (gets_through(eye, bundle, blockers) & on_target).all()


bystanders = st.builds(
    Figure,
    st.sampled_from(CARDS),
    st.tuples(st.integers(0, 5), st.integers(-1, 1)),
    st.integers(1, 3),
)


@settings(max_examples=150)
@given(shots(), st.builds(SightOptions, *[st.booleans()] * 3), st.lists(bystanders, max_size=4))
def test_yes_or_no_agrees_with_the_verdict(shot, options, figures):
    question = shot.occluders, shot.attacker, shot.defender, options, figures
    assert is_clear(*question) == verdict(*question).clear


@given(shots(), pieces)
def test_adding_a_piece_never_opens_sight(shot, piece):
    before = shot.judged()
    shot.occluders.field.apply(Edit("Add", added=(piece,)))
    after = shot.judged()
    assert before.clear or not after.clear
    assert after.visible_fraction <= before.visible_fraction + 0.003


@settings(max_examples=8)
@given(shots())
def test_the_exact_region_agrees_with_the_grid_and_needs_no_guiding_rays(shot):
    query = shot.query(margin=0)
    [frustum] = query.frustums
    regions = (visible_region(query, frustum, guided) for guided in (True, False))
    # Snapping leaves slivers 0.001 mm wide along the seams, which no verdict counts.
    guided, unguided = (region.buffer(-0.002).buffer(0.002) for region in regions)
    assert abs(guided.area - unguided.area) < 0.01 + 0.004 * guided.area
    cells = np.random.default_rng(1).uniform(*frustum.window, (20_000, 2))
    aimed, lengths = query.aim(frustum.directions(cells))
    arrived = (query.stop(frustum.directions(cells[aimed]), lengths)[0] < 0).sum()
    expected = guided.area / np.ptp(frustum.window, axis=0).prod() * len(cells)
    assert abs(arrived - expected) < 5 + 4 * expected**0.5


def test_both_casters_stop_at_the_same_triangles():
    chance = np.random.default_rng(2)
    triangles = chance.uniform(-50, 50, (300, 1, 3)) + chance.uniform(-9, 9, (300, 3, 3))
    rays = (
        chance.uniform(-50, 50, (2000, 3)),
        chance.normal(size=(2000, 3)),
        chance.uniform(5, 60, 2000),
    )
    (near, hit), (plain_near, plain_hit) = (
        c.cast(*rays) for c in (caster_for(triangles), PlainCaster(triangles))
    )
    assert 200 < (hit >= 0).sum() < 1800
    assert (hit == plain_hit).all() and np.allclose(near, plain_near, atol=1e-3)
    assert (caster_for(triangles).blocked(*rays) == (hit >= 0)).all()
