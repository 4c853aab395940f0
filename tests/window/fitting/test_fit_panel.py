import multiprocessing
import sys

import pytest

from builder.building.stock import Owned
from builder.editor.commands import change_details
from builder.model.edits import Edit
from builder.model.pieces import Piece
from builder.terrain.fitting import in_worker
from builder.window.signals import Changed
from tests.support.worker_tasks import never_end

PAIR = [Piece("grass-1", (0, 0)), Piece("grass-1", (1, 0))]


def fit(user, owned):
    user.start(*PAIR)
    user.editor.owned = owned
    user.act("fit")
    return user.panel("Fit")


def kinds_on(field):
    return sorted(piece.kind for piece in field.pieces)


def test_the_result_is_shown_first_and_accepted_as_one_step(user):
    panel = fit(user, Owned(("rise-of-the-valkyrie",), {"grass-1": -16}))
    assert kinds_on(panel.preview.field) == ["grass-2"]
    assert set(user.field.pieces) == set(PAIR)
    change_details(user.editor, "Change the name", name="Meanwhile")
    panel.accept.click()
    user.settle()
    assert (kinds_on(user.field), panel.preview.field) == (["grass-2"], None)
    assert (user.field.details.name, user.field.details.boxes) == (
        "Meanwhile",
        ("rise-of-the-valkyrie",),
    )
    user.act("undo")
    assert (set(user.field.pieces), user.field.details.boxes) == (set(PAIR), ())


def test_a_result_is_refused_once_the_map_has_changed(user):
    panel, said = fit(user, Owned(loose={"grass-2": 1})), []
    user.workspace.prompts.said.connect(said.append)
    user.editor.document.do(Edit("Place", added=(Piece("rock-1", (2, 0)),)))
    user.settle()
    assert panel.preview.field is None
    panel.accept.click()
    assert "The map has changed" in said[0]
    assert kinds_on(user.field) == ["grass-1", "grass-1", "rock-1"]


def test_making_do_fits_what_was_short(user):
    panel = fit(user, Owned(loose={"sand-2": 1}))
    assert panel.missing.item(0).text().startswith("1 × Grass 2")
    assert panel.accept.text() == "Accept anyway"
    panel.make_do.click()
    user.settle()
    assert not panel.stand_ins.isVisible()
    panel.accept.click()
    assert kinds_on(user.field) == ["sand-2"]


def test_stand_ins_are_named_and_can_be_refused(user):
    user.start(*PAIR, Piece("swamp-water-1", (2, 0)))
    user.editor.owned = Owned(loose={"sand-2": 1, "water-1": 1})
    user.act("fit")
    panel = user.panel("Fit")
    panel.make_do.click()
    user.settle()
    assert kinds_on(panel.preview.field) == ["sand-2", "water-1"]
    assert "1 hex of Swamp water to Water" in panel.details.text()
    panel.stand_ins.click()
    user.settle()
    assert kinds_on(panel.preview.field) == ["sand-2", "swamp-water-1"]
    assert panel.missing.item(0).text() == "1 × Swamp water 1"


def test_the_preview_goes_with_its_tab(user):
    panel = fit(user, Owned(loose={"grass-2": 1}))
    user.panel("Problems")
    assert panel.preview.field is None
    assert user.panel("Fit").preview.field is not None


def test_a_map_that_cannot_be_searched_says_why(user):
    user.editor.owned = Owned(loose={"grass-2": 1})
    user.start(*(Piece("grass-24", (0, 0) if n % 2 else (9, 0), 1 + n // 2) for n in range(126)))
    user.act("fit")
    panel = user.panel("Fit")
    assert panel.verdict.text().startswith("This map has 3,024 tile hexes")
    assert not panel.bar.isVisible()


@pytest.mark.parametrize("how", ["cancel", "close", "open another"])
def test_a_search_is_stopped(user, monkeypatch, how):
    others = set(multiprocessing.active_children())
    monkeypatch.setattr(in_worker, "_search", never_end)
    user.start(*PAIR)
    user.editor.owned = Owned(loose={"grass-2": 1})
    user.act("fit")
    panel = user.workspace.sidebars["right"].panel
    user.wait_until(lambda: panel.bar.value() == 50)
    assert set(multiprocessing.active_children()) - others
    {"cancel": panel.cancel.click, "close": user.window.close, "open another": user.start}[how]()
    user.wait_until(lambda: set(multiprocessing.active_children()) <= others)
    assert set(user.field.pieces) <= set(PAIR)


@pytest.mark.parametrize("tab", ["Map", "Problems"])
def test_a_tab_that_says_short_offers_to_fit(user, tab):
    user.start(*PAIR)
    user.editor.owned = Owned(loose={"grass-2": 1})
    user.workspace.signals.send(Changed.BOXES)
    panel = user.panel(tab)
    offer = panel.stock.fit if tab == "Map" else panel.fit
    user.wait_until(lambda: offer.isVisible() and offer.isEnabled())
    offer.click()
    user.settle()
    user.panel("Fit").accept.click()
    user.panel(tab)
    user.wait_until(lambda: not (offer.isVisible() and offer.isEnabled()))
    assert kinds_on(user.field) == ["grass-2"]


def test_the_window_never_loads_the_solver(user, monkeypatch):
    monkeypatch.setitem(sys.modules, "builder.terrain.fitting.stages", None)
    assert fit(user, Owned(loose={"grass-2": 1})).run.fitted.fits
