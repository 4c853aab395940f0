"""What every rule of play is given: the state, the battlefield, the hooks and the log."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, Concatenate, NoReturn, ParamSpec, TypeVar

from builder.game.arena import Arena
from builder.game.events import GameEnded, GameEvent
from builder.game.hooks import Hooked, Hooks
from builder.game.questions import Play
from builder.game.settings import GameSettings
from builder.game.state import NOBODY, ArmyCard, FigureStatus, GameFigure, GameResult, GameState
from builder.model.cards import Card
from builder.model.figures import Figure
from builder.model.grid import SpaceId
from builder.rules.board import Board
from builder.rules.occupancy import Occupancy
from builder.visibility.judgements import Judgements

P = ParamSpec("P")
T = TypeVar("T")


class GameOver(Exception):
    """Unwinds the rules of play, from however deep."""


class Table:
    def __init__(
        self,
        arena: Arena,
        settings: GameSettings,
        state: GameState,
        judgements: Judgements | None = None,
    ) -> None:
        self.arena, self.field, self.judgements = arena, arena.field, judgements or Judgements()
        self.occluders = arena.occluders.keeping(self.judgements)
        self.settings, self.rules, self.state = settings, settings.rules, state
        self.events: list[GameEvent] = []
        self.secrets_shown = 0  # rises with each roll and each secret; undo stops there
        self._hooks: dict[str, list[Any]] = {}
        self._occupancy: Occupancy | None = None
        self._earlier: Occupancy | None = None
        self._revision = 0  # of the map, whose glyphs `_occupancy` goes by

    # The position

    @property
    def board(self) -> Board:
        return self.arena.board(self.state.glyphs, self.state.conditions)

    @property
    def occupancy(self) -> Occupancy:
        """The same object until a figure or a glyph changes, so answers may be kept by it."""
        board, known = self.board, self._earlier
        if known and (known.board is not board or self._revision != self.field.revision):
            known = None
        if known is None or self._occupancy is None:
            standing = [each.figure for each in self.state.figures if each.status == "standing"]
            known = self._occupancy = self._earlier = Occupancy(board, standing, known)
            self._revision = self.field.revision
        return known

    def restore(self, state: GameState, events: int) -> None:
        self.state, self._occupancy = state, None
        del self.events[events:]

    def figure(self, figure: int) -> Figure:
        return self.state.figures[figure].figure

    def is_standing(self, figure: int) -> bool:
        return self.state.figures[figure].status == "standing"

    def card(self, card: int) -> Card:
        """This and `card_of` have what spirits and glyphs have changed."""
        return self.card_of(self.state.cards[card].figures[0])

    def card_of(self, figure: int) -> Card:
        return self.field.card_of(self.state.figures[figure].figure)

    def life_of(self, figure: int) -> int:
        """When unwounded."""
        return 1 if self.rules.any_wound_destroys else self.card_of(figure).life

    def name_of(self, figure: int) -> str:
        return self.figure(figure).name

    def spaces_of(self, figure: int) -> list[SpaceId]:
        standing = self.figure(figure)
        return [(at, standing.level) for at in self.field.hexes_of(standing)]

    def terrains_under(self, figure: int) -> set[str]:
        return {each.terrain for each in self.board.waypoints_of(self.figure(figure))}

    def taken_spaces(self) -> set[SpaceId]:
        return {space for each in self.occupancy.figures for space in self.spaces_of(each.id)}

    def players_in_order(self) -> list[int]:
        """By this round's initiative, or as they sit before the first."""
        return list(self.state.order or range(len(self.state.players)))

    def asked_for(self, player: int) -> int:
        """Who answers for a player: someone must roll for `NOBODY`."""
        if player != NOBODY:
            return player
        return next(filter(self.state.is_playing, self.players_in_order()), 0)

    def controller_of(self, figure: int) -> int:
        """Whom it serves now, which for a time may not be the player who has its card."""
        sides = [_side_of(player) for player in range(len(self.state.players))]
        side = self.figure(figure).side
        return sides.index(side) if side in sides else self.state.player_of(figure)

    def set_figure(
        self, figure: int, to: Figure | None = None, status: FigureStatus = "standing"
    ) -> None:
        """The one way to change where a figure is. It logs nothing and calls no hook."""
        own = self.state.figures[figure]
        own.status, self._occupancy = status, None
        if to is not None:
            own.figure = to if to.id == figure else replace(to, id=figure)

    def add_card(self, card_id: str, player: int) -> ArmyCard:
        """Its figures are `unplaced`. A common card joins the player's others of its kind."""
        state, card = self.state, self.field.card(card_id)
        pools = (c for c in state.cards_of(player) if self.card(c.id).full_id == card.full_id)
        if pool := next(pools if card.rarity == "common" else iter(()), None):
            pool.copies += 1
        else:
            state.cards.append(pool := ArmyCard(len(state.cards), card.id, player))
        for _ in range(card.figure_count):
            number, pose = len(state.figures), len(pool.figures) % card.pose_count
            model = Figure(pool.card, (0, 0), name=card.name, pose=pose, id=number)
            state.figures.append(GameFigure(number, pool.id, self._serving(model, player)))
            pool.figures += (number,)
        self._name_figures(card.name)
        return pool

    def _name_figures(self, name: str) -> None:
        """A hero has its card's name, and its player's if others have one too. The rest count."""
        state = self.state
        alike = [each for each in state.figures if self.card_of(each.id).name == name]
        players = [state.cards[each.card].player for each in alike]
        is_hero = len(set(players) - {NOBODY}) == len(alike) or len(alike) == 1
        is_hero &= not any(self.card_of(each.id).squad for each in alike)
        for number, (each, player) in enumerate(zip(alike, players, strict=True), 1):
            title = name if is_hero else f"{name} {number}"
            if is_hero and len(alike) > 1:
                title = f"{name} ({state.players[player].name})"
            self.set_figure(each.id, replace(each.figure, name=title), each.status)

    def give_card(self, card: int, player: int) -> None:
        """With all its figures. Its markers stay as they are."""
        self.state.cards[card].player = player
        self.serve(card, player)

    def serve(self, card: int, player: int) -> None:
        """Its figures fight on that player's side, whoever owns the card."""
        for each in self.state.cards[card].figures:
            model = replace(self.figure(each), team="", side="")
            self.set_figure(each, self._serving(model, player), self.state.figures[each].status)

    def _serving(self, figure: Figure, player: int) -> Figure:
        if player == NOBODY:
            return figure
        return replace(figure, team=self.state.players[player].team, side=_side_of(player))

    # The log

    def log(self, event: GameEvent) -> None:
        self.events.append(event)

    def show_secret(self) -> None:
        """Something hidden has come to light, so what led here cannot be undone."""
        self.secrets_shown += 1

    def note_progress(self) -> None:
        """Something happened that brings the end nearer, so this is no quiet round."""
        self.state.last_eventful_round = self.state.round

    def finish(self, result: GameResult) -> NoReturn:
        self.state.result, self.state.stage = result, "over"
        self.state.turns.clear()
        self.log(GameEnded(result))
        raise GameOver

    # Hooks

    def install(self, hooks: Hooks) -> None:
        """They run in the order that they are installed."""
        for name, default in vars(Hooks).items():
            if not name.startswith("_") and getattr(type(hooks), name) is not default:
                self._hooks.setdefault(name, []).append(getattr(hooks, name))

    def run(
        self, moment: Callable[Concatenate[Hooks, P], Hooked], *args: P.args, **named: P.kwargs
    ) -> Play[None]:
        """`yield from table.run(Hooks.turn_end, turn)`"""
        for hook in self._hooks.get(moment.__name__, ()):
            yield from hook(*args, **named) or ()

    def gather(
        self, moment: Callable[Concatenate[Hooks, P], Iterable[T]], *args: P.args, **named: P.kwargs
    ) -> Iterator[T]:
        for hook in self._hooks.get(moment.__name__, ()):
            yield from hook(*args, **named)

    def amend(self, moment: Callable[..., T], *args: object, usual: T) -> T:
        """Each hook is given what the one before made of `usual`."""
        for hook in self._hooks.get(moment.__name__, ()):
            usual = hook(*args, usual)
        return usual


def _side_of(player: int) -> str:
    return f"player {player}"


class TableHooks(Hooks):
    """The base of a power's or a scenario's hooks. Read `table.state` afresh: undo replaces it."""

    def __init__(self, table: Table) -> None:
        self.table = table
