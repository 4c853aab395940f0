import re

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from builder.window.dialog import Dialog
from builder.window.manual import pages, topics
from builder.window.manual.window import ManualWindow
from builder.window.modes import MODES

FILLER = "Words to scroll past.\n\n" * 80


@pytest.fixture
def manual(qtbot, tmp_path, monkeypatch):
    """A small manual of our own."""
    (tmp_path / "more").mkdir()
    (tmp_path / "README.md").write_text("# All\n\n## Guides\n\n[A](a.md) [B](more/b.md)")
    (tmp_path / "a.md").write_text("# Hills\n\n[On](more/b.md#whats-a-ford) <b>bare</b>")
    (tmp_path / "more/b.md").write_text(
        f"# Rivers\n\n![](../wide.png)\n\n{FILLER}"
        f"## What's a *ford*?\n\nA shallow\nplace.\n\n{FILLER}"
    )
    QImage(3000, 300, QImage.Format.Format_RGB32).save(str(tmp_path / "wide.png"))
    monkeypatch.setattr(pages, "shipped", lambda _: tmp_path)
    pages.contents.cache_clear()
    qtbot.addWidget(window := ManualWindow())
    window.open_at("a.md")
    yield window
    pages.contents.cache_clear()


def top_line(view):
    return view.cursorForPosition(view.viewport().rect().topLeft()).block().text()


def test_every_page_that_the_window_names_is_in_the_contents():
    listed = {path for paths in pages.contents().values() for path in paths}
    names = {topics.FIRST_PAGE, *topics.OF_MODE.values(), *topics.OF_PANEL.values()}
    names.update(topics.OF_DIALOG.values())
    assert {pages.page_path(name) for name in names} <= listed
    assert set(topics.OF_PANEL) <= {kind.title for mode in MODES for kind in mode.panels}


def test_every_link_to_a_page_finds_its_heading():
    for path in pages.page_path("").rglob("*.md"):
        for name, anchor in re.findall(r'href="([^":#]*)#([^"]+)"', pages.read_page(path).html):
            target = (path.parent / name).resolve() if name else path
            if pages.is_page(target):
                assert anchor in [each.anchor for each in pages.read_page(target).sections], path


def test_a_link_goes_to_its_heading_and_back_returns(manual):
    view = manual.view
    assert "<b>bare</b>" in view.toPlainText()
    view.anchorClicked.emit(QUrl("more/b.md#whats-a-ford"))
    assert top_line(view) == "What's a ford?" == manual.contents.currentItem().text(0)
    manual.back.click()
    assert view.toPlainText().startswith("Hills") and manual.forward.isEnabled()


def test_a_wide_picture_is_fitted_to_the_page(manual):
    manual.open_at("more/b.md")
    kind = QTextDocument.ResourceType.ImageResource.value
    picture = manual.view.loadResource(kind, QUrl("../wide.png"))
    assert 200 < picture.deviceIndependentSize().width() < manual.view.viewport().width()
    assert manual.view.horizontalScrollBar().maximum() == 0


def test_search_finds_a_section_by_all_its_words(manual):
    manual.query.setText("PLACE shallow")
    manual.query.returnPressed.emit()
    assert manual.results.count() == 1 and top_line(manual.view) == "What's a ford?"
    manual.query.setText("shallow hills")
    manual.query.returnPressed.emit()
    assert manual.results.count() == 0 and manual.count.isVisible()


def test_help_opens_at_what_is_being_done_and_blocks_nothing(user):
    for action, page in (("sculpt", "sculpting"), ("mode.play", "playing")):
        user.act(action)
        user.act("manual")
        assert user.window.manual.view.page.stem == page
    assert not QApplication.activeModalWidget()
    user.window.close()
    assert not user.window.manual.isVisible()


def test_f1_in_a_dialog_opens_that_dialogs_page(user, qtbot):
    dialog = Dialog(user.window, "Generate a battlefield")
    dialog.show()
    dialog.activateWindow()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is dialog)
    QTest.keyClick(dialog, Qt.Key.Key_F1)
    assert user.window.manual.view.page.name == "generating.md"
    dialog.reject()
