"""What the window keeps is counted in objects, which is the same on any machine."""

import gc
import linecache
import weakref

from PySide6.QtGui import QPainter

from builder.analysis.sight_table import SightTable
from builder.game.arena import Arena
from builder.model.cards import shipped_cards
from builder.model.edits import Edit
from builder.model.pieces import Piece
from builder.rules.board import Board
from builder.shapes.placing import card_shape
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.occluders import shape_radius
from builder.window import memory
from builder.window.view import lettering
from tests.support.games import blue, new_game, plain, red
from tests.support.window import ROW


def count(kind):
    gc.collect()
    return sum(type(each) is kind for each in gc.get_objects())


def test_a_cached_label_is_not_the_image_that_was_painted_on(qapp, monkeypatch):
    """That one keeps its paint engine, which is twenty times its own size."""
    painted = []

    class Spy(QPainter):
        def __init__(self, image):
            painted.append(image.cacheKey())
            super().__init__(image)

    monkeypatch.setattr(lettering, "QPainter", Spy)
    label = lettering._outlined.__wrapped__("7", "#ffffff", 12, 1.0)
    assert len(painted) == 1
    assert label.cacheKey() >> 32 != painted[0] >> 32  # the image's serial number


def test_the_shapes_of_earlier_maps_figures_are_let_go(user, monkeypatch):
    monkeypatch.setattr(memory, "MOST_FIGURES", 1)
    cards = [card for card in shipped_cards().values() if card.figures][-2:]
    shapes = [weakref.ref(card_shape(card)) for card in cards]
    assert all(shape_radius(each()) > 0 for each in shapes)
    user.start(*ROW)
    assert [each() for each in shapes] == [None, None]


def test_a_dead_cycle_is_collected_once_another_map_is_open(user):
    gc.disable()
    try:
        board = Board(field := plain(radius=1))
        field.subscribe(board.follow)
        dead = weakref.ref(field)
        del board, field
        assert dead() is not None
        user.start(*ROW)
        user.wait_until(lambda: dead() is None)
    finally:
        gc.enable()


def test_earlier_games_are_let_go(user):
    counts = []
    for _ in range(3):
        user.workspace.play.start(new_game(plain(red("hero", -1, 0), blue("hero", 1, 0), radius=2)))
        user.settle()
        counts.append(count(Arena))
    assert counts[2] <= counts[1]


def test_the_source_of_imported_modules_is_let_go(qapp):
    assert linecache.getline(memory.__file__, 1)
    trimmer = memory.MemoryTrimmer(qapp)
    trimmer.timer.timeout.emit()
    assert memory.__file__ not in linecache.cache


def test_the_sight_table_of_an_earlier_map_is_let_go(user):
    user.start(*ROW, Piece("start-red", (0, 0), 2), Piece("start-blue", (5, 0), 2))
    before = count(SightTable)
    user.panel("Critique")
    user.settle()
    assert count(SightTable) == before + 1
    user.panel("Problems")
    user.start(*ROW)
    assert count(SightTable) == before


def test_a_ray_scene_goes_without_waiting_for_a_collection():
    field = plain(radius=1)
    scene = OccluderScene(field)
    scenes = [weakref.ref(scene), weakref.ref(scene.after_edits(field))]
    del scene
    assert [each() for each in scenes] == [None, None]
    field.apply(Edit("Build", added=(Piece("grass-1", (9, 0)),)))
