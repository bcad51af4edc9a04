"""The exports. To add one, write its Exporter and give it a row here."""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name

from mazeapp.drawing.exports.exporter import Exporter
from mazeapp.drawing.exports.options import Options, Subject

LOOKS = ("style", "cell_size", "thickness")


@dataclass(frozen=True)
class Export:
    name: str
    purpose: str
    home: str  # of its Exporter, which is imported only when it is used, as Qt and Pillow are
    options: tuple[str, ...] = ()  # the fields of Options that it heeds
    paints: bool = True  # so it needs a QGuiApplication
    replays: bool = False  # so it needs a trace
    page: str = "Page"  # what its preview turns through

    def exporter(self, subject: Subject, options: Options) -> Exporter:
        make: Callable[[Subject, Options], Exporter] = resolve_name(f"{__package__}.{self.home}")
        return make(subject, options)


EXPORTS = {
    ".png": Export(
        "PNG picture", "For slides and the web. It opens again as this maze.", "png:Png", LOOKS
    ),
    ".svg": Export("SVG drawing", "Sharp at any size, for editors and cutters.", "svg:Svg", LOOKS),
    ".pdf": Export(
        "PDF document", "Every level, fitted to a page or at one inch a square.", "pdf:Pdf",
        ("style", "thickness", "paper", "inch_squares"),
    ),
    ".gif": Export(
        "Replay as GIF", "The solver at work, animated for slides.", "gif:Gif", LOOKS,
        replays=True, page="Frame",
    ),
    ".csv": Export(
        "Trace as CSV", "A row for each of the solver’s steps.", "data:TraceCsv",
        paints=False, replays=True,
    ),
    ".dd2vtt": Export(
        "Universal VTT", "A map for a virtual tabletop, with walls that block sight.", "maps:Vtt",
        LOOKS, page="Map",
    ),
    ".tmx": Export(
        "Tiled map", "For game engines, with its tileset beside it.", "maps:Tmx",
        ("style", "cell_size"), page="Layer",
    ),
    ".graphml": Export(
        "GraphML", "A vertex for each open cell, and an edge for each passage.", "data:GraphMl",
        paints=False,
    ),
}  # fmt: skip
OTHER_SUFFIXES = {".uvtt": ".dd2vtt"}
