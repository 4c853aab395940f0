"""What is painted over a game's figures, and the path and the shot that the cursor means."""

import math
import time
from collections.abc import Iterator
from operator import itemgetter

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from builder.editor.playing.odds import Prospect, prospects
from builder.editor.playing.places import point_of
from builder.editor.playing.sitting import Sitting
from builder.editor.playing.tool import PlayTool
from builder.editor.settling import Vector
from builder.game.actions import AttackFigure
from builder.game.attacks import AttackQuestion
from builder.model.figures import Figure
from builder.scene import marks
from builder.scene.camera import Camera
from builder.scene.map_nodes import Showing
from builder.scene.sight_views import ATTACKER
from builder.scene.teams import BADGE_HEIGHT, BADGE_RADIUS
from builder.shapes.mesh import Floats
from builder.shapes.placing import figure_body
from builder.window.play.controller import PlayController
from builder.window.play.signs import SignPainter
from builder.window.view.viewport import Viewport
from builder.window.widgets import single_shot

_REST_MS = 40  # of the cursor on a space, before the odds from there are worked out
_SLICE_S = 0.015
_TARGET, _CLEAR = "#b02e1c", "#9dffd2"


class FigureSigns:
    """The odds are worked out in short slices, so that pointing stays smooth."""

    def __init__(self, play: PlayController, tool: PlayTool, viewport: Viewport) -> None:
        self._play, self._tool, self._viewport = play, tool, viewport
        self.odds: dict[int, str] = {}  # by target
        self._from: Figure | None = None
        self._coming: Iterator[Prospect | None] = iter(())
        self._heads: dict[Figure, Vector] = {}
        self._boxes: dict[Vector, list[QRectF]] = {}  # as they were last painted
        self.timer = single_shot(viewport, 0, self._work)

    def reset(self) -> None:
        self._heads.clear()
        self._weigh(None)

    def follow_cursor(self) -> None:
        if self._tool.intent.ghost != self._from:
            self._weigh(self._tool.intent.ghost)

    def figure_at(self, pixel: QPointF, behind: Floats, showing: Showing) -> Figure | None:
        """Whose sign is there. It may be all that shows of a figure behind a tree or a wall."""
        viewport, found = self._viewport, []
        _, direction = viewport.camera.ray((pixel.x(), pixel.y()), viewport.extent)
        for figure in filter(showing.shows, reversed(self._tool.field.figures)):
            if figure.id == self._play.selected:
                continue  # the player wants the space behind its signs
            head = self._head(figure)
            badge = np.array([head]) - (0, 0, BADGE_HEIGHT / 2)
            (middle,), (scale,) = viewport.camera.project(badge, viewport.extent)
            away = math.dist(middle, (pixel.x(), pixel.y()))
            if any(box.contains(pixel) for box in self._boxes.get(head, ())):
                return figure  # these are painted over everything
            if away < BADGE_RADIUS * scale and (behind - badge[0]) @ direction > 0:
                found.append((away, figure))
        return min(found, key=itemgetter(0))[1] if found else None

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if not (sitting := self._play.sitting):
            return
        signs, table = SignPainter(painter, camera, self._viewport.extent), sitting.shown.table
        self._paint_intent(signs, sitting)
        self._boxes = signs.boxes
        # Any figure may take an order marker, and a pointer over each would hide the army.
        marked = () if sitting.cards_for_marker else sitting.marked
        for figure in self._tool.field.figures:
            number = figure.id
            if number >= len(table.state.figures):
                continue  # it was undone, and the picture has yet to follow
            if wounds := table.state.figures[number].wounds:
                signs.wounds(self._head(figure), wounds, table.life_of(number))
            if number in marked:
                colour = ATTACKER if number == sitting.selected else "#ffffff"
                signs.pointer(self._head(figure), colour)
            if number in self.odds:
                signs.tag(self._head(figure), self.odds[number], _TARGET)

    def _paint_intent(self, signs: SignPainter, sitting: Sitting) -> None:
        intent, table = self._tool.intent, sitting.shown.table
        if len(intent.path) > 1:
            signs.line([point_of(self._tool.field, place) for place in intent.path], "#ffffff")
        if not (intent.attack and intent.ruling):
            return
        seen, is_close = intent.ruling.sight, intent.ruling.close_call
        attacker = intent.ghost or table.figure(intent.attack.attacker)
        ends = [self._head(attacker), self._head(table.figure(intent.attack.target))]
        if seen and (end := seen.witness or seen.aim):
            ends = [seen.eye, end]
        signs.line(ends, marks.CAUTION if is_close else _CLEAR, dashed=is_close)
        for hit in intent.ruling.hits:
            if hit.ruling.allowed:
                signs.tag(self._head(hit.figure), "also hit", marks.CAUTION)

    def _head(self, figure: Figure) -> Vector:
        if figure not in self._heads:
            bounds = figure_body(self._tool.field, figure).bounds
            x, y, _ = bounds.mean(axis=0).tolist()
            self._heads[figure] = x, y, float(bounds[1, 2]) + BADGE_HEIGHT
        return self._heads[figure]

    def _weigh(self, standing: Figure | None) -> None:
        self.odds, self._from, self._coming = {}, standing, iter(())
        sitting = self._play.sitting
        if not sitting or sitting.selected is None:
            return
        question, table = sitting.question, sitting.game.table
        enemies = (each.id for each in table.occupancy.figures if sitting.is_enemy(each.id))
        attacks = [AttackFigure(sitting.selected, each, sitting.special) for each in enemies]
        if isinstance(question, AttackQuestion) or sitting.may_attack_next:
            self._coming = prospects(table, attacks, standing)
        self.timer.start(_REST_MS)

    def _work(self) -> None:
        until = time.perf_counter() + _SLICE_S
        for prospect in self._coming:
            if prospect:
                self.odds[prospect.target] = prospect.text
                self._viewport.update()
            if time.perf_counter() > until:
                self.timer.start(0)
                return
