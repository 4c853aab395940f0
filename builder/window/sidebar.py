"""The docks of tabbed panels on each side of the viewport."""

from collections.abc import Callable, Collection
from typing import TypeVar, cast

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QDockWidget, QTabWidget, QWidget

from builder.window.mode_switch import ModeName, ModeSwitch
from builder.window.panels.base import Panel
from builder.window.preferences import Preferences
from builder.window.prompts import Prompts
from builder.window.steady import Scroller
from builder.window.widgets import configured, stack

SomePanel = TypeVar("SomePanel", bound=Panel)
_WIDTHS = {"left": 258, "right": 330}


class _Tabs(QTabWidget):
    def sizeHint(self) -> QSize:
        return QSize(self.minimumWidth(), 400)

    def minimumSizeHint(self) -> QSize:
        """Whatever a panel comes to hold, it takes no room from the view."""
        return self.sizeHint()


class Sidebar(QDockWidget):
    def __init__(self, side: str, prompts: Prompts) -> None:
        super().__init__(side)
        self.kinds: list[type[Panel]] = []
        self.offered: list[type[Panel]] = []
        self._prompts = prompts
        self._pages: list[tuple[QWidget, Callable[[], Panel]]] = []
        self._panels: dict[int, Panel] = {}
        self.tabs = configured(_Tabs(documentMode=True), minimumWidth=_WIDTHS[side])
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.currentChanged.connect(self._panel_at)
        self.tabs.tabBarClicked.connect(self._on_click)
        self.setObjectName(side)
        self.setTitleBarWidget(QWidget())
        self.setWidget(self.tabs)

    @property
    def current(self) -> type[Panel]:
        return self.kinds[self.tabs.currentIndex()]

    @property
    def panel(self) -> Panel:
        return self._panel_at(self.tabs.currentIndex())

    def offer(self, kinds: Collection[type[Panel]], title: str) -> None:
        """Show only the tabs of these panels, with the one of that title in front."""
        self.offered = [kind for kind in self.kinds if kind in kinds]
        if self.offered:
            with QSignalBlocker(self.tabs):  # or each tab passed on the way would make its panel
                for index, kind in enumerate(self.kinds):
                    self.tabs.setTabVisible(index, kind in kinds)
            self.select({kind.title: kind for kind in self.offered}.get(title, self.offered[0]))

    def add(self, kind: type[Panel], make: Callable[[], Panel]) -> None:
        self.kinds.append(kind)
        self._pages.append((page := QWidget(), make))
        with QSignalBlocker(self.tabs):  # the first tab becomes current, but is not shown yet
            self.tabs.addTab(page, kind.title)

    def select(self, kind: type[SomePanel]) -> SomePanel:
        self.tabs.setCurrentIndex(index := self.kinds.index(kind))
        return cast(SomePanel, self._panel_at(index))

    def _on_click(self, index: int) -> None:
        if index >= 0:
            self._prompts.attempt(self._panel_at(index).chosen)

    def _panel_at(self, index: int) -> Panel:
        if index not in self._panels:
            page, make = self._pages[index]
            panel = self._panels[index] = make()
            if panel.scrolls:
                panel.column.setContentsMargins(9, 8, 4, 8)  # the scroll bar adds to the right
            holder = Scroller(panel) if panel.scrolls else panel
            stack(page, holder, panel.foot).setSpacing(0)
        return self._panels[index]


class Sidebars(dict[str, Sidebar]):
    def __init__(self, preferences: Preferences, prompts: Prompts, mode: ModeSwitch) -> None:
        super().__init__({side: Sidebar(side, prompts) for side in _WIDTHS})
        self._preferences, self._mode = preferences, mode
        self._latest = self["right"]
        for bar in self.values():
            for used in (bar.tabs.currentChanged, bar.tabs.tabBarClicked):
                used.connect(lambda _, bar=bar: setattr(self, "_latest", bar))
        self._modes: dict[type[Panel], ModeName] = {}

    @property
    def in_front(self) -> list[type[Panel]]:
        """The panels on show, with the one that was turned to last first."""
        bars = sorted(self.values(), key=lambda bar: bar is not self._latest)
        return [bar.current for bar in bars if not bar.isHidden()]

    def add(self, mode: ModeName, kind: type[Panel], make: Callable[[], Panel]) -> None:
        self._modes[kind] = mode
        self[kind.side].add(kind, make)

    def show(self, kind: type[SomePanel]) -> SomePanel:
        """Select a panel's tab, in its mode, and bring back its sidebar if that is hidden."""
        self._mode.enter(self._modes[kind])
        if (bar := self[kind.side]).isHidden():
            self._preferences.choose(f"{kind.side}_panel", True)
            bar.show()
        return bar.select(kind)
