"""Play: the game in hand, its clock, its hints, and what is said to the player."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QElapsedTimer, QObject, Signal

from mazeapp.controller.context import Context
from mazeapp.controller.playback import Playback
from mazeapp.controller.run import Run
from mazeapp.drawing.layers import RouteLayer
from mazeapp.drawing.markers import link_label
from mazeapp.drawing.play.fog import Fog
from mazeapp.drawing.play.trail import Trail
from mazeapp.engine.errors import MazeError
from mazeapp.engine.graph.route import Route
from mazeapp.engine.grids.grid import Place
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.play.game import Game, Move
from mazeapp.engine.play.steering import move_on, moves_towards, run_on
from mazeapp.engine.play.walk import Walk, best_route_from, judge, unlocked
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.replay import Replay

HINT_CELLS = 8
NEWS_MOVES = 12  # for which a key's finding is told, since a drag goes straight past it
POCKET = Position(-1, 0, 0)  # on no level
WALK_TITLE = "Your walk"
WELCOME = "Find the way to {}. Use the arrow keys, or drag along the passages."


class Playing(QObject):
    """A game that is left unfinished waits, until the maze changes."""

    began = Signal()
    moved = Signal(object)  # the Move
    bumped = Signal(int)  # the bearing on which there was no way
    changed = Signal()  # in any way, those above included
    dropped = Signal()  # since the maze has changed

    game: Game
    seen: Dungeon  # the game's, as it is drawn for the player
    trail: Trail
    fog: Fog

    def __init__(self, context: Context, playback: Playback) -> None:
        super().__init__()
        self._context, self._playback = context, playback
        self._waiting = False  # whether there is a game to go on with
        self.foggy = context.settings.flag("fog", False)
        self.walk: Walk | None = None
        self.hint: list[Position] = []
        self.message = self._news = ""
        self._news_until = 0
        self._hints, self._banked, self._clock = 0, 0.0, QElapsedTimer()
        context.document.changing.connect(self._drop)

    @property
    def seconds(self) -> float:
        """The clock runs from a move until the finish, or until the player leaves."""
        return self._banked + (self._clock.elapsed() / 1000 if self._clock.isValid() else 0)

    def enter(self) -> bool:
        """False, with the reason said, if this maze cannot be played."""
        self._playback.pause()
        if self._waiting:
            self._context.document.show_level(self.game.cell.level)
            self._say("Go on from where you were.")
            return True
        try:
            self.restart()
        except MazeError as error:
            self._context.refuse(error)
            return False
        return True

    def leave(self) -> None:
        self._stop_clock()
        if not self.game.finished:  # or else the walk is on its way to the slider
            self._drop_job()

    def restart(self) -> None:
        dungeon = self._context.document.dungeon
        self._drop_job()
        self._stop_clock()
        self.game, self.trail, self.fog = Game(dungeon), Trail(), Fog(dungeon)
        self.walk, self.hint, self._hints, self._banked, self._waiting = None, [], 0, 0, True
        self.seen, self._news_until = _as_seen(self.game), 0
        self._arrive()
        self.began.emit()
        self._say(self.message or WELCOME.format(dungeon.markers[1]))

    def set_foggy(self, foggy: bool) -> None:
        self.foggy = foggy
        self._context.settings.put("fog", foggy)
        self.changed.emit()

    def steer(self, bearing: int, running: bool) -> None:
        move = move_on(self.game, bearing)
        if not (move and self.make(run_on(self.game, move) if running else [move])):
            self.bumped.emit(bearing)

    def pull(self, place: Place) -> None:
        self.make(moves_towards(self.game, place))

    def make(self, moves: Iterable[Move]) -> bool:
        """As far as the rules allow. False if that is not at all."""
        game, before = self.game, self.game.moves
        for move in moves:
            held = game.held
            if not game.make(move):
                if key := game.missing_key(move.to):
                    self.message = f"This door is locked. Find the {key} key."
                break
            if not self._clock.isValid():
                self._clock.start()
            self.hint = self.hint[1:] if self.hint[:1] == [move.to] else []
            if found := game.rules.named(game.held & ~held):
                self.seen = _as_seen(game)
                self._news = f"You found the {' and the '.join(found)} key! "
                self._news_until = game.moves + NEWS_MOVES
            self._arrive()
            self.moved.emit(move)
        self.changed.emit()
        return game.moves > before

    def ask_for_hint(self) -> None:
        game, state = self.game, self.game.trail[-1]
        if game.finished:
            return

        def done(route: Route) -> None:
            if state != game.trail[-1]:
                self._say("You moved on. Ask again for a hint from here.")
            elif route:
                self._hints += not self.hint
                self.hint = list(route[1 : 1 + HINT_CELLS])
                self._say(self._advice())
            elif game.moves:
                self._say("There is no way to the goal from here. Start again.")
            else:
                self._say("This maze has no way to the goal.")

        self._say("Looking for the way…")
        self._context.jobs.run(
            "Finding a hint",
            lambda progress: best_route_from(game, state, progress),
            done,
            self._refuse,
            owner=self,
        )

    def link_text(self, move: Move) -> str:
        """`stairs 2 to Crypt`."""
        assert move.link is not None
        dungeon = self.game.dungeon
        elsewhere = move.to.level != self.game.cell.level
        where = f" to {dungeon.levels[move.to.level].name}" if elsewhere else ""
        return f"{dungeon.links[move.link].kind} {link_label(move.link)}{where}"

    def _advice(self) -> str:
        first = self.hint[0]
        if all(move.to != first for move in self.game.passages(self.game.cell)):
            link = next(move for move in self.game.links(self.game.cell) if move.to == first)
            return f"Take {self.link_text(link)}: press Space, or click yourself."
        return "Follow the gold dots."

    def _arrive(self) -> None:
        game = self.game
        self.trail.follow(game)
        self.fog.light(game.cell)
        self._context.document.show_level(game.cell.level)
        links = game.links(game.cell)
        self.message = self._news if game.moves < self._news_until else ""
        if game.finished:
            self._finish()
        elif self.hint:
            self.message += self._advice()
        elif links:
            what = "stairs or a pit" if links[1:] else self.link_text(links[0])
            self.message += f"Press Space, or click yourself, to take {what}."

    def _finish(self) -> None:
        self._stop_clock()
        self._waiting, self.message = False, "You made it!"
        game, seconds, hints = self.game, self.seconds, self._hints

        def work(progress: Progress) -> Run:
            walk, route = judge(game, seconds, hints, progress), game.route()
            layer = RouteLayer(game.dungeon, route, progress)
            return Run(WALK_TITLE, Replay(game.trace(), progress), route=layer, walk=walk)

        def done(run: Run) -> None:
            self.walk = run.walk
            self._playback.load([run])
            self._context.notices.say(f"{run.ending} Choose a solver to see it beside you.", "good")
            self.changed.emit()

        self._context.jobs.run("Finding the best route", work, done, self._refuse, owner=self)

    def _refuse(self, error: MazeError) -> None:
        self._say(str(error))

    def _say(self, message: str) -> None:
        self.message = message
        self.changed.emit()

    def _stop_clock(self) -> None:
        self._banked = self.seconds
        self._clock.invalidate()

    def _drop_job(self) -> None:
        jobs = self._context.jobs
        if jobs.current and jobs.current.owner is self:
            jobs.drop()
            jobs.busy_changed.emit()

    def _drop(self) -> None:
        self._waiting = False
        self.dropped.emit()


def _as_seen(game: Game) -> Dungeon:
    """A key that is held is moved out of sight. Removing it could change the others' colours."""
    held = game.rules.named(game.held)
    keys = (key._replace(at=POCKET) if key.name in held else key for key in game.dungeon.keys)
    return replace(unlocked(game, game.held), keys=tuple(keys), notes=())
