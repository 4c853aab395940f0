"""Seeded strokes on made and published maps, judged by the spaces and the checks."""

from collections import Counter
from functools import partial
from random import Random

import pytest

from benchmarks.surfaces import surface_of
from builder.building.checks import building_problems
from builder.formats import files
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.spaces import spaces_at
from builder.support.resources import shipped
from builder.terrain.brushes import Brush, BrushKind
from builder.terrain.sculpting import sculpted
from builder.terrain.surface import ground_at
from tests.support.fields import duel_map, thicket

LOOSE = ("overlap", "unsupported", "on-thin-tiles", "jungle-faces", "no-space", "clip-on")


def faults(field):
    return Counter(p.rule for p in building_problems(field) if p.rule in LOOSE)


def riders(field):
    pieces = [(p.kind, p.at, p.turn) for p in field.pieces if not p.spec.is_tile]
    return Counter(pieces + [(f.card, f.at, f.turn) for f in field.figures])


def sculpt_at_random(field, seed, strokes=12):
    """Returns how many hexes were asked for and how many changed."""
    chance, asked, done = Random(seed), 0, 0
    for _ in range(strokes):
        brush = Brush(chance.choice(list(BrushKind)), chance.randrange(4), "sand")
        path = [chance.choice(sorted(field.hexes))]
        path += [grid.add(path[0], (step, -step // 2)) for step in range(chance.randrange(4))]
        hexes = {at for centre in path for at in grid.within(centre, brush.radius)}
        before, known = field.copy(), faults(field)
        changes = brush.changes(partial(ground_at, before), path[0], hexes)
        result = sculpted(before, changes)
        field.apply(result.edit)

        assert result.changed.keys() | result.left_alone.keys() == changes.keys()
        wanted = {at: g for at, g in (surface_of(before) | result.changed).items() if g}
        assert surface_of(field) == wanted
        for at, ground in result.changed.items():
            if ground and all(p.spec.is_tile or p.spec.is_marker for p in field.column(at)):
                top = spaces_at(field, at)[-1]
                assert (top.level, top.terrain) == ground
        assert not faults(field) - known
        assert riders(field) == riders(before)
        touching = {near for at in result.changed for near in grid.within(at, 1)}
        for piece in before.pieces:
            assert piece in field or not touching.isdisjoint(piece.hexes) or is_wall(piece)
        undone = field.copy()
        undone.apply(result.edit.inverse())
        assert undone == before
        asked, done = asked + len(changes), done + len(result.changed)
    return asked, done


def is_wall(piece):
    """A wall goes with the pillar or the tile that it is fixed to, which may be a hex away."""
    return piece.spec.role in (Role.SPAN, Role.EDGE)


@pytest.mark.parametrize("seed", range(3))
def test_on_made_maps(seed):
    for field in (Battlefield(thicket(seed, radius=5)), duel_map()):
        asked, done = sculpt_at_random(field, seed)
        assert done > 0.7 * asked


@pytest.mark.parametrize("name", ["hollow-crag", "alder-bridge", "lagoon-shrine"])
def test_on_shipped_maps(name):
    asked, done = sculpt_at_random(files.read(shipped("maps") / f"{name}.yaml").field, 1, 30)
    assert done > 0.5 * asked


@pytest.mark.parametrize(
    "name",
    [
        "hexoscape/FeldsparPass.json",
        "hexoscape/MoonLake.json",
        "hexoscape/The_Sunken_Crypt.json",
        "virtualscape/chat-perche.hsc",
    ],
)
def test_on_published_maps(shared, name):
    asked, done = sculpt_at_random(files.read(shared / "maps" / name).field, 2)
    assert done > 0.5 * asked
