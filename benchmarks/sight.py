"""Verdicts on a real map and behind three plants, beside the subtraction that no ray guides."""

import random
from functools import partial
from itertools import permutations

from benchmarks.measuring import milliseconds, percentile, real_map, report
from builder.formats.files import load
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.model.spaces import all_spaces
from builder.model.standing import facing
from builder.rules.attack import is_allowed, judge_attack
from builder.rules.board import Board
from builder.rules.contest import AttackOptions, Contest
from builder.rules.dice import dice_counts
from builder.rules.occupancy import Occupancy
from builder.rules.rule_sets import rule_set
from builder.visibility.answers import Answer
from builder.visibility.close_call import settled
from builder.visibility.exact import visible_region
from builder.visibility.figure_parts import SightOptions
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.query import sight_query
from builder.visibility.target_points import turned_to_see
from builder.visibility.verdict import Shot, verdict

_MAPS = ("avorice-stand", "table-des-geants", "steam-alley", "chat-perche", "a-la-vie-a-la-mort")


def decide_attack(occupancy, occluders, attacker, defender, rules):
    """What a game works out: the dice, or None if the attack is not allowed."""
    contest = Contest(occupancy, occluders, attacker, defender, rules, AttackOptions())
    return dice_counts(contest) if is_allowed(contest, occluders) else None


def facing_pair(start, end):
    turn = grid.turn_towards(grid.centre(start.at), grid.centre(end.at))
    return (
        Figure("sonlen", start.at, start.level, turn),
        Figure("marro-stingers", end.at, end.level, (turn + 3) % 6),
    )


def random_pairs():
    field = load(real_map("virtualscape/avorice-stand.hsc"))
    occluders, spaces, chance = OccluderScene(field), all_spaces(field), random.Random(1)
    pairs = [facing_pair(*chance.sample(spaces, 2)) for _ in range(1000)]
    for title, options, target in (
        ("baseline: rays only, no proof of blocked", SightOptions(sampled=True), None),
        ("verdict", SightOptions(), 15),
    ):
        times = [
            milliseconds(lambda p=pair, o=options: verdict(occluders, *p, o)) for pair in pairs
        ]
        report(f"Avorice Stand, 1,000 pairs, {title}, median", percentile(times, 0.5), "ms", target)
    report("Avorice Stand, 1,000 pairs, verdict, 99th percentile", percentile(times, 0.99), "ms")


def close_calls():
    """Cards of one hex with Range, on random spaces within it. Nobody's facing is set."""
    for name in _MAPS:
        field = load(real_map(f"virtualscape/{name}.hsc"))
        occluders, spaces, chance = OccluderScene(field), all_spaces(field), random.Random(4)
        cards = [card for card in field.cards.values() if card.hexes == 1]
        shooters = chance.sample([card for card in cards if card.range > 3], 12)
        targets, times, close = chance.sample(cards, 12), [], 0
        while len(times) < 300:
            card, (start, end) = chance.choice(shooters), chance.sample(spaces, 2)
            if 1 < grid.distance(start.at, end.at) <= card.range:
                one = Figure(card.id, start.at, start.level)
                other = Figure(chance.choice(targets).id, end.at, end.level)
                pair = turned_to_see(field, one, other), turned_to_see(field, other, one)
                shot = Shot(occluders, *pair, figures=())
                found = shot.judged()
                close += settled(shot, found).answer is Answer.CLOSE_CALL
                times.append(milliseconds(partial(settled, shot, found)))
        report(f"{name}, 300 shots within Range, close calls", close / 3, "%")
        report(f"{name}, how firm, median", percentile(times, 0.5), "ms", 5)
        report(f"{name}, how firm, slowest", max(times), "ms", 300)


def attacks():
    """Twelve a side, strewn anew ten times. The attacker turns to each target, once."""
    field = load(real_map("virtualscape/avorice-stand.hsc"))
    board, occluders, rules, chance = (
        Board(field),
        OccluderScene(field),
        rule_set(),
        random.Random(3),
    )
    cards = [card for card in field.cards.values() if card.hexes == 1 and card.range > 1]
    army = chance.choices(cards, k=24)
    decided, sighted, blocked, judged = [], [], [], []
    for position in range(11):
        spaces = chance.sample(all_spaces(field), len(army))
        figures = [
            Figure(card.id, space.at, space.level, chance.randrange(6), team="ab"[n % 2])
            for n, (card, space) in enumerate(zip(army, spaces, strict=True))
        ]
        occupancy = Occupancy(board, figures)
        questions = []
        for one, other in permutations(figures, 2):
            if (
                one.team != other.team
                and grid.distance(one.at, other.at) <= field.card(one.card).range
            ):
                turned = facing(field, one, other)
                questions.append((occupancy.moved(turned), occluders, turned, other, rules))
        times = [milliseconds(partial(decide_attack, *question)) for question in questions]
        if not position:  # it makes the shapes and the trees, as the start of a game does
            continue
        decided += times
        for question, took in zip(questions, times, strict=True):
            judged.append(milliseconds(lambda q=question: judge_attack(*q)))
            ruling = judge_attack(*question)
            if ruling.sight and all(each.allows for each in ruling.findings[:-1]):
                sighted.append(took)
                blocked += [took] * (not ruling.allowed)
    what = f"24 figures, {len(decided):,} attacks within Range"
    report(f"{what}, baseline: judge_attack, median", percentile(judged, 0.5), "ms")
    report(f"{what}, the decision alone, median", percentile(decided, 0.5), "ms", 0.5)
    report(f"{what}, the decision alone, mean", sum(decided) / len(decided), "ms")
    report(f"The {len(sighted):,} that sight decides, median", percentile(sighted, 0.5), "ms", 0.5)
    report(f"The {len(blocked):,} that are blocked, median", percentile(blocked, 0.5), "ms")


def behind_three_plants():
    chance, times, unguided = random.Random(2), [], []
    while len(times) < 300:
        ground = [Piece("swamp-1", (q, 0)) for q in (0, 1, 5, 6)]
        kinds = chance.choices(["underbrush-9", "palm-14", "palm-16"], [4, 1, 1], k=3)
        plants = [Piece(kind, (q, 0), 1, chance.randrange(6)) for q, kind in enumerate(kinds, 2)]
        field = Battlefield(ground + plants)
        occluders, spaces = OccluderScene(field), all_spaces(field)
        pair = facing_pair(chance.choice(spaces[:2]), chance.choice(spaces[2:]))
        if verdict(occluders, *pair, SightOptions(sampled=True)).visible_fraction < 0.02:
            times.append(milliseconds(lambda s=occluders, p=pair: verdict(s, *p)))
            if len(unguided) < 15:
                line = sight_query(occluders, *pair, SightOptions())
                unguided.append(
                    milliseconds(lambda x=line: visible_region(x, x.frustums[0], False))
                )
    what = "Three plants, under 2% showing"
    report(f"{what}, baseline: unguided subtraction, median", percentile(unguided, 0.5), "ms")
    report(f"{what}, verdict, median", percentile(times, 0.5), "ms", 50)
    report(f"{what}, verdict, 99th percentile", percentile(times, 0.99), "ms", 250)


if __name__ == "__main__":
    random_pairs()
    close_calls()
    attacks()
    behind_three_plants()
