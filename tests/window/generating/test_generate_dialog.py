import multiprocessing
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import builder
from builder.bots.playtesting.choosing import ShortPlaytest
from builder.bots.playtesting.shares import WinShare
from builder.building.stock import Owned
from builder.model.edits import Edit
from builder.model.pieces import Piece
from builder.window.dialogs.boxes import BoxesDialog
from builder.window.generating import candidates, dialog
from builder.window.generating.dialog import GenerateDialog
from tests.support import quick_maps

BOXES = ("rise-of-the-valkyrie", "ticalla-jungle")


@pytest.fixture
def shown(monkeypatch):
    """The dialogs that have been opened, which do not wait to be closed."""
    opened = []
    monkeypatch.setattr(GenerateDialog, "run", lambda self: (opened.append(self), self.show()))
    yield opened
    for each in opened:
        each.reject()


@pytest.fixture
def begin(user, shown, monkeypatch):
    def begin(*boxes, quick=True):
        if quick:
            monkeypatch.setattr(candidates, "generate_in_worker", quick_maps.one_tile)
        user.editor.owned = Owned(boxes)
        monkeypatch.setattr(BoxesDialog, "run", lambda _: True)  # OK, with nothing counted
        user.act("generate")
        return shown[-1]

    return begin


def finished(user, box):
    user.wait_until(lambda: not box.candidates.is_busy)
    return box.candidates.listed


def pick(box, name, key):
    choice = box.form.choices[name]
    choice.setCurrentIndex(choice.findData(key))
    choice.activated.emit(choice.currentIndex())


def type_seed(box, seed):
    box.seed.setFocus()
    box.seed.selectAll()
    QTest.keyClicks(box.seed, str(seed))
    QTest.keyClick(box.seed, Qt.Key.Key_Return)


def kinds_on(field):
    return [piece.kind for piece in field.pieces]


def test_it_fills_with_previews_and_more_adds_others(user, begin):
    box = begin(*BOXES)
    first = list(finished(user, box))
    user.wait_until(lambda: all(each.picture for each in first))
    assert len({each.request.seed for each in first}) == box.grid.count() == 6
    box.grid.setCurrentRow(3)
    assert box.seed.text() == str(first[3].request.seed)
    assert "3\u00a0×\u00a03 hexes" in box.preview.facts.text()
    assert "25% of your pieces" in box.preview.facts.text()
    assert box.preview.notes.text() == "A <b>narrow</b> way. One ford."
    assert box.preview.notes.textFormat() == Qt.TextFormat.PlainText
    box.more.click()
    assert finished(user, box)[:6] == first
    assert (box.grid.count(), box.grid.currentRow()) == (12, 3)
    start = first[0].request.seed
    assert [each.request.seed for each in box.candidates.listed] == [*range(start, start + 12)]


def test_a_changed_choice_remakes_the_chosen_seed_beside_the_original(user, begin):
    box = begin(*BOXES)
    original = finished(user, box)[4]
    box.grid.setCurrentRow(4)
    pick(box, "relief", "low")  # overtaken before it is made
    pick(box, "relief", "high")
    refined, beside, *_ = finished(user, box)
    assert (refined.request, beside) == (replace(original.request, relief="high"), original)
    box.grid.setCurrentRow(1)
    assert box.form.choices["relief"].key == "medium"
    box.grid.setCurrentRow(0)
    box.open_button.click()
    assert kinds_on(user.field) == ["rock-7"]


def test_a_draft_is_marked_and_cannot_be_opened_and_closing_stops_its_worker(user, begin):
    box = begin(*BOXES)
    type_seed(box, quick_maps.NEVER_ENDS)
    user.wait_until(lambda: box.grid.chosen.picture is not None)
    assert "Still being checked" in box.preview.state.text()
    box.accept()
    assert box.isVisible()
    assert not (box.open_button.isEnabled() or user.field.pieces)
    assert multiprocessing.active_children()
    box.reject()
    assert not multiprocessing.active_children()


def test_a_seed_that_fails_says_why_and_drops_its_draft(user, begin):
    box = begin(*BOXES)
    type_seed(box, quick_maps.FAILS)
    finished(user, box)
    assert box.preview.state.text() == "That seed gave no map."
    assert not (box.open_button.isEnabled() or box.grid.chosen.picture)


def test_enter_in_the_seed_does_not_open_a_map_and_a_huge_seed_is_refused(user, begin):
    box = begin(*BOXES)
    finished(user, box)
    type_seed(box, box.seed.text())
    assert box.isVisible()
    type_seed(box, 2**32)
    assert "from 0 to 4294967295" in box.refusal.text()


def test_opening_asks_about_unsaved_work_and_the_new_map_is_unsaved(user, begin):
    user.editor.document.do(Edit("Place", added=(Piece("snow-1", (0, 0)),)))
    box = begin(*BOXES)
    finished(user, box)
    user.answers = ["Cancel", "Discard"]
    box.open_button.click()
    assert (box.isVisible(), kinds_on(user.field)) == (True, ["snow-1"])
    box.open_button.click()
    assert (box.isVisible(), kinds_on(user.field)) == (False, ["grass-7"])
    assert (user.editor.document.is_modified, user.editor.document.path) == (True, None)


@pytest.mark.parametrize(
    ("boxes", "why"), [((), "What I own"), (("ticalla-jungle",), "too little land")]
)
def test_too_few_boxes_are_explained_in_place_until_more_are_owned(
    user, begin, monkeypatch, boxes, why
):
    box = begin(*boxes)
    assert why in box.refusal.text()
    assert (box.grid.count(), box.more.isEnabled(), user.messages) == (0, False, [])

    def buy(chooser):
        chooser.counts[BOXES[0]].setValue(1)
        return chooser.carry_out()

    monkeypatch.setattr(BoxesDialog, "run", buy)
    box.own.click()
    assert (box.refusal.text(), len(finished(user, box))) == ("", 6)


def test_only_symmetries_that_suit_are_offered_and_choices_are_remembered(user, begin):
    box = begin(*BOXES)
    pick(box, "symmetry", "mirror")
    pick(box, "players", "3")
    box.form.has_table.click()
    box.form.sides["width"].setValue(150)
    box.reject()
    request = begin(*BOXES).grid.chosen.request
    assert (request.players, request.symmetry, request.table) == (3, "auto", (150, 80))


def test_it_fits_a_small_screen(user, begin):
    box = begin(*BOXES)
    finished(user, box)
    assert box.minimumSizeHint().width() <= 1280
    assert box.minimumSizeHint().height() <= 660


def test_a_worker_makes_the_same_map_as_a_script(user, begin, monkeypatch):
    monkeypatch.setattr(dialog, "AT_A_TIME", 1)
    box = begin(*BOXES, quick=False)
    type_seed(box, 7)
    expected = builder.generate(BOXES, seed=7).field
    finished(user, box)
    box.open_button.click()
    assert set(user.field.items) == set(expected.items)


def test_a_short_playtest_of_each_map_chooses_the_best(user, begin, monkeypatch):
    shares = iter((0.5, 0.6, 0.9, 0.7, 0.4, 0.3))
    monkeypatch.setattr(
        "builder.window.generating.playtesting.short_playtest",
        lambda _, games, __: ShortPlaytest(games, WinShare("Red"), False, 0, next(shares)),
    )
    box = begin(*BOXES)
    box.playtest.start.click()
    user.wait_until(lambda: not box.playtest.is_running)
    assert box.grid.chosen is box.candidates.listed[2]
    assert "tells little" in box.preview.playtest.text()
