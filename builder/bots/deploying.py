"""Where figures are put: in the start zone, and when a power brings them."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from random import Random

from builder.bots.outlook import FAR, Outlook, hexes_to, is_support
from builder.bots.worth import full_worth
from builder.game.actions import Decline, GameAction, PlaceFigure
from builder.game.placing import PlaceQuestion, start_spaces
from builder.game.table import Table
from builder.model import grid
from builder.model.cards import Card
from builder.model.grid import SpaceId

_HARMFUL = ("lava", "lava-field")
_WEIGHED = 40  # of the highest spaces and as many others, where a figure may land anywhere


class Deployer:
    """Spaces are told apart by distance, height and chance alone, so no side is favoured."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._zone: Collection[SpaceId] = ()
        self._depths: dict[SpaceId, float] = {}

    def deploy(self, outlook: Outlook, question: PlaceQuestion) -> GameAction:
        """The largest bases go first, each in the rank that its card is due."""
        table, rng = outlook.table, self._rng
        if question.spaces is not self._zone:
            self._zone, self._depths = question.spaces, self._depths_of(outlook, question.spaces)
        free = sorted(_empty(table, self._zone), key=self._depths.__getitem__)
        cards = {each: table.card_of(each) for each in _fitting(table, question.figures, len(free))}
        line = sorted(cards, key=lambda figure: _rank(cards[figure]))
        for figure in sorted(line, key=lambda each: -cards[each].hexes):
            due = sum(cards[each].hexes for each in line[: line.index(figure)])
            if table.settings.players[question.player].drafts:  # later picks may need the front
                due += int(len(free) * _rank(cards[figure]) / 2)
            due = min(due, len(free) - 1)
            order = sorted(range(len(free)), key=lambda n: abs(n - due))
            if action := next(_ways(question, table, figure, [free[n] for n in order]), None):
                return action
        return question.random_answer(rng)

    def _depths_of(self, outlook: Outlook, zone: Collection[SpaceId]) -> dict[SpaceId, float]:
        table, state = outlook.table, outlook.state
        rivals = (n for n in range(len(state.players)) if not state.are_allies(outlook.player, n))
        ahead = [at for rival in rivals for at, _ in start_spaces(table, rival)]
        ahead = ahead or [at for each in outlook.destinations for at, _ in each.spaces]
        return {
            (at, level): sum(grid.distance(at, each) for each in ahead) / max(1, len(ahead))
            + FAR * _is_harmful(table, (at, level))
            + self._rng.random() / 2
            for at, level in zone
        }


def _fitting(table: Table, figures: Sequence[int], room: int) -> list[int]:
    """All, unless the zone is too small: then those that are worth most for their spaces."""
    kept = []
    for figure in sorted(figures, key=lambda f: -full_worth(table, f) / table.card_of(f).hexes):
        if (hexes := table.card_of(figure).hexes) <= room:
            kept.append(figure)
            room -= hexes
    return kept


def _rank(card: Card) -> float:
    """From 0 for the front to 1 for the back."""
    if not card.move or is_support(card):
        return 0.9 if card.move else 1.0
    is_fragile = not card.squad and card.life * card.defense < 12
    return max(0.0, 0.2 + 0.04 * min(9, card.range) + 0.2 * is_fragile - 0.02 * card.move)


def land(outlook: Outlook, question: PlaceQuestion, rng: Random) -> GameAction:
    """The dearest of the figures, where it can fight from above and is hard to get at."""
    table = outlook.table
    spaces = _empty(table, question.spaces)
    rng.shuffle(spaces)
    if len(spaces) > 2 * _WEIGHED:
        highest = sorted(spaces[_WEIGHED:], key=lambda space: -space[1])
        spaces = spaces[:_WEIGHED] + highest[:_WEIGHED]
    for figure in sorted(question.figures, key=lambda each: -full_worth(table, each)):
        merits = {space: _merit(outlook, figure, space) for space in spaces}
        best = sorted(spaces, key=lambda space: -merits[space])
        ways = _ways(question, table, figure, best)
        if action := next(chain(ways, question.places(figure)), None):
            return action
    return Decline()


def _merit(outlook: Outlook, figure: int, space: SpaceId) -> float:
    table, (at, level) = outlook.table, space
    card, merit = table.card_of(figure), -FAR * float(_is_harmful(table, space))
    if outlook.is_enemy(figure):
        return -merit - level
    enemies = [(grid.distance(at, table.figure(e).at), e) for e in outlook.enemies]
    gap = min((hexes for hexes, _ in enemies), default=card.range)
    # It moves before it attacks, so it need not land in range.
    merit += 0.7 * level - 0.5 * max(0, gap - card.range - card.move / 2)
    merit -= 0.2 * max(0, card.range - gap)
    for hexes, enemy in enemies:
        theirs, rise = table.card_of(enemy), level - table.figure(enemy).level
        if hexes <= theirs.range + theirs.move:
            merit -= 0.05 if rise > 0 else 0.2
    wanted = (there for each in outlook.destinations for there, _ in each.spaces)
    return merit - 0.3 * min(12, hexes_to(at, wanted)) + 2 * (space in outlook.state.glyphs)


def _empty(table: Table, spaces: Collection[SpaceId]) -> list[SpaceId]:
    taken = table.taken_spaces()
    return [space for space in spaces if space not in taken]


def _is_harmful(table: Table, space: SpaceId) -> bool:
    waypoint = table.board.waypoint(*space)
    return waypoint is not None and waypoint.terrain in _HARMFUL


def _ways(
    question: PlaceQuestion, table: Table, figure: int, spaces: list[SpaceId]
) -> Iterator[PlaceFigure]:
    """The legal ones, in the order of `spaces`, for both ends of a larger figure."""
    is_large, order = table.card_of(figure).hexes > 1, {s: n for n, s in enumerate(spaces)}
    for at, level in spaces:
        beside = sorted((order[n, level], n) for n in grid.neighbours(at) if (n, level) in order)
        for head in [each for _, each in beside] if is_large else [None]:
            if question.allows(action := PlaceFigure(figure, at, level, head)):
                yield action
