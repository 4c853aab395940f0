"""The Help menu."""

from builder.window.actions.action import Action, Menu
from builder.window.dialogs.about import show_about

# fmt: off
HELP: Menu = ("&Help", [
    Action("manual", "Manual", lambda w: w.signals.manual_wanted.emit(), "F1"),
    Action("commands", "Find a command…", lambda w: w.signals.search_wanted.emit(),
           "Ctrl+K Ctrl+Shift+P", icon="find"),
    Action("keys", "Keys and mouse…", lambda w: w.signals.keys_wanted.emit(), "Shift+F1"),
    Action("about", "About Hexsight", lambda w: show_about(w.window)),
])
# fmt: on
