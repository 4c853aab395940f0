"""The File menu."""

from functools import partial

from builder.model.scenario_choice import chosen_scenario
from builder.publish.map_picture import PictureOptions
from builder.scene.table import DARK
from builder.window.actions.action import Action, Menu
from builder.window.exporting.dialog import ExportDialog
from builder.window.files.commands import FileCommands
from builder.window.files.games import GameFiles
from builder.window.workspace import Workspace


def _saver(w: Workspace) -> FileCommands | GameFiles:
    return w.files.games if w.mode.is_play else w.files


def export_dialog(w: Workspace, format_id: str = "") -> ExportDialog:
    view = PictureOptions(
        camera=w.viewport.camera,
        is_dark=w.display.scene.backdrop == DARK,
        showing=w.display.showing,
        with_scenario=chosen_scenario(w.editor.field) is not None,
    )
    parts = w.window, w.editor.document, w.exports, w.jobs, w.preferences
    return ExportDialog(*parts, view, format_id, w.editor.owned, w.playtests.finished)


def export(w: Workspace, format_id: str = "") -> None:
    export_dialog(w, format_id).run()


# fmt: off
FILE: Menu = ("&File", [
    Action("first-screen", "First screen", lambda w: w.signals.first_screen_wanted.emit(),
           "Ctrl+Shift+O"),
    Action("new", "New", lambda w: w.files.new(), "Ctrl+N", icon="new"),
    Action("open", "Open…", lambda w: w.files.choose(), "Ctrl+O", icon="open"),
    ("Open recent", []),
    Action("generate", "Generate a battlefield…", lambda w: w.files.generate(), "Ctrl+G"),
    Action("link", "Open a Hexoscape share link…", lambda w: w.files.open_link()),
    None,
    Action("save", "Save", lambda w: _saver(w).save(), "Ctrl+S", icon="save"),
    Action("save-as", "Save as…", lambda w: _saver(w).save_as(), "Ctrl+Shift+S"),
    None,
    Action("export", "Export…", export, "Ctrl+E", icon="export"),
    Action("guide", "Build guide…", partial(export, format_id="sheet"), "Ctrl+P"),
    Action("evidence", "Evidence sheet…", lambda w: w.referee.save_evidence(w.exports),
           enabled=lambda w: w.editor.combatants.pair, needs="Settle a shot first"),
    None,
    Action("quit", "Quit", lambda w: w.window.close(), "Ctrl+Q"),
])
# fmt: on
