"""The main window: puts the viewport, the panels and the menus together."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QPointF, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMainWindow, QVBoxLayout, QWidget

from builder.editor.game_autosave import title_of
from builder.editor.key_names import key_for
from builder.editor.tools.base import Pointer
from builder.editor.tools.holding import figure_at
from builder.model.figures import Figure
from builder.window import context_menu
from builder.window.balance.panel import CritiquePanel
from builder.window.dialogs.figure import FigureDialog
from builder.window.first_screen.cover import Cover
from builder.window.first_screen.screen import FirstScreen
from builder.window.manual import topics
from builder.window.menus import Menus
from builder.window.modes import MODES, WindowMode
from builder.window.palette.panel import PalettePanel
from builder.window.panels.problems import ProblemsPanel
from builder.window.referee.sight_panel import SightPanel
from builder.window.signals import Changed
from builder.window.status_bar import StatusBar
from builder.window.table_keys import TableKeys
from builder.window.theme import Theme, apply_theme
from builder.window.view.frame_scheduler import QUALITIES
from builder.window.widgets import fill
from builder.window.workspace import Workspace

if TYPE_CHECKING:
    from builder.window.manual.window import ManualWindow

_ROOMY, _FRAME = QSize(1500, 920), QSize(4, 28)
# These leave the first screen up, unless they open something. Any other action takes it away.
_ON_THE_FIRST_SCREEN = (
    "first-screen new open generate link quit manual keys about theme quality boxes commands focus"
)
_FOR_A_SELECTION = (
    "turn-left turn-right raise lower duplicate copy stamp delete same-level same-kind"
    " hill connected"
    " pin.on pin.off"
)


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.workspace = workspace = Workspace(self)
        self._editor, self._tools = workspace.editor, workspace.tools
        self._prompts, self._preferences = workspace.prompts, workspace.preferences
        self._sidebars, self._viewport = workspace.sidebars, workspace.viewport
        for mode in MODES:
            for kind, make in mode.panels.items():
                self._sidebars.add(mode.name, kind, partial(make, workspace))
        self.menus = Menus(self, workspace)
        self._mode: WindowMode | None = None
        self._theme: Theme | None = None
        self._lay_out()
        self.cover = Cover(self, self._viewport, self._make_first_screen)
        self._connect_cover()
        self.manual: ManualWindow | None = None
        workspace.signals.manual_wanted.connect(self._show_manual)
        TableKeys(self, self._viewport)
        mouse, signals = workspace.mouse, workspace.signals
        mouse.menu_wanted.connect(self._show_menu)
        mouse.double_clicked.connect(self._open_item)
        signals.on(Changed.FILE | Changed.GAME | Changed.TOOL, self._show_title)
        signals.on(Changed.AIDS, self._show_lock)
        signals.on(Changed.PREFERENCES, self._apply_preferences)
        signals.opened.connect(self._on_open)
        workspace.mode.entered.connect(self._enter_mode)
        self._tools.emptied.connect(self._rest)
        self._tools.added.connect(self._ask_again)
        self._apply_preferences()
        signals.opened.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        exports, files = self.workspace.exports, self.workspace.files
        self._prompts.attempt(lambda: event.setAccepted(exports.may_quit() and files.may_discard()))
        if event.isAccepted():
            preferences = self._preferences
            preferences.set("geometry", self.saveGeometry())
            preferences.set("layout", self.saveState())
            self._remember_tabs()
            if self.manual:
                self.manual.close()
            self.workspace.close()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """A control that vanishes leaves the keys to the map, not to the next text field."""
        leaving = self.focusWidget()
        if leaving and self.cover.isHidden() and not (leaving.isVisible() and leaving.isEnabled()):
            self._viewport.setFocus()
            return True
        return super().focusNextPrevChild(forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Not behind a dialog, which holds items of the map as it is."""
        event.setAccepted(event.mimeData().hasUrls() and not QApplication.activeModalWidget())

    def dropEvent(self, event: QDropEvent) -> None:
        url, files = event.mimeData().urls()[0], self.workspace.files

        def open_it() -> None:
            if url.isLocalFile():
                files.open(Path(url.toLocalFile()))
            else:
                files.open_pasted(bytes(url.toEncoded().data()).decode())

        # After the drop has ended, or a question would freeze the program that was dragged from.
        QTimer.singleShot(0, self, lambda: self._prompts.attempt(open_it))
        event.acceptProposedAction()

    def _lay_out(self) -> None:
        centre, preferences = QWidget(), self._preferences
        row = QHBoxLayout(centre)
        row.setSpacing(0)
        row.setContentsMargins(0, 0, 0, 0)
        row.addLayout(fill(QVBoxLayout(), self.menus.toolbars.options, self._viewport), 1)
        row.addWidget(self.workspace.level_slider)
        self.setCentralWidget(centre)
        show_problems = partial(self._sidebars.show, ProblemsPanel)
        signals, display = self.workspace.signals, self.workspace.display
        count = self.workspace.warning_count
        count.clicked.connect(lambda: self._sidebars.show(CritiquePanel))
        self.setStatusBar(
            StatusBar(self._editor, signals, self._tools, display, count, show_problems)
        )
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, self._sidebars["left"])
        self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self._sidebars["right"])
        room = self.screen().availableSize() - _FRAME
        self.resize(room.boundedTo(_ROOMY))
        if (
            not self.restoreGeometry(preferences.get("geometry", QByteArray()))
            and self.size() != _ROOMY
        ):
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.restoreState(preferences.get("layout", QByteArray()))
        self._viewport.setFocus()

    def _make_first_screen(self) -> FirstScreen:
        workspace = self.workspace
        screen = FirstScreen(
            self._editor.field,
            workspace.files,
            self._prompts,
            self._preferences,
            settle=lambda: self._sidebars.show(SightPanel).chosen(),
            play=workspace.begin_game,
            read_manual=workspace.signals.manual_wanted.emit,
            leave=self.cover.take_off,
        )
        workspace.keys.keep_tip(screen.manual, key_for("manual"))
        return screen

    def _connect_cover(self) -> None:
        workspace, cover = self.workspace, self.cover
        workspace.signals.first_screen_wanted.connect(cover.put_on)
        for begun in (workspace.signals.opened, workspace.play.started, workspace.mode.entered):
            begun.connect(cover.take_off)
        workspace.signals.acting.connect(self._leave_first_screen)

    def _leave_first_screen(self, action_id: str) -> None:
        if action_id.partition(".")[0] not in _ON_THE_FIRST_SCREEN.split():
            self.cover.take_off()

    def _show_manual(self) -> None:
        from builder.window.manual.window import ManualWindow  # the start need not wait for it

        own = (topics.OF_PANEL.get(kind.title) for kind in self._sidebars.in_front)
        page = next(filter(None, own), topics.OF_MODE[self.workspace.mode.current])
        page = page if self.cover.isHidden() else topics.FIRST_PAGE
        if dialog := QApplication.activeModalWidget():
            page = topics.OF_DIALOG.get(dialog.windowTitle(), page)
        self.manual = self.manual or ManualWindow()
        self.manual.open_at(page)

    def _apply_preferences(self) -> None:
        scene, wants = self.workspace.display.scene, self._preferences.get
        if self._theme != self._preferences.theme:
            self._theme = self._preferences.theme
            apply_theme(self._theme)
        self._viewport.frames.passes = QUALITIES.get(wants("quality", ""), QUALITIES["best"])
        look = self._theme.backdrop, wants("table_grid", True), wants("quality", "") != "fast"
        if look != (scene.backdrop, scene.grid, scene.shadows):
            scene.backdrop, scene.grid, scene.shadows = look
            self.workspace.display.redrawn.emit()
        self.workspace.display.show(zones=wants("start_zones", True))
        self._show_sidebars()

    def _show_sidebars(self) -> None:
        for side, bar in self._sidebars.items():
            bar.setVisible(bool(bar.offered) and self._preferences.get(f"{side}_panel", True))

    def _remember_tabs(self) -> None:
        for side, bar in self._sidebars.items():
            if self._mode and bar.offered:
                self._preferences.set(f"{self._mode.name}_{side}_tab", bar.current.title)

    def _enter_mode(self) -> None:
        workspace, selection = self.workspace, self._editor.selection
        self._remember_tabs()
        self._mode = mode = next(each for each in MODES if each.name is workspace.mode.current)
        workspace.build_sequence.stop()
        workspace.mouse.abandon()
        selection.set(())
        self._tools.offered = mode.tools
        for side, bar in self._sidebars.items():
            saved = self._preferences.get(f"{mode.name}_{side}_tab", ProblemsPanel.title)
            bar.offer(mode.panels, saved)
        self._show_sidebars()
        self.menus.offer(mode)
        self._rest()

    def _rest(self) -> None:
        if self._mode:
            self._mode.rest(self.workspace)

    def _ask_again(self) -> None:
        """So that in Referee the next click does not add another squad."""
        if self.workspace.mode.is_referee:
            self._rest()

    def _on_open(self) -> None:
        """A position opens at its shot, and an empty table ready for building."""
        self.workspace.mode.enter_for_map()
        if self.workspace.mode.is_referee:
            self._sidebars["right"].select(SightPanel).chosen()
        elif not self._editor.field.pieces:
            self._sidebars["left"].select(PalettePanel)
            self._sidebars["right"].select(ProblemsPanel)
            self._tools.use(self._tools.place_tool)

    def _show_title(self) -> None:
        document = self._editor.document
        game = self.workspace.play.game if self.workspace.mode.is_play else None
        title = title_of(game) if game else document.title
        self.setWindowTitle(f"{title.replace('[*]', '[*][*]')}[*] – Hexsight")
        self.setWindowModified(document.is_modified and not game)

    def _show_lock(self) -> None:
        if self._editor.locked_level:
            self.workspace.lock_level.setValue(self._editor.locked_level)

    def _show_menu(self, pointer: Pointer) -> None:
        if self.workspace.mode.is_play:
            return
        point = self._viewport.mapToGlobal(QPointF(*pointer.pixel).toPoint())
        if self.workspace.mode.is_referee:
            options = context_menu.referee_options(self.workspace, pointer)
            common = [self.menus.actions[name] for name in ("figures", "frame") if not options]
            self._prompts.show_menu(options, point, *common)
            return
        selection, names = self._editor.selection, "paste all frame"
        if pointer.item:
            names = _FOR_A_SELECTION
            if pointer.item not in selection.items:
                selection.set([pointer.item])
            if self._tools.tool.paints:
                self.workspace.use_select_tool()
        self.menus.refresh()
        self.workspace.signals.send(Changed.SELECTION)
        actions = [self.menus.actions[name] for name in names.split()]
        if pointer.item and any(piece.spec.is_tile for piece in selection.pieces):
            actions.append(self.menus.submenus["Change terrain"].menuAction())
        options = context_menu.options_for(self.workspace, pointer.item)
        self._prompts.show_menu(options, point, *actions)

    def _open_item(self, pointer: Pointer) -> None:
        """A double click edits a figure, and lifts a palm's canopy."""
        item = pointer.item
        if self.workspace.mode.is_referee and figure_at(self._editor.field, pointer):
            return  # two quick clicks on a figure still only ask
        if isinstance(item, Figure):
            self._prompts.attempt(FigureDialog(self, self._editor, item).run)
        elif item and context_menu.has_canopy(self._editor.field, item):
            context_menu.toggle_canopy(self.workspace.display, item)
