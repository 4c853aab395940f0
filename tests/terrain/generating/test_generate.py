import os
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from builder.analysis.balance import analyse
from builder.analysis.critique.judging import critique_of
from builder.building.inventory import stock_table
from builder.building.stability import linked_groups, unsteady_tiles
from builder.building.stock import Owned
from builder.model.catalogue import Role
from builder.model.pieces import reading_order
from builder.scenarios.checks import check
from builder.support.errors import HexsightError
from builder.support.progress import Cancelled, Progress
from builder.terrain.generating import generate as generating
from builder.terrain.generating import naming
from builder.terrain.generating.generate import generate
from builder.terrain.generating.request import Request

JUNGLE = Request(Owned(("swarm-of-the-marro", "ticalla-jungle")), seed=3)
RUINS_FOR_THREE = Request(Owned(("age-of-annihilation",)), players=3, seed=1)
NO_OBSTACLES = Request(Owned(("lands-of-valhalla",)), size="small", seed=2)


@cache
def made(request):
    previews = []
    return generate(request, on_preview=previews.append), previews


def builds(field, owned):
    return not check(field) and not any(row.short for row in stock_table(field, owned).values())


@pytest.mark.parametrize("asked", [JUNGLE, RUINS_FOR_THREE, NO_OBSTACLES])
def test_a_map_builds_and_has_no_warning_when_judged_afresh(asked):
    field = made(asked)[0].field
    assert builds(field, asked.owned)
    assert not unsteady_tiles(field) and len(linked_groups(field)) == 1
    balance = analyse(field)
    critique = critique_of(balance.board, balance.rules, balance.sight)
    assert "no-sight-blockers" in critique.measures and not critique.warnings
    assert len(field.with_role(Role.GLYPH)) >= 2


def test_two_players_get_24_spaces_each_and_most_of_the_boxes():
    found, _ = made(JUNGLE)
    zones = Counter(zone.kind for zone in found.field.with_role(Role.ZONE))
    assert zones == {"start-red": 24, "start-blue": 24}
    assert len(found.field.with_role(Role.JUNGLE)) >= 5  # of 9
    assert 0.5 < found.share_used <= 1


def test_the_details_say_how_the_map_was_made():
    field = made(RUINS_FOR_THREE)[0].field
    details = field.details
    assert (details.players, details.boxes) == ("3", ("age-of-annihilation",))
    assert details.symmetry.mode == "Third-turn" and len(details.name.split()) == 2
    [size] = set(Counter(zone.kind for zone in field.with_role(Role.ZONE)).values())
    assert "seed 1 " in details.notes and f"has {size} spaces" in details.notes


def test_twelve_seeds_in_a_row_share_no_name_whatever_their_terrain():
    def words(seed):
        return {naming.first_word(own, seed) for own in (*naming._BY_TERRAIN.values(), ())}

    for one, other in combinations(range(100_007, 100_019), 2):
        assert not words(one) & words(other)


def test_one_preview_comes_and_it_builds():
    [preview] = made(JUNGLE)[1]
    assert builds(preview.field, JUNGLE.owned)


def test_a_seed_repeats_in_another_process():
    program = (
        "from builder.building.stock import Owned\n"
        "from builder.model.pieces import reading_order\n"
        "from builder.terrain.generating.generate import generate\n"
        "from builder.terrain.generating.request import Request\n"
        f"field = generate({JUNGLE!r}).field\n"
        "print(field.details.name, sorted(field.pieces, key=reading_order))"
    )
    env = os.environ | {"PYTHONHASHSEED": "77"}
    said = subprocess.check_output([sys.executable, "-c", program], env=env, text=True)
    field = made(JUNGLE)[0].field
    assert said.strip() == f"{field.details.name} {sorted(field.pieces, key=reading_order)}"


def test_boxes_that_give_only_warnings_are_told_so(monkeypatch):
    # Flowers alone leave no way to hide anything on so little ground.
    monkeypatch.setattr(generating, "MOST_LANDS", 6)
    with pytest.raises(HexsightError, match=r"seed 0 gave no map without a warning from 14 loose"):
        generate(Request(Owned(loose={"grass-7": 14}), relief="low"))


def test_it_can_be_stopped():
    progress = Progress()
    with pytest.raises(Cancelled):
        generate(JUNGLE, progress, lambda preview: progress.stopped.set())


def test_a_map_that_departs_from_the_request_says_so(monkeypatch):
    monkeypatch.setattr(generating, "_TOO_OPEN", 0)  # so that the first lands have a crag
    previews = []
    generate(NO_OBSTACLES, on_preview=previews.append)
    assert "it has a crag that is not symmetric" in previews[0].field.details.notes
