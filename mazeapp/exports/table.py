"""The exports. To add one, write its Exporter and give it a row here."""

from collections.abc import Callable
from dataclasses import dataclass

from mazeapp.engine.errors import MazeError
from mazeapp.engine.grids.grid import Grid, needs_squares
from mazeapp.exports.decor import DECOR
from mazeapp.exports.exporter import Exporter
from mazeapp.exports.options import Options, Subject

LOOKS = ("style", "cell_size", "thickness")
RULED = (*LOOKS, "rulers")
VECTOR_DECOR = tuple(name for name in DECOR if name != "dpi")


@dataclass(frozen=True)
class Export:
    name: str
    purpose: str
    exporter_class: Callable[[], type[Exporter]]
    options: tuple[str, ...] = ()  # the fields of Options and Decor that it heeds, and "area"
    paints: bool = True  # so it needs a QGuiApplication
    replays: bool = False  # so it needs a trace
    needs_squares: bool = False
    one_step: bool = False  # and not a range of them
    page: str = "Page"  # what its preview turns through

    @property
    def shows_steps(self) -> bool:
        """So it needs narrators."""
        return "steps" in self.options

    def refusal(self, grid: type[Grid]) -> str | None:
        """Why a maze on this grid cannot be exported so, if it cannot."""
        return needs_squares(self.name, grid) if self.needs_squares else None

    def exporter(self, subject: Subject, options: Options) -> Exporter:
        if refusal := self.refusal(subject.dungeon.grid):
            raise MazeError(refusal)
        return self.exporter_class()(subject, options)


# Each class is imported only when it is used, so that listing the exports needs no Qt or Pillow.
def _png() -> type[Exporter]:
    from mazeapp.exports.png import Png

    return Png


def _svg() -> type[Exporter]:
    from mazeapp.exports.svg import Svg

    return Svg


def _pdf() -> type[Exporter]:
    from mazeapp.exports.pdf import Pdf

    return Pdf


def _gif() -> type[Exporter]:
    from mazeapp.exports.slides.gif import Gif

    return Gif


def _step_png() -> type[Exporter]:
    from mazeapp.exports.slides.stills import StepPng

    return StepPng


def _step_svg() -> type[Exporter]:
    from mazeapp.exports.slides.stills import StepSvg

    return StepSvg


def _steps_pdf() -> type[Exporter]:
    from mazeapp.exports.slides.stills import StepsPdf

    return StepsPdf


def _on_original() -> type[Exporter]:
    from mazeapp.exports.on_original import OnOriginal

    return OnOriginal


def _trace_csv() -> type[Exporter]:
    from mazeapp.exports.trace_csv import TraceCsv

    return TraceCsv


def _vtt() -> type[Exporter]:
    from mazeapp.exports.vtt import Vtt

    return Vtt


def _tmx() -> type[Exporter]:
    from mazeapp.exports.tmx import Tmx

    return Tmx


def _graphml() -> type[Exporter]:
    from mazeapp.exports.graphml import GraphMl

    return GraphMl


EXPORTS = {
    ".png": Export(
        "PNG picture", "For slides and the web. It opens again as this maze.", _png, RULED + DECOR
    ),
    ".svg": Export(
        "SVG drawing", "Sharp at any size, for editors and cutters.", _svg, RULED + VECTOR_DECOR
    ),
    ".pdf": Export(
        "PDF document", "Every level, fitted to a page or at one inch a square.", _pdf,
        ("style", "thickness", "paper", "inch_squares", "rulers", "area", *VECTOR_DECOR),
    ),
    ".gif": Export(
        "Replay as GIF", "The solver at work, animated for slides.", _gif,
        (*RULED, "steps", "speed"), replays=True, page="Frame",
    ),
    ".csv": Export(
        "Trace as CSV", "A row for each of the solver’s steps.", _trace_csv, ("contents",),
        paints=False, replays=True,
    ),
    ".dd2vtt": Export(
        "Universal VTT", "A map for a virtual tabletop, with walls that block sight.", _vtt,
        LOOKS, needs_squares=True, page="Map",
    ),
    ".tmx": Export(
        "Tiled map", "For game engines, with its tileset beside it.", _tmx,
        ("style", "cell_size"), needs_squares=True, page="Layer",
    ),
    ".graphml": Export(
        "GraphML", "A vertex for each open cell, and an edge for each passage.", _graphml,
        paints=False,
    ),
}  # fmt: skip
# What those suffixes mean when a step is asked for.
STEP_EXPORTS = {
    ".png": Export(
        "This step as PNG", "With its container, for a slide.", _step_png,
        (*RULED, "steps"), replays=True, one_step=True,
    ),
    ".svg": Export(
        "This step as SVG", "With its container, sharp at any size.",
        _step_svg, (*RULED, "steps"), replays=True, one_step=True,
    ),
    ".pdf": Export(
        "Steps as PDF", "A page for each step, for a lecture.", _steps_pdf,
        ("style", "thickness", "paper", "rulers", "steps"), replays=True,
    ),
}  # fmt: skip
# For a maze that was read from a picture. The file's suffix chooses how it is stored.
ON_ORIGINAL = Export(
    "Route on the original", "The picture that the maze was read from, with the way through.",
    _on_original, ("route_colour",),
)  # fmt: skip
ORIGINAL_TYPES = {"PNG picture": (".png",), "JPEG picture": (".jpg", ".jpeg")}
OTHER_SUFFIXES = {".uvtt": ".dd2vtt"}
