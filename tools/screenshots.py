"""Remakes the manual's pictures from the real window: `python -m tools.screenshots [NAME]...`.

Each is taken in a process of its own, with fresh settings, so that none depends on another.
They show only our own maps, and a card of our own drawing.
"""

import argparse
import multiprocessing
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import numpy as np
from PIL import Image, ImageQt
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from benchmarks.screen import open_window, pump, use_virtual_screen
from builder.bots.club import ClubPlayer
from builder.building.stock_files import owned_from
from builder.editor.playing.ready_game import ready_game
from builder.game.moves import MoveQuestion
from builder.model import grid
from builder.model.scenario_choice import choose, scenario_named
from builder.model.symmetry import Mode, Symmetry
from builder.support.resources import shipped
from builder.window.actions.file_menu import export_dialog
from builder.window.balance.critique import RemarkLine
from builder.window.balance.panel import CritiquePanel
from builder.window.command_search.dialog import CommandSearch
from builder.window.fitting.panel import FitPanel
from builder.window.generating.dialog import GenerateDialog
from builder.window.playtest.panel import PlaytestPanel
from builder.window.scenarios.panel import ScenariosPanel
from builder.window.tracing.dialog import TraceDialog
from tests.support.card_pictures import card_scan, saved

IMAGES = Path(__file__).parents[1] / "docs" / "images"
WINDOW = (1280, 720)
MOST_BYTES = 150_000
PATIENCE_S = 600


def wait_until(is_done):
    deadline = time.monotonic() + PATIENCE_S
    while not is_done():
        if time.monotonic() > deadline:
            raise TimeoutError(f"the window was still busy after {PATIENCE_S} s")
        pump(0.25)


def settle(w):
    """Twice, since a result that arrives may start more work."""
    for _ in range(2):
        pump(1)
        wait_until(lambda: w.viewport.frames.is_idle and w.jobs.is_idle)


def trigger(w, *action_ids):
    for action_id in action_ids:
        w.window.menus.actions[action_id].trigger()
        pump(0.1)


def show_tab(tabs, title):
    tabs.setCurrentIndex([tabs.tabText(n) for n in range(tabs.count())].index(title))


def open_map(w, name, mode="design", zoom=1.0):
    w.files.load(shipped("maps") / f"{name}.yaml")
    trigger(w, f"mode.{mode}")
    frame(w, zoom)


def frame(w, zoom=1.0):
    w.symmetry_bar.hide()
    w.viewport.frame_map()
    settle(w)
    camera = w.viewport.camera
    w.viewport.steer(camera.zoomed(np.array(camera.target), zoom))


def pixel(w, at, level=0):
    point = np.array([(*grid.centre(at), level * grid.LEVEL_HEIGHT)])
    x, y = w.viewport.camera.project(point, w.viewport.extent)[0][0]
    return QPoint(round(x), round(y))


def drag(w, *hexes, level=0):
    points = [pixel(w, at, level) for at in hexes]
    QTest.mouseMove(w.viewport, points[0])
    pump(0.5)  # the screen reports this move late, and it would end a drag that had begun
    QTest.mousePress(w.viewport, Qt.MouseButton.LeftButton, pos=points[0])
    for point in points[1:]:
        QTest.mouseMove(w.viewport, point)
        pump(0.1)
    QTest.mouseRelease(w.viewport, Qt.MouseButton.LeftButton, pos=points[-1])
    pump(0.2)


def map_beside(w, side):
    """The view of the map with the tabs on one side of it."""
    settle(w)
    parts = (w.viewport, w.sidebars[side])
    view, tabs = (QRect(part.mapTo(w.window, QPoint()), part.size()) for part in parts)
    return w.window.grab(view.united(tabs))


def whole(w):
    settle(w)
    return w.window.grab()


def first_screen(w):
    w.window.cover.put_on()
    return whole(w)


def window(w):
    open_map(w, "heron-pool", "referee", zoom=0.74)
    return whole(w)


def sight(w):
    open_map(w, "examples/example-03-seeing-through", "referee", zoom=0.9)
    return map_beside(w, "right")


def building(w):
    open_map(w, "lagoon-shrine", zoom=0.9)
    west, south, east, north = grid.extent(w.editor.field.hexes)
    w.editor.symmetry = Symmetry.near(Mode.HALF_TURN, ((west + east) / 2, (south + north) / 2))
    w.tools.take_pen("palm-15")
    piece = max(w.tools.place_tool.legal_placements(), key=lambda p: (p.level == 1, p.at[1]))
    settle(w)
    w.symmetry_bar.hide()
    QTest.mouseMove(w.viewport, pixel(w, piece.at))
    return map_beside(w, "left")


def sculpting(w):
    trigger(w, "new", "mode.design")
    w.editor.owned = owned_from(["rise-of-the-valkyrie"] * 2)
    w.editor.symmetry = Symmetry.near(Mode.HALF_TURN, (0, 0))
    trigger(w, "brush.raise", "pen.7")
    settle(w)
    drag(w, (0, -2), (3, -2), (6, -2), (4, 1))
    frame(w, 0.95)
    drag(w, (4, -2), (5, -1), (4, 0), level=1)
    trigger(w, "pen.2")
    drag(w, (5, -2), (5, -1), level=2)
    trigger(w, "pen.rock")
    drag(w, (5, -2), (5, -1), level=3)
    trigger(w, "brush.raise", "pen.1")
    drag(w, (5, -2), (5, -1), level=3)
    trigger(w, "pen.water", "pen.1")
    drag(w, (0, 0), (0, -1), (1, -2), (1, -3), (0, -3), (0, -4), level=1)
    trigger(w, "brush.raise", "pen.2")
    QTest.mouseMove(w.viewport, pixel(w, (2, 2), 1))
    return map_beside(w, "left")


