"""Hexsight: design Heroscape battlefields, settle line of sight and export maps."""

__version__ = "0.1.0"
