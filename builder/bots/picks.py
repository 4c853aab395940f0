"""The figure, card, space or option that a power asks for, by what the choice does to it."""

from collections import Counter
from functools import cached_property
from random import Random

from builder.bots.marker_plan import IDLE, idle_turns
from builder.bots.outlook import auras_of, hexes_to, mean_wounds
from builder.bots.turn_forecast import TurnForecast
from builder.bots.worth import full_worth, worth_of, worth_of_wounds
from builder.game.actions import (
    AttackFigure,
    ChoiceAction,
    ChooseCard,
    ChooseFigure,
    ChooseSpace,
    Decline,
    GameAction,
)
from builder.game.choices import YES
from builder.game.questions import ChoiceQuestion
from builder.game.wounds import life_left
from builder.model import grid
from builder.model.grid import SpaceId
from builder.rules.turn_powers import TURN_POWERS, TurnPower

_NO_POWER = TurnPower("")


def pick(
    outlook: TurnForecast, question: ChoiceQuestion, last: GameAction, rng: Random
) -> GameAction:
    """The choice that gains most, if it gains anything. `last` is the action that led here."""
    weigher = _Weigher(outlook, question, last)
    values = {c: weigher.value(c) for c in rng.sample(question.choices, len(question.choices))}
    best = max(values, key=values.__getitem__)
    return Decline() if question.optional and values[best] <= 0 else best


