"""Lays out the signs of all that stands on a level. They stay legible however far out."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPen

from mazeapp.drawing.layers import Picture
from mazeapp.drawing.markers import LEAST_SIZE, paint_marker
from mazeapp.drawing.signs.census import Cells, Indices, census_of
from mazeapp.drawing.signs.doors import THICKNESS, DoorSign, paint_door
from mazeapp.drawing.signs.keys import badge_colour, paint_key
from mazeapp.drawing.signs.links import LinkEnd, level_tag, number_tag, paint_link, paint_tag
from mazeapp.drawing.signs.notes import paint_note
from mazeapp.drawing.signs.pens import INK, PAPER, circle, pen, placed
from mazeapp.drawing.signs.stamping import Centres, is_on_pixels, stamp
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.grids.grid import Grid, Numbers
from mazeapp.engine.model.doorways import door_ends
from mazeapp.engine.model.landmarks import Position

FULLER = 1.1  # than a marker, for the signs that have more in them
MOST_DRAWN = 400  # of a kind in a frame; more than that would only cover each other
MOST_TAGGED = 40  # links, when far out, where each one's tags cover many cells
DOORS_FROM = 6  # the width of a cell, in the painter's units; under it, a door is a dot
TWO_TAGS_FROM = 16  # the width of a sign, in pixels; under it, two would hide it
DOT, LEAST_TAG = 4, 10  # in the painter's units
# As shares of a cell: where a sign goes to make way for text, and its width there.
SQUARES_CORNER, OTHERS_CORNER, IN_CORNER = QPointF(-0.33, 0.33), QPointF(0, 0.42), 0.32
# As shares of a sign: where those go that share its cell, and their width; and a tag's height.
ASIDE = (QPointF(0.4, -0.4), QPointF(-0.4, 0.4), QPointF(-0.4, -0.4), QPointF(0.4, 0.4))
WHEN_ASIDE, TAG = 0.6, 0.36
HALO = 1.35  # as a share of a cell


def paint_landmarks(
    painter: QPainter,
    view: View,
    picture: Picture,
    theme: Theme,
    most: int | None = MOST_DRAWN,
    cornered: bool = False,
) -> None:
    """`cornered` leaves the middle of each cell to its name or its number."""
    layout = _Layout(painter, view, picture, theme, most, cornered)
    layout.paint_doors()
    layout.paint_ends()
    layout.paint_links()
    layout.paint_notes()
    layout.paint_keys()
    layout.paint_tags()


def paint_halos(
    painter: QPainter, view: View, grid: Grid, cells: Sequence[Position], theme: Theme
) -> None:
    """Lights up the signs in some cells of the level in view."""
    shown = view.cells(grid, margin=sign_margin(view))
    if inside := [cell[1:] for cell in cells if shown.holds(cell.row, cell.col)]:
        centres = _centres(view, grid, *np.array(inside).T)
        stamp(painter, view, centres, HALO * max(LEAST_SIZE, view.scale), _paint_halo, theme.focus)


def _paint_halo(painter: QPainter, colour: str) -> None:
    painter.setOpacity(0.35)
    painter.strokePath(circle(0.56), pen(colour, 0.24))
    painter.setOpacity(1)
    painter.strokePath(circle(0.48), pen(colour, 0.09))


def _centres(view: View, grid: Grid, rows: Numbers, cols: Numbers) -> Centres:
    y, x = grid.centre(rows, cols)
    return np.column_stack((view.origin.x() + x * view.scale, view.origin.y() + y * view.scale))


class _Layout:
    """The first sign in a cell has its middle, and later ones are tucked into its corners."""

    def __init__(
        self,
        painter: QPainter,
        view: View,
        picture: Picture,
        theme: Theme,
        most: int | None,
        cornered: bool,
    ) -> None:
        self.painter, self.view, self.picture, self.theme = painter, view, picture, theme
        self.most, self.cornered = most, cornered
        self.dungeon, self.grid = picture.dungeon, picture.grid
        self.census = census_of(picture.dungeon)
        self.shown = view.cells(self.grid, margin=sign_margin(view))
        self.is_far_out = view.scale < DOORS_FROM and is_on_pixels(painter)
        self.signs_in = Counter[Position]()
        self.tags: list[tuple[str, QPointF, float]] = []  # with the centre and height of each

    def paint_doors(self) -> None:
        census, cells = self.census, self.census.doors
        # A door turns with those beside it, which may be out of view.
        if not len(found := cells.within(self.picture.level, self.shown.grown(1))):
            return
        badges, locks = [None, *census.badges.values()], census.locks[found]
        centres = self._centres(cells, found)
        if self.is_far_out:
            for lock in np.unique(locks).tolist():
                if badge := badges[lock]:
                    self._paint_dots(centres[locks == lock], badge_colour(badge, self.theme))
            return
        rows, cols = cells.rows[found], cells.cols[found]
        ends = door_ends(self.grid, self.dungeon.levels[self.picture.level].tiles, rows, cols)
        ends -= np.column_stack(self.grid.centre(rows, cols))[:, None]
        looks = np.column_stack((ends[..., ::-1].reshape(-1, 4), locks, census.secrets[found]))
        alike = defaultdict(list)
        for index, look in enumerate(map(tuple, looks.round(2).tolist())):
            alike[look].append(index)
        for (x0, y0, x1, y1, lock, secret), indices in sorted(alike.items()):
            sign = DoorSign((x0, y0, x1, y1), badges[int(lock)], bool(secret))
            at = centres[indices]
            reach = max(0.5, *map(abs, sign.ends)) + THICKNESS  # some cells are wider than 1
            stamp(
                self.painter,
                self.view,
                at,
                self.view.scale,
                paint_door,
                sign,
                self.theme,
                reach=reach,
            )
        self.signs_in.update(self.dungeon.doors[index].at for index in found.tolist())

    def paint_ends(self) -> None:
        dungeon, painter, theme = self.dungeon, self.painter, self.theme
        start_letter, goal_letter = dungeon.markers[0], dungeon.markers[1]
        for index in self._in_view(self.census.goals)[: self.most].tolist():
            place = self._place(dungeon.goals[index])
            paint_marker(painter, *place, "square", goal_letter, theme.goal, theme)
        start = dungeon.start
        if start and start.level == self.picture.level and self.shown.holds(start.row, start.col):
            paint_marker(painter, *self._place(start), "disc", start_letter, theme.start, theme)

    def paint_links(self) -> None:
        by_cell: dict[Position, list[LinkEnd]] = defaultdict(list)
        for index in self._in_view(self.census.links)[: self.most].tolist():
            end = self.census.link_ends[index]
            by_cell[end.at].append(end)
        is_crowded = self.is_far_out and len(by_cell) > MOST_TAGGED
        for cell, ends in by_cell.items():
            width, centre = self._place(cell)
            way_on = next((end for end in ends if end.leads_to), ends[0])
            width *= FULLER
            self._stamp(centre, width, paint_link, way_on.kind, way_on.secret, self.theme)
            # The corners of a cell hide no passage.
            height = max(LEAST_TAG, width * TAG)
            corner = QPointF(1, 1) * (width * 0.36 + height * 0.45)
            number, level = number_tag(ends), level_tag(ends)
            if level and width < TWO_TAGS_FROM and is_on_pixels(self.painter):
                number = ""
            for tag, at in (number, centre - corner), (level, centre + corner):
                if tag and not is_crowded:
                    self.tags.append((tag, at, height))

    def paint_tags(self) -> None:
        """Last, since they reach into other cells."""
        for tag, centre, height in self.tags:
            with placed(self.painter, centre, height):
                paint_tag(self.painter, tag)

    def paint_keys(self) -> None:
        for index in self._legible(self.census.keys):
            key = self.dungeon.keys[index]
            width, centre = self._place(key.at)
            self._stamp(centre, width * FULLER, paint_key, self.census.badges[key.name], self.theme)

    def paint_notes(self) -> None:
        for index in self._legible(self.census.notes):
            width, centre = self._place(self.dungeon.notes[index].at)
            self._stamp(centre, width * FULLER, paint_note, index + 1)

    def _in_view(self, cells: Cells) -> Indices:
        return cells.within(self.picture.level, self.shown)

    def _legible(self, cells: Cells) -> list[int]:
        """Those in view, unless they are so many that they have been painted as dots."""
        found = self._in_view(cells)
        if self.most and len(found) > self.most and self.view.scale < LEAST_SIZE:
            self._paint_dots(self._centres(cells, found), PAPER)
            return []
        return list(found.tolist())

    def _centres(self, cells: Cells, found: Indices) -> Centres:
        return _centres(self.view, self.grid, cells.rows[found], cells.cols[found])

    def _place(self, cell: Position) -> tuple[float, QPointF]:
        """The width and the centre of the next sign in a cell."""
        picture, scale, squares = self.picture, self.view.scale, self.grid.squares
        centre, labels = self.view.centre(self.grid, cell.row, cell.col), picture.labels
        one = Area(cell.row, cell.col, 1, 1)
        width = max(LEAST_SIZE, scale * (0.8 if squares else 0.66))
        earlier = self.signs_in[cell]
        self.signs_in[cell] += 1
        if self.cornered and (picture.graph or (labels and len(labels.read(cell.level, one)))):
            width = max(LEAST_SIZE, scale * IN_CORNER)
            centre += (SQUARES_CORNER if squares else OTHERS_CORNER) * scale
        if earlier:
            centre += ASIDE[(earlier - 1) % len(ASIDE)] * width
            width = max(LEAST_SIZE, width * WHEN_ASIDE)
        return width, centre

    def _stamp(
        self, centre: QPointF, width: float, paint: Callable[..., None], *details: Hashable
    ) -> None:
        stamp(self.painter, self.view, np.array([centre.toTuple()]), width, paint, *details)

    def _paint_dots(self, centres: Centres, colour: str) -> None:
        """Many that fall on one spot are painted once."""
        spots = np.unique(np.rint(centres / 2) @ (2, 2j))
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for ink, width in (INK, DOT + 2), (colour, DOT):
            self.painter.setPen(QPen(QColor(ink), width))
            self.painter.drawPointsNp(spots.real.copy(), spots.imag.copy())  # type: ignore[arg-type]


def sign_margin(view: View) -> int:
    """How many cells away a sign can stand and still reach into the view."""
    return 1 + int((LEAST_SIZE + 2 * LEAST_TAG) / view.scale)
