"""In the top view, each hex's level, the steps between levels and the seams between tiles."""

from builder.editor.document import Document
from builder.model.catalogue import Role
from builder.model.motions import Placed
from builder.scene.relief import Relief
from builder.window.preferences import Preferences
from builder.window.signals import Changed, Signals
from builder.window.view.display import HEIGHTS, Display


class TopViewHeights:
    def __init__(
        self, document: Document, signals: Signals, display: Display, preferences: Preferences
    ) -> None:
        self._document, self._display, self._wants = document, display, preferences.get
        self._relief: Relief | None = None
        terrain = Changed.PIECES | Changed.SHOWING
        signals.on(terrain, self._forget)
        signals.on(
            terrain | Changed.FIGURES | Changed.GESTURE | Changed.GAME | Changed.PREFERENCES,
            self._draw,
        )
        display.tilted.connect(lambda: signals.queue(self._draw))

    def _forget(self) -> None:
        self._relief = None

    def _draw(self) -> None:
        display, field = self._display, self._display.field
        if not (display.is_top_view and self._wants("top_view_heights", True)):
            self._forget()
            display.set_marks(HEIGHTS)
            display.set_labels(HEIGHTS)
        elif not self._document.is_previewing:  # it walks the whole map
            if not self._relief:
                self._relief = Relief(field, display.showing)
                display.set_marks(HEIGHTS, list(self._relief.marks()))
            standing: list[Placed] = [*field.figures, *field.with_role(Role.JUNGLE)]
            shown = filter(display.showing.shows, standing)
            taken = {at for item in shown for at in field.hexes_of(item)}
            display.set_labels(HEIGHTS, self._relief.labels(but=taken))
