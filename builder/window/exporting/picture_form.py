"""The choices for a 3D picture or a turning animation."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QFormLayout, QLabel

from builder.model.limits import MAX_PIXELS, MIN_PIXELS, SECONDS_A_TURN
from builder.publish.map_picture import PictureOptions
from builder.publish.pictures import ANIMATION_SIZE, PICTURE_SIZE, TURN_FRAMES, TURN_SECONDS
from builder.scene.camera import TOP_VIEW, Camera, Size
from builder.window.widgets import Choice, check_box, row, spin_box

_VIEWS = {"whole": "The whole map", "window": "As in the window", "above": "From above"}
_PICTURE_SIZES = {
    "For a post": PICTURE_SIZE,
    "4K screen": (3840, 2160),
    "A4 at 300 dpi": (3508, 2480),
    "A2 poster at 300 dpi": (7016, 4961),
}
_ANIMATION_SIZES = {"For a post": ANIMATION_SIZE, "Small": (420, 280), "Large": (960, 640)}
_OTHER = "Other"


class PictureForm:
    """Rows of the dialog's form. `window` is what the window shows."""

    def __init__(
        self, form: QFormLayout, window: PictureOptions, changed: Callable[[], object]
    ) -> None:
        self._form, self._window, self._changed = form, window, changed
        self._is_turning: bool | None = None
        self._last = {False: PICTURE_SIZE, True: ANIMATION_SIZE}
        self.view = Choice(_VIEWS.items(), lambda _: changed())
        self.view.setToolTip("The whole map is seen from the same side as in the window")
        self.sizes = Choice(chosen=self._use_named_size)
        self.width, self.height = (spin_box(MIN_PIXELS, MAX_PIXELS, 0, self._resized) for _ in "wh")
        self.width.setAccessibleName("Width")
        self.height.setAccessibleName("Height")
        self._pixels = row(self.width, QLabel("×"), self.height)
        for place in (0, 2):
            self._pixels.setStretch(place, 1)
        self.seconds = spin_box(*SECONDS_A_TURN, TURN_SECONDS, changed)
        self.seconds.setSuffix(" seconds")
        self.dark = check_box("On a dark table", lambda _: changed())
        self.dark.setChecked(window.is_dark)
        self.scenario = check_box("Show the scenario", lambda _: changed())
        self.scenario.setChecked(window.with_scenario)
        form.addRow("View", self.view)
        form.addRow("Size", self.sizes)
        form.addRow("Pixels", self._pixels)
        form.addRow("One turn", self.seconds)
        form.addRow(self.dark)
        form.addRow(self.scenario)

    @property
    def size(self) -> Size:
        return self.width.value(), self.height.value()

    @property
    def options(self) -> PictureOptions:
        camera, view = self._window.camera, self.view.key
        if self._is_turning:
            camera, view = Camera() if camera.flat else camera, "whole"
        steady = TURN_FRAMES * self.seconds.value() // TURN_SECONDS  # or a slow turn would jerk
        frames = max(TURN_FRAMES, min(2 * TURN_FRAMES, steady))
        return replace(
            self._window,
            size=self.size,
            camera=TOP_VIEW if view == "above" else camera,
            is_framed=view != "window",
            is_dark=self.dark.isChecked(),
            with_scenario=self.scenario.isChecked(),
            frames=frames,
            seconds=self.seconds.value(),
        )

    def offer(self, is_shown: bool, is_turning: bool) -> None:
        form = self._form
        form.setRowVisible(self.view, is_shown and not is_turning)
        form.setRowVisible(self.sizes, is_shown)
        form.setRowVisible(self._pixels, is_shown)
        form.setRowVisible(self.seconds, is_shown and is_turning)
        form.setRowVisible(self.dark, is_shown)
        form.setRowVisible(self.scenario, is_shown and self._window.with_scenario)
        if is_turning != self._is_turning:
            self._is_turning = is_turning
            self._set_size(self._last[is_turning])

    @property
    def _named_sizes(self) -> dict[str, Size]:
        return _ANIMATION_SIZES if self._is_turning else _PICTURE_SIZES

    def _use_named_size(self, name: str) -> None:
        if name == _OTHER:
            self.width.setFocus()
            self.width.selectAll()
        else:
            self._set_size(self._named_sizes[name])
            self._changed()

    def _set_size(self, size: Size) -> None:
        for box, side in zip((self.width, self.height), size, strict=True):
            box.blockSignals(True)
            box.setValue(side)
            box.blockSignals(False)
        self._name_size()

    def _resized(self) -> None:
        self._name_size()
        self._changed()

    def _name_size(self) -> None:
        self._last[bool(self._is_turning)] = self.size
        name = next((name for name, size in self._named_sizes.items() if size == self.size), _OTHER)
        self.sizes.offer([(each, each) for each in (*self._named_sizes, _OTHER)], name)
