"""The picker from the keyboard, and each place that opens it."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from builder.model import library
from builder.model.cards import Card, shipped_cards
from builder.model.figures import Figure
from builder.shapes.placing import card_shape
from builder.window.cards import card_list
from builder.window.cards.card_set import CardSet
from builder.window.cards.picker import CardChoice, CardPicker
from builder.window.cards.portraits import HitZones
from builder.window.dialogs.card import CardDialog
from builder.window.dialogs.figure import FigureDialog
from builder.window.palette.entries import PaletteEntry
from tests.support.tolerances import mm
from tests.support.window import ROW

STINGERS = "marro-stingers"


@pytest.fixture
def typing(monkeypatch):
    """The next picker to open is sent these texts and keys, and then Enter."""

    def will_type(*keys):
        def run(picker):
            picker.show()
            picker.activateWindow()  # or Enter would be a click on the map
            QTest.qWait(0)
            for key in (*keys, Qt.Key.Key_Return):
                (QTest.keyClicks if isinstance(key, str) else QTest.keyClick)(picker.search, key)
            picker.hide()
            return picker.result()

        monkeypatch.setattr(CardPicker, "exec", run)

    return will_type


def opened(user):
    picker = CardPicker(user.window, user.field)
    picker.show()
    return picker


def choose(choice, key):
    choice.setCurrentIndex(choice.findData(key))
    choice.activated.emit(choice.currentIndex())


def test_a_squad_is_found_placed_and_then_offered_in_the_palette(user, typing):
    user.start(*ROW)
    palette = user.panel("Pieces")
    typing("marro dr", Qt.Key.Key_Down)  # past the Marro Drones
    user.act("figures")
    user.click((1, 0))
    user.settle()
    assert sorted((f.card, f.pose) for f in user.field.figures) == [
        ("marro-drudge", pose) for pose in range(3)
    ]
    rows = [row for row in palette.list.rows if isinstance(row, PaletteEntry)]
    assert [row.key for row in rows if row.sort == "figure"] == ["marro-drudge"]
    palette.whole_squad.click()
    choose(palette.team, "Blue")
    user.click((4, 0))
    assert [f.team for f in user.field.figures] == ["", "", "", "Blue"]
    assert opened(user).card.id == "marro-drudge"


def test_enter_with_no_match_chooses_nothing(user, typing):
    typing("zzzz")
    assert CardPicker(user.window, user.field).choose() is None
    assert not library.recent_cards()


def test_a_set_and_a_card_are_ticked_as_owned_and_remembered(user):
    picker = opened(user)
    assert not picker.own_all.isEnabled()
    choose(picker.sets, "Orm's Return")
    picker.own_all.click()
    choose(picker.sets, "")
    picker.search.setText("mimring")
    tick = QPoint(picker.list.viewport().width() - 12, 20)
    QTest.mouseClick(picker.list.viewport(), Qt.MouseButton.LeftButton, pos=tick)
    again = opened(user)
    again.only_owned.click()
    assert again.list.count() == 6  # the set has five heroes
    choose(again.generals, "Utgar")
    assert "Mimring" in [card.name for card in again.list.cards]
    assert {card.general for card in again.list.cards} == {"Utgar"}


def test_the_view_says_what_is_not_applied_and_not_measured(user):
    user.start(Card("imp", "<b>Imp", points=40, points_now=35, powers=("Flying", "Cackle")))
    picker = opened(user)
    picker.search.setText("<b>imp")
    view = picker.view
    assert (view.name.text(), view.points.text()) == ("<b>Imp", "40 points as printed, 35 now")
    assert view.powers.text() == "Powers applied: Flying\nPowers not applied: Cackle"
    assert "only a body plan" in view.source.text()
    picker.search.setText("marro warriors")
    assert view.powers.text() == "Applied in a game: Water Clone"
    picker.search.setText("mimring")
    assert "measured from the card" in view.source.text()


def test_the_picture_has_a_green_dot_on_each_red_figure_of_a_squad():
    pixels = np.asarray(HitZones(shipped_cards()["marro-drudge"]).picture((450, 200)), dtype=int)
    red, green, blue = pixels[..., :3].transpose(2, 0, 1)
    dotted = (green > red + blue + 60).any(axis=0)
    assert np.count_nonzero(np.diff(dotted.astype(int)) == 1) == 3
    assert (red > green + blue).sum() > 5 * (green > red + blue + 60).sum()


def test_only_the_thumbnails_in_view_are_drawn(user, monkeypatch):
    drawn, draw = [], card_list.card_thumbnail
    monkeypatch.setattr(card_list, "card_thumbnail", lambda *a: drawn.append(a[0]) or draw(*a))
    card_list.QPixmapCache.clear()
    picker = opened(user)
    assert not drawn
    user.wait_until(lambda: len(drawn) > 5 and picker.list.is_drawn)
    assert set(drawn) <= set(picker.list.cards[:14])


def test_the_attacker_and_an_exception_are_chosen_in_the_picker(user, typing):
    user.start(*ROW, Figure(STINGERS, (0, 0), pose=2), Figure("marro-drudge", (4, 0)))
    attacker = user.panel("Sight").findChild(CardChoice)
    typing("syvarris rise")
    attacker.setFocus()
    QTest.keyClick(attacker, Qt.Key.Key_Space)
    figure = user.editor.combatants.pair[0]
    assert (figure.card, figure.pose) == ("syvarris-rotv", 0)
    cards = CardSet(user.field, ["sonlen", "gone"])
    for name in ("sonlen swarm", "krug"):
        typing(name)
        cards.add.click()
    cards.list.setCurrentRow(1)
    cards.remove.click()
    assert cards.ids == ["sonlen", "krug"]


def test_the_figure_dialog_changes_a_pose_and_offers_those_of_a_new_card(user, typing):
    user.start(*ROW, Figure(STINGERS, (0, 0)))
    dialog = FigureDialog(user.window, user.editor, user.field.figures[0])
    choose(dialog.pose, "2")
    dialog.accept()
    assert user.field.figures[0].pose == 2
    dialog = FigureDialog(user.window, user.editor, user.field.figures[0])
    typing("deathwalker 9")
    dialog.card.showPopup()
    dialog.accept()
    assert [(f.card, f.pose) for f in user.field.figures] == [("deathwalker-9000", 0)]


def card_dialog(user, card, **how):
    workspace = user.workspace
    return CardDialog(user.editor, workspace.prompts, workspace.tools, user.field.card(card), **how)


def test_a_ruler_scales_every_pose_in_the_users_own_copy(user):
    user.start(*ROW, Figure(STINGERS, (0, 0), pose=1))
    ours = shipped_cards()[STINGERS]
    dialog = card_dialog(user, STINGERS)
    dialog.head.setValue(60)
    dialog.accept()
    mine = library.cards()[STINGERS]
    assert mine == user.field.card(STINGERS) and (mine.mesh, mine.box) == (None, ours.box)
    assert mine.figures[0].head_mm == mm(60)
    factor = 55 / (ours.figures[0].head_mm - 5)  # above a base of 5 mm
    for pose in range(3):
        eye, old_eye = (card_shape(card, pose).target_points[0, 2] - 5 for card in (mine, ours))
        assert eye == pytest.approx(old_eye * factor, abs=0.5)
    palette = user.panel("Pieces")
    user.answers = ["Remove"]
    palette._options(palette.list.rows[-1])["Use Hexsight's card again…"]()
    assert user.field.card(STINGERS) == ours and len(user.field.figures) == 1


@pytest.mark.parametrize("as_copy", [False, True])
def test_new_numbers_keep_the_measured_poses(user, as_copy):
    dialog = card_dialog(user, STINGERS, as_copy=as_copy)
    dialog.numbers["height"].setValue(6)
    dialog.numbers["range"].setValue(9)
    dialog.accept()
    [card] = user.field.of(Card)
    assert (card.range, card.height, card.mesh, card.id != STINGERS) == (9, 6, None, as_copy)
    assert card.figures == shipped_cards()[STINGERS].figures


def test_painting_a_measured_figure_makes_it_a_mesh(user):
    dialog = card_dialog(user, STINGERS)
    dialog.view.editable.paint_all(-1)
    dialog.accept()
    card = user.field.card(STINGERS)
    assert all(card.mesh.hit_zone) and not card.miniatures and card.pose_count == 1
