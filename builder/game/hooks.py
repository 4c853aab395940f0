"""The moments at which powers and scenarios take part in a game.

Subclass `Hooks`, override what is needed, and list the class in `installed.py`. A moment that
returns `Hooked` may be a generator, and so ask questions, or a plain method. Hooks keep nothing
of their own between calls: undo restores only the state, so what must last goes in its counters.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from builder.game.questions import Offer, Play
from builder.game.state import NOBODY, CardTurn, GameResult
from builder.model.figures import Figure
from builder.model.grid import SpaceId
from builder.rules.contest import AttackOptions, Contest
from builder.rules.movement import Move

Hooked = Play[None] | None


@dataclass
class MoveTerms:
    """How a figure may move."""

    spaces: int | None = None  # for a move that a power gives, in place of Move and all bonuses
    facts: dict[str, int] = field(default_factory=dict)  # as in facts.yaml
    power: str = ""  # that gives the move


@dataclass
class AttackInPlay:
    attacker: int
    target: int
    special: str
    contest: Contest
    attack_dice: int
    defense_dice: int
    skulls: int = 0
    shields: int = 0
    wounds: int = 0
    cancelled: bool = False  # the stages that are left are skipped, but for `attack_over`


@dataclass
class Harm:
    """`cause` is attack, special attack, leaving attack, fall, extreme fall, molten lava,
    lava field, players, or the name of a power or glyph."""

    figure: int
    wounds: int
    cause: str
    by: int = NOBODY


class Hooks:
    # Set-up

    def game_start(self) -> Hooked:
        """Ready armies have their cards. Nothing is drafted or placed yet."""
        return None

    def card_joined(self, card: int) -> Hooked:
        """Before its figures are placed: one may be put in `reserve` here."""
        return None

    def set_up(self) -> Hooked:
        """Every army is placed."""
        return None

    # The round

    def round_start(self) -> Hooked:
        return None

    def initiative_bonuses(self, player: int) -> Iterable[int]:
        return ()

    def after_initiative(self) -> Hooked:
        return None

    def after_marker_turn(self, player: int, marker: str) -> Hooked:
        """Also when the turn was lost."""
        return None

    def round_end(self) -> Hooked:
        """After lava fields, before victory is checked."""
        return None

    # A turn

    def marker_revealed(self, turn: CardTurn) -> Hooked:
        """Before the card's own turn."""
        return None

    def turn_start(self, turn: CardTurn) -> Hooked:
        """Of any turn, also one that a power gives."""
        return None

    def move_offers(self, turn: CardTurn) -> Iterable[Offer]:
        return ()

    def mid_turn(self, turn: CardTurn) -> Hooked:
        """After moving and before attacking."""
        return None

    def attack_offers(self, turn: CardTurn) -> Iterable[Offer]:
        return ()

    def turn_end(self, turn: CardTurn) -> Hooked:
        return None

    # A figure's move

    def move_terms(self, figure: int, usual: MoveTerms) -> MoveTerms:
        """Asked whenever its moves are worked out, so it must not change the state."""
        return usual

    def before_move(self, figure: int, move: Move) -> Hooked:
        return None

    def after_move(self, figure: int, start: Figure, move: Move) -> Hooked:
        """It has survived the move."""
        return None

    def arrived(self, figure: int) -> Hooked:
        """It has been moved or placed, by any means but set-up."""
        return None

    def glyph_reached(self, figure: int, space: SpaceId, kind: str) -> Hooked:
        """It has stopped on a glyph, which is now face up."""
        return None

    # An attack

    def attack_options(self, attacker: int, target: int, usual: AttackOptions) -> AttackOptions:
        """Asked whenever an attack is weighed, so it must not change the state."""
        return usual

    def attack_declared(self, attack: AttackInPlay) -> Hooked:
        return None

    def attack_rolled(self, attack: AttackInPlay) -> Hooked:
        return None

    def defense_rolled(self, attack: AttackInPlay) -> Hooked:
        """`wounds` is worked out, and not yet dealt."""
        return None

    def attack_over(self, attack: AttackInPlay) -> Hooked:
        return None

    # Wounds

    def before_wounds(self, harm: Harm) -> Hooked:
        """It may change `wounds`."""
        return None

    def wounded(self, harm: Harm) -> Hooked:
        """It has survived them."""
        return None

    def destroyed(self, harm: Harm) -> Hooked:
        """It has left the battlefield; its `figure` says where it stood."""
        return None

    # Any time

    def d20_bonuses(self, player: int, figure: int, reason: str) -> Iterable[int]:
        return ()

    def victory(self, round_over: bool, usual: GameResult | None) -> GameResult | None:
        """The result that stands, or None to play on. Asked after each move, attack and turn."""
        return usual
