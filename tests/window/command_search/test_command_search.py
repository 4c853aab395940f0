from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from builder.window.command_search.commands import commands
from builder.window.command_search.dialog import CommandSearch
from builder.window.command_search.matching import matching
from builder.window.command_search.synonyms import ALSO_CALLED
from tests.support.window import ROW

FIRST_FOUND = {
    "print": "export.sheet",
    "instructions": "guide",
    "left turn": "turn-left",
    "rotate right": "turn-right",
    "DUPLICAT": "duplicate",
    "symetry find": "symmetry.find",
    "fix all": "fix-all",
    "fit boxes": "fit",
    "run playtest": "playtest",
    "balance": "tab.Critique",
    "concede": "tab.Apply it yourself",
    "rock 2": "piece.rock-2",
    "save the map": "save",
    "export tabletop": "export.tts",
    "screenshot": "export.picture",
    "shortcuts": "keys",
}


def test_every_command_is_found_by_its_name_and_many_by_other_words(user):
    user.start(*ROW)
    listed = commands(user.workspace)
    ids = {command.action.id for command in listed}
    assert set(user.window.menus.actions) - ids == {"commands"} and set(ALSO_CALLED) <= ids
    for command in listed[::7]:
        assert command in matching(listed, command.action.title)
    assert {typed: matching(listed, typed)[0].action.id for typed in FIRST_FOUND} == FIRST_FOUND
    assert not matching(listed, "zzzz") and not matching(listed, "???")


def test_enter_runs_the_command_in_its_mode_unless_it_cannot_be_done(user, monkeypatch):
    def run(typed):
        def type_it(box):
            box.show()
            QTest.keyClicks(box.search, typed)
            QTest.keyClick(box.search, Qt.Key.Key_Return)
            notes.append(box.note.text())
            box.hide()
            return box.result()

        monkeypatch.setattr(CommandSearch, "exec", type_it)
        user.act("commands")

    notes, workspace = [], user.workspace
    user.act("mode.referee")
    run("duplicate")
    assert "Select something first" in notes[-1] and workspace.mode.is_referee
    run("sand 7")
    assert "switches to Design" in notes[-1] and workspace.mode.is_design
    assert workspace.tools.tool.pen.kind == "sand-7"
    run("syvarris")
    assert workspace.tools.tool.pen.card.startswith("syvarris")


def test_a_command_is_not_run_if_its_mode_takes_away_what_it_needs(user, monkeypatch):
    user.start(*ROW)
    user.act("mode.referee")
    user.editor.selection.set(ROW[:1])  # which no other mode keeps
    said, search = [], CommandSearch(user.workspace, user.window.menus.run)
    user.workspace.prompts.said.connect(said.append)
    search.search.setText("frame selection")
    monkeypatch.setattr(CommandSearch, "run", CommandSearch.carry_out)
    search.choose()
    assert said == ["Select something first."] and not user.messages
