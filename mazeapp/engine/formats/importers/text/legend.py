"""Works out what each symbol means. It never asks whether a reading can be solved."""

from collections.abc import Collection, Iterable, Mapping
from itertools import takewhile
from string import ascii_lowercase

from mazeapp.engine.formats.border import MOST_GAPS
from mazeapp.engine.formats.options import ReadOptions, Role
from mazeapp.engine.formats.own.tile_rows import crosses_are_exits
from mazeapp.engine.model.costs import COSTS
from mazeapp.engine.model.dungeon import Markers

Counts = Mapping[str, int]  # by symbol, commonest first
SymbolRoles = dict[str, Role]

WALLS = {*"#Xx*%Ww@█▓▒■⬛🧱"}
FLOORS = {*" ._-·░□⬜"}
LIKELY_FLOORS = {*"oO0"}  # floor if the other symbol is a known wall, but wall if it is a blank
PAIRS = ("SG", "SF", "SE", "EX", "AB", "23", "P.", "ST", "SD", "SX")  # start, goal; either case
ONE_GOAL_ONLY = ("AB", "23", "ST", "SD", "SX")  # several of these may be doors, traps or costs
ALONE: SymbolRoles = {"S": "start", "G": "goal", "F": "goal", "E": "goal"}
COST_DIGITS = {str(cost): cost for cost in COSTS}
OWN_DIGITS = COST_DIGITS.keys() - {"1"}  # in a .dat, plain floor is a blank


def all_as(role: Role, symbols: Iterable[str]) -> SymbolRoles:
    return dict.fromkeys(symbols, role)


def having(role: Role, legend: SymbolRoles) -> list[str]:
    return [symbol for symbol in legend if legend[symbol] == role]


MOVING_AI_ROLES = all_as("wall", "@OTW") | all_as("floor", ".GS")


def own_markers(counts: Counts, sized: bool) -> Markers | None:
    """The letters of the ends, if all the symbols are those of a .dat.

    `sized` is whether the text has a size line.
    """
    folded = {symbol.upper() for symbol in counts}
    if not all(map(str.isascii, counts)) or not (sized or "*" in folded):
        return None
    if folded >= {*"*SG"} or folded >= {*"*EX"}:  # with no ends marked, 2 and 3 may be the ends
        folded -= OWN_DIGITS
    if folded <= {*"* .SG"}:
        return "SG"
    crosses, floors = (
        sum(counts.get(symbol, 0) for symbol in kind) for kind in ("Xx", {*" .", *OWN_DIGITS})
    )
    exits = crosses_are_exits(crosses, counts.get("*", 0), floors, "E" in folded)
    return "EX" if folded <= {*"* .EX"} and exits and (sized or "X" in folded) else None


def own_legend(counts: Counts, markers: Markers) -> SymbolRoles:
    roles: SymbolRoles = {"*": "wall", markers[0]: "start", markers[1]: "goal"}
    return {symbol: roles.get(symbol.upper(), "floor") for symbol in counts}


def chosen_roles(symbols: Collection[str], options: ReadOptions) -> SymbolRoles:
    """The roles that the user gave. `wall` is characters, or longer symbols parted by commas."""
    wall = options.wall or ""
    parts = wall.split(",")
    walls = parts if any(len(part) > 1 and part in symbols for part in parts) else list(wall)
    roles = all_as("floor", (s for s in symbols if options.costs and s in COST_DIGITS))
    roles |= all_as("wall", (symbol for symbol in symbols if symbol in walls))
    return roles | {symbol: role for symbol, role in options.roles.items() if symbol in symbols}


def costs_of(legend: SymbolRoles, counts: Counts, options: ReadOptions) -> dict[str, int]:
    """The digits that are costs: if the user says so, or if all is as in a .dat."""
    markers = own_markers(counts, sized=False)
    if not (options.costs or (markers and legend == own_legend(counts, markers))):
        return {}
    return {digit: cost for digit, cost in COST_DIGITS.items() if legend.get(digit) == "floor"}


