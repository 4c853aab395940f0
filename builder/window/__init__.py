"""The PySide6 window: viewport, panels and one table of actions."""
