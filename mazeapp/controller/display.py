"""Decides what the canvas shows."""

from dataclasses import replace
from typing import Any, Literal, get_args
from weakref import WeakSet

from PySide6.QtCore import QObject, QSignalBlocker, QTimer, Signal

from mazeapp.controller.checking import Checking, Extra
from mazeapp.controller.context import Context
from mazeapp.controller.playback import Playback
from mazeapp.drawing.arrows import ARROWS_FROM
from mazeapp.drawing.labels import LABELS_FROM
from mazeapp.drawing.layers import (
    Changes,
    LegendEntry,
    Picture,
    RouteLayer,
    Tint,
    layered,
)
from mazeapp.drawing.legend import legend_of
from mazeapp.drawing.replaying import Numbering, Shown, replayed
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.solvers.explaining import ExplainedReplay

# The floor is tinted by whatever was asked for last. Only distances and marks show together.
Shading = Literal["overlay", "replay", "distances", "marks"]
Rulers = Literal["replay", "always", "never"]
SHARED_WORDS = {"focus": "Here", "held": "Waiting", "done": "Done"}


class Display(QObject):
    changed = Signal()
    zoomed = Signal()  # so that more or less may be drawn
    rulers_chosen = Signal()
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
        self.map_style = context.settings.flag("map-style", False)
        self.pointed_at: Position | None = None
        self.zoom = 0.0  # the width of a cell on the canvas
        self._jobs, self._settings = context.jobs, context.settings
        numbers: Numbering = self._settings.choice("numbers", get_args(Numbering), "own")
        self._shown = Shown(numbers, self._settings.flag("arrows", True))
        self.rulers: Rulers = self._settings.choice("rulers", get_args(Rulers), "replay")
        playback.show_recursion(self._settings.flag("recursion", False))
        self._asked_to_prepare: WeakSet[ExplainedReplay] = WeakSet()
        self._preparing = QTimer(self, singleShot=True, interval=0)
        self._preparing.timeout.connect(self._prepare)
        for signal in (self.zoomed, playback.loaded, context.jobs.busy_changed):
            signal.connect(self._preparing.start)
        document.changed.connect(self._forget_overlay)
        context.notices.changed.connect(self._forget_changes)
        for signal in (document.level_changed, checking.updated, playback.script_changed):
            signal.connect(self.changed)
        for signal in (playback.loaded, playback.stepped):
            signal.connect(self._show_replay)

    @property
    def shown(self) -> Shown:
        useful = self.map_style or bool(self._playback.runs)
        ruled = self.rulers == "always" or (self.rulers == "replay" and useful)
        return replace(self._shown, rulers=ruled)

    def show_in_cells(self, **fields: Any) -> None:
        """The `numbers` or the `arrows` of Shown."""
        self._shown = replace(self._shown, **fields)
        for name, value in fields.items():
            self._settings.put(name, value)
        self._asked_to_prepare.clear()
        self._preparing.start()
        self.bring_forward("replay")
        if self._playback.runs and self.zoom < LABELS_FROM:
            self._notices.say("Zoom in to see numbers and arrows in the cells.")

    def show_rulers(self, when: Rulers) -> None:
        self.rulers = when
        self._settings.put("rulers", when)
        self.rulers_chosen.emit()
        self.changed.emit()

    def show_recursion(self, recursive: bool) -> None:
        self._settings.put("recursion", recursive)
        self._playback.show_recursion(recursive)

    def note_zoom(self, zoom: float) -> None:
        if zoom != self.zoom:
            self.zoom = zoom
            self._asked_to_prepare.clear()
            self.zoomed.emit()

    def legend(self) -> list[LegendEntry]:
        """For all that is on the canvas, or on both."""
        panes = range(max(1, len(self._playback.runs)))
        entries: dict[LegendEntry, LegendEntry] = {}
        for pane in panes:
            for entry in legend_of(self._overlaid(pane), self.zoom):
                look = entry._replace(text="")
                if entries.setdefault(look, entry) != entry:  # each solver has its own words for it
                    both = f"{entries[look].text} | {entry.text}"
                    entries[look] = entry._replace(text=SHARED_WORDS.get(entry.colour, both))
        return list(entries.values())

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

    def show_map_style(self, shown: bool) -> None:
        self.map_style = shown
        self._settings.put("map-style", shown)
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
        picture, runs = self._overlaid(pane), self._playback.runs
        return runs[0].dug_so_far(picture) if runs else picture

    def _overlaid(self, pane: int) -> Picture:
        """All but the walls of a maze that is being dug, which take long to make."""
        level, checkup = self.level_of(pane), self._checking.checkup
        has_below = self.level_below and level + 1 < len(self._document.dungeon.levels)
        picture = replace(
            self.bare_picture(level),
            graph=self.graph,
            diagonal=self._checking.diagonal,
            changes=self._changes,
            rulers=self.shown.rulers,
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
                ready = not isinstance(run.replay, ExplainedReplay) or run.replay.prepared
                shown = self.shown if ready else Shown(rulers=picture.rulers)
                return run.over(picture, self._playback.step, shown)
            if shading == "distances" and checkup and checkup.distances:
                tint = layered(checkup.distances, checkup.marks)
                return replace(picture, tint=tint, labels=checkup.distance_labels)
            if shading == "marks" and checkup and "marks" in self._checking.extras:
                tint = layered(checkup.marks, checkup.distances)
                return replace(picture, tint=tint, labels=checkup.distance_labels)
        return picture

    def _forget_changes(self) -> None:
        self._changes = None
        self.changed.emit()

    def _show_replay(self) -> None:
        with QSignalBlocker(self):  # one `changed` is enough for a step
            self._forget_overlay()
        self.bring_forward("replay")

    def _forget_overlay(self) -> None:
        self._overlay = self.pointed_at = None
        # After an edit the problem cells go on top, since they are kept up to date.
        self._shadings.sort(key=lambda shading: shading == "marks")
        self.changed.emit()

    def _prepare(self) -> None:
        """A large replay's numbers and arrows are worked out when they would first be seen."""
        for run in self._playback.runs:
            replay = run.replay
            if not isinstance(replay, ExplainedReplay) or replay.prepared or self._jobs.busy:
                continue
            wanted = replayed(self.bare_picture(0), replay, self._shown)
            seen = (wanted.labels and self.zoom >= LABELS_FROM) or (
                wanted.arrows and self.zoom >= ARROWS_FROM
            )
            if seen and replay not in self._asked_to_prepare:  # or Cancel would restart it
                self._asked_to_prepare.add(replay)
                self._jobs.run("Numbering the cells", replay.prepare, lambda _: self.changed.emit())
