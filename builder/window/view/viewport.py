"""The 3D view: the scene, with the ghost and the labels painted over it."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEasingCurve, QEvent, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from builder.editor.editor import Editor
from builder.editor.tools.base import Feedback, Pointer
from builder.model import grid
from builder.model.figures import Figure
from builder.model.grid import Point
from builder.model.motions import Placed
from builder.model.pieces import Piece
from builder.scene import picking
from builder.scene.camera import TOP_VIEW, Camera, Size
from builder.scene.map_nodes import box_corners
from builder.scene.still import Cutout
from builder.shapes.mesh import Floats
from builder.shapes.placing import body_of
from builder.window.mode_switch import ModeSwitch
from builder.window.signals import Changed, Signals
from builder.window.toolbox import Toolbox
from builder.window.view.display import Display
from builder.window.view.frame_scheduler import FrameScheduler
from builder.window.view.ghosts import ghost_cutout
from builder.window.view.lettering import Lettering
from builder.window.widgets import image_of

_FLIGHT_MS = 320


class Viewport(QWidget):
    def __init__(
        self, editor: Editor, signals: Signals, display: Display, tools: Toolbox, mode: ModeSwitch
    ) -> None:
        super().__init__()
        self._editor, self._display, self._tools = editor, display, tools
        self.camera = Camera()
        self.frames = FrameScheduler(self, self._display.scene, lambda: self.camera)
        self.lettering = Lettering(self, editor, display, tools, mode)
        self.is_dragging = self.is_steering = False  # set by the mouse; either hurries the drawing
        self.floating: Cutout | None = None  # drawn over the scene in place of the tool's ghost
        self.sign_painters: list[Callable[[QPainter, Camera], None]] = []  # of signs over the scene
        # Whose sign shows at a pixel, given the point of the scene that is there.
        self.sign_at: Callable[[QPointF, Floats], Figure | None] = lambda *_: None
        self._ghost: tuple[Cutout | Feedback, QImage] | None = None  # and its picture
        self._is_framed = True  # until the user moves the camera, it keeps the map in view
        self._flight = QVariantAnimation(self, duration=_FLIGHT_MS, startValue=0.0, endValue=1.0)
        self._flight.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._route = self.camera, self.camera
        self._flight.valueChanged.connect(
            lambda share: self._look(Camera.blended(*self._route, share))
        )
        self._flight.finished.connect(lambda: signals.send(Changed.ACTION))  # for the cursor
        self.setAccessibleName("Map")
        self.setMouseTracking(True)
        self.setMinimumSize(320, 240)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        signals.on(Changed.MAP, self._on_edit)
        signals.on(Changed.MAP | Changed.SHOWING, self._forget_overlays)
        signals.on(Changed.AIDS | Changed.PEN | Changed.ACTION, lambda: self.update())
        signals.opened.connect(self._on_open)
        display.redrawn.connect(self._redraw)
        display.relabelled.connect(self._forget_overlays)
        display.relabelled.connect(self.update)
        display.focused.connect(self.fly_to_frame)
        tools.taken.connect(self.setFocus)

    @property
    def extent(self) -> Size:
        return self.width(), self.height()

    @property
    def is_top_view(self) -> bool:
        return (self._route[1] if self.is_flying else self.camera).flat

    @property
    def is_flying(self) -> bool:
        return self._flight.state() == QVariantAnimation.State.Running

    def steer(self, camera: Camera) -> None:
        """Move the camera at once, as the user's hand does."""
        self._flight.stop()
        self._is_framed = False
        self._look(camera)

    def fly(self, camera: Camera) -> None:
        self._flight.stop()
        self._is_framed = False
        self._route = self.camera, camera
        self._flight.start()

    def fly_to_frame(self, points: Floats) -> None:
        self.fly(self.camera.framing(points, self.extent))

    def frame_map(self) -> None:
        self.fly_to_frame(self._display.scene.outline)

    def reframe(self) -> None:
        """At once, for another battlefield."""
        self._flight.stop()
        self._is_framed = True
        self._look(self.camera.framing(self._display.scene.outline, self.extent))

    def frame_selection(self) -> None:
        field = self._editor.field
        boxes = np.array([body_of(field, item).bounds for item in self._editor.selection])
        self.fly(self.camera.framing(box_corners(boxes), self.extent, margin=1.6))

    def set_top_view(self, on: bool) -> None:
        view = TOP_VIEW if on else Camera()
        self.fly(view.framing(self._display.scene.outline, self.extent))

    def pointer_at(self, pixel: QPointF, shift: bool = False) -> Pointer:
        origin, direction = self.camera.ray((pixel.x(), pixel.y()), self.extent)
        first, ground = picking.pick(self._display.scene.nodes, origin, direction)
        x, y, z = ground.point.tolist()
        surface = ground.item if isinstance(ground.item, Piece) else None
        at = grid.hex_at(x, y)
        if surface and surface.spec.is_solid and at not in surface.hexes:
            at = min(surface.hexes, key=lambda own: grid.distance(own, at))
        dx, dy, dz = direction.tolist()
        place = pixel.x(), pixel.y()
        item, near = self.sign_at(pixel, first.point) or first.item, None
        if not (isinstance(item, Figure) or self.is_dragging):
            nodes = self._display.scene.nodes
            near = picking.figure_near(nodes, self.camera, self.extent, place)
        return Pointer(at, (x, y, z), surface, item, (dx, dy, dz), place, shift, near)

    def point_at(self, pixel: QPointF) -> Floats:
        """What the camera should pivot on: the point under the cursor, or one near the map."""
        origin, direction = self.camera.ray((pixel.x(), pixel.y()), self.extent)
        first, _ = picking.pick(self._display.scene.nodes, origin, direction)
        depth = float(np.linalg.norm(self.camera.target - self.camera.eye))
        is_far = first.item is None and np.linalg.norm(first.point - origin) > 2 * depth
        return origin + direction * depth if is_far else first.point

    def side_on_map(self, side: int) -> int:
        """The side of a hex that looks, from the camera, as that side does from the south."""
        return side - round(self.camera.yaw / 60)

    def items_in_box(self, a: Point, b: Point) -> list[Placed]:
        return picking.in_box(self._display.scene.nodes, self.camera, self.extent, a, b)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if self.frames.image.isNull():
                painter.fillRect(self.rect(), QColor(self._display.scene.backdrop.table))
                return
            painter.drawImage(self.rect(), self.frames.image)
            is_moving = self.is_flying or self.is_steering
            if not is_moving:
                self.lettering.paint_labels(painter, self.camera)
                if ghost := self._ghost_image():
                    painter.setOpacity(1 if self.floating else 0.88)
                    painter.drawImage(self.rect(), ghost)
                    painter.setOpacity(1)
            for paint in self.sign_painters:
                painter.save()
                paint(painter, self.camera)
                painter.restore()
            self.lettering.paint_notices(painter, self.camera, is_moving)

    def resizeEvent(self, event: QResizeEvent) -> None:
        outline, old = self._display.scene.outline, event.oldSize()
        if self._is_framed:
            self.camera = self.camera.framing(outline, self.extent)
        elif not old.isEmpty():
            self._back_away_if_cut(outline, (old.width(), old.height()))
        self._forget_overlays()
        self.frames.request(hurry=not self.frames.image.isNull())

    def showEvent(self, event: QShowEvent) -> None:
        self.frames.request()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._forget_overlays()
            self.frames.request()
        return super().event(event)

    def _back_away_if_cut(self, outline: Floats, old_extent: Size) -> None:
        """A map that was all in view stays so."""
        camera = self.camera
        if camera.shows(outline, old_extent) and not camera.shows(outline, self.extent):
            framed = camera.framing(outline, self.extent)
            if framed.distance > camera.distance:
                self.camera = framed

    def _look(self, camera: Camera) -> None:
        self.camera = camera
        self._display.set_top_view(camera.flat)
        self._forget_overlays()
        self.frames.request(hurry=True)

    def _redraw(self) -> None:
        self.frames.request(hurry=self.is_dragging or bool(self.floating))

    def _on_open(self) -> None:
        self._flight.stop()
        self._is_framed = True
        view = replace(Camera(), pitch=Camera.pitch if self._editor.field.pieces else 55)
        self.camera = view.framing(self._display.scene.outline, self.extent)
        self._display.set_top_view(False)
        self.frames.request()

    def _on_edit(self) -> None:
        self._is_framed &= not self._editor.document.is_modified
        self._redraw()

    def _forget_overlays(self) -> None:
        """The pictures of the ghost and the labels last until the map or the camera moves."""
        self._ghost = self.lettering.labels = None

    def _ghost_image(self) -> QImage | None:
        feedback = self._tools.tool.feedback
        is_wanted = self.floating or (feedback.ghosts and self._tools.pointer)
        if not is_wanted:
            return None
        ratio = self.devicePixelRatioF()
        size = round(self.width() * ratio), round(self.height() * ratio)
        shown = self.floating or feedback
        if not self._ghost or self._ghost[0] != shown:
            cutout = self.floating or ghost_cutout(self._display.scene.nodes, feedback)
            self._ghost = shown, image_of(cutout.draw(self.camera, size), transparent=True)
        return self._ghost[1]
