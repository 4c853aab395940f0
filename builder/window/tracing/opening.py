"""Opens the dialog, loading the imaging libraries only then."""

from PySide6.QtCore import QTimer

from builder.editor.editor import Editor
from builder.model.cards import Card
from builder.window.prompts import Prompts
from builder.window.toolbox import Toolbox


def trace_card(editor: Editor, prompts: Prompts, tools: Toolbox, card: Card | None = None) -> bool:
    """Whether a card was kept."""
    from builder.window.tracing.dialog import TraceDialog

    dialog = TraceDialog(editor, prompts, tools, card)
    QTimer.singleShot(0, dialog, dialog.choose_picture)  # nothing can be done without one
    return dialog.run()
