"""Generate: a whole dungeon, a recorded one, or a maze inside the selection."""

from dataclasses import replace
from pathlib import Path

from mazeapp.controller.context import Context
from mazeapp.controller.files import Files
from mazeapp.controller.playback import Playback
from mazeapp.controller.run import Run
from mazeapp.drawing.layers import Picture, overview
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.decoders.kinds import PICTURE_SUFFIXES
from mazeapp.engine.editing.infilling import generate_inside
from mazeapp.engine.generators import Recipe, build, build_recorded
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.outlines import Painted, TooFine
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.replay import Replay

PREVIEW_TILES = 121  # along a side, at most
PREVIEW_LEVELS = 5
PICTURES = {"Picture": PICTURE_SUFFIXES}


class Generating:
    def __init__(self, context: Context, files: Files, playback: Playback) -> None:
        self._context, self._files, self._playback = context, files, playback

    def preview(self, recipe: Recipe) -> tuple[Picture, bool]:
        """The first level, and whether it is the real one or only a sample."""
        recipe.check()
        most = PREVIEW_TILES // recipe.grid.pitch
        size = min(recipe.rows, most), recipe.cols if recipe.grid.rings else min(recipe.cols, most)
        # Keys are spread over all the levels. In a maze, those past the second leave the first be.
        furnished = recipe.algorithm.furnishes
        sample = recipe.sample(*size, min(recipe.levels, PREVIEW_LEVELS if furnished else 2))
        if recipe.is_outlined:
            sample = _in_proportion(sample, recipe)
        if furnished:  # to choose among dungeons would hold up the window
            sample = replace(sample, difficulty=None)
        dungeon = build(sample)
        levels_matter = furnished or recipe.difficulty
        exact = sample == (recipe if levels_matter else replace(recipe, levels=sample.levels))
        return Picture(dungeon, 0, overview(dungeon.levels[0].tiles)), exact

    def painted_outline(self) -> Painted | None:
        """That of the level in view, if it has one."""
        dungeon, level = self._context.document.dungeon, self._context.document.level
        return Painted.on(dungeon.grid_of(level)) if dungeon.levels[level].has_outline else None

    def choose_picture(self) -> list[Path]:
        return self._files.choose_to_open("Choose a Picture for the Outline", types=PICTURES)

    def generate(self, recipe: Recipe, record: bool = False) -> None:
        """Filling a lone level's outline is an edit of that maze. Anything else replaces it."""
        document = self._context.document
        filling = isinstance(recipe.outline, Painted) and len(document.dungeon.levels) == 1

        def work(progress: Progress) -> tuple[Dungeon, list[Run]]:
            if record:
                dungeon, recording = build_recorded(recipe, progress)
                replay = Replay(recording.trace, progress)
                runs = [Run(recipe.algorithm.title, replay, recording=recording)]
            else:
                dungeon, runs = build(recipe, progress), []
            document.overviews.prepare(dungeon, progress)
            return dungeon, runs

        def done(result: tuple[Dungeon, list[Run]]) -> None:
            size = recipe.level_grid.size_text.replace("×", "x").replace(" ", "-")
            name = f"{recipe.generator}-{size}-seed-{recipe.seed}"
            if filling:
                document.change_to("Generate", result[0])
            else:
                document.replace("Generate", result[0], name)
            self._playback.load(result[1])
            self._announce(recipe)
            self._playback.toggle()

        def begin() -> None:
            self._context.jobs.run("Generating", work, done)

        if filling:
            begin()
        else:
            self._files.make_way(begin)

    def generate_inside(self, recipe: Recipe, area: Area) -> None:
        level = self._context.document.level
        self._context.rework(
            "Generate in Selection",
            lambda dungeon, progress: generate_inside(dungeon, level, area, recipe, progress),
            lambda: self._announce(recipe),
        )

    def _announce(self, recipe: Recipe) -> None:
        size = recipe.level_grid.size_text
        self._context.notices.say(f"{recipe.algorithm.title}, {size}, seed {recipe.seed}")


def _in_proportion(sample: Recipe, recipe: Recipe) -> Recipe:
    """With the recipe's proportions, and no smaller than its outline needs."""
    share = min(sample.rows / recipe.rows, sample.cols / recipe.cols)
    rows, cols = (min(side, max(9, round(side * share))) for side in (recipe.rows, recipe.cols))
    sample = replace(sample, rows=rows, cols=cols)
    if isinstance(recipe.outline, Painted):
        return replace(sample, outline=recipe.outline.resized(rows, cols))
    try:
        sample.check()
    except TooFine as error:
        return replace(sample, rows=error.size[0], cols=error.size[1])
    return sample
