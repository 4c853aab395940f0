"""Everything that changes in a game, as plain data. Ids are places in the state's lists."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from builder.game.goal_state import GoalState
from builder.model.figures import Figure
from builder.model.grid import SpaceId
from builder.rules.conditions import NO_CONDITIONS, Conditions

NOBODY = -1  # in place of a player, a card or a figure
MARKERS = ("1", "2", "3", "X")
UNKNOWN_MARKER = "?"
FACE_DOWN = "glyph-hidden"

# `unplaced` waits for set-up, `reserve` for a power or the scenario. `removed` is out for good.
FigureStatus = Literal["unplaced", "reserve", "standing", "destroyed", "removed"]
GameStage = Literal["set-up", "round-start", "turns", "round-end", "over"]
Counters = dict[str, int]  # named by the power or scenario that keeps them


class OrderMarker(NamedTuple):
    label: str
    card: int
    revealed: bool = False


class GameGlyph(NamedTuple):
    kind: str  # FACE_DOWN until it is drawn
    face_up: bool = True


class MadeAttack(NamedTuple):
    attacker: int
    target: int
    special: str = ""


@dataclass(slots=True)
class PlayerState:
    name: str
    team: str
    zones: tuple[str, ...]
    markers: tuple[OrderMarker, ...] = ()
    conceded: bool = False
    counters: Counters = field(default_factory=dict)


@dataclass(slots=True)
class ArmyCard:
    """All of a player's copies of a common card are one of these."""

    id: int
    card: str
    player: int  # who controls it
    copies: int = 1
    figures: tuple[int, ...] = ()
    counters: Counters = field(default_factory=dict)


@dataclass(slots=True)
class GameFigure:
    id: int
    card: int
    figure: Figure  # where it stands or last stood. Its `id` is this one.
    status: FigureStatus = "unplaced"
    wounds: int = 0
    counters: Counters = field(default_factory=dict)

    @property
    def is_standing(self) -> bool:
        return self.status == "standing"


@dataclass(slots=True)
class CardTurn:
    """A turn in progress. Powers change its terms."""

    player: int  # who decides
    card: int
    figures: list[int]  # those that may be activated
    limit: int  # how many of them
    marker: str = ""  # empty for a turn that a power gives
    power: str = ""  # that gave it
    may_move: bool = True
    may_attack: bool = True
    began: dict[int, Figure] = field(default_factory=dict)  # where every figure stood
    active: list[int] = field(default_factory=list)  # those that have moved or attacked
    moved: list[int] = field(default_factory=list)
    attacks: list[MadeAttack] = field(default_factory=list)
    unseen: list[tuple[int, int]] = field(default_factory=list)  # pairs that lost a roll-off
    counters: Counters = field(default_factory=dict)

    def may_activate(self, figure: int) -> bool:
        return figure in self.active or (figure in self.figures and len(self.active) < self.limit)

    def activate(self, figure: int) -> None:
        if figure not in self.active:
            self.active.append(figure)

    def copy(self) -> "CardTurn":
        twin = copy(self)
        for name in self.__slots__:
            setattr(twin, name, copy(getattr(self, name)))
        return twin


@dataclass(frozen=True)
class GameResult:
    winner: str  # a team; empty for a draw
    reason: str  # destruction, concession, rounds, quiet, or a scenario's goal
    rounds: int
    scores: tuple[tuple[str, float], ...] = ()  # by team
    text: str = ""  # a scenario's own sentence


@dataclass(slots=True)
class GameState:
    players: list[PlayerState]
    cards: list[ArmyCard] = field(default_factory=list)
    figures: list[GameFigure] = field(default_factory=list)
    glyphs: dict[SpaceId, GameGlyph] = field(default_factory=dict)
    glyph_pool: tuple[str, ...] = ()  # those not yet drawn
    conditions: Conditions = NO_CONDITIONS
    stage: GameStage = "set-up"
    round: int = 0
    order: tuple[int, ...] = ()  # of play, this round
    turns_taken: int = 0  # this round, by all players
    turns: list[CardTurn] = field(default_factory=list)  # those in progress, the innermost last
    last_eventful_round: int = 0
    rolls: int = 0  # and draws, so far
    counters: Counters = field(default_factory=dict)
    result: GameResult | None = None
    goals: GoalState = field(default_factory=GoalState)

    @property
    def turn(self) -> CardTurn | None:
        return self.turns[-1] if self.turns else None

    @property
    def teams(self) -> list[str]:
        return list(dict.fromkeys(player.team for player in self.players))

    def player_of(self, figure: int) -> int:
        """A scenario's guardians have no player of their own, and serve the totem's keeper."""
        player = self.cards[self.figures[figure].card].player
        return self.goals.keeper if player == NOBODY else player

    def cards_of(self, player: int) -> list[ArmyCard]:
        return [card for card in self.cards if card.player == player]

    def figures_of(self, card: int, status: FigureStatus = "standing") -> list[int]:
        return [each for each in self.cards[card].figures if self.figures[each].status == status]

    def army_of(self, player: int, status: FigureStatus = "standing") -> list[int]:
        return [each for card in self.cards_of(player) for each in self.figures_of(card.id, status)]

    def is_in_play(self, card: int) -> bool:
        """Whether it has a figure on the battlefield, or one still to come."""
        for each in self.cards[card].figures:
            if self.figures[each].status not in ("destroyed", "removed"):
                return True
        return False

    def is_playing(self, player: int) -> bool:
        return any(card.player == player and self.is_in_play(card.id) for card in self.cards)

    def are_allies(self, one: int, other: int) -> bool:
        if NOBODY in (one, other):
            return one == other
        return self.players[one].team == self.players[other].team

    def copy(self) -> "GameState":
        return replace(
            self,
            players=[replace(each, counters=each.counters.copy()) for each in self.players],
            cards=[
                ArmyCard(c.id, c.card, c.player, c.copies, c.figures, c.counters.copy())
                for c in self.cards
            ],
            figures=[
                GameFigure(f.id, f.card, f.figure, f.status, f.wounds, f.counters.copy())
                for f in self.figures
            ],
            glyphs=self.glyphs.copy(),
            goals=self.goals.copy(),
            turns=[turn.copy() for turn in self.turns],
            counters=self.counters.copy(),
        )
