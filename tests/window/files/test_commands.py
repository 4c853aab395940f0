"""Neither side's work is lost when the open file changes, or when an autosave is damaged."""

import json
import os

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QInputDialog

from builder.editor.autosave import Autosave
from builder.editor.document import Document
from builder.formats.files import load, save
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.pieces import Piece
from builder.window.palette.entries import PaletteEntry
from tests.support.tolerances import PATIENCE

FIRST, MINE, THEIRS = Piece("grass-1", (0, 0)), Piece("rock-1", (1, 0)), Piece("sand-1", (2, 0))


@pytest.fixture
def path(user, tmp_path):
    """The file that the window has open."""
    save(Battlefield([FIRST]), path := tmp_path / "fen.yaml")
    user.workspace.files.open(path)
    user.settle()
    return path


def lay(document, piece):
    document.do(Edit("Lay", added=(piece,)))


def save_elsewhere(path, piece=THEIRS):
    other = Document()
    other.open(path)
    lay(other, piece)
    other.save(path)


def held(source):
    return set((source if isinstance(source, Battlefield) else load(source)).pieces)


@pytest.mark.parametrize("command", ["save", "save-as", "close"])
@pytest.mark.parametrize(
    ("answer", "in_file", "in_window"),
    [
        ("Keep both", THEIRS, MINE),
        ("Reload", THEIRS, THEIRS),
        ("Overwrite", MINE, MINE),
        ("Cancel", THEIRS, MINE),
    ],
)
def test_saving_over_a_change_asks(user, path, command, answer, in_file, in_window):
    lay(user.editor.document, MINE)
    save_elsewhere(path)
    path.with_name("fen 2.yaml").write_text("taken")
    user.file = path.parent / ".." / path.parent.name / path.name
    user.answers = ["Save", answer] if command == "close" else [answer]
    if command == "close":
        assert user.window.close() is (answer in ("Keep both", "Overwrite"))
    else:
        user.act(command)
    assert "fen.yaml has been changed" in user.messages[-1]
    assert (held(path), held(user.field)) == ({FIRST, in_file}, {FIRST, in_window})
    assert user.editor.document.is_modified is (answer == "Cancel")
    assert path.with_name("fen 2.yaml").read_text() == "taken"
    if answer == "Keep both":
        assert held(path.with_name("fen 3.yaml")) == {FIRST, MINE}
    if answer == "Reload":
        user.editor.document.undo()
        assert held(user.field) == {FIRST, MINE} and user.editor.document.is_modified


def test_content_counts_and_time_does_not(user, path):
    os.utime(path, (5, 5))
    lay(user.editor.document, MINE)
    assert user.workspace.files.save() and not user.messages
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"rock-1", b"sand-1"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    lay(user.editor.document, THEIRS)
    assert not user.workspace.files.save() and MINE not in held(path)


def test_a_change_made_while_the_question_is_up_is_asked_about_too(user, path, monkeypatch):
    lay(user.editor.document, MINE)
    save_elsewhere(path)
    answer, late = user.answer, Piece("sand-1", (5, 0))

    def slowly(box):
        if not user.messages:
            save_elsewhere(path, late)
        answer(box)

    monkeypatch.setattr(user, "answer", slowly)
    user.answers = ["Overwrite", "Cancel"]
    user.act("save")
    assert held(path) == {FIRST, THEIRS, late}


def test_an_unmodified_window_follows_every_way_of_saving_and_keeps_its_camera(user, path):
    camera = user.workspace.viewport.camera
    view = repr(camera)
    save_elsewhere(path)  # by renaming
    user.wait_until(lambda: held(user.field) == {FIRST, THEIRS})
    path.write_text("pieces: [{kind: rock-1, at: [1, 0]}]")
    user.wait_until(lambda: held(user.field) == {MINE})
    path.rename(path.with_name("fen.yaml~"))
    user.wait_until(user.window.isWindowModified)
    save(Battlefield([THEIRS]), path)
    user.wait_until(lambda: held(user.field) == {THEIRS})
    user.settle()
    assert not user.window.isWindowModified() and not user.messages
    assert repr(user.workspace.viewport.camera) == view
    timers = user.workspace.files.watcher.findChildren(QTimer)
    user.wait_until(lambda: not any(timer.isActive() for timer in timers))


def test_a_modified_window_is_told_and_keeps_its_edits(user, path):
    lay(user.editor.document, MINE)
    with user.qtbot.waitSignal(user.workspace.prompts.said, timeout=PATIENCE * 1000) as said:
        save_elsewhere(path)
    assert "fen.yaml has changed" in said.args[0] and held(user.field) == {FIRST, MINE}


def test_reloading_waits_for_a_dialog_to_close(user, path):
    dialog = QDialog(user.window, modal=True)
    dialog.show()
    [timer] = user.workspace.files.watcher.findChildren(QTimer)
    with user.qtbot.waitSignal(timer.timeout, timeout=PATIENCE * 1000):
        save_elsewhere(path)
    assert held(user.field) == {FIRST}
    user.workspace.prompts.attempt(dialog.reject)
    user.wait_until(lambda: held(user.field) == {FIRST, THEIRS})


def test_closing_asks_when_the_file_has_gone(user, path):
    path.unlink()
    user.answers = ["Save", "Save it again"]
    assert user.window.close() and "deleted" in user.messages[1] and held(path) == {FIRST}


