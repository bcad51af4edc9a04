"""The maze as the player sees it: no route, no notes, and nothing that a solver has found."""

import math
from collections import deque
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from mazeapp.controller.studio import Studio
from mazeapp.drawing.landmarks import paint_landmarks
from mazeapp.drawing.layers import Picture
from mazeapp.drawing.level import paint_level
from mazeapp.drawing.markers import LEAST_SIZE, paint_marker
from mazeapp.drawing.play.pawn import paint_hint, paint_key_cap, paint_pawn, paint_pointer
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.view import View
from mazeapp.engine.grids.square import SquareGrid
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.play import steering
from mazeapp.widgets.maze_item import Layer

CAPS = dict(zip(steering.BEARINGS, "→↓←↑CZQE", strict=True))
CAPS_FROM, LARGEST_CAP = 20, 22  # the width of a cell, and of a cap
BEACON = 26  # the width of the goal's marker at the edge of the view
LEAST_PACE, CATCHING_UP = 9, 8  # cells a second, and more for each move that the pawn is behind


class Pawn:
    """It glides after the player's moves. Its points are in cells."""

    def __init__(self) -> None:
        self.at, self.gaze = QPointF(), QPointF()
        self.ahead: deque[QPointF] = deque()

    def jump(self, to: QPointF) -> None:
        self.at = to
        self.ahead.clear()

    def bump(self, bearing: int) -> None:
        if not self.ahead:
            angle = math.radians(bearing)
            self.gaze = QPointF(math.cos(angle), math.sin(angle))
            self.ahead.extend((self.at + self.gaze * 0.15, self.at))

    def glide(self, seconds: float) -> None:
        reach = seconds * (LEAST_PACE + CATCHING_UP * (len(self.ahead) - 1))
        while self.ahead and reach > 0:
            line = QLineF(self.at, self.ahead[0])
            length = line.length()
            if length > 0.3:  # it keeps looking at a wall that it has bumped into
                self.gaze = QPointF(line.dx(), line.dy()) / length
            self.at = self.ahead.popleft() if length <= reach else line.pointAt(reach / length)
            reach -= length


class PlayLayer(Layer):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio, 0)
        self.pawn = Pawn()
        self.shows_keys = False
        self._playing = studio.playing

    def draw(self, painter: QPainter, view: View, theme: Theme) -> None:
        playing, game = self._playing, self._playing.game
        level = game.cell.level
        picture = replace(self.studio.display.bare_picture(level), dungeon=playing.seen)
        centre = view.point(self.pawn.at.y(), self.pawn.at.x())
        radius = max(LEAST_SIZE * 0.6, view.scale * (0.42 if picture.grid.squares else 0.36))

        def centre_of(cell: Position) -> QPointF:
            return view.centre(picture.grid, cell.row, cell.col)

        paint_level(painter, view, replace(picture, landmarks=False), theme)
        playing.trail.paint(painter, view, picture, theme)
        paint_landmarks(painter, view, picture, theme)
        if playing.foggy and not game.finished:
            playing.fog.paint(painter, view, level, centre)
        self._paint_beacon(painter, view, picture, centre, theme)
        crumbs = (at for at in playing.hint if at.level == level and at not in game.goals)
        paint_hint(painter, list(map(centre_of, crumbs)), radius)
        slanted = not isinstance(picture.grid, SquareGrid)
        if slanted and self.shows_keys and view.scale >= CAPS_FROM and not game.finished:
            size = min(LARGEST_CAP, radius * 1.3)
            for bearing, move in steering.bearings_of_moves(game).items():
                hinted = move.to in playing.hint[:1]
                paint_key_cap(painter, centre_of(move.to), size, CAPS[bearing], hinted)
        paint_pawn(painter, centre, radius, self.pawn.gaze, game.finished)

    def _paint_beacon(
        self, painter: QPainter, view: View, picture: Picture, pawn: QPointF, theme: Theme
    ) -> None:
        """The level's nearest goal, over the fog; or at the edge of the view, if it lies beyond."""
        goals = (goal for goal in picture.dungeon.goals if goal.level == picture.level)
        here = self._playing.game.cell
        nearest = min(goals, key=lambda goal: math.dist(goal, here), default=None)
        if nearest is None:
            return
        goal = view.centre(picture.grid, nearest.row, nearest.col)
        letter, frame = picture.dungeon.markers[1], self.scene().views()[0].viewport().rect()
        if frame.contains(goal.toPoint()):
            if self._playing.foggy:
                width = max(LEAST_SIZE, view.scale * (0.8 if picture.grid.squares else 0.66))
                paint_marker(painter, width, goal, "square", letter, theme.goal, theme)
            return
        inner = frame.adjusted(BEACON, BEACON, -BEACON, -BEACON)
        edge = QPointF(
            max(inner.left(), min(inner.right(), goal.x())),
            max(inner.top(), min(inner.bottom(), goal.y())),
        )
        paint_pointer(painter, QLineF(edge, edge + goal - pawn), BEACON / 2, theme.goal)
        paint_marker(painter, BEACON, edge, "disc", letter, theme.goal, theme)
