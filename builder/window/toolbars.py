"""The toolbar, and the strip over the map with the options of the tool in hand."""

from collections.abc import Mapping
from itertools import takewhile

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QCursor
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from builder.editor.tools.erase import EraseTool
from builder.editor.tools.scenario_spaces import FeatureTool
from builder.editor.tools.sculpt import SculptTool
from builder.window.theme import Theme, icon
from builder.window.widgets import configured
from builder.window.workspace import Workspace

_MAIN = "mode.design mode.referee mode.play | open save export | undo redo | "
_TOOLS = "select place sculpt erase figures armies"
_SHOWN = "frame canopies level_numbers coordinates start_zones table_grid"
_NEED_NO_NAME = ("open", "save", "undo", "redo")
_SHORT_NAMES = {"figures": "Figures", "commands": "Find", "lock": "Build on level"}
_TURNS_NOTHING = EraseTool | SculptTool | FeatureTool
_BESIDE = Qt.ToolButtonStyle.ToolButtonTextBesideIcon


class Toolbars:
    def __init__(
        self,
        window: QMainWindow,
        workspace: Workspace,
        actions: Mapping[str, QAction],
        symmetry_menu: QMenu,
    ) -> None:
        self._workspace, self._actions = workspace, actions
        self.main = _prepared(window.addToolBar("Tools"), "tools", 20)
        self.options = _prepared(QToolBar("Tool options"), "options", 16)
        self._holders: dict[str, QAction] = {}  # of the strip's buttons, which come and go
        shown = QMenu(window)
        shown.addActions([actions[name] for name in _SHOWN.split()])
        self._show = _menu_button(shown, "What the view shows")
        self._show.setText("Show ▾")
        self._symmetry = _menu_button(symmetry_menu, "Repeat every stroke by a turn or a mirror")
        self._symmetry.setCheckable(True)
        # Qt toggles a button by itself, whatever comes of the click.
        for ended in (self._symmetry.clicked, symmetry_menu.aboutToHide):
            ended.connect(lambda *_: workspace.signals.queue(self.refresh))
        self._fill_main()
        self._fill_options()

    def restyle(self, theme: Theme) -> None:
        self._symmetry.setIcon(icon("symmetry", theme))
        self._show.setIcon(icon("eye", theme))

    def refresh(self) -> None:
        workspace = self._workspace
        symmetry, mode = workspace.editor.symmetry, workspace.mode
        self._symmetry.setText(f"{symmetry.mode if symmetry else 'Symmetry'} ▾")
        self._symmetry.setChecked(symmetry is not None)
        turns = not isinstance(workspace.tools.tool, _TURNS_NOTHING)
        locks = mode.is_design and turns
        wanted = {"symmetry": mode.is_design, "lock": locks, "level": locks}
        for name, holder in self._holders.items():
            holder.setVisible(wanted.get(name, mode.is_referee if "ask" in name else turns))
        self.options.setVisible(not mode.is_play)
        self._hide_spare_separators()
        self._drop_stale_hover()

    def _fill_main(self) -> None:
        for name in (_MAIN + _TOOLS).split():
            if name == "|":
                self.main.addSeparator()
            else:
                self._add(name)
        spare = QWidget()
        spare.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._spare = self.main.addWidget(spare)
        self._add("top")
        self.main.addWidget(self._show)
        self._add("commands")

    def _add(self, name: str) -> None:
        self.main.addAction(self._actions[name])
        if isinstance(shown := self.main.widgetForAction(self._actions[name]), QToolButton):
            self._name(shown, name)

    def _fill_options(self) -> None:
        self._holders["symmetry"] = self.options.addWidget(self._symmetry)
        for name in ("ask.swap", "ask.again", "turn-left", "turn-right", "lock"):
            shown = configured(QToolButton(), defaultAction=self._actions[name])
            shown.setIconSize(self.options.iconSize())
            self._holders[name] = self.options.addWidget(self._name(shown, name))
        self._symmetry.setIconSize(self.options.iconSize())
        box = configured(self._workspace.lock_level, accessibleName="Level to build on")
        box.setToolTip("The level to lock to, for building under an overhang")
        self._holders["level"] = self.options.addWidget(box)
        # The same height whatever it holds, so that the map keeps still.
        self.options.setFixedHeight(self.options.sizeHint().height())

    def _name(self, shown: QToolButton, name: str) -> QToolButton:
        action = self._actions[name]
        action.setIconText(_SHORT_NAMES.get(name, action.iconText().rstrip("…")))
        configured(shown, accessibleName=action.iconText(), focusPolicy=Qt.FocusPolicy.TabFocus)
        shown.setProperty("role", name.partition(".")[0])
        if name not in _NEED_NO_NAME:
            shown.setToolButtonStyle(_BESIDE)
        return shown

    def _hide_spare_separators(self) -> None:
        """One is wanted only before a group that shows something."""
        is_empty = True
        left = takewhile(lambda action: action is not self._spare, self.main.actions())
        for action in reversed(list(left)):
            if action.isSeparator():
                action.setVisible(not is_empty)
            is_empty = action.isSeparator() or (is_empty and not action.isVisible())

    def _drop_stale_hover(self) -> None:
        """A button that opened a menu or a dialog is not told that the cursor has left it."""
        for shown in self.main.findChildren(QToolButton) + self.options.findChildren(QToolButton):
            if shown.underMouse() and not shown.rect().contains(shown.mapFromGlobal(QCursor.pos())):
                shown.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
                shown.update()


def _prepared(bar: QToolBar, name: str, icon_side: int) -> QToolBar:
    configured(bar, objectName=name, movable=False, iconSize=QSize(icon_side, icon_side))
    bar.toggleViewAction().setVisible(False)
    if more := bar.findChild(QToolButton, "qt_toolbar_ext_button"):
        configured(more, toolTip="More tools", accessibleName="More tools")
    return bar


def _menu_button(menu: QMenu, tip: str) -> QToolButton:
    popup = QToolButton.ToolButtonPopupMode.InstantPopup
    return configured(
        QToolButton(), menu=menu, popupMode=popup, toolTip=tip, toolButtonStyle=_BESIDE
    )
