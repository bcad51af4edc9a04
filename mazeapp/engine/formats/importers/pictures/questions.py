"""What is asked when a lattice is not a clear fit."""

import numpy as np

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.errors import MazeError, shell_word
from mazeapp.engine.formats.fit import Corners, Fit
from mazeapp.engine.formats.importers.pictures import locating
from mazeapp.engine.formats.importers.pictures.fitting import light_walls_told
from mazeapp.engine.formats.importers.pictures.sampling import MOST_MARKS
from mazeapp.engine.formats.importers.pictures.trial import Trial
from mazeapp.engine.formats.options import Doubt, ReadOptions
from mazeapp.engine.model.wording import counted, in_a_list

MOST_NAMED = 3


def check_options(options: ReadOptions, size: tuple[int, int]) -> None:
    width, height = size
    if options.corners:
        corners = np.array(options.corners)
        if not (np.abs(corners / size - 0.5) <= 1).all():
            raise MazeError(
                f"A corner is far outside the picture, which is {width:,} pixels wide and "
                f"{height:,} high. Move it nearer."
            )
        if not locating.is_convex(corners) or locating.area(corners) < 1:
            raise MazeError("The corners do not make a frame. Go clockwise from the top left.")
    if options.lattice and not options.pixels:
        rows, cols = options.lattice
        if min(rows, cols) < 1 or max(rows, cols) > max(size) or rows * cols > width * height:
            raise MazeError(
                f"{rows:,}×{cols:,} cells do not fit in this picture. Count them again."
            )


def check_fit(trial: Trial, fit: Fit, options: ReadOptions) -> None:
    """Raise the Doubt that is left, given what the user has settled."""
    placed = options.corners or options.lattice
    if trial.has_rival and not placed:
        advice = f"Choose one by its corners, as in --corners {_corners(fit.lattice.corners)}."
        raise Doubt("There is more than one maze in this picture.", "corners", advice)
    if not trial.fits and not (placed and options.threshold):
        raise _misfit(trial, fit, options)
    if fit.light_walls and fit.kind == "block" and light_walls_told(options) is None:
        raise which_shade()
    if fit.doubtful and options.threshold is None:
        raise _unclear_walls(trial, fit)


def which_shade() -> Doubt:
    question = "The lighter shade runs round this maze as a wall would."
    return Doubt(question, "wall", "Name the wall, as in --wall=light or --wall=dark.")


def _unclear_walls(trial: Trial, fit: Fit) -> Doubt:
    count = len(fit.doubtful)
    named = [_wall(tile, fit) for tile in fit.doubtful[:MOST_NAMED]]
    question = f"{counted(count, 'wall')} in this picture {'is' if count == 1 else 'are'} unclear."
    advice = (
        f"Look at {in_a_list(named + ['others'] * (count > MOST_NAMED))}, and say of each whether "
        f"it is wall or floor, as in --correct {shell_word(named[0] + '=ROLE')}. Or pass "
        "--threshold N, to take as wall whatever is N per cent as dark as the others."
    )
    if np.count_nonzero(trial.samples.litter) > MOST_MARKS:
        question += " If it is drawn freehand, it can be traced."
        advice += " To trace it pixel by pixel, pass --pixels."
    return Doubt(question, "threshold", advice)


def _misfit(trial: Trial, fit: Fit, options: ReadOptions) -> Doubt:
    if trial.is_hopeless and not (options.corners or options.lattice):
        return Doubt(
            "No maze of square cells was found in this picture.",
            "pixels",
            "If it is round or freehand, pass --pixels to trace it pixel by pixel. If it is "
            "square, give its --corners, or open it in the window to drag them.",
        )
    size = f"{fit.lattice.rows:,}×{fit.lattice.cols:,}"
    return Doubt(
        f"A maze of {size} cells fits this picture poorly. {trial.flaw or ''}".strip(),
        "corners",
        "Open it in the window to see. Or give its --corners and its --lattice, with a "
        "--threshold to take them as they are; or pass --pixels if its cells are not square.",
    )


def _corners(corners: Corners) -> str:
    return shell_word(",".join(str(round(number)) for corner in corners for number in corner))


def _wall(tile: Point, fit: Fit) -> str:
    """As --correct names it: a block, or a cell and one of its sides."""
    row, col = tile
    if fit.kind != "thin":
        return f"{row},{col}"
    side = ("right" if col else "left") if row % 2 else ("down" if row else "up")
    return f"{max(row - 1, 0) // 2},{max(col - 1, 0) // 2},{side}"
