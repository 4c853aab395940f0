"""Starting, orbiting, idling, browsing cards, refereeing and editing in the real window."""

import math
import random
import sys
import time

import numpy as np
import psutil

from benchmarks.measuring import median_ms, milliseconds, percentile, process_ms, real_map, report
from benchmarks.screen import open_window, pump, use_virtual_screen
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.model.spaces import all_spaces

AVORICE = "virtualscape/avorice-stand.hsc"
FIRST_FRAME = """
import os, sys
from builder.cli.main import main
from PySide6.QtWidgets import QApplication
def run_to_first_frame(app):
    (window,) = (each for each in app.topLevelWidgets() if hasattr(each, "workspace"))
    while window.workspace.viewport.frames.image.isNull():
        app.processEvents()
    window.workspace.viewport.repaint()
    os._exit(0)
QApplication.exec = run_to_first_frame
main(sys.argv[1:])
"""
BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([]); window = QWidget(); window.show(); app.processEvents()
"""


def whole_process(*arguments):
    return process_ms(sys.executable, *arguments) / 1000


def starting():
    path = real_map(AVORICE)
    report("baseline: Python doing nothing", whole_process("-c", "pass"), "s")
    report("Avorice Stand: check, whole process", whole_process("main.py", "check", path), "s", 0.4)
    report("baseline: an empty Qt window", whole_process("-c", BARE_WINDOW), "s")
    report(
        "Avorice Stand: first frame, whole process", whole_process("-c", FIRST_FRAME, path), "s", 2
    )


def viewing(window):
    viewport, process = window.workspace.viewport, psutil.Process()
    window.workspace.files.load(real_map(AVORICE))
    pump(0.5)
    window.resize(
        window.width() + 1280 - viewport.width(), window.height() + 800 - viewport.height()
    )
    pump(6)
    assert viewport.extent == (1280, 800)
    full = median_ms(lambda: window.workspace.display.scene.draw(viewport.camera, viewport.extent))
    report("baseline: frames at full resolution, not shown", 1000 / full, "a second")

    def swing():
        shown = viewport.frames.image
        viewport.steer(viewport.camera.orbited(np.array(viewport.camera.target), 2, 0))
        while viewport.frames.image is shown:
            pump(0)
        viewport.repaint()

    rate = 90 / milliseconds(lambda: [swing() for _ in range(90)]) * 1000
    report("Avorice Stand: frames while orbiting at 1280 x 800", rate, "a second", at_least=20)
    pump(4)
    before = time.process_time()
    pump(3)
    report("CPU use when idle", (time.process_time() - before) / 3 * 100, "%", 0.5)
    report("Memory, resident", process.memory_info().rss / 1e6, "MB", 500)


def browsing(window):
    from builder.window.cards.picker import CardPicker

    def open_picker():
        made = CardPicker(window, window.workspace.editor.field)
        made.show()
        made.repaint()
        return made

    start = time.perf_counter()
    picker = open_picker()
    report("Card picker: opening", (time.perf_counter() - start) * 1000, "ms", 300)

    def show(text):
        picker.search.setText(text)
        picker.repaint()

    names = ("sgt drake", "deathreavers", "raelin swarm", "4th mass")
    texts = [name[:letters] for name in names for letters in range(len(name) + 1)]
    keys = [milliseconds(lambda text=text: show(text)) for text in texts]
    report("Card picker: a key press, 95th percentile", percentile(keys, 0.95), "ms", 50)
    show("")
    stalls, most = [], 0
    for place in range(picker.list.count()):
        picker.list.setCurrentRow(place)
        while picker.view.figures.picture.isNull() or not picker.list.is_drawn:
            stalls.append(milliseconds(lambda: pump(0.002)))
        most = max(most, psutil.Process().memory_info().rss)
    report("Card picker: the longest wait while a picture is drawn", max(stalls), "ms")
    report(f"Memory, resident, looking at each of {place + 1} cards", most / 1e6, "MB", 500)
    picker.reject()


def refereeing(window):
    from PySide6.QtCore import QPointF

    from builder.window.mode_switch import ModeName

    workspace, viewport = window.workspace, window.workspace.viewport
    workspace.files.load(real_map(AVORICE))
    field = workspace.editor.field
    spaces = random.Random(1).sample(list(all_spaces(field)), 24)
    figures = [Figure("marro-stingers", space.at, space.level) for space in spaces]
    workspace.editor.document.do(Edit("Add", added=figures))

    def switch(mode):
        workspace.mode.enter(mode)
        pump(0)

    switches = [milliseconds(lambda mode=mode: switch(mode)) for mode in [*ModeName] * 10]
    report("Avorice Stand: switching the mode", percentile(switches, 0.5), "ms", 100)
    bases = np.array([(*grid.centre(space.at), space.z) for space in spaces])
    beside = [QPointF(x + 12, y) for x, y in viewport.camera.project(bases, viewport.extent)[0]]
    picks = [milliseconds(lambda p=pixel: viewport.pointer_at(p)) for pixel in beside * 5]
    report("Avorice Stand: hover picking beside one of 24 figures", percentile(picks, 0.5), "ms", 4)


def plateau(tile_hexes):
    """Two layers of 7-hex tiles, with a plant on one tile in ten."""
    side = math.ceil(math.sqrt(tile_hexes / 14))
    anchors = [(2 * a - b, a + 3 * b) for a in range(side) for b in range(side)][: tile_hexes // 14]
    tiles = [Piece("grass-7", at, level) for at in anchors for level in (1, 2)]
    plants = [Piece("palm-14", grid.add(at, (0, 1)), 2) for at in anchors[::5]]
    rims = [Piece("rock-1", grid.add(at, (1, 0)), 2) for at in anchors[::5]]
    others = [Piece("rock-1", at, 2) for at in anchors[::5]]
    covered = set(anchors[::5])
    return anchors, Battlefield(
        [t for t in tiles if t.level == 1 or t.at not in covered] + plants + rims + others
    )


def editing(window):
    from PySide6.QtCore import QPointF

    from builder.scenarios.checks import check
    from builder.scene.map_nodes import MapNodes

    workspace, chance, medians = window.workspace, random.Random(1), []
    for tile_hexes in (2_000, 20_000):
        anchors, field = plateau(tile_hexes)
        workspace.files.start(field)
        workspace.tools.take_pen("rock-3")
        pump(1)
        rebuild = milliseconds(lambda f=field: (MapNodes(f).update(), check(f)))
        report(
            f"baseline: {tile_hexes:,} tile hexes, the scene and checks from nothing", rebuild, "ms"
        )

        def edit(at):
            workspace.editor.document.do(Edit("Place", added=(Piece("rock-3", at, 3),)))
            workspace.signals.deliver()  # the panels, menus and marks
            workspace.display.scene.nodes.update()

        hexes = chance.sample([at for n, at in enumerate(anchors) if n % 5], 60)
        medians.append(percentile([milliseconds(lambda at=at: edit(at)) for at in hexes], 0.5))
        limit = 16 if len(medians) == 1 else round(2 * medians[0], 1)
        report(
            f"{tile_hexes:,} tile hexes: an edit, with checks, panels and scene",
            medians[-1],
            "ms",
            limit,
        )
        tops = np.array([(*grid.centre(at), 20.0) for at in chance.choices(anchors, k=300)])
        viewport = window.workspace.viewport
        pixels = [QPointF(*pixel) for pixel in viewport.camera.project(tops, viewport.extent)[0]]
        picks = [
            milliseconds(lambda p=pixel: window.workspace.viewport.pointer_at(p))
            for pixel in pixels
        ]
        report(f"{tile_hexes:,} tile hexes: hover picking", percentile(picks, 0.5), "ms", 2)


if __name__ == "__main__":
    use_virtual_screen()
    starting()
    main_window = open_window()
    viewing(main_window)
    browsing(main_window)
    refereeing(main_window)
    editing(main_window)
    main_window.workspace.close()
