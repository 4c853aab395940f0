"""The About box."""

from PySide6.QtWidgets import QWidget

from builder import __version__
from builder.scene.renderer import renderer
from builder.window.widgets import ask


def show_about(parent: QWidget) -> None:
    about = (
        "Design Heroscape battlefields, settle line of sight and export maps.\n\n"
        "Heroscape belongs to Hasbro. This is an unofficial fan tool under the MIT licence, "
        f"and its shapes are likenesses of our own.\n\nDrawing: {renderer().name}"
    )
    ask(parent, "About Hexsight", f"Hexsight {__version__}", info=about)
