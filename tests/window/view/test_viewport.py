"""The camera, the level slider and the build sequence."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QWheelEvent

from builder.model.pieces import Piece
from builder.window.view import frame_scheduler
from tests.support.window import ROW, WALL


def test_the_camera_orbits_about_the_point_under_the_cursor(user):
    user.start(*ROW)
    start, yaw = user.pixel((5, 0)), user.workspace.viewport.camera.yaw
    user.drag(
        start, start + QPoint(30, 0), start + QPoint(90, 20), button=Qt.MouseButton.RightButton
    )
    assert abs(user.workspace.viewport.camera.yaw - yaw) > 20
    assert (user.pixel((5, 0)) - start).manhattanLength() <= 3


@pytest.mark.parametrize("phase", [Qt.ScrollPhase.NoScrollPhase, Qt.ScrollPhase.ScrollUpdate])
def test_a_wheel_zooms_about_the_cursor_and_two_fingers_pan(user, phase):
    user.start(*ROW)
    point, apart = user.pixel((5, 0)), user.pixel((5, 0)) - user.pixel((0, 0))
    keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    event = QWheelEvent(
        QPointF(point), QPointF(point), QPoint(0, 40), QPoint(0, 120), *keys, phase, False
    )
    QGuiApplication.sendEvent(user.workspace.viewport, event)
    is_wheel = phase == Qt.ScrollPhase.NoScrollPhase
    assert (user.pixel((5, 0)) - point - QPoint(0, 0 if is_wheel else 40)).manhattanLength() <= 2
    assert ((user.pixel((5, 0)) - user.pixel((0, 0))).x() > 1.1 * apart.x()) is is_wheel


def test_the_level_slider_and_the_build_sequence_only_change_what_is_shown(user, monkeypatch):
    user.start(*ROW, *WALL)

    def shown():
        return sum(len(group.bodies) for group in user.workspace.display.scene.nodes.groups)

    user.act("level-down")
    assert shown() == 13
    user.act("level-up")
    counts, show = [], user.workspace.display.show
    monkeypatch.setattr(
        user.workspace.display, "show", lambda **how: (show(**how), counts.append(shown()))
    )
    user.act("play")
    user.wait_until(lambda: any(counts))
    assert next(filter(None, counts)) == 1
    user.act("escape")
    assert shown() == 14 and not user.editor.document.is_modified


def test_pieces_that_are_not_built_yet_cast_no_shadows(user):
    user.start(*ROW)
    user.workspace.preferences.choose("quality", "balanced")
    user.act("play")
    assert not user.workspace.display.scene.shadows
    user.act("escape")
    assert user.workspace.display.scene.shadows


def test_the_view_behind_a_walking_figure_is_sharp_on_a_slow_machine(user, monkeypatch):
    user.start(*ROW)
    viewport = user.workspace.viewport
    monkeypatch.setattr(frame_scheduler, "_SLOW", 0)
    monkeypatch.setattr(frame_scheduler, "_BRISK", 0)
    monkeypatch.setattr(frame_scheduler, "_SETTLE_MS", 600_000)

    def width_drawn():
        before = viewport.frames.image
        viewport.frames.request(hurry=True)
        user.wait_until(lambda: viewport.frames.image is not before)
        viewport.frames.stop()
        return viewport.frames.image.width()

    assert min(width_drawn() for _ in range(3)) < viewport.width() / 2
    viewport.frames.is_backdrop = True
    assert width_drawn() == viewport.width()


@pytest.mark.parametrize(("zoom", "backs_away"), [(1.0, True), (0.4, False)])
def test_a_panel_that_opens_does_not_cut_a_map_that_was_all_in_view(user, zoom, backs_away):
    user.start(*(Piece("grass-1", (q, 0)) for q in range(20)))
    viewport = user.workspace.viewport
    user.act("mode.referee")
    viewport.steer(replace(viewport.camera, distance=viewport.camera.distance * zoom))
    before = viewport.camera
    user.act("mode.design")
    assert all(viewport.rect().contains(user.pixel((q, 0))) for q in (0, 19)) is backs_away
    assert (viewport.camera != before) is backs_away
