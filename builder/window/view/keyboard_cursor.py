"""The keyboard's cursor over the hexes, and the camera as the keyboard moves it."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from builder.editor.hex_cursor import HexCursor, stops_at
from builder.editor.key_names import ESCAPE, key_for
from builder.editor.tools.base import Pointer
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.motions import Placed
from builder.scene.camera import Camera
from builder.shapes.mesh import Floats
from builder.support.errors import Refusal
from builder.window.keyboard.bindings import KeyBindings, key_name
from builder.window.toolbox import Toolbox
from builder.window.view.display import Display
from builder.window.view.mouse import Mouse
from builder.window.view.viewport import Viewport

_PENS = ((QColor(15, 20, 24, 230), 7.0), (QColor("#ffe14d"), 3.5))  # reads on any terrain
_MARGINS = 0.12, 0.16, 0.12, 0.24  # of the view, left, top, right and bottom, where a banner may be
_ORBIT_DEGREES, _TILT_DEGREES = 20, 10
_PAN_SHARE = 0.15  # of the view's height
_ZOOM = 0.8


class KeyboardCursor:
    """It stands in for the mouse from its first key until the mouse moves."""

    def __init__(
        self, viewport: Viewport, mouse: Mouse, display: Display, tools: Toolbox, keys: KeyBindings
    ) -> None:
        self._viewport, self._mouse, self._display = viewport, mouse, display
        self._tools, self._keys = tools, keys
        self.place = HexCursor()
        viewport.sign_painters.append(self._paint)
        tools.hint_instead = self._hint

    @property
    def is_shown(self) -> bool:
        return self._mouse.stand_in is not None

    def toggle(self) -> None:
        if self.is_shown:
            self._mouse.give_way_to(None)
        else:
            self._go(self._start())

    def step(self, side: int) -> None:
        """`side` is as seen on the screen. The first press only shows the cursor."""
        side = self._viewport.side_on_map(side)
        self._go(
            self.place.stepped(self._field, self._shows, side) if self.is_shown else self._start()
        )

    def climb(self, steps: int) -> None:
        self._go(self._here().climbed(self._field, self._shows, steps))

    def go_round(self, steps: int) -> None:
        self._go(self._here().round_the_rim(steps))

    def next_figure(self, steps: int) -> None:
        figures = sorted(filter(self._shows, self._field.figures), key=_page_order)[::steps]
        if not figures:
            raise Refusal("There is no figure on the map.")
        item = self.place.stop(self._field, self._shows).item if self.is_shown else None
        after = figures.index(item) + 1 if isinstance(item, Figure) and item in figures else 0
        self.go_to(figures[after % len(figures)])

    def go_to(self, figure: Figure) -> None:
        self._go(self.place.on(self._field, self._shows, figure))

    def click(self, shift: bool = False) -> None:
        """It also ends a drag. Nothing is done at a cursor that could not be seen."""
        if self._is_ready():
            if not self._mouse.is_held:
                self._mouse.hold(shift)
            self._mouse.let_go()

    def drag(self, shift: bool = False) -> None:
        if not self._is_ready():
            return
        if self._mouse.is_held:
            self._mouse.let_go()
            return
        self._mouse.hold(shift)
        if not self._mouse.is_held:
            self._mouse.abandon()
            raise Refusal("There is nothing to drag here.")

    def open_menu(self) -> None:
        if self._is_ready():
            self._mouse.menu_wanted.emit(self._pointer())

    def orbit(self, across: int, up: int) -> None:
        yaw, pitch = across * _ORBIT_DEGREES, up * _TILT_DEGREES
        self._look(self._viewport.camera.orbited(self._pivot(), yaw, pitch))

    def pan(self, right: int, up: int) -> None:
        viewport = self._viewport
        pixels = _PAN_SHARE * viewport.height()
        slide = -right * pixels, up * pixels
        self._look(viewport.camera.panned(self._pivot(), slide, viewport.extent))

    def zoom(self, steps: int) -> None:
        self._look(self._viewport.camera.zoomed(self._pivot(), _ZOOM**steps))

    @property
    def _field(self) -> Battlefield:
        return self._display.field

    def _shows(self, item: Placed) -> bool:
        """What a preview lifts off still counts, or the cursor would flicker between two things."""
        showing = self._display.showing
        return (showing if self._mouse.is_held else replace(showing, hidden=frozenset())).shows(
            item
        )

    def _here(self) -> HexCursor:
        return self.place if self.is_shown else self._start()

    def _start(self) -> HexCursor:
        """Where the mouse points, or else in the middle of the view."""
        viewport, pointer = self._viewport, self._tools.pointer
        if not (pointer and pointer.surface):
            pointer = viewport.pointer_at(QRectF(viewport.rect()).center())
        return HexCursor(pointer.at)

    def _is_ready(self) -> bool:
        was_seen = self.is_shown and QRectF(self._viewport.rect()).contains(*self._pointer().pixel)
        if not was_seen:
            self._go(self._here())
        return was_seen

    def _go(self, place: HexCursor) -> None:
        self.place = place
        self._viewport.setFocus()
        self._keep_in_view()
        self._mouse.give_way_to(self._pointer)

    def _keep_in_view(self) -> None:
        viewport, point = self._viewport, self._point()
        size = np.array(viewport.extent)
        pixels, scale = viewport.camera.project(point[None], viewport.extent)
        slide = pixels[0].clip(size * _MARGINS[:2], size - size * _MARGINS[2:]) - pixels[0]
        if not scale[0]:  # behind the camera
            viewport.steer(replace(viewport.camera, target=tuple(point)))
        elif np.abs(slide).max() > 1:
            viewport.steer(viewport.camera.panned(point, tuple(slide), viewport.extent))

    def _point(self) -> Floats:
        return np.array(self.place.pointer(self._field, self._shows).point)

    def _pivot(self) -> Floats:
        viewport = self._viewport
        if self.is_shown:
            return self._point()
        return viewport.point_at(QRectF(viewport.rect()).center())

    def _look(self, camera: Camera) -> None:
        self._viewport.steer(camera)
        self._mouse.repeat()

    def _pointer(self) -> Pointer:
        viewport, pointer = self._viewport, self.place.pointer(self._field, self._shows)
        pixels, _ = viewport.camera.project(np.array([pointer.point]), viewport.extent)
        x, y = pixels[0].tolist()
        return replace(pointer, pixel=(x, y))

    def _hint(self) -> str:
        if not self.is_shown:
            return ""
        click = key_for("cursor.click")
        if self._mouse.is_held:
            return f"Dragging: move the cursor · {click} lets go · {ESCAPE} cancels"
        parts = [f"{click} clicks here"]
        if self._display.is_game:
            own = set(self._keys.of("cursor.click"))
            free = [key_name(key) for key in self._keys.of("game.main") if key not in own]
            parts += [f"{key} presses the green button" for key in free[:1]]
        else:
            parts.append(f"{key_for('cursor.drag')} drags")
        if (count := len(stops_at(self._field, self.place.at, self._shows))) > 1:
            up, down = key_for("cursor.higher"), key_for("cursor.lower")
            is_lowest = self.place.depth >= count - 1
            parts.append(f"{up} goes higher" if is_lowest else f"{down} goes lower")
        else:
            parts.append(f"{key_for('focus.next')} for the panels")
        return " · ".join(parts)

    def _paint(self, painter: QPainter, camera: Camera) -> None:
        if not self.is_shown:
            return
        z = self.place.stop(self._field, self._shows).z
        points = np.array([*((*xy, z) for xy in grid.corners(self.place.at)), self._point()])
        points[-1, 2] = z
        pixels, scale = camera.project(points, self._viewport.extent)
        if not scale.all():
            return
        *corners, aim = (QPointF(*pixel) for pixel in pixels.tolist())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if self._viewport.hasFocus() else 0.45)
        painter.setBrush(QColor(255, 225, 77, 70 * self._mouse.is_held))
        for colour, width in _PENS:
            painter.setPen(QPen(colour, width, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolygon(QPolygonF(corners))
            if self.place.rim is not None:
                painter.drawEllipse(aim, 4, 4)


def _page_order(figure: Figure) -> tuple[int, int, int]:
    return grid.page_order((figure.at, figure.level))
