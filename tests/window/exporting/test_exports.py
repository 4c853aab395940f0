import multiprocessing
from functools import partial

import pytest
from PIL import Image
from PySide6.QtGui import QDesktopServices, QGuiApplication

from builder.formats.files import load
from builder.formats.table import FORMATS
from builder.model.details import Details
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.publish.export_tasks import picture_file
from builder.publish.map_picture import PictureOptions
from builder.window.actions.file_menu import export_dialog
from builder.window.dialog import Dialog
from builder.window.exporting.exports import ExportState
from builder.window.exporting.kinds import EXPORT_KINDS, IN_3D
from tests.support.window import ROW, choose

ENDLESS = PictureOptions((8000, 8000))


def export(user, format_id):
    dialog = export_dialog(user.workspace, format_id)
    dialog.accept()
    return [*user.workspace.export_notices.notices.values()][-1]


def start_picture(user, path, options):
    task = partial(picture_file, user.field.copy(), options, path)
    return user.workspace.exports.start(path, task)


def test_every_format_is_offered_once():
    offered = [key for kinds in EXPORT_KINDS.values() for kind in kinds for key in kind.formats]
    assert sorted(offered) == sorted([*(row.id for row in FORMATS), *IN_3D])


def test_an_export_is_of_the_map_as_it_was_and_says_what_it_wrote(user, tmp_path, monkeypatch):
    user.start(*ROW, Figure("sonlen", (0, 0)))
    user.file, opened = tmp_path / "<b>row", []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url) or True)
    file, link = export(user, "hexoscape"), export(user, "link")
    user.editor.document.do(Edit("Build", added=(Piece("sand-1", (0, 1)),)))
    assert file.cancel.isVisible() and not file.open_file.isVisible()
    user.settle()
    path = tmp_path / "<b>row.json"
    assert len(load(path).pieces) == len(load(QGuiApplication.clipboard().text()).pieces) == 7
    assert file.headline.text().startswith("Wrote <b>row.json (")
    assert "figure" in file.notes.text() and "figure" in link.notes.text()
    file.open_file.click()
    file.open_folder.click()
    assert [url.toLocalFile() for url in opened] == [path.as_posix(), tmp_path.as_posix()]


def test_cancel_keeps_the_older_file_and_a_failure_is_told(user, tmp_path):
    user.start(*ROW)
    before, folder = set(multiprocessing.active_children()), tmp_path / "out"
    folder.mkdir()
    (path := folder / "map.png").write_bytes(b"older")
    first = start_picture(user, path, ENDLESS)
    second = start_picture(user, folder / "gone" / "map.png", PictureOptions((32, 32)))
    user.wait_until(lambda: first.share)
    notices = user.workspace.export_notices.notices
    notices[first].cancel.click()
    user.settle()
    assert [*notices] == [second] and second.state is ExportState.FAILED
    assert "folder does not exist" in notices[second].notes.text()
    assert [*folder.iterdir()] == [path] and path.read_bytes() == b"older"
    user.wait_until(lambda: set(multiprocessing.active_children()) <= before)


@pytest.mark.parametrize(
    ("answer", "is_written"), [("Finish, then quit", True), ("Quit now", False)]
)
def test_quitting_during_an_export_asks(user, tmp_path, answer, is_written):
    start_picture(user, path := tmp_path / "map.png", PictureOptions((32, 32)))
    user.answers = ["Cancel", answer]
    assert not user.window.close() and "still exporting map.png" in user.messages[0]
    user.window.close()
    user.wait_until(lambda: not user.window.isVisible())
    assert path.exists() is is_written


@pytest.mark.parametrize("since", ["another map", "a dialog"])
def test_quitting_after_an_export_is_called_off_by_new_work(user, tmp_path, since):
    user.start(*ROW)
    user.file, user.answers = tmp_path / "row", ["Finish, then quit"]
    export(user, "hexoscape")
    user.window.close()
    if since == "a dialog":
        Dialog(user.window, "Figure").open()
    else:
        user.workspace.files.new()
    user.settle()
    assert user.window.isVisible() and (tmp_path / "row.json").is_file()


def test_the_keyboard_reaches_an_exports_buttons(user, tmp_path):
    user.start(*ROW)
    notices = user.workspace.export_notices.notices
    notice = notices[start_picture(user, tmp_path / "map.png", ENDLESS)]
    user.workspace.symmetry_bar.hide()
    user.workspace.focus.next_part(1)
    reached = user.window.focusWidget()
    notice.cancel.click()
    assert reached is notice.cancel


def test_the_preview_follows_the_choices_and_the_picture_has_their_size(user, tmp_path):
    def previewed():
        user.wait_until(lambda: not dialog.preview.is_waiting)
        return dialog.preview.frames

    user.start(*ROW)
    before, dialog = set(multiprocessing.active_children()), export_dialog(user.workspace, "sheet")
    dialog.show()
    assert dialog.width() <= 1280 and dialog.height() <= 690
    [page] = previewed()
    assert max(page.width(), page.height()) / min(page.width(), page.height()) == pytest.approx(
        297 / 210, abs=0.01
    )
    dialog.choose("tmx")
    assert not previewed() and ".tmx" in dialog.preview.words.text()
    dialog.choose("picture")
    choose(dialog.picture.sizes, "A2 poster at 300 dpi")
    dialog.picture.width.setValue(16_000)
    dialog.accept()
    assert dialog.isVisible() and not dialog.buttons.buttons()[0].isEnabled()
    assert "64 million" in dialog.preview.notes.text()
    dialog.picture.width.setValue(60)
    dialog.picture.height.setValue(120)
    [picture] = previewed()
    assert picture.height() / picture.width() == pytest.approx(2, abs=0.02)
    user.file = tmp_path / "row"
    dialog.accept()
    user.settle()
    with Image.open(tmp_path / "row.png") as image:
        assert image.size == (60, 120)
    assert set(multiprocessing.active_children()) <= before


def test_a_name_with_spaces_gives_a_model_plainly_named_files(user, tmp_path):
    user.start(*ROW, Details(name="Long Row", boxes=("rise-of-the-valkyrie",)))
    user.workspace.prompts.file_to_write = lambda _, kinds, stem: tmp_path / f"{stem}.obj"
    notice = export(user, "tts")
    user.settle()
    for name in ("Long-Row.obj", "Long-Row-colours.png", "Long-Row.collider.obj"):
        assert (tmp_path / name).exists() and name in notice.notes.text()
    assert "cannot hold" not in notice.notes.text()
