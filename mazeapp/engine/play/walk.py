"""How a player did, against the best route."""

from dataclasses import dataclass, replace

from mazeapp.engine.graph.route import Route
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.wording import counted
from mazeapp.engine.play.game import Game, State
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import shortest_route

MOST_STARS = 3
STAR_LIMITS = 1.2, 2  # times the best cost: a star is lost past each


@dataclass(frozen=True)
class Tally:
    moves: int
    cost: int

    def __str__(self) -> str:
        price = f", cost {self.cost:,}" if self.cost != self.moves else ""
        return counted(self.moves, "move") + price


@dataclass(frozen=True)
class Walk:
    tally: Tally
    seconds: float
    hints: int
    best: Tally

    @property
    def perfect(self) -> bool:
        return self.tally.cost == self.best.cost

    @property
    def stars(self) -> int:
        return MOST_STARS - sum(self.tally.cost > limit * self.best.cost for limit in STAR_LIMITS)

    @property
    def report(self) -> str:
        """`34 moves in 0:41, with 1 hint`."""
        helped = f", with {counted(self.hints, 'hint')}" if self.hints else ""
        return f"{self.tally} in {clock_text(self.seconds)}{helped}"

    @property
    def verdict(self) -> str:
        return "No route is better" if self.perfect else f"The best route takes {self.best}"


def judge(game: Game, seconds: float, hints: int, progress: Progress) -> Walk:
    """Of a game that is finished."""
    best = shortest_route(game.dungeon, progress=progress).route
    least = Tally(len(best) - 1, int(best.cost(game.dungeon, diagonal=False)))
    return Walk(Tally(game.moves, game.cost), seconds, hints, least)


def best_route_from(game: Game, state: State, progress: Progress) -> Route:
    """To a goal, beginning with the state's own cell. Empty if the player is trapped."""
    return shortest_route(
        replace(unlocked(game, state.held), start=state.cell), progress=progress
    ).route


def unlocked(game: Game, held: int) -> Dungeon:
    """The dungeon without those keys, and with their doors unlocked."""
    dungeon, names = game.dungeon, game.rules.named(held)
    doors = (door._replace(key=None) if door.key in names else door for door in dungeon.doors)
    keys = (key for key in dungeon.keys if key.name not in names)
    return replace(dungeon, doors=tuple(doors), keys=tuple(keys))


def clock_text(seconds: float) -> str:
    """`0:41`, `1:02:03`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
