"""Shows the game in the viewport while the window is in Play."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter

from builder.editor.editor import Editor
from builder.editor.playing import shown_field
from builder.editor.playing.rolls import outcome_of, rolls_in
from builder.editor.playing.tool import PlayTool
from builder.editor.tools.base import Pointer
from builder.game.events import FigureMoved, GameEvent
from builder.game.questions import RollQuestion
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.scene.camera import Camera
from builder.scene.labels import glyph_labels
from builder.scene.map_nodes import box_corners
from builder.shapes.mesh import Floats
from builder.shapes.placing import figure_body
from builder.window.mode_switch import ModeSwitch
from builder.window.play.banner import Banner
from builder.window.play.board_marks import question_marks
from builder.window.play.bot_seats import BotSeats
from builder.window.play.controller import PlayController
from builder.window.play.dice_tray import DiceTray
from builder.window.play.figure_signs import FigureSigns
from builder.window.play.overlay import MARGIN
from builder.window.play.playback import Playback
from builder.window.play.question_banner import QuestionBanner
from builder.window.play.scenario_marks import GameScenarioMarks
from builder.window.play.walks import Walks
from builder.window.prompts import Prompts
from builder.window.signals import Changed, Signals
from builder.window.toolbox import Toolbox
from builder.window.view.display import GAME, Display
from builder.window.view.viewport import Viewport

_SIGNS_HEIGHT = 30  # pixels over a figure


class PlayView:
    def __init__(
        self,
        play: PlayController,
        bots: BotSeats,
        editor: Editor,
        signals: Signals,
        prompts: Prompts,
        tools: Toolbox,
        display: Display,
        viewport: Viewport,
        mode: ModeSwitch,
    ) -> None:
        self._play, self._display, self._viewport, self._mode = play, display, viewport, mode
        self._signals = signals
        self.tool = PlayTool(editor, play)
        self.banner, self.dice = Banner(viewport, tools.keys), DiceTray(viewport, self._room)
        self.signs = FigureSigns(play, self.tool, viewport)
        self.playback = Playback(play, signals)
        self._words = QuestionBanner(self.banner, play, bots, self.playback, prompts)
        self._scenario = GameScenarioMarks(play, display)
        self._walks = Walks(viewport, self._follow)
        self._field: Battlefield | None = None
        self._unsettled: Sequence[GameEvent] = ()
        viewport.sign_painters.append(self._paint)
        viewport.sign_at = self._sign_at
        play.started.connect(self._on_start)
        play.happened.connect(self._on_events)
        play.changing.connect(self._forget)
        mode.entered.connect(self._switch)
        tools.hovered.connect(self._on_hover)
        signals.on(Changed.GAME | Changed.CUTAWAY, self._follow)
        signals.on(Changed.GAME | Changed.CHOICE | Changed.KEYS, self._refresh)

    @property
    def is_busy(self) -> bool:
        return bool(self._walks.walking) or self.signs.timer.isActive()

    def press_main(self) -> None:
        """A key that comes hard on a click means the button that the click brings up."""
        self._signals.deliver()
        self.banner.press_main()

    def stop(self) -> None:
        self._walks.stop()
        self.playback.timer.stop()
        self._forget()

    def _on_start(self) -> None:
        assert self._play.game
        self._field, self._unsettled = None, ()
        self.stop()
        self._field = self.tool.field = shown_field.field_for(self._play.game)
        if self._mode.is_play:
            self._switch()

    def _switch(self) -> None:
        is_play, before = self._mode.is_play, self._display.field
        self.stop()
        self._display.show_game(self._field if is_play else None)
        self.banner.setVisible(is_play)
        self.dice.hide()
        if before.hexes != self._display.field.hexes:
            self._viewport.reframe()
        if is_play:
            self._signals.send(Changed.GAME)

    def _on_events(self, events: Sequence[GameEvent]) -> None:
        if not (self._field and (game := self._play.game) and self._mode.is_play):
            return
        self._walks.start(self._field, [each for each in events if isinstance(each, FigureMoved)])
        if rolls_in(events, game.state):
            events = [*self._unsettled, *events]
            self.dice.show_rolls(rolls_in(events, game.state), outcome_of(events, game.state))
        # Typed dice come one roll at a time, and are shown together.
        self._unsettled = events if isinstance(game.question, RollQuestion) else ()

    def _forget(self) -> None:
        self.tool.forget()
        self.signs.timer.stop()

    def _follow(self) -> None:
        if self._field and (game := self._play.game) and self._mode.is_play:
            shown_field.follow(self._field, game, self._walks.walking)
            self._scenario.refresh(self._field, game)
            glyphs = glyph_labels(self._field, self._display.showing)
            self._display.set_labels("glyphs", list(glyphs))
            self._display.redrawn.emit()
            self._display.relabelled.emit()

    def _refresh(self) -> None:
        if not self._mode.is_play:
            return
        self._words.refresh()
        if self.dice.isVisible():
            self.dice.place()
        if self._field and (sitting := self._play.sitting):
            marks, labels = question_marks(self._field, sitting)
            self._display.set_marks(f"{GAME}question", marks)
            self._display.set_labels(f"{GAME}question", labels)
            self.signs.reset()
            self._signals.send(Changed.ACTION)  # so that the cursor is asked again what it means

    def _room(self) -> tuple[QRect, list[QRect]]:
        viewport, boxes = self._viewport, []
        free = QRect(MARGIN, MARGIN, viewport.width() - 2 * MARGIN, self.banner.y() - 2 * MARGIN)
        for figure in self.tool.field.figures:
            corners = box_corners(figure_body(self.tool.field, figure).bounds[None])
            pixels = viewport.camera.project(corners, viewport.extent)[0].clip(-1e4, 1e4)
            box = QRectF(*pixels.min(axis=0), *np.ptp(pixels, axis=0)).toRect()
            boxes.append(box.adjusted(0, -_SIGNS_HEIGHT, 0, 0))
        return free, boxes

    def _on_hover(self, pointer: Pointer | None) -> None:
        if self._mode.is_play:
            if pointer is None:
                self.tool.forget()
                self._play.point(None)
            elif self.dice.geometry().contains(*map(round, pointer.pixel)):
                self.dice.hide()  # the player wants what is under it
            self.signs.follow_cursor()

    def _sign_at(self, pixel: QPointF, behind: Floats) -> Figure | None:
        display = self._display
        return self.signs.figure_at(pixel, behind, display.showing) if display.is_game else None

    def _paint(self, painter: QPainter, camera: Camera) -> None:
        if self._display.is_game:
            self._walks.paint(painter, camera)
            self.signs.paint(painter, camera)
