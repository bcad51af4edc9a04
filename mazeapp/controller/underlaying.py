"""Shows the picture that the maze was read from under it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from mazeapp.controller.context import Context
from mazeapp.controller.jobs import Jobs
from mazeapp.drawing.underlay import MOST_TILES_ACROSS, Faded, faded
from mazeapp.engine.formats.underlay import NO_ORIGINAL, Underlay


class Underlaying(QObject):
    """It decodes the picture on a thread of its own, so that the maze can be edited meanwhile."""

    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._document, self._settings = context.document, context.settings
        self.jobs = Jobs(context.refuse)
        self._wanted = self._settings.flag("underlay", True)
        self._asked_for: Underlay | None = None
        self._faded: Faded | None = None
        self._document.changed.connect(self._prepare)

    @property
    def refusal(self) -> str | None:
        if (underlay := self._document.underlay) is None:
            return NO_ORIGINAL
        if max(underlay.tiles.shape) > MOST_TILES_ACROSS:
            return "This maze is too large for its picture to be shown under it."
        return None

    @property
    def shown(self) -> bool:
        return self._wanted and not self.refusal

    def show(self, wanted: bool) -> None:
        self._wanted = wanted
        self._settings.put("underlay", wanted)
        self._prepare()
        self.changed.emit()

    def under(self, level: int) -> Faded | None:
        underlay = self._document.underlay
        if self._faded and underlay and underlay.level_in(self._document.dungeon) == level:
            return replace(self._faded, underlay=underlay)
        return None

    def _prepare(self) -> None:
        underlay, last = self._document.underlay if self.shown else None, self._asked_for
        self._asked_for = underlay
        if _look_of(underlay) != _look_of(last):
            self._faded = None
            self.jobs.drop()
            if underlay:
                self.jobs.run("", partial(faded, underlay), self._keep)

    def _keep(self, picture: Faded) -> None:
        self._faded = picture
        self.changed.emit()


def _look_of(underlay: Underlay | None) -> tuple[bytes, bool] | None:
    return (underlay.data, underlay.light_walls) if underlay else None