def generating(w):
    w.editor.owned = owned_from(["rise-of-the-valkyrie", "ticalla-jungle"])
    with patch("builder.window.generating.dialog.fresh_seed", lambda: 7):
        dialog = GenerateDialog(w.window, w.editor, w.preferences, lambda _: True)
    dialog.show()
    wait_until(lambda: all(c.is_settled and c.pictured is c.made for c in dialog.candidates.listed))
    return dialog_closed(dialog)


def dialog_closed(dialog):
    pump(1.5)
    picture = dialog.grab()
    dialog.reject()
    return picture


def critique(w):
    open_map(w, "heron-pool", zoom=0.95)
    panel = w.sidebars.show(CritiquePanel)
    panel.chosen()
    settle(w)
    wait_until(lambda: panel.findChildren(RemarkLine))
    QTest.mouseClick(panel.findChildren(RemarkLine)[0], Qt.MouseButton.LeftButton)
    return map_beside(w, "right")


def playtest(w):
    open_map(w, "alder-bridge", zoom=0.9)
    panel = w.sidebars.show(PlaytestPanel)
    panel.games.setValue(40)
    pump(0.5)
    panel.start.click()
    wait_until(lambda: not w.playtests.is_running)
    show_tab(panel.tabs, "Spaces")
    choice = panel.spaces.choice
    choice.setCurrentIndex(choice.findData("died"))
    choice.activated.emit(choice.currentIndex())
    return map_beside(w, "right")


def fitting(w):
    open_map(w, "alder-bridge", zoom=0.9)
    w.editor.owned = owned_from(["rise-of-the-valkyrie", "road-to-the-forgotten-forest"])
    w.sidebars.show(FitPanel).start()
    return map_beside(w, "right")


def publishing(w):
    open_map(w, "alder-bridge")
    dialog = export_dialog(w, "sheet")
    dialog.show()
    wait_until(lambda: dialog.preview.frames and not dialog.preview.is_waiting)
    return dialog_closed(dialog)


def scenarios(w):
    open_map(w, "heron-pool")
    field = w.editor.field
    w.editor.document.do(choose(field, scenario_named(field, "New Waters")))
    w.sidebars.show(ScenariosPanel)
    frame(w, 0.95)
    return map_beside(w, "left")


def keyboard(w):
    open_map(w, "two-faces")
    dialog = CommandSearch(w, w.window.menus.run)
    dialog.show()
    dialog.search.setText("water")
    return dialog_closed(dialog)


def tracing(w):
    dialog = TraceDialog(w.editor, w.prompts, w.tools)
    dialog.form.name.setText("Fen Warden")
    dialog.show()
    with tempfile.TemporaryDirectory() as folder:
        dialog.open_picture(saved(card_scan(), Path(folder) / "card.png"))
        wait_until(lambda: dialog.tracing and dialog.jobs.is_idle)
    return dialog_closed(dialog)


def playing(w):
    """The bots play up to Red's first move of the second round."""
    open_map(w, "alder-bridge")
    armies = ["Marro Warriors, Grimnak, Mimring", "Krav Maga, Finn, Izumi Samurai, Q9"]
    game = ready_game(w.editor.field, armies, w.rules.rule_set, seed=3)
    bots = [ClubPlayer(player, seed=3) for player in (0, 1)]
    while not (
        isinstance(question := game.question, MoveQuestion)
        and question.player == 0
        and game.state.round == 2
    ):
        game.act(bots[game.table.asked_for(question.player)].answer(game, question))
    w.play.start(game)
    w.play.seat_bot(1, True)
    frame(w, 0.95)
    return whole(w)


PICTURES = {
    stage.__name__.replace("_", "-"): stage
    for stage in (
        *(first_screen, window, building, sculpting, generating, critique, playtest),
        *(fitting, publishing, scenarios, sight, tracing, playing, keyboard),
    )
}


def take(name, home):
    os.environ["HEXSIGHT_HOME"] = home
    main_window = open_window()
    QCursor.setPos(1900, 1000)  # off the window, wherever the last picture left it
    main_window.resize(*WINDOW)
    workspace = main_window.workspace
    try:
        workspace.preferences.choose("theme", "light")
        pump(1)
        save(ImageQt.fromqpixmap(PICTURES[name](workspace)).convert("RGB"), IMAGES / f"{name}.jpg")
    finally:
        workspace.close()


def take_apart(name):
    """In a new process. Whether it succeeded."""
    with tempfile.TemporaryDirectory() as home:
        process = multiprocessing.get_context("spawn").Process(target=take, args=(name, home))
        process.start()
        process.join()
    return process.exitcode == 0


def save(picture: Image.Image, path):
    """At the best quality that is small enough. Colour is kept whole, or the lettering blurs."""
    for quality in range(84, 40, -4):
        picture.save(path, quality=quality, subsampling=0, optimize=True)
        if path.stat().st_size <= MOST_BYTES:
            break
    print(f"{path.name}: {picture.width} x {picture.height}, {path.stat().st_size // 1000} kB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(PICTURES))
    names = parser.parse_args().names or list(PICTURES)
    if unknown := [name for name in names if name not in PICTURES]:
        parser.error(f"there is no picture called {unknown[0]}. Choose from {', '.join(PICTURES)}.")
    if not shutil.which("Xvfb"):
        parser.error("the pictures are taken on a virtual screen. Install Xvfb.")
    use_virtual_screen()
    if failed := [name for name in names if not take_apart(name)]:
        sys.exit(f"Not remade: {', '.join(failed)}")


if __name__ == "__main__":
    main()