class _Weigher:
    def __init__(self, outlook: TurnForecast, question: ChoiceQuestion, last: GameAction) -> None:
        self.outlook, self.table, self.state = outlook, outlook.table, outlook.state
        self.purpose, self.holder = question.purpose, question.figure
        self.power = next(iter(TURN_POWERS.named(question.power)), _NO_POWER)
        self.last = last

    def value(self, choice: ChoiceAction) -> float:
        if isinstance(choice, ChooseFigure):
            return self._figure(choice.figure)
        if isinstance(choice, ChooseCard):
            return self._card(choice.card)
        if isinstance(choice, ChooseSpace):
            return self._space((choice.at, choice.level))
        return self._yes() if choice.option == YES else self._option(choice.option)

    @cached_property
    def _idle(self) -> Counter[int]:
        return idle_turns(self.outlook)

    def _figure(self, figure: int) -> float:
        outlook, table = self.outlook, self.table
        sign = -1 if outlook.is_enemy(figure) else 1
        if self.purpose == "move":
            # A friend is brought up from the rear. An enemy would only be given the first blow.
            ahead = outlook.gap(figure) - outlook.gap(self.holder)
            return worth_of(table, figure) * ahead if sign > 0 else -1
        if self.purpose == "help":
            wounded = self.state.figures[figure].wounds and not self.power.names
            return sign * (self._healing(figure) if wounded else worth_of(table, figure))
        if self.power.bond:  # it is eaten, to heal its hero
            return self._healing(self.holder) - 1.2 * worth_of(table, figure)
        if self.power.enslaves:
            return -sign * outlook.card_worth(self.state.figures[figure].card)
        # An aura ends with its holder, and a figure on a glyph holds more than its points.
        is_key = bool(auras_of(table.card_of(figure))) or any(
            space in self.state.glyphs for space in table.spaces_of(figure)
        )
        return -sign * worth_of_wounds(table, figure, 1) * (1 + is_key / 2)

    def _healing(self, figure: int) -> float:
        """A wound matters more the nearer it is to the last."""
        table = self.table
        return (
            full_worth(table, figure) / table.life_of(figure) * 2 / life_left(table, figure) ** 0.5
        )

    def _card(self, card: int) -> float:
        outlook, table, power = self.outlook, self.table, self.power
        sign = 1 if self.state.are_allies(outlook.player, self.state.cards[card].player) else -1
        if self.purpose == "harm":
            powers = 1 if power.takes_marker else len(table.card(card).powers) ** 0.5
            return -sign * outlook.card_worth(card) * powers
        if self.purpose == "help":
            figures = self.state.cards[card].figures
            normal = outlook.fighter(figures[0]).weapons[0]
            attacks = normal.times * len(self.state.figures_of(card)) * (1 + (normal.range > 1))
            uses = attacks if power.spirit and power.spirit.attack else 1
            return sign * outlook.card_worth(card) * max(1, uses)
        own = self.state.figures[self.holder].card
        if power.passes_markers:
            return outlook.gain(card) - outlook.gain(own)
        # A bond with another way to use it is given up on the march, while the hero keeps up.
        if power.bond and power.bond.otherwise:
            hero, gap = self.state.figures_of(card)[0], outlook.gap(self.holder)
            if gap > 2 * table.card(own).move and outlook.gap(hero) <= gap:
                return -1
        return (outlook.gain(card) + 1) * IDLE ** self._idle[card]

    def _space(self, space: SpaceId) -> float:
        outlook, table, (at, _) = self.outlook, self.table, space
        if self.purpose != "harm":
            return 1
        theirs = hexes_to(at, outlook.enemy_hexes)
        if self.power.lays:  # in the way of an enemy that is about to charge
            own = grid.distance(at, table.figure(self.holder).at)
            gap = outlook.gap(self.holder)
            return (1 < gap <= 7) * (gap + 1 - own - theirs) / theirs
        army = self.state.army_of(outlook.player)
        return hexes_to(at, (table.figure(each).at for each in army)) - theirs

    def _yes(self) -> float:
        outlook, table, state, power = self.outlook, self.table, self.state, self.power
        if power.clones:
            return self._cloning()
        if power.extra_turn and power.extra_turn.wounds:
            blows = (
                outlook.blow(table.card_of(self.holder).attack, enemy)
                for gap, enemy in outlook.near(self.holder)
                if gap <= table.card_of(self.holder).move + 1
            )
            # A wound costs little to one who is about to die anyway, and he fights on as well.
            cost = worth_of_wounds(table, self.holder, power.extra_turn.wounds)
            return max(blows, default=0) - cost * (1 - outlook.danger(self.holder))
        if power.passes_markers:
            own = state.figures[self.holder].card
            cards = (c.id for c in state.cards_of(outlook.player))
            fit = (c for c in cards if power.who.only and power.who.only.fit(table.card(c)))
            return max(map(outlook.gain, fit), default=0) - outlook.gain(own)
        return 1

    def _cloning(self) -> float:
        """The figures that would return, against the attacks that are given up."""
        outlook, table, power = self.outlook, self.table, self.power
        card = self.state.figures[self.holder].card
        printed, returned, blows = table.card(card), 0.0, 0.0
        for figure in self.state.figures_of(card):
            under = table.terrains_under(figure)
            is_wet = power.clones and not under.isdisjoint(power.clones.water)
            returned += (
                21 - (power.clones.in_water if power.clones and is_wet else power.d20)
            ) / 20
            targets = (enemy for gap, enemy in outlook.near(figure) if gap <= printed.range)
            blows += max((outlook.blow(printed.attack, each) for each in targets), default=0)
        lost = len(self.state.figures_of(card, "destroyed"))
        return min(lost, returned) * full_worth(table, self.holder) - 0.7 * blows

    def _option(self, option: str) -> float:
        state, table = self.state, self.table
        if self.purpose == "say":
            return 1
        if isinstance(last := self.last, AttackFigure) and last.attacker == self.holder:
            # Dice from a pool. Those left at the turn's end are lost, so a near tie spends more.
            dice, defense = int(option.split()[0]), table.card_of(last.target).defense
            return mean_wounds(dice, defense, life_left(table, last.target)) / float(dice**0.85)
        for number, player in enumerate(state.players):
            if player.name == option:  # the leader is hurt, and the weakest is lent a figure
                army = sum(worth_of(table, each) for each in state.army_of(number))
                return -army if self.power.turns_coat else army
        return 1
