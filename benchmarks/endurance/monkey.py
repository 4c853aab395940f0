"""Clicks, drags, types and picks from every menu, panel and dialog, knowing none of them."""

import random
import sys
import threading
import traceback

from PySide6 import QtWidgets
from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from benchmarks.screen import pump
from builder.model.catalogue import kinds
from builder.shapes.recipes import piece_shape
from builder.support.errors import HexsightError
from builder.support.resources import shipped
from builder.window.prompts import Prompts

MOST_HEXES, MOST_TRIANGLES = 1500, 150_000  # the largest shipped map has 432 and 30,000
MAPS = sorted(shipped("maps").rglob("*.yaml"))
_WORDS = ("", "a", "top", "grass", "marro", "undo", "3", "-1", "1e9", "<b>&", "Zoë", "krug x2")
_KEYS = "Left Right Up Down Return Space Escape Tab PageUp PageDown Plus Minus Home"
_CONTROLS = (
    QtWidgets.QAbstractButton
    | QtWidgets.QAbstractItemView
    | QtWidgets.QAbstractSpinBox
    | QtWidgets.QComboBox
    | QtWidgets.QKeySequenceEdit
    | QtWidgets.QLineEdit
    | QtWidgets.QSlider
    | QtWidgets.QTabBar
    | QtWidgets.QTextBrowser
)


def watch_for_faults() -> list[BaseException]:
    """Every unexpected exception from now on, on any thread. Call it before the window is made."""
    faults, report = [], Prompts.report

    def note(error):
        traceback.print_exception(error)
        faults.append(repr(error))  # its traceback would keep whole maps alive

    def sort(prompts, error):
        report(prompts, error) if isinstance(error, HexsightError) else note(error)

    Prompts.report = sort
    sys.excepthook = lambda _, error, __: isinstance(error, HexsightError) or note(error)
    sys.unraisablehook = threading.excepthook = lambda raised: note(raised.exc_value)
    return faults


