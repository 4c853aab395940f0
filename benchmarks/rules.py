"""Building checks, the movement overlay, journeys and rulings with powers."""

import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import permutations

from benchmarks.measuring import median_ms, milliseconds, percentile, process_ms, real_map, report
from benchmarks.sight import decide_attack
from builder.building.checks import problems_of
from builder.building.live_checks import LiveChecks
from builder.building.needed_boxes import boxes_needed
from builder.formats.files import load
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.pieces import Piece
from builder.model.spaces import all_spaces
from builder.model.standing import displaced, stand
from builder.rules.attack import judge_attack
from builder.rules.board import Board
from builder.rules.movement import reach_of
from builder.rules.occupancy import Occupancy
from builder.rules.routes import journeys
from builder.rules.rule_sets import rule_set
from builder.scenarios.checks import check
from builder.support.errors import HexsightError
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.target_points import turned_to_see

AVORICE = real_map("virtualscape/avorice-stand.hsc")
MOVERS = {
    "sonlen": "walking",
    "raelin-the-kyrie-warrior-sotm": "flying",
    "tor-kul-na": "two hexes",
    "mimring": "two hexes, flying",
    "sgt-drake-alexander-sotm": "with a grapple",
    "marro-drudge": "with a tunnel",
}
RAELIN = "raelin-the-kyrie-warrior-rotv"
ARMIES = {  # from the 2009 final
    "Red": [
        RAELIN,
        "braxas",
        *["airborne-elite"] * 4,
        *["marro-warriors"] * 4,
        *["deathreavers"] * 2,
    ],
    "Blue": [RAELIN, *["zettian-guards"] * 2, *["marro-stingers"] * 9],
}


def whole_process() -> None:
    run = partial(process_ms, sys.executable)
    report("Baseline: Python starting and stopping", run("-c", "pass"), "ms")
    report("check on Avorice Stand, whole process", run("main.py", "check", AVORICE), "ms", 400)


def edits(one: Battlefield, copies: int) -> None:
    pieces = [p.moved((25 * (n % 10), 25 * (n // 10))) for n in range(copies) for p in one.pieces]
    field = Battlefield(pieces)
    size = f"{sum(len(p.hexes) for p in pieces if p.spec.is_tile):,} tile hexes"
    report(f"Baseline: a full check of {size}", median_ms(partial(check, field), 3), "ms")
    live = LiveChecks(field)
    times = []
    for piece in one.pieces:
        erase = Edit("Erase", removed=(piece,))
        for edit in (erase, erase.inverse()):
            times.append(milliseconds(lambda edit=edit: (field.apply(edit), live.problems)))
    report(f"One edit with live checks on {size}, median", percentile(times, 0.5), "ms", 2)
    report(f"One edit with live checks on {size}, slowest", max(times), "ms")


def overlays(field: Battlefield) -> None:
    rules = rule_set()
    for card, movement in MOVERS.items():
        figures = []
        for space in all_spaces(field)[::3]:
            try:
                figures.append(stand(field, card, space.at, space.level))
            except HexsightError:
                continue
        reach_of(
            Occupancy(Board(field.copy())), figures[0], rules
        )  # makes the shapes, as drawing them does
        fresh = [
            milliseconds(partial(reach_of, Occupancy(Board(field.copy())), f, rules))
            for f in figures
        ]
        board = Board(field.copy())
        kept = [
            milliseconds(partial(reach_of, Occupancy(board), figure, rules)) for figure in figures
        ]
        report(
            f"Movement overlay, {movement}, just after a terrain edit",
            percentile(fresh, 0.5),
            "ms",
            20,
        )
        report(f"Movement overlay, {movement}, on a kept board", percentile(kept, 0.5), "ms", 20)
        start = [(at, figures[0].level) for at in field.hexes_of(figures[0])]
        everywhere = partial(journeys, board, field.card(card), start, rules)
        report(f"Cost and turns to every space, {movement}", median_ms(everywhere, 3), "ms")


def rulings(field: Battlefield) -> None:
    """Two armies of twelve, mingled round the middle of the map."""
    field, rules = field.copy(), rule_set()
    middle = grid.hex_at(*grid.middle(field.hexes))
    spaces = iter(sorted(all_spaces(field), key=lambda s: grid.distance(s.at, middle))[::3])
    for cards in zip(*ARMIES.values(), strict=True):
        for team, card in zip(ARMIES, cards, strict=True):
            figure = None
            while figure is None or displaced(field, figure, field.figures):
                with suppress(HexsightError):
                    space = next(spaces)
                    figure = replace(stand(field, card, space.at, space.level), team=team)
            field.apply(Edit("Stand", added=(figure,)))
    board, scene, pairs = Board(field), OccluderScene(field), []
    for one, other in permutations(field.figures, 2):
        if one.team != other.team and grid.distance(one.at, other.at) <= field.card(one.card).range:
            pairs.append((turned_to_see(field, one, other), other))
    for title, ask in (("A full ruling", judge_attack), ("The decision alone", decide_attack)):
        for _ in range(2):  # the first round makes the shapes
            times = [
                milliseconds(partial(ask, Occupancy(board).moved(a), scene, a, b, rules))
                for a, b in pairs
            ]
        title = f"{title} with powers, {len(field.figures)} figures, {len(pairs)} shots"
        report(
            f"{title}, median", percentile(times, 0.5), "ms", 20 if ask is judge_attack else None
        )
        report(f"{title}, 95th percentile", percentile(times, 0.95), "ms")


if __name__ == "__main__":
    avorice = load(AVORICE)
    whole_process()
    for kind in ("palm-14", "grass-24"):
        ghost = Piece(kind, all_spaces(avorice)[60].at, 2)
        judged = median_ms(partial(problems_of, avorice, ghost, as_new=True), 99)
        report(f"Checking a ghost, {kind}", judged, "ms", 1)
    for copies in (9, 87):
        edits(avorice, copies)
    report("The boxes that Avorice Stand needs", median_ms(partial(boxes_needed, avorice)), "ms")
    overlays(avorice)
    rulings(avorice)
