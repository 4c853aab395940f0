"""Turns mouse and trackpad events in the viewport into tool calls and camera moves."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import (
    QCursor,
    QGuiApplication,
    QInputDevice,
    QMouseEvent,
    QNativeGestureEvent,
    QWheelEvent,
)

from builder.editor.tools.base import Pointer
from builder.shapes.mesh import Floats
from builder.window.prompts import Prompts
from builder.window.signals import Changed, Signals
from builder.window.toolbox import Toolbox
from builder.window.view.display import Display
from builder.window.view.viewport import Viewport
from builder.window.widgets import single_shot

Button = Qt.MouseButton
Key = Qt.KeyboardModifier
_SLIP = 4  # pixels that a click may move
_DEGREES_A_PIXEL = 0.32
_NOTCH = 120
_UNDER_THE_CURSOR = Changed.MAP | Changed.SHOWING | Changed.PEN | Changed.AIDS | Changed.ACTION


@dataclass
class _Drag:
    button: Button
    purpose: Literal["tool", "orbit", "pan"]
    pivot: Floats
    has_moved: bool = False
    pressed: Pointer | None = None  # by the stand-in


class Mouse(QObject):
    menu_wanted = Signal(object)  # a Pointer
    double_clicked = Signal(object)  # a Pointer

    def __init__(
        self,
        viewport: Viewport,
        signals: Signals,
        display: Display,
        tools: Toolbox,
        prompts: Prompts,
    ) -> None:
        super().__init__(viewport)
        self._viewport, self._display = viewport, display
        self._tools, self._prompts, self._signals = tools, prompts, signals
        self.stand_in: Callable[[], Pointer] | None = None  # points in place of the mouse
        self._left_at = QPointF()  # where on the screen the mouse lay when that began
        self._drag: _Drag | None = None
        self._position: QPointF | None = None
        self._pressed_at = QPointF()
        self._shift = False
        self._notches = 0.0
        self._scrolling = single_shot(self, 160, self._rest)
        viewport.installEventFilter(self)
        signals.on(_UNDER_THE_CURSOR, self.repeat)
        signals.opened.connect(lambda: self.give_way_to(None))

    @property
    def is_held(self) -> bool:
        """Whether a tool is in the middle of a gesture."""
        return self._drag is not None and self._drag.purpose == "tool"

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QMouseEvent) and kind in _MOUSE_HANDLERS:
            if self.stand_in:
                has_moved = (event.globalPosition() - self._left_at).manhattanLength() > _SLIP
                if kind == QEvent.Type.MouseMove and not has_moved:
                    return True
                self.give_way_to(None)
            self._shift = Key.ShiftModifier in event.modifiers()
            _MOUSE_HANDLERS[kind](self, event)
        elif isinstance(event, QWheelEvent):
            self._wheel(event)
        elif isinstance(event, QNativeGestureEvent):
            self._gesture(event)
        elif kind == QEvent.Type.Leave and not self._drag:
            self._position = None
            if not self.stand_in:
                self._point(None)
        else:
            if kind == QEvent.Type.Resize and self.stand_in:  # its hex is now at another pixel
                self._signals.queue(self.repeat)
            return False
        return True

    def give_way_to(self, stand_in: Callable[[], Pointer] | None) -> None:
        """Let something else point, or say that it has moved; with None, take over again."""
        before = self.stand_in
        if bool(stand_in) != bool(before):
            if self._drag:
                self.abandon()
            self._position, self._left_at, self._shift = None, QPointF(QCursor.pos()), False
            self._signals.send(Changed.ACTION)
        self.stand_in = stand_in
        if stand_in:
            self._follow()
        elif before:
            self._point(None)

    def hold(self, shift: bool) -> None:
        """Press the left button for the stand-in."""
        self._shift, pointer = shift, replace(self._pointer(), shift=shift)
        self._drag = _Drag(Button.LeftButton, "orbit", np.array(pointer.point), pressed=pointer)
        self._press_tool(self._drag, pointer)

    def let_go(self) -> None:
        """Release the button that `hold` pressed."""
        if drag := self._drag:
            tool, pointer = self._tools.tool, self._pointer()
            if drag.pressed and drag.pressed.at == pointer.at:
                self._tools.clicked.emit(pointer)
            self._end_drag()
            self._prompts.attempt(tool.release if drag.purpose == "tool" else tool.click, pointer)
            self._rest()

    def repeat(self) -> None:
        """Hover again where the cursor rests: the map or the tool has changed under it."""
        if not self._drag:
            self._follow()

    def turn(self, steps: int) -> bool:
        """Turn what the tool holds; false if it holds nothing."""
        turned = self._tools.tool.turn(steps)
        if turned:
            self._follow()
        return turned

    def abandon(self) -> bool:
        """Drop the gesture under way, if there is one."""
        had_drag = self._drag is not None
        self._end_drag()
        self._tools.tool.cancel()
        self._point(self._tools.pointer)
        return had_drag

    def _press(self, event: QMouseEvent) -> None:
        if self._drag:
            return
        button, keys = event.button(), event.modifiers()
        slip, self._pressed_at = event.position() - self._pressed_at, event.position()
        self._position = event.position()
        is_second = event.type() == QEvent.Type.MouseButtonDblClick
        if (
            is_second
            and slip.manhattanLength() > 2 * QGuiApplication.styleHints().mouseDoubleClickDistance()
        ):
            return  # the first click was on something that has gone, such as the first screen
        pivot = self._viewport.point_at(event.position())
        pans = button == Button.MiddleButton or self._shift or self._viewport.camera.flat
        self._drag = drag = _Drag(button, "pan" if pans else "orbit", pivot)
        if button == Button.LeftButton and not keys & (Key.AltModifier | Key.ControlModifier):
            pointer = self._pointer()
            if is_second and not self._tools.tool.paints:
                self._drag = None
                self.double_clicked.emit(pointer)
                return
            self._press_tool(drag, pointer)

    def _press_tool(self, drag: _Drag, pointer: Pointer) -> None:
        def press() -> None:
            if self._tools.tool.press(pointer):
                drag.purpose = "tool"

        self._prompts.attempt(press)
        self._point(pointer)

    def _move(self, event: QMouseEvent) -> None:
        before, self._position = self._position or event.position(), event.position()
        drag = self._drag
        if drag and drag.button not in event.buttons():  # a dialog swallowed the release
            self.abandon()
            drag = None
        if drag:
            drag.has_moved |= (event.position() - self._pressed_at).manhattanLength() > _SLIP
            self._viewport.is_dragging = drag.has_moved
        if not drag or drag.purpose == "tool":
            self._follow()
        elif drag.has_moved:
            self._steer(drag.purpose, drag.pivot, event.position() - before)

    def _release(self, event: QMouseEvent) -> None:
        drag = self._drag
        is_still = (event.position() - self._pressed_at).manhattanLength() <= _SLIP
        if is_still and event.button() == Button.LeftButton:
            self._tools.clicked.emit(self._tools.pointer)
        if not drag or event.button() != drag.button:
            return
        self._end_drag()
        self._position = event.position()
        pointer = self._pointer()
        if drag.purpose == "tool":
            self._prompts.attempt(self._tools.tool.release, pointer)
        elif drag.has_moved:
            pass
        elif drag.button == Button.RightButton:
            self.menu_wanted.emit(pointer)
        elif drag.button == Button.MiddleButton or Key.AltModifier in event.modifiers():
            self._prompts.attempt(self._tools.pick_up, pointer.item)
        elif drag.button == Button.LeftButton:
            self._prompts.attempt(self._tools.tool.click, pointer)
        self._rest()

    def _wheel(self, event: QWheelEvent) -> None:
        keys, angle, position = event.modifiers(), event.angleDelta(), event.position()
        self._position = position
        notches = (angle.y() or angle.x()) / _NOTCH
        if _is_two_fingers(event) and not self.is_held and Key.ControlModifier not in keys:
            slide = QPointF(event.pixelDelta()) if event.pixelDelta() else QPointF(angle) / 3
            orbits = bool(keys & (Key.AltModifier | Key.ShiftModifier))
            self._scrolling.start()
            self._steer("orbit" if orbits else "pan", self._viewport.point_at(position), slide)
        elif self.is_held or Key.ShiftModifier in keys:
            steps, self._notches = divmod(self._notches - notches, 1)
            if steps:
                self.turn(int(steps))
        else:
            self._zoom(position, 0.85**notches)

    def _gesture(self, event: QNativeGestureEvent) -> None:
        if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._zoom(event.position(), 1 / max(0.2, 1 + event.value()))
        elif event.gestureType() == Qt.NativeGestureType.RotateNativeGesture:
            self._scrolling.start()
            slide = QPointF(-event.value() / _DEGREES_A_PIXEL, 0)
            self._steer("orbit", self._viewport.point_at(event.position()), slide)

    def _zoom(self, position: QPointF, factor: float) -> None:
        viewport = self._viewport
        self._scrolling.start()
        viewport.is_steering = True
        viewport.steer(viewport.camera.zoomed(viewport.point_at(position), factor))

    def _steer(self, purpose: str, pivot: Floats, slide: QPointF) -> None:
        viewport = self._viewport
        if purpose == "pan":
            camera = viewport.camera.panned(pivot, (slide.x(), slide.y()), viewport.extent)
        else:
            swing = slide * _DEGREES_A_PIXEL
            camera = viewport.camera.orbited(pivot, -swing.x(), swing.y())
        viewport.is_steering = True
        viewport.steer(camera)

    def _end_drag(self) -> None:
        self._drag, self._viewport.is_dragging = None, False
        self._shift &= not self.stand_in
        self._viewport.is_steering = self._scrolling.isActive()

    def _rest(self) -> None:
        self._viewport.is_steering &= self._scrolling.isActive() or self._viewport.is_dragging
        self.repeat()
        self._viewport.update()

    def _pointer(self) -> Pointer:
        if self.stand_in:
            return replace(self.stand_in(), shift=self._shift)
        return self._viewport.pointer_at(self._position or QPointF(), self._shift)

    def _follow(self) -> None:
        if self._position is None and not self.stand_in:
            return
        tool, pointer = self._tools.tool, self._pointer()
        (tool.drag if self.is_held else tool.hover)(pointer)
        self._point(pointer)

    def _point(self, pointer: Pointer | None) -> None:
        self._tools.pointer = pointer
        if not self._viewport.floating:
            self._display.show(hidden=self._tools.tool.feedback.hidden)
        self._tools.hovered.emit(pointer)
        self._viewport.update()


def _is_two_fingers(event: QWheelEvent) -> bool:
    """Wayland calls every mouse a touchpad, but a wheel turns in whole notches."""
    angle = event.angleDelta()
    is_touchpad = event.device().type() == QInputDevice.DeviceType.TouchPad
    is_smooth = bool(angle.x() % _NOTCH or angle.y() % _NOTCH)
    return event.phase() != Qt.ScrollPhase.NoScrollPhase or (is_touchpad and is_smooth)


_MOUSE_HANDLERS: dict[QEvent.Type, Callable[[Mouse, QMouseEvent], None]] = {
    QEvent.Type.MouseButtonPress: Mouse._press,
    QEvent.Type.MouseButtonDblClick: Mouse._press,
    QEvent.Type.MouseMove: Mouse._move,
    QEvent.Type.MouseButtonRelease: Mouse._release,
}
