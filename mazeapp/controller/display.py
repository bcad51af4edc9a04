"""Decides what the canvas shows."""

from dataclasses import replace
from typing import Literal

from PySide6.QtCore import QObject, Signal

from mazeapp.controller.checking import Checking, Extra
from mazeapp.controller.context import Context
from mazeapp.controller.playback import Playback, Run
from mazeapp.drawing.layers import (
    Changes,
    Picture,
    RouteLayer,
    Tint,
    layered,
    overview,
    replay_tint,
)
from mazeapp.engine.model.dungeon import Position

# The floor is tinted by whatever was asked for last. Only distances and marks show together.
Shading = Literal["overlay", "replay", "distances", "marks"]


class Display(QObject):
    changed = Signal()
    revealed = Signal(object)  # a Position to bring into view

    def __init__(self, context: Context, playback: Playback, checking: Checking) -> None:
        super().__init__()
        document, self._notices = context.document, context.notices
        self._document, self._playback, self._checking = document, playback, checking
        self._shadings: list[Shading] = ["replay", "distances", "marks", "overlay"]
        self._overlay: tuple[Tint | None, RouteLayer | None] | None = None
        self._changes: Changes | None = None
        self.graph = False
        self.level_below = False
        self.pointed_at: Position | None = None
        document.changed.connect(self._forget_overlay)
        context.notices.changed.connect(self._forget_changes)
        for signal in (document.level_changed, checking.updated):
            signal.connect(self.changed)
        for signal in (playback.loaded, playback.stepped):
            signal.connect(self._show_replay)

    def bring_forward(self, shading: Shading) -> None:
        self._shadings.remove(shading)
        self._shadings.insert(0, shading)
        self.changed.emit()

    def show_overlay(self, tint: Tint | None, route: RouteLayer | None = None) -> None:
        """Lay something over the maze, until it is hidden or the maze changes."""
        self._overlay = tint, route
        self.bring_forward("overlay")

    def show_changes(self, changes: Changes) -> None:
        """Highlight the tiles that a repair would change, while the notice offers it."""
        self._changes = changes
        self.bring_forward("marks")

    def hide_overlay(self) -> None:
        self._overlay = None
        self.changed.emit()

    def show_graph(self, shown: bool) -> None:
        self.graph = shown
        self.changed.emit()

    def show_level_below(self, shown: bool) -> None:
        self.level_below = shown
        self.changed.emit()

    def show_extra(self, extra: Extra, shown: bool) -> None:
        self._checking.want(extra, shown)
        if shown and extra == "distances":
            self._notices.say("The darker a cell, the further it is from the start.")
        if shown and extra in ("distances", "marks"):
            self.bring_forward("distances" if extra == "distances" else "marks")

    def point_at(self, cell: Position | None) -> None:
        self.pointed_at = cell
        self.changed.emit()

    def reveal(self, cell: Position) -> None:
        self._document.show_level(cell.level)
        self.point_at(cell)
        self.revealed.emit(cell)

    def level_of(self, pane: int) -> int:
        """The second pane of a comparison follows its own solver from level to level."""
        runs = self._playback.runs
        focus = runs[pane].replay.focus if 0 < pane < len(runs) and not runs[pane].at_end else None
        return focus.level if focus else self._document.level

    def bare_picture(self, level: int) -> Picture:
        dungeon = self._document.dungeon
        return Picture(dungeon, level, self._document.overviews.of(dungeon.levels[level]))

    def picture(self, pane: int = 0) -> Picture:
        """`pane` is 1 for the second solver of a comparison."""
        level, checkup = self.level_of(pane), self._checking.checkup
        has_below = self.level_below and level + 1 < len(self._document.dungeon.levels)
        picture = replace(
            self.bare_picture(level),
            graph=self.graph,
            diagonal=self._checking.diagonal,
            changes=self._changes,
            below=self.bare_picture(level + 1).walls if has_below else None,
            route=checkup.route if checkup else None,
        )
        run = next(iter(self._playback.runs[pane:]), None)
        if run and run.at_end and run.route:
            picture = replace(picture, route=run.route)
        for shading in self._shadings:
            if shading == "overlay" and self._overlay:
                return replace(picture, tint=self._overlay[0], route=self._overlay[1])
            if shading == "replay" and run:
                replayed, fault = _replayed(picture, run), run.fault_at(self._playback.step)
                on_map = fault and fault.cell and self._document.dungeon.contains(fault.cell)
                return replace(replayed, focus=fault.cell) if fault and on_map else replayed
            if shading == "distances" and checkup and checkup.distances:
                return replace(picture, tint=layered(checkup.distances, checkup.marks))
            if shading == "marks" and checkup and "marks" in self._checking.extras:
                return replace(picture, tint=layered(checkup.marks, checkup.distances))
        return picture

    def _forget_changes(self) -> None:
        self._changes = None
        self.changed.emit()

    def _show_replay(self) -> None:
        self._forget_overlay()
        self.bring_forward("replay")

    def _forget_overlay(self) -> None:
        self._overlay = self.pointed_at = None
        # After an edit the problem cells go on top, since they are kept up to date.
        self._shadings.sort(key=lambda shading: shading == "marks")
        self.changed.emit()


def _replayed(picture: Picture, run: Run) -> Picture:
    replay = run.replay
    if run.recording:
        if run.at_end:
            return picture
        walls = overview(run.recording.tiles_at(picture.level, replay.step))
        tint = replay_tint(replay, show_done=False)
        return replace(
            picture, walls=walls, tint=tint, focus=replay.focus, route=None, landmarks=False
        )
    if run.at_end and run.reachable:
        return replace(picture, tint=run.reachable)
    return replace(
        picture,
        tint=replay_tint(replay),
        focus=replay.focus,
        route=run.route if run.at_end else None,
    )
