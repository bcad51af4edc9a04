"""Generate: a whole dungeon, a recorded one, or a maze inside the selection."""

from mazeapp.controller.context import Context
from mazeapp.controller.files import Files
from mazeapp.controller.playback import Playback
from mazeapp.controller.run import Run
from mazeapp.drawing.layers import Picture, overview
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.editing.selection import generate_inside
from mazeapp.engine.generators import Recipe, build, build_recorded
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.replay import Replay

PREVIEW_TILES = 121  # along a side, at most
PREVIEW_LEVELS = 5


class Generating:
    def __init__(self, context: Context, files: Files, playback: Playback) -> None:
        self._context, self._files, self._playback = context, files, playback

    def preview(self, recipe: Recipe) -> tuple[Picture, bool]:
        """The first level, and whether it is the real one or only a sample of a smaller size."""
        recipe.check()
        most = PREVIEW_TILES // recipe.grid.pitch
        size = min(recipe.rows, most), min(recipe.cols, most)
        # Keys are spread over all the levels. In a maze, those past the second leave the first be.
        furnished = recipe.algorithm.furnishes
        sample = recipe.sample(*size, min(recipe.levels, PREVIEW_LEVELS if furnished else 2))
        dungeon = build(sample)
        exact = sample == recipe or (size == (recipe.rows, recipe.cols) and not furnished)
        return Picture(dungeon, 0, overview(dungeon.levels[0].tiles)), exact

    def generate(self, recipe: Recipe, record: bool = False) -> None:
        document = self._context.document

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
            name = f"{recipe.generator}-{recipe.rows}x{recipe.cols}-seed-{recipe.seed}"
            document.replace("Generate", result[0], name)
            self._playback.load(result[1])
            self._announce(recipe)
            self._playback.toggle()

        self._files.make_way(lambda: self._context.jobs.run("Generating", work, done))

    def generate_inside(self, recipe: Recipe, area: Area) -> None:
        level = self._context.document.level
        self._context.rework(
            "Generate in Selection",
            lambda dungeon, progress: generate_inside(dungeon, level, area, recipe, progress),
            lambda: self._announce(recipe),
        )

    def _announce(self, recipe: Recipe) -> None:
        size = f"{recipe.rows}×{recipe.cols}"
        self._context.notices.say(f"{recipe.algorithm.title}, {size}, seed {recipe.seed}")
