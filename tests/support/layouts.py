"""Small battlefields, and short ways to ask the referee about them."""

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.rules.attack import is_allowed, judge_attack
from builder.rules.board import Board
from builder.rules.conditions import NO_CONDITIONS
from builder.rules.contest import AttackOptions, Contest
from builder.rules.dice import dice_counts
from builder.rules.movement import reach_of
from builder.rules.occupancy import Occupancy
from builder.rules.rule_sets import rule_set
from builder.visibility.occluder_scene import OccluderScene

THIN = {"water", "swamp-water", "lava", "ice", "shadow"}


def column(at, level, terrain="grass"):
    """Tiles that make a space of that level."""
    under = level if terrain in THIN else level - 1
    stack = [Piece("grass-1", at, layer) for layer in range(1, under + 1)]
    return [*stack, Piece(f"{terrain}-1", at, under + 1)]


def row(*spaces, r=0):
    """Eastward from q = 0: each a level, a level and its terrain, or None for a gap."""
    return [
        piece
        for q, space in enumerate(spaces)
        if space is not None
        for piece in column((q, r), *(space if isinstance(space, tuple) else (space,)))
    ]


def plain(radius, but=()):
    return [Piece("grass-1", at) for at in grid.within((0, 0), radius) if at not in but]


def figure(card, q, level=1, r=0, **more):
    return Figure(card, (q, r), level, **more)


SONLEN = figure("sonlen", 0, team="a")  # Move 5, Height 5
WATER, SWAMP, ROAD = (0, "water"), (0, "swamp-water"), (1, "road")
FLAT = row(*[1] * 12)


def ruling(items, attacker, defender, rules="classic", conditions=NO_CONDITIONS, **options):
    field = Battlefield([*items, attacker, defender])
    question = Occupancy(Board(field, conditions)), OccluderScene(field), attacker, defender
    found = judge_attack(*question, rule_set(rules), AttackOptions(**options))
    # Every test of a ruling holds the quick decision to it as well.
    contest = Contest(*question, rule_set(rules), AttackOptions(**options))
    assert is_allowed(contest, question[1]) == found.allowed
    assert not found.allowed or dice_counts(contest) == (found.attack_dice, found.defense_dice)
    return found


def reach(items, mover, rules="classic", conditions=NO_CONDITIONS, **options):
    board = Board(Battlefield([*items, mover]), conditions)
    rules = rule_set(rules) if isinstance(rules, str) else rules
    return reach_of(Occupancy(board), mover, rules, **options)


def moves(*arguments, **options):
    """By hex, for layouts with one space to a hex."""
    return {move.at: move for move in reach(*arguments, **options).moves}


def costs(*arguments, **options):
    """By q, for layouts of one row."""
    return {q: move.cost for (q, _), move in moves(*arguments, **options).items()}