def keys_and_doors(counts: Counts) -> set[str]:
    """The letters that look like them: rare ones in both cases, a run from a, and K with D."""
    rare = {symbol for symbol, n in counts.items() if n <= max(4, sum(counts.values()) // 50)}
    paired = {letter for letter in ascii_lowercase if {letter, letter.upper()} <= rare}
    if len(paired) == 1:
        paired -= {*"sgefx"}  # alone, that is an end written in two ways
    run = [*takewhile(rare.__contains__, ascii_lowercase)]
    named = rare & {*"KkDd"} if rare & {*"Kk"} and rare & {*"Dd"} else set()
    return paired | {*map(str.upper, paired)} | named | {*run * (len(run) > 2)}


def infer(
    counts: Counts,
    rim: Counts,
    known: SymbolRoles,
    things: set[str],
    drawn: bool,
    walls_known: bool,
) -> SymbolRoles:
    """Roles for as many symbols as are beyond doubt, given those `known` already.

    `rim` counts the symbols of the border. `things` are no ends. `drawn`: the walls are lines, and
    not among the symbols. `walls_known`: the user has named every wall.
    """
    legend = known | _ends(counts, known, things, drawn or walls_known)
    rest = [symbol for symbol in counts if symbol not in legend]
    if walls_known:
        return legend | dict.fromkeys(rest, "floor")
    if drawn:
        return legend | {symbol: "floor" for symbol in rest if symbol in FLOORS}
    missing = {"wall", "floor"} - {*known.values()}
    if len(rest) == 1:
        if rest[0] in FLOORS or missing == {"floor"}:
            return legend | all_as("floor", rest)
        is_wall = missing == {"wall"} or (missing and rest[0] in WALLS)
        return legend | all_as("wall", rest) if is_wall else legend
    if len(rest) == 2 and missing:
        if wall := _wall_of_two(rest, rim):
            return legend | all_as("floor", rest) | {wall: "wall"}
        if WALLS.issuperset(rest) or not FLOORS.intersection(rest):
            return legend
    if rest[2:] and not known and (wall := _wall_of_two(rest[:2], rim)):
        return legend | all_as("floor", rest[:2]) | {wall: "wall"}  # the rarer ones stay in doubt
    if "|" in rest:  # walls of several strokes, of which - and _ may be two
        return legend | all_as("floor", {" "}.intersection(rest))
    likely: tuple[tuple[Role, set[str]], ...] = ("wall", WALLS), ("floor", FLOORS)
    for role, symbols in likely:
        if role in missing:
            legend |= dict.fromkeys([symbol for symbol in rest if symbol in symbols][:1], role)
    return legend


def is_usual(legend: SymbolRoles) -> bool:
    """Whether the wall and the floor are told apart by their symbols alone."""
    return "wall" in map(legend.get, WALLS) and {*having("floor", legend)} <= FLOORS | LIKELY_FLOORS


def names_wall(legend: SymbolRoles, chosen: SymbolRoles) -> bool:
    """Whether the user has said what is wall, if only by naming all the floor."""
    floors = {*having("floor", legend)}
    return "wall" in chosen.values() or (bool(floors) and floors <= chosen.keys())


def _ends(counts: Counts, known: SymbolRoles, things: set[str], walled: bool) -> SymbolRoles:
    free = {symbol: count for symbol, count in counts.items() if symbol not in {*known, *things}}
    few = max(1, sum(counts.values()) // 5)
    has_walls = walled or "wall" in known.values()

    def spellings(letter: str, role: Role, several: bool = True) -> SymbolRoles:
        """The symbols for a letter that are rare enough to be an end."""
        most = 2 if role == "start" and letter in "SE" else 1  # two starts get their own message
        if role == "goal" and several:
            most = few
        if letter == "." and "%" in counts:  # Pacman's food may fill the maze
            most = counts.get(".", 0)
        found = [s for s in (letter, letter.lower()) if 0 < free.get(s, 0) <= most]
        if letter == "X" and not has_walls:  # an exit, unless it could well be the wall
            others = {s: n for s, n in free.items() if s not in {*FLOORS, *found, *"SsEe"}}
            found = [s for s in found if max(others.values(), default=3) > 2 * free[s]]
            if not WALLS.intersection(others):
                found = [s for s in found if free[s] == 1]
        if letter == "." and " " not in counts:
            return {}
        return dict.fromkeys(found, role)

    wanted = {"start", "goal"} - {*known.values()}
    if len(wanted) == 2:
        for pair in PAIRS:
            start = spellings(pair[0], "start")
            goal = spellings(pair[1], "goal", several=pair not in ONE_GOAL_ONLY)
            if start and goal:
                return start | goal
    ends: SymbolRoles = {}
    for letter, role in ALONE.items():
        if role in wanted - {*ends.values()}:
            ends |= spellings(letter, role)
    return ends


def _wall_of_two(symbols: list[str], rim: Counts) -> str | None:
    orders = symbols, symbols[::-1]
    enclosing = [
        wall
        for wall, floor in orders
        if rim.get(floor, 0) <= MOST_GAPS < rim.get(wall, 0) and wall not in FLOORS
    ]
    for wall, floor in orders:
        if wall in WALLS and floor in FLOORS | LIKELY_FLOORS:
            return None if floor in enclosing else wall
        if floor == " " and wall not in FLOORS and rim.get(wall, 0) > 3 * rim.get(floor, 0):
            return wall  # a blank is floor, so the border need not be whole
    return enclosing[0] if enclosing else None