def test_a_file_that_no_longer_opens_is_neither_loaded_nor_replaced(user, path, home):
    path.write_text(typo := "pieces: [{kind: gras-1, at: [0, 0]}]")
    user.wait_until(user.window.isWindowModified)
    assert held(next((home / "autosave").glob("*.yaml"))) == {FIRST}
    user.answers = ["Keep both"]
    user.act("save")
    assert "gras-1" in user.messages[0] and "Reload" not in user.messages[0]
    assert path.read_text() == typo and held(path.with_name("fen 2.yaml")) == {FIRST}


def abandon(home, name, origin):
    """Leaves what a program would that was killed after one edit."""
    document = Document()
    document.open(origin)
    autosave = Autosave(document)
    lay(document, MINE)
    before = set(home.glob("autosave/*"))
    autosave.flush()
    for kept in set(home.glob("autosave/*")) - before:
        kept.with_stem(name).write_bytes(b"" if kept.suffix == ".lock" else kept.read_bytes())
    autosave.close()
    return home / "autosave" / f"{name}.yaml"


def take_up(user, *answers, place=0):
    """What an earlier run left, as the first screen lists it."""
    user.answers = list(answers)
    user.workspace.files.leftovers()[place].take_up()
    assert not user.answers


def test_recovered_work_saves_back_to_a_file_that_has_not_changed(user, path, home):
    abandon(home, "a", path)
    take_up(user)
    assert user.workspace.files.save() and not user.messages and held(path) == {FIRST, MINE}


def test_recovering_asks_when_the_file_has_changed_and_so_does_saving(user, path, home):
    abandon(home, "a", path)
    save_elsewhere(path)
    take_up(user, "Cancel")
    assert not user.workspace.files.save() and len(user.messages) == 2
    assert (held(path), held(user.field)) == ({FIRST, THEIRS}, {FIRST, MINE})


def test_an_autosave_of_the_first_release_is_offered_and_overwrites_nothing(user, path, home):
    about = {"title": "Fen", "origin": str(path), "saves_back": True}
    abandon(home, "a", path).with_suffix(".json").write_text(json.dumps(about))
    save_elsewhere(path)
    take_up(user)
    assert not user.workspace.files.save() and "may have changed" in user.messages[0]
    assert (held(path), held(user.field)) == ({FIRST, THEIRS}, {FIRST, MINE})


def spoil(path, content):
    path.unlink(missing_ok=True)
    path.mkdir() if content is None else path.write_bytes(content)


def test_damaged_autosaves_are_named_and_kept_and_hide_no_good_one(user, path, home):
    abandon(home, "good", path)
    damage = {"cut": b"pieces: [{kind: gra", "empty": b"", "zeros": b"\0" * 99, "folder": None}
    for name, content in damage.items():
        spoil(abandon(home, name, path), content)
    for stray in ("._good.yaml", "lone.json", "lone.lock", "notes.txt"):
        (home / "autosave" / stray).write_bytes(b"\xff")
    take_up(user)
    take_up(user, "Not now")
    assert held(user.field) == {FIRST, MINE} and user.messages[0].startswith("4 autosaves")
    assert all(f"“fen”, in {name}.yaml" in user.messages[0] for name in damage)
    take_up(user, "Set aside")
    assert {kept.stem for kept in home.glob("autosave/damaged/*.yaml")} == set(damage)
    assert (home / "autosave/damaged/cut.yaml").read_bytes() == damage["cut"]
    assert user.workspace.files.leftovers() == []


def test_a_good_map_is_offered_whatever_has_happened_to_the_files_beside_it(user, path, home):
    abouts = [b"", b"\xff\xfe\0", b"7", b"null", b"[1]", b"[" * 100_000, None, b'{"origin": 5}']
    abouts += [b'{"title": []}', b'{"saves_back": "no"}', b'{"fingerprint": {}}']
    abouts += [b'{"origin": "a\\u0000", "saves_back": true}']
    for suffix, content in [(".lock", None), *((".json", about) for about in abouts)]:
        kept = abandon(home, f"work{len(user.messages)}", path)
        spoil(kept.with_suffix(suffix), content)
        user.editor.document.start(Battlefield())
        take_up(user)
        assert kept.with_suffix(suffix).name in user.messages[-1]
        assert held(user.field) == {FIRST, MINE}
        assert user.editor.document.path == (path if suffix == ".lock" else None)


def test_a_new_stamp_replaces_none_and_damaged_ones_hide_none(user, path, home, monkeypatch):
    (folder := home / "stamps").mkdir()
    damage = {"hill": b"pieces: [{", "hill 2": None, "bare": b"pieces: []", "empty": b""}
    for name, content in damage.items():
        spoil(folder / f"{name}.yaml", content)
    monkeypatch.setattr(QInputDialog, "getText", lambda *_: ("hill", True))
    user.act("all")
    with user.qtbot.waitSignal(user.workspace.prompts.said, timeout=PATIENCE * 1000) as said:
        user.act("stamp")
    assert "“hill 3”" in said.args[0] and (folder / "hill.yaml").read_bytes() == damage["hill"]
    shown = user.panel("Pieces").list
    stamps = [row for row in shown.rows if isinstance(row, PaletteEntry) and row.sort == "stamp"]
    assert [stamp.title for stamp in stamps] == ["bare", "empty", "hill", "hill 3"]
    user.wait_until(lambda: None not in [shown.thumbnail_of(stamp) for stamp in stamps])
    assert not shown.thumbnail_of(stamps[-1]).isNull() and not user.messages
