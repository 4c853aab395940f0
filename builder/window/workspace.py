"""Makes the parts of the window and gives each what it needs. Only menus and modes see all."""

import math

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from builder.building.stock_files import load_owned
from builder.editor.autosave import Autosave
from builder.editor.editor import Editor
from builder.editor.tools.select import SelectTool
from builder.model.limits import MAX_LEVEL
from builder.scene.map_scene import MapScene
from builder.window.balance.warning_count import WarningCount
from builder.window.exporting.exports import Exports
from builder.window.exporting.notices import ExportNotices
from builder.window.files.autosaver import Autosaver
from builder.window.files.commands import FileCommands
from builder.window.fitting.locks import Pins
from builder.window.jobs import Jobs
from builder.window.keyboard.bindings import KeyBindings
from builder.window.keyboard.focus import Focus
from builder.window.map_rules import MapRules
from builder.window.memory import MemoryTrimmer
from builder.window.mode_switch import ModeName, ModeSwitch
from builder.window.new_game.starting import ask_for_game
from builder.window.play.bot_seats import BotSeats
from builder.window.play.controller import PlayController
from builder.window.play.view import PlayView
from builder.window.play_panels.attention import PanelCaller
from builder.window.playtest.runs import PlaytestRuns
from builder.window.preferences import Preferences
from builder.window.prompts import Prompts
from builder.window.referee.referee import Referee
from builder.window.scenarios.marks import ScenarioLegend, ScenarioMarks
from builder.window.sidebar import Sidebars
from builder.window.signals import Changed, Signals
from builder.window.toolbox import Toolbox
from builder.window.view.annotations import Annotations
from builder.window.view.build_sequence import BuildSequence
from builder.window.view.display import Display
from builder.window.view.empty_table import EmptyTable
from builder.window.view.heights import TopViewHeights
from builder.window.view.keyboard_cursor import KeyboardCursor
from builder.window.view.level_slider import LevelSlider
from builder.window.view.mouse import Mouse
from builder.window.view.symmetry_bar import SymmetryBar
from builder.window.view.viewport import Viewport
from builder.window.widgets import spin_box


class Workspace:
    def __init__(self, window: QWidget) -> None:
        self.window = window
        self.editor = editor = Editor()
        self.signals = signals = Signals(window, editor)
        signals.opened.connect(self._on_open)
        self.preferences = preferences = Preferences(signals)
        self.keys = keys = KeyBindings(signals, preferences)
        self.mode = ModeSwitch(window, editor.document, preferences)
        self.prompts = prompts = Prompts(window, signals, preferences, self.rescue)
        self.tools = tools = Toolbox(editor, signals, keys)
        self.rules = rules = MapRules(editor.field, signals)
        self.jobs = jobs = Jobs(window, prompts.report)
        self.exports = Exports(prompts, jobs)
        scene = MapScene(editor.field, preferences.theme.backdrop, grid=True)
        self.display = display = Display(scene, signals)
        self.autosave = Autosave(editor.document)
        self.play = PlayController(signals, prompts, self.mode)
        self._trimmer = MemoryTrimmer(window)
        signals.on(Changed.MAP | Changed.ACTION | Changed.GAME, self._trimmer.trim_soon)
        jobs.ended.connect(self._trimmer.trim_soon)
        for change in (signals.opened, self.play.new_game_wanted):  # before their shapes are made
            change.connect(self._trimmer.clear_out)
        self.bots = BotSeats(self.play, signals, jobs, self.mode)
        self.files = FileCommands(
            editor, self.autosave, signals, prompts, preferences, tools, self.play
        )
        self.playtests = PlaytestRuns(editor.field, signals, rules, jobs)
        self.referee = Referee(editor, signals, rules, display, jobs)
        self.annotations = Annotations(editor, signals, display, tools, preferences, self.mode)
        self.heights = TopViewHeights(editor.document, signals, display, preferences)
        self.pins = Pins(editor, signals, display, self.mode)
        self.scenario_marks = ScenarioMarks(editor, signals, rules, display, jobs)
        self.viewport = Viewport(editor, signals, display, tools, self.mode)
        self.mouse = Mouse(self.viewport, signals, display, tools, prompts)
        self.legend = ScenarioLegend(self.viewport, signals, display)
        self.symmetry_bar = SymmetryBar(
            self.viewport, editor, signals, prompts, display, tools, self.mode
        )
        self.empty_table = EmptyTable(self.viewport, editor, signals, tools, self.mode)
        self.play.new_game_wanted.connect(
            prompts.guarded(lambda: ask_for_game(window, editor.field, self.play))
        )
        self.play_view = PlayView(
            self.play, self.bots, editor, signals, prompts, tools, display, self.viewport, self.mode
        )
        self.cursor = KeyboardCursor(self.viewport, self.mouse, display, tools, keys)
        self.level_slider = LevelSlider(signals, display, keys)
        self.export_notices = ExportNotices(self.viewport, self.exports)
        self.lock_level = spin_box(1, MAX_LEVEL, 1, self._lock_to_box)
        self.build_sequence = BuildSequence(self.viewport, editor.field, signals, display)
        self.warning_count = WarningCount()
        self.sidebars = Sidebars(preferences, prompts, self.mode)
        self.focus = Focus(window, self.viewport, list(self.sidebars.values()))
        self._panel_caller = PanelCaller(
            self.play, signals, self.sidebars, self.mode, self.viewport
        )
        self._autosaver = Autosaver(editor.field, self.autosave, prompts)
        for beginning in (jobs.long_work_begins, self.play.started):
            beginning.connect(self._autosaver.catch_up)
        prompts.said.connect(self.viewport.lettering.say)
        QTimer.singleShot(0, window, prompts.guarded(self._load_boxes))

    def use_select_tool(self) -> None:
        self.tools.use(SelectTool(self.editor, self.viewport.items_in_box))

    def begin_game(self) -> None:
        self.mode.enter(ModeName.PLAY)
        self.play.new_game_wanted.emit()

    def rescue(self) -> None:
        """Keeps the map as it is between two gestures."""
        self.tools.tool.cancel()
        self.autosave.flush()

    def close(self) -> None:
        self.build_sequence.stop()
        self.play_view.stop()
        self.bots.stop()
        for running in (self.viewport.frames, self.signals.timer, self._autosaver.timer):
            running.stop()
        self.jobs.close()
        self.autosave.close()
        self.files.games.close()
        self.display.scene.close()

    def _on_open(self) -> None:
        self.editor.reset()
        self.exports.stay()
        self.display.show(top_level=math.inf, hidden=frozenset(), lifted=frozenset())

    def _lock_to_box(self) -> None:
        self.editor.locked_level = self.lock_level.value()
        self.signals.send(Changed.AIDS)

    def _load_boxes(self) -> None:
        self.editor.owned = load_owned()
