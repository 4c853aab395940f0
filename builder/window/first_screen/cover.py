"""Lays the first screen over the window, so that the panels and the view keep their sizes."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QDockWidget,
    QHBoxLayout,
    QMainWindow,
    QStatusBar,
    QToolBar,
    QWidget,
)

from builder.window.first_screen.screen import FirstScreen
from builder.window.widgets import PRESSING_KEYS


class Cover(QWidget):
    def __init__(
        self, window: QMainWindow, table: QWidget, make: Callable[[], FirstScreen]
    ) -> None:
        """The screen is made when it is first wanted."""
        super().__init__(window, autoFillBackground=True)
        self._window, self._table, self._make = window, table, make
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(22, 14, 22, 16)
        window.installEventFilter(self)
        self.hide()

    @cached_property
    def first_screen(self) -> FirstScreen:
        self._row.addWidget(screen := self._make())
        return screen

    def put_on(self) -> None:
        screen = self.first_screen
        self._fit()
        self.show()
        self.raise_()
        screen.welcome()
        self._enable_the_rest(False)

    def take_off(self) -> None:
        if not self.isHidden():
            self._enable_the_rest(True)
            self._table.setFocus()
            self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._fit()
        return False

    def event(self, event: QEvent) -> bool:
        """A plain key is no shortcut here, so that a stray one leaves the hidden map alone."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            held = event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
            if not (held or Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F12):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape:
            self.first_screen.step_back()
        elif event.key() in PRESSING_KEYS and isinstance(focused, QAbstractButton):
            focused.click()

    def _fit(self) -> None:
        menus = self._window.menuBar()
        top = 0 if menus.isNativeMenuBar() else menus.sizeHint().height()
        self.setGeometry(self._window.rect().adjusted(0, top, 0, 0))

    def _enable_the_rest(self, enabled: bool) -> None:
        """Or Tab would go to controls that cannot be seen."""
        for part in self._window.children():
            if isinstance(part, QDockWidget | QToolBar | QStatusBar):
                part.setEnabled(enabled)
        if centre := self._window.centralWidget():
            centre.setEnabled(enabled)
