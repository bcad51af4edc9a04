"""Turns a direction, or a place that is pointed at, into moves. It knows no shape of cell."""

import math
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import product

from mazeapp.engine.grids.grid import Place
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.play.game import Game, Move, State

# A *bearing* is in degrees, clockwise from the right. The first four are the arrow keys'.
BEARINGS = EAST, SOUTH, WEST, NORTH, SOUTH_EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST = (
    0, 90, 180, 270, 45, 135, 225, 315,
)  # fmt: skip
ARROWS = BEARINGS[:4]
WIDEST_TURN = 80  # between a bearing and a move that it makes
LONGEST_RUN = 300  # moves for one press of a key
MOST_SEARCHED = 100  # cells for one position of the pointer
SLACK = 1.5  # cells by which the pointer may stray from the passage, and still pull
CLEARLY_NEARER = 0.6  # so that a pointer that clips the corner of a cell does not enter it


def centre_of(game: Game, cell: Position) -> Place:
    y, x = game.dungeon.grid_of(cell.level).centre(cell.row, cell.col)
    return float(y), float(x)


def bearings_of_moves(game: Game) -> dict[int, Move]:
    """Each passage out of the player's cell, under a bearing of its own: an arrow's, if it can."""
    moves = game.passages(game.cell)
    choices = [
        [
            (bearing, turn + (bearing not in ARROWS) * 2 * WIDEST_TURN)
            for bearing in BEARINGS
            if (turn := _turn(game, move, bearing)) <= WIDEST_TURN
        ]
        for move in moves
    ]
    distinct = (way for way in map(dict, product(*choices)) if len(way) == len(moves))
    return dict(zip(min(distinct, key=lambda way: sum(way.values())), moves, strict=True))


def move_on(game: Game, bearing: int) -> Move | None:
    """The move that has that bearing for its own, or else the one that lies nearest to it."""
    own = bearings_of_moves(game)
    near = (move for move in own.values() if _turn(game, move, bearing) <= WIDEST_TURN)
    return own.get(bearing) or min(near, key=lambda move: _turn(game, move, bearing), default=None)


def run_on(game: Game, first: Move) -> Iterator[Move]:
    """That move, and those that follow the passage to the next choice. Make each as it comes."""
    move = first
    for _ in range(LONGEST_RUN):
        before = game.trail[-1]
        yield move
        onward = [way for way in game.passages(game.cell) if way.to != before.cell]
        if len(onward) != 1 or game.links(game.cell) or game.held != before.held:
            return
        (move,) = onward


def moves_towards(game: Game, place: Place) -> list[Move]:
    """Follow the pointer as far as the walls allow. The last move may be into a locked door.

    Every move comes nearer to the pointer, so it never finds the way round a wall for the player.
    """
    level = game.cell.level
    target = centre_of(
        game, Position(level, *map(int, game.dungeon.grid_of(level).cell_at(*place)))
    )

    def gap(cell: Position, to: Place = target) -> float:
        return round(math.dist(centre_of(game, cell), to), 6)

    paths: dict[Position, list[Move]] = {game.cell: []}
    waiting = [(gap(game.cell), game.trail[-1])]
    while waiting and waiting[0][0] > 0 and len(paths) < MOST_SEARCHED:
        left, (cell, held) = heappop(waiting)
        for move in game.passages(cell):
            if move.to not in paths and gap(move.to) < left:
                paths[move.to] = [*paths[cell], move]
                if (after := game.rules.enter(move.to, held)) is not None:
                    heappush(waiting, (gap(move.to), State(move.to, after)))
    nearest = min(paths, key=gap)
    pulled = gap(nearest, place) < CLEARLY_NEARER * gap(game.cell, place)
    return paths[nearest] if pulled and gap(nearest) <= SLACK else []


def _turn(game: Game, move: Move, bearing: int) -> int:
    """The angle between a move and a bearing."""
    (y, x), (far_y, far_x) = centre_of(game, game.cell), centre_of(game, move.to)
    heading = round(math.degrees(math.atan2(far_y - y, far_x - x)))
    return abs((heading - bearing + 180) % 360 - 180)
