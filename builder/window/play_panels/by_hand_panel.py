"""What the players apply themselves, and conceding."""

from functools import partial

from builder.editor.editor import Editor
from builder.game.actions import ChangeDice, ChangeWounds, Concede, PutFigure
from builder.game.game import Game
from builder.game.questions import RollQuestion
from builder.game.state import GameFigure
from builder.model.grid import SpaceId
from builder.support.wording import counted, dice
from builder.window.play.controller import PlayController
from builder.window.play_panels.base import PlayPanel, name_of
from builder.window.signals import Changed, Signals
from builder.window.steady import SteadyLabel
from builder.window.widgets import Choice, TextLabel, ask, button, check_box, row, sentence, stack

_ABOUT = (
    "For a power that Hexsight leaves to you, or a ruling of your own. No rule is checked, and"
    " each change goes in the log."
)


class ByHandPanel(PlayPanel):
    title = "Apply it yourself"
    watches = Changed.GAME | Changed.CHOICE

    def __init__(self, editor: Editor, signals: Signals, play: PlayController) -> None:
        super().__init__(editor, signals, play, "Start a game first.")
        self._selected: int | None = None
        self.figures, self.players = Choice(chosen=self.refresh_soon), Choice()
        self.pick = button("Pick…", self._pick, "Click the figure on the battlefield")
        self.wound = button("Add a wound", partial(self._change_wounds, 1))
        self.heal = button("Remove a wound", partial(self._change_wounds, -1))
        self.put = button("", self._put)
        self.waits = check_box("Wait before each roll", lambda _: play.toggle_waiting())
        self.roll = SteadyLabel(2, "faint")
        self.more = button("One more", partial(play.take, ChangeDice(1)))
        self.fewer = button("One fewer", partial(play.take, ChangeDice(-1)))
        self.concede = button("Concede…", self._concede)
        stack(
            self.body,
            TextLabel(_ABOUT, "faint"),
            *(TextLabel("A figure", "heading"), row(self.figures, self.pick, stretch=0)),
            *(row(self.wound, self.heal), self.put),
            *(TextLabel("The dice", "heading"), self.waits, self.roll, row(self.fewer, self.more)),
            *(TextLabel("Giving up", "heading"), row(self.players, self.concede, stretch=0)),
            button("New game…", play.new_game_wanted.emit),
            None,
        )

    def follow(self, game: Game) -> None:
        state, question, selected = game.state, self.play.question, self.play.selected
        figures = sorted(state.figures, key=lambda each: (state.player_of(each.id), each.card))
        newly = str(selected) if selected not in (None, self._selected) else None
        self._selected = selected
        self.figures.offer([(str(each.id), _title(game, each)) for each in figures], newly)
        figure = state.figures[int(self.figures.key)] if question and figures else None
        is_standing = bool(figure and figure.is_standing)
        self.wound.setEnabled(is_standing)
        self.heal.setEnabled(bool(figure and is_standing and figure.wounds))
        self.put.setText("Move it to a space…" if is_standing else "Return it to a space…")
        self.put.setEnabled(figure is not None)
        self.pick.setEnabled(figure is not None)
        self.waits.setChecked(bool(self.play.sitting and self.play.sitting.waits_to_roll))
        self.waits.setVisible(game.settings.dice != "typed")
        is_rolling = isinstance(question, RollQuestion)
        self.roll.say(
            _roll(question) if isinstance(question, RollQuestion) else "No roll is waiting."
        )
        self.more.setEnabled(is_rolling)
        self.fewer.setEnabled(is_rolling)
        self.players.offer((str(n), p.name) for n, p in enumerate(state.players) if not p.conceded)
        self.concede.setEnabled(question is not None)

    def _change_wounds(self, change: int) -> None:
        self.play.take(ChangeWounds(int(self.figures.key), change))

    def _pick(self) -> None:
        def picked(_: SpaceId) -> None:
            if self.play.pointed is not None:
                self.figures.setCurrentIndex(self.figures.findData(str(self.play.pointed)))
                self.play.let_go()

        self.play.ask_for_space("Click the figure that you want to change.", picked)

    def _put(self) -> None:
        if game := self.play.game:
            figure = int(self.figures.key)
            text = f"Click the space for {game.table.name_of(figure)}."
            self.play.ask_for_space(text, lambda space: self.play.take(PutFigure(figure, *space)))

    def _concede(self) -> None:
        text = f"{self.players.currentText()} gives up, and their figures leave the battlefield."
        if ask(self, "Concede", text, "Concede", "Play on") == "Concede":
            self.play.take(Concede(int(self.players.key)))


def _title(game: Game, figure: GameFigure) -> str:
    hurt = f", {counted(figure.wounds, 'wound')}" * bool(figure.wounds)
    status = (
        hurt
        if figure.is_standing
        else ", destroyed"
        if figure.status == "destroyed"
        else ", off the map"
    )
    return f"{name_of(game, game.state.player_of(figure.id))}: {figure.figure.name}{status}"


def _roll(question: RollQuestion) -> str:
    what = f"the d20, {question.bonus:+}" if question.die == "d20" else dice(question.count)
    return f"{sentence(question.reason)}: {what}."
