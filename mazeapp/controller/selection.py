"""The selected rectangle, the clipboard, and what can be done with them."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication

from mazeapp.controller.context import Context
from mazeapp.controller.files import Files
from mazeapp.controller.handed_over import file_in, picture_in
from mazeapp.controller.importing import Importer, Source
from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.decoders.kinds import picture_kind
from mazeapp.engine.editing import selection
from mazeapp.engine.editing.selection import TURNS, Piece, Turn
from mazeapp.engine.formats import Reading, ReadOptions, file_text
from mazeapp.engine.formats.underlay import Shift, Underlay
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.walls import as_tiles
from mazeapp.engine.progress import Progress

TURN_NAMES: dict[Turn, str] = {
    "mirror": "Flip Left to Right",
    "upend": "Flip Top to Bottom",
    "clockwise": "Rotate Right",
    "anticlockwise": "Rotate Left",
}


class Selection(QObject):
    changed = Signal()
    picked_up = Signal(object)  # a Dungeon from the clipboard, to be placed

    def __init__(self, context: Context, files: Files, importer: Importer) -> None:
        super().__init__()
        self._context, self._document, self._importer = context, context.document, importer
        self._files = files
        self.area: Area | None = None
        self._piece: Piece | None = None  # what is selected, if it has just been moved or pasted
        self._copied = ""
        self._clip: Dungeon | None = None  # the same, with the links that text cannot hold
        self._tiles: object = None  # of the area's level, to notice when that is replaced
        self._document.changed.connect(self._follow_edit)
        self._document.replaced.connect(self.deselect)
        self._document.level_changed.connect(self.deselect)

    @property
    def whole_level(self) -> Area:
        return Area(0, 0, *self._document.dungeon.shape(self._document.level))

    def select(self, area: Area | None) -> None:
        area = area and area.clipped(self.whole_level[2:])
        area = None if area and area.is_empty else area
        self._tiles = self._document.dungeon.levels[self._document.level].tiles
        if area != self.area:
            self.area, self._piece = area, None
            self.changed.emit()

    def deselect(self) -> None:
        self.select(None)

    def cropped(self) -> Dungeon:
        return selection.crop(
            self._document.dungeon, self._document.level, self.area or self.whole_level
        )

    def copy(self, then_clear: bool = False) -> None:
        """As the text of a file. With nothing selected, the whole level."""
        dungeon, level = self._document.dungeon, self._document.level
        area = self.area or self.whole_level

        def work(progress: Progress) -> tuple[str, Dungeon]:
            clip = selection.crop_with_far_ends(dungeon, level, area)
            return file_text(as_tiles(self.cropped())), clip

        def done(copied: tuple[str, Dungeon]) -> None:
            self._copied, self._clip = copied
            # Not a QMimeData of our own: left on the clipboard, that crashes PySide6 6.12 at exit.
            QGuiApplication.clipboard().setText(self._copied)
            if then_clear:
                self.clear("Cut")
            else:
                self._context.notices.say(
                    "Copied the selection" if self.area else "Copied the level", "good"
                )

        self._context.jobs.run("Copying", work, done)

    def clear(self, text: str = "Delete") -> None:
        if area := self.area:
            level = self._document.level
            self._context.rework(text, lambda dungeon, _: selection.clear(dungeon, level, area))

    def paste(self) -> None:
        """A piece follows the pointer until it is placed. A foreign maze replaces this one."""
        content = QGuiApplication.clipboard().mimeData() or QMimeData()
        text = content.text()
        as_piece = self.area is not None or len(self._document.dungeon.levels) > 1
        if path := file_in(content):
            self._files.open(path)
        elif picture := picture_in(content):
            self.bring_in("Paste", picture, as_piece)
        elif not text.strip("\r\n"):
            self._context.notices.say("The clipboard holds no text or picture to paste.", "bad")
        elif text == self._copied and self._clip and self._clip.grid is self._document.dungeon.grid:
            self.picked_up.emit(self._clip)
        else:
            data = text.encode(errors="replace")
            self.bring_in("Paste", data, as_piece or text == self._copied)

    def bring_in(self, how: Literal["Paste", "Drop"], data: bytes, as_piece: bool) -> None:
        """A maze that has no file."""
        done = {"Paste": "pasted", "Drop": "dropped"}[how]
        name = f"{done.title()} {'picture' if picture_kind(data) else 'text'}"

        def use(reading: Reading, source: Source) -> None:
            if as_piece:
                self._pick_up(reading.dungeon)
                self._importer.explain(reading, source, use)
            else:
                self._files.make_way(lambda: take_the_page(reading, source))

        def take_the_page(reading: Reading, source: Source) -> None:
            underlay = Underlay.of(reading, source.data)
            self._document.replace(how, reading.dungeon, f"{done.title()} maze", underlay)
            self._context.notices.say(f"The {done} maze has taken the page. Undo goes back.")
            self._importer.explain(reading, source, use)

        # A piece's gaps are passages that were cut through, not its ends.
        self._importer.read(Source(name, data, ReadOptions(gap_ends=not as_piece)), use)

    def place(self, clip: Dungeon, corner: Point) -> None:
        level = self._document.level
        self._rework(
            "Paste",
            lambda dungeon: selection.paste(
                dungeon, level, corner, selection.in_style_of(dungeon, clip)
            ),
            Shift.slid(level),  # it may grow
        )

    def move(self, shift: Point) -> None:
        self._transplant("Move", shift, "none")

    def turn(self, turn: Turn) -> None:
        """With nothing selected, the whole level."""
        self._transplant(TURN_NAMES[turn], (0, 0), turn)

    def _follow_edit(self) -> None:
        self._piece = None
        if self._tiles is not self._document.dungeon.levels[self._document.level].tiles:
            self.deselect()

    def _pick_up(self, clip: Dungeon) -> None:
        dungeon = self._document.dungeon
        self._context.jobs.run(
            "Pasting", lambda _: selection.in_style_of(dungeon, clip), self.picked_up.emit
        )

    def _transplant(self, text: str, shift: Point, turn: Turn) -> None:
        level, area, piece = self._document.level, self.area or self.whole_level, self._piece
        facing = TURNS[turn if area == self.whole_level else "none"]
        self._rework(
            text,
            lambda dungeon: (piece or selection.lift(dungeon, level, area)).moved(shift, turn),
            Shift.turned(level, self.whole_level[2:], *facing),
            keep=self.area is not None,
        )

    def _rework(
        self, text: str, work: Callable[[Dungeon], Piece], shift: Shift, keep: bool = True
    ) -> None:
        """Put down the piece that `work` gives, and with `keep`, select it."""
        pieces = []

        def placed(dungeon: Dungeon, progress: Progress) -> Dungeon:
            pieces.append(work(dungeon))
            return pieces[0].placed()

        def done() -> None:
            if keep:
                self.select(pieces[0].area)
                self._piece = pieces[0]
            else:
                self._context.notices.say(
                    f"{text}: nothing was selected, so the whole level turned."
                )

        self._context.rework(text, placed, done, shift)
