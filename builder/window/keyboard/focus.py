"""Moves the keyboard's focus between the map, the panels and the bars, and shows where it is."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFrame,
    QScrollArea,
    QTabBar,
    QToolBar,
    QWidget,
)

from builder.window.widgets import single_shot

_Type, _Key = QEvent.Type, Qt.Key
_WIDTH = 3


class FocusRing(QWidget):
    """One ring for every control, since a style sheet takes away the style's own."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def surround(self, control: QWidget) -> None:
        box = control.visibleRegion().boundingRect()
        if isinstance(control, QTabBar):
            box = control.tabRect(control.currentIndex())
        box = QRect(control.mapTo(self.window(), box.topLeft()), box.size())
        box = box.adjusted(-1, -1, 1, 1) & self.window().rect()
        if box != self.geometry() or self.isHidden():
            self.setGeometry(box)
            inside = self.rect().adjusted(_WIDTH + 1, _WIDTH + 1, -_WIDTH - 1, -_WIDTH - 1)
            self.setMask(QRegion(self.rect()) - QRegion(inside))
            self.show()
            self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Two colours, so that it shows on a green button and on a dark banner."""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for brush, inset in ((self.palette().base(), 2.5), (self.palette().text(), 1)):
                painter.setPen(QPen(brush, 2))
                box = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
                painter.drawRoundedRect(box, 3, 3)


class Focus(QObject):
    """The window is in parts. One key goes from part to part, and Tab goes round within one."""

    def __init__(self, window: QWidget, viewport: QWidget, panels: Sequence[QWidget]) -> None:
        super().__init__(window)
        self._window, self._viewport, self._panels = window, viewport, panels
        self._by_keys = False  # rather than by the mouse
        self.ring = FocusRing(window)
        self._follower = single_shot(self, 0, self._follow)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._watch)

    def next_part(self, steps: int) -> None:
        stops = [(self._viewport, self._viewport)] * self._viewport.isEnabled()
        stops += [(part, each[0]) for part in self._parts() if (each := self._controls(part))]
        part = self._part_of(self._window.focusWidget())
        place = next((n for n, (each, _) in enumerate(stops) if each is part), 0)
        if stops:
            self._give(stops[(place + steps) % len(stops)][1])

    def eventFilter(self, control: QObject, event: QEvent) -> bool:
        sort = event.type()
        if sort == _Type.MouseButtonPress:
            self._by_keys = False
            self.ring.hide()
        elif sort in (_Type.Paint, _Type.Move, _Type.Resize) and self.ring.isVisible():
            self._follower.start()
        elif isinstance(event, QKeyEvent) and control is self._window.focusWidget():
            self._by_keys |= event.key() == _Key.Key_Tab and control is self._viewport
            return self._takes(self._window.focusWidget(), event)
        return False

    def _takes(self, control: QWidget | None, event: QKeyEvent) -> bool:
        key, is_press = event.key(), event.type() == _Type.KeyPress
        has_ctrl = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if not (control and self._part_of(control)) or has_ctrl:
            return False
        if key == _Key.Key_Escape and self.ring.isVisible():
            event.accept()  # it leaves the control, and does not deselect as well
            if is_press:
                self._give(self._viewport)
            return True
        if not is_press:
            return False
        if key in (_Key.Key_Tab, _Key.Key_Backtab):
            return self._tab(control, 1 if key == _Key.Key_Tab else -1)
        if key in (_Key.Key_Return, _Key.Key_Enter) and isinstance(control, QAbstractButton):
            control.click()
            return True
        if key in (_Key.Key_Left, _Key.Key_Right) and isinstance(control, QTabBar):
            QTimer.singleShot(0, control, lambda: self._choose_tab(control))
        return False

    def _choose_tab(self, bar: QTabBar) -> None:
        """As a click does, which takes up the tab's tool."""
        bar.tabBarClicked.emit(bar.currentIndex())
        self._give(bar)

    def _tab(self, control: QWidget, steps: int) -> bool:
        part = self._part_of(control)
        controls = self._controls(part) if part else []
        if control in controls:
            self._give(controls[(controls.index(control) + steps) % len(controls)])
        return control in controls

    def _give(self, control: QWidget) -> None:
        self._by_keys = True
        control.setFocus(Qt.FocusReason.TabFocusReason)
        for holder in _holders(control):
            if isinstance(holder, QScrollArea):
                holder.ensureWidgetVisible(control)
        self._follow()

    def _parts(self) -> list[QWidget]:
        """Controls over the map are found only if they are in a `QFrame`."""
        boxes = [each for each in self._viewport.children() if isinstance(each, QFrame)]
        return [*boxes, *self._panels, *self._window.findChildren(QToolBar)]

    def _part_of(self, control: QWidget | None) -> QWidget | None:
        parts = self._parts()
        return next((each for each in _holders(control) if each in parts), None)

    def _controls(self, part: QWidget) -> list[QWidget]:
        """Those that Tab can reach, as a page is read."""

        def place(control: QWidget) -> tuple[int, int]:
            corner = control.mapTo(part, QPoint())
            return corner.y(), corner.x()

        found = [
            each
            for each in part.findChildren(QWidget)
            if each.isVisible()
            and each.isEnabled()
            and each.window() is self._window
            and each.focusPolicy() & Qt.FocusPolicy.TabFocus
            and not (each.focusProxy() or isinstance(each, QScrollArea))
        ]
        return _in_rows(sorted(found, key=place), place)

    def _watch(self, _: QWidget | None, control: QWidget | None) -> None:
        if QApplication.mouseButtons() != Qt.MouseButton.NoButton:
            self._by_keys = False
        if control and control.window() is self._window:
            control.installEventFilter(self)
        self._follower.start()

    def _follow(self) -> None:
        control = self._window.focusWidget()
        if control and control.isVisible() and self._by_keys:
            self.ring.surround(control)
        else:
            self.ring.hide()


def _holders(control: QWidget | None) -> Iterator[QWidget]:
    while control := control and control.parentWidget():
        yield control


def _in_rows(controls: list[QWidget], place: Callable[[QWidget], tuple[int, int]]) -> list[QWidget]:
    """Controls of one row differ in height, and so by a few pixels in where they start."""
    tops: dict[QWidget, int] = {}
    top = None
    for control in controls:
        y = place(control)[0]
        top = tops[control] = y if top is None or y > top + 10 else top
    return sorted(controls, key=lambda control: (tops[control], place(control)[1]))
