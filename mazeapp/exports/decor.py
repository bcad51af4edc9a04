"""A picture's own colours, line ends, size and marks of the ends. Each is kept as it was typed."""

import re
from dataclasses import dataclass, fields, replace

from mazeapp.drawing.theme import CLEAR, DARK, LIGHT, LINE_ENDS, LineEnds, Theme, is_dark, lightness
from mazeapp.engine.errors import MazeError, look_up
from mazeapp.exports.pages.sizes import MM_AN_INCH, UNITS

TRANSPARENT = "transparent"
END_MARKS = {"letters": "Letters", "arrows": "Arrows", "words": "Words", "none": "Nothing"}
INCHES = 0.5, 200  # the least and the greatest side
USUAL_DPI, DPIS = 300, (36, 2400)
LEAST_CONTRAST = 40  # of lightness, out of 255


@dataclass(frozen=True)
class Decor:
    """None leaves it to the style. An end has its picture, or else its word, or `end_marks`."""

    wall_colour: str | None = None
    route_colour: str | None = None
    background: str | None = None  # a colour, or TRANSPARENT
    line_ends: LineEnds | None = None
    width: str | None = None  # with its unit
    height: str | None = None
    dpi: int = USUAL_DPI  # of a PNG that has either
    end_marks: str = "letters"
    start_word: str | None = None
    goal_word: str | None = None
    start_picture: str | None = None  # a path
    goal_picture: str | None = None

    def check(self) -> None:
        """All but the pictures."""
        self._colours()
        self.inches()
        look_up(END_MARKS, self.end_marks, "end mark")
        if self.line_ends is not None:
            look_up(LINE_ENDS, self.line_ends, "line end")

    def inches(self) -> tuple[float | None, float | None]:
        """The width and the height."""
        return _inches(self.width), _inches(self.height)

    def lengths(self, width: float, height: float) -> str:
        """Those inches, in the unit that the size was given in."""
        if "in" in (self.width or self.height or "").lower():
            return f"{round(width, 2):g} × {round(height, 2):g} inches"
        return f"{width * MM_AN_INCH:.0f} × {height * MM_AN_INCH:.0f} mm"

    @property
    def is_sized(self) -> bool:
        return self.width is not None or self.height is not None

    @property
    def is_coloured(self) -> bool:
        return any(colour not in (None, CLEAR) for colour in self._colours())

    def over(self, theme: Theme) -> Theme:
        wall, route, floor = self._colours()
        if floor and is_dark(floor) != is_dark(theme.floor):
            ink, other = ("#ffffff", DARK) if is_dark(floor) else ("#000000", LIGHT)
            theme = _inked(replace(theme, route=other.route, ruler=ink, on_terrain=ink), ink)
        if wall:
            theme = _inked(theme, wall)
        theme = replace(theme, route=route or theme.route, floor=floor or theme.floor)
        return replace(theme, line_ends=self.line_ends)

    def warnings(self, theme: Theme, solved: bool) -> list[str]:
        """`theme` is the one that `over` gave."""
        lines = {"walls": theme.wall} | ({"route": theme.route} if solved else {})
        chosen = self.is_coloured and theme.floor != CLEAR
        return [
            f"The {name} will be hard to see on this background."
            for name, colour in lines.items()
            if chosen and abs(lightness(colour) - lightness(theme.floor)) < LEAST_CONTRAST
        ]

    def _colours(self) -> tuple[str | None, str | None, str | None]:
        clear = (self.background or "").strip().lower() == TRANSPARENT
        floor = CLEAR if clear else colour_code(self.background)
        return colour_code(self.wall_colour), colour_code(self.route_colour), floor


DECOR = tuple(field.name for field in fields(Decor))


def colour_code(text: str | None) -> str | None:
    """`#rrggbb`, for a colour as CSS writes it. The `#` may be left off: a shell may want it."""
    if text is None:
        return None
    from PIL import ImageColor

    typed = re.sub(r"^(?=[0-9a-f]+$)", "#", text.replace(" ", "").lower())
    try:
        channels = ImageColor.getrgb(typed)
    except ValueError:
        channels = None
    if channels is None or max(channels) > 255 or channels[3:] not in ((), (255,)):
        raise MazeError(
            f"'{text}' is not a solid colour. Give a name like navy, or a code like #1463d6."
        )
    return "#{:02x}{:02x}{:02x}".format(*channels)


def _inked(theme: Theme, ink: str) -> Theme:
    """With walls and words of that colour. In a style of one ink, the markers take it too."""
    if theme.start == theme.goal:
        letters = "#ffffff" if is_dark(ink) else "#000000"
        theme = replace(theme, start=ink, goal=ink, on_marker=letters)
    return replace(theme, wall=ink, graph=ink)


def _inches(text: str | None) -> float | None:
    if text is None:
        return None
    match = re.fullmatch(r"\s*(\d{1,9}(?:\.\d*)?|\.\d+)\s*(in|mm|cm)(?:ch|ches)?\s*", text.lower())
    if not match:
        raise MazeError(f"'{text}' is not a length with its unit. Write it like 6.5in or 150mm.")
    inches = float(match[1]) * UNITS[match[2]]
    if not INCHES[0] <= round(inches, 6) <= INCHES[1]:
        raise MazeError(f"A side of {text} is not from {INCHES[0]} to {INCHES[1]} inches.")
    return inches