class Monkey(QObject):
    def __init__(self, window, folder, seed):
        super().__init__(window)
        self.window, self.workspace, self.chance = window, window.workspace, random.Random(seed)
        self.actions = 0
        self.guide = None  # may answer a dialog first, and says whether it has
        self.dialogs = set()  # the kinds that have been met
        QFileDialog.getOpenFileName = lambda *_, **__: (str(self.chance.choice(MAPS)), "")
        QFileDialog.getSaveFileName = lambda *_, **__: (str(folder / "out"), "")
        QFileDialog.getExistingDirectory = lambda *_, **__: str(folder)
        window.installEventFilter(self)
        QTimer(self, interval=30, timeout=self._answer).start()

    def eventFilter(self, _, event):
        """However Quit is reached, the window stays."""
        if is_closing := event.type() == QEvent.Type.Close:
            event.ignore()
        return is_closing

    def act(self):
        # Pasting a map onto itself doubles it, which would pass for a leak.
        field = self.workspace.editor.field
        triangles = sum(len(piece_shape(kind)) * n for kind, n in field.kind_counts.items())
        if len(field.hexes) > MOST_HEXES or triangles > MOST_TRIANGLES:
            self.workspace.files.load(self.chance.choice(MAPS))
        weights = {self.mouse: 36, self.wheel: 4, self.menu: 30, self.pen: 7, self.key: 5}
        self.one_of(weights | {self.tab: 4, self.control: 13, self.mode: 1})

    def one_of(self, weights):
        self.chance.choices(list(weights), list(weights.values()))[0]()
        self.actions += 1
        pump(0)

    def trigger(self, action_id):
        pump(0)  # which enables it
        self.window.menus.actions[action_id].trigger()

    def mouse(self):
        buttons = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
        keys = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
        self.drag(*self.chance.choices(buttons, (16, 2, 1)), *self.chance.choices(keys, (6, 1)))

    def drag(self, button=Qt.MouseButton.LeftButton, keys=Qt.KeyboardModifier.NoModifier):
        viewport = self.workspace.viewport
        if not viewport.isVisible():
            self.control()
            return
        QTest.mousePress(viewport, button, keys, pixel := self._pixel(viewport))
        for _ in range(self.chance.choice((0, 0, 1, 3))):
            QTest.mouseMove(viewport, pixel := self._pixel(viewport))
            if self.chance.random() < 0.05:
                self.menu()
            pump(0)
        QTest.mouseRelease(viewport, button, keys, pixel)

    def wheel(self):
        viewport = self.workspace.viewport
        pivot = viewport.point_at(self._pixel(viewport).toPointF())
        viewport.steer(viewport.camera.zoomed(pivot, self.chance.uniform(0.7, 1.4)))

    def key(self, target=None):
        key = Qt.Key[f"Key_{self.chance.choice(_KEYS.split())}"]
        QTest.keyClick(target or self.workspace.viewport, key)

    def menu(self):
        actions = {key: each for key, each in self.window.menus.actions.items() if each.isVisible()}
        group = self.chance.choice(sorted({key.partition(".")[0] for key in actions}))
        members = [key for key in actions if key.partition(".")[0] == group]
        actions[self.chance.choice(members)].trigger()

    def mode(self):
        self.trigger(self.chance.choice(("mode.design", "mode.referee")))

    def pen(self):
        if self.workspace.mode.is_design:
            pen = self.chance.choice([k.id for k in kinds().values() if k.group])
            self.workspace.tools.take_pen(pen)

    def tab(self):
        bar = self.chance.choice([b for b in self.workspace.sidebars.values() if b.offered])
        bar.tabs.setCurrentIndex(index := bar.kinds.index(self.chance.choice(bar.offered)))
        bar.tabs.tabBarClicked.emit(index)

    def control(self, within=None):
        """Works any control that a person could see and use."""
        within = within or self.chance.choice([*self.workspace.sidebars.values(), self.window])
        controls = [
            each
            for each in within.findChildren(QWidget)
            if isinstance(each, _CONTROLS) and each.isVisible() and each.isEnabled()
        ]
        match control := self.chance.choice(controls or [None]):
            case QtWidgets.QAbstractButton():
                control.click()
            case QtWidgets.QAbstractSpinBox():
                control.stepBy(self.chance.choice((-1, 1)))
            case QtWidgets.QComboBox() if control.count():
                control.setCurrentIndex(self.chance.randrange(control.count()))
                control.activated.emit(control.currentIndex())
            case QtWidgets.QLineEdit() if not control.isReadOnly():
                control.selectAll()
                control.insert(self.chance.choice(_WORDS))
                self.key(control)
            case QtWidgets.QKeySequenceEdit():
                self.key(control)
            case QtWidgets.QListWidget() if control.count():
                item = control.item(self.chance.randrange(control.count()))
                if item.flags() & Qt.ItemFlag.ItemIsEnabled:  # a heading is not
                    control.setCurrentItem(item)
                    control.itemClicked.emit(item)
            case QtWidgets.QAbstractScrollArea():
                self._click(control.viewport())
            case QWidget():
                self._click(control)

    def _click(self, widget):
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=self._pixel(widget))

    def _pixel(self, widget):
        sides = widget.width(), widget.height()
        return QPoint(*(round(side * self.chance.betavariate(3, 3)) for side in sides))

    def _answer(self):
        front = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        others = (w for w in QApplication.topLevelWidgets() if isinstance(w, QtWidgets.QDialog))
        front = front or next((each for each in others if each.isVisible()), None)
        if isinstance(front, QtWidgets.QMenu):
            entries = [a for a in front.actions() if a.text() and not a.menu()]
            front.hide()
            if entries:
                QTimer.singleShot(0, front, self.chance.choice(entries).trigger)
            QTimer.singleShot(0, front, front.close)
        elif front:
            self.dialogs.add(type(front).__name__)
            # From a timer of its own, or a dialog that this opens would never be answered.
            QTimer.singleShot(0, front, lambda: self._work(front))

    def _work(self, dialog):
        if dialog.isVisible() and not (self.guide and self.guide(dialog)):
            dialog.close() if self.chance.random() < 0.1 else self.control(dialog)
