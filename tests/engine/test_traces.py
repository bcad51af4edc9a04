"""Reading, checking and matching the steps that other programs print."""

import io
import json
import re
from itertools import islice, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeapp.bundled import resource
from mazeapp.cli.solution_json import solution_json
from mazeapp.engine import MazeError, generate, load, solve
from mazeapp.engine.classroom.traces import matching, read_transcript, reading, review
from mazeapp.engine.errors import Cancelled
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS
from mazeapp.engine.tracing.replay import Replay
from mazeapp.exports.trace_csv import write_trace
from tests.oracle import assert_is_route, drawn, dungeons, network, random_dungeon
from tests.student_programs import (
    DEFAULT,
    backtracker,
    breadth_first,
    frontier,
    printed,
    recursive,
)

ORDERS = list(permutations(DEFAULT))
CLOCKWISE = ("up", "right", "down", "left")
LOOPS = load(resource("examples", "loops.dat"))
FIELD = drawn("     / S   /  *  /    G")
ROOM = drawn("*****/*S  */* * */*  G*/*****")


def reviewed(dungeon, text):
    data = text.encode() if isinstance(text, str) else text
    return review(dungeon, read_transcript(io.BytesIO(data), dungeon, Progress()), Progress())


def match(result):
    return (result.nearest.solver, result.nearest.order) if result.matches else None


def exports(solution):
    trace = solution.trace
    sentences = "".join(trace.sentence(index) + "\n" for index in range(len(trace)))
    return {
        "csv": b"".join(write_trace(trace, Progress())).decode(),
        "json": "".join(solution_json(solution, with_trace=True)),
        "text": sentences + "*S..G*\n",
    }


def assert_reads_back(dungeon, solver, order):
    solution = solve(dungeon, solver, order=order)
    for form, text in exports(solution).items():
        result = reviewed(dungeon, text)
        assert (form, result.fault, result.matches) == (form, None, True)
        assert (form, result.nearest.solver) == (form, solver)
        assert result.container is SOLVERS[solver].script.container
        assert result.solution.trace == solution.trace
        again = solve(dungeon, solver, order=result.nearest.order)
        assert (again.trace, again.route) == (solution.trace, result.solution.route)
        assert "pushed-again" not in [warning.kind for warning in result.warnings]


@pytest.mark.parametrize("solver", SOLVERS)
@settings(max_examples=40)
@given(dungeon=dungeons(), order=st.sampled_from(ORDERS))
def test_a_solvers_own_trace_is_legal_and_names_it(solver, dungeon, order):
    if SOLVERS[solver].takes_links or not dungeon.links:
        assert_reads_back(dungeon, solver, order)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("solver", SOLVERS)
def test_also_when_it_outlasts_the_first_try_and_a_chunk(solver, grid, monkeypatch):
    monkeypatch.setattr(matching, "FIRST_TRY", 8)
    monkeypatch.setattr(reading, "CHUNK", 700)
    kind = {"block": {}, "thin": {"thin": True}}.get(grid, {"grid": grid})
    assert_reads_back(generate(15, 15, loops=0.3, seed=3, **kind), solver, CLOCKWISE)


@settings(max_examples=60)
@given(dungeon=dungeons(), order=st.sampled_from(ORDERS), cut=st.integers(1, 40))
def test_no_solver_in_any_order_is_nearer_than_the_nearest(dungeon, order, cut):
    steps = list(islice(frontier(dungeon, order, mark_on="push"), cut))
    steps += islice(backtracker(dungeon, order[::-1]), cut, None)

    def shared(solver, order):
        theirs = [(s.action, s[1:]) for s in solve(dungeon, solver, order=order).trace]
        return next((i for i, step in enumerate(steps) if theirs[i : i + 1] != [step]), len(steps))

    usable = [name for name, row in SOLVERS.items() if row.takes_links or not dungeon.links]
    nearest = reviewed(dungeon, printed(steps, "{verb} L{level}R{row}C{col}")).nearest
    assert nearest.shared == max(shared(solver, each) for solver in usable for each in ORDERS)
    assert nearest.shared == shared(nearest.solver, nearest.order)


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize(
    ("program", "solver", "container"),
    [
        (backtracker, "dfs", "Stack"),
        (frontier, "dfs-frontier", "Stack"),
        (breadth_first, "bfs", "Queue"),
        (recursive, "dfs", None),
    ],
)
def test_textbook_programs_match(program, solver, container, order):
    dungeon = drawn("       /  * *  /   S   /  * * */     *G")
    steps = list(program(dungeon, order))
    result = reviewed(dungeon, printed(steps))
    assert (result.steps, result.comments, match(result)[0]) == (len(steps), [], solver)
    assert (result.container and result.container.name) == container
    assert match(result)[1] == next(o for o in ORDERS if list(program(dungeon, o)) == steps)


@pytest.mark.parametrize(
    "form",
    [
        "{verb} {row},{col}",
        "{Verb}: ({row}, {col})",
        "{verb} [{row}, {col}]",
        "{verb}[{row}][{col}]",
        "{verb}({row},{col})",
        "{VERB} {row},{col} size=3",
        "{verb} {row} {col} 17",
        "{verb} R{row:02}C{col:02}",
        "{verb} r{row}c{col}.",
        "{verb} -> {row} {col}",
        "{verb} → ⟨{row}, {col}⟩",
        "    {verb}\t{row}\t{col}  \r",
        "{verb} Cell(row={row}, col={col})",
        "{verb}\xa0{row}\xa0{col}",
        "\x1b[32m{verb}\x1b[0m {row} {col}",
        "pushing on\npopular\n{verb} {row} {col}\n\nvisited: 3\npush_count=2\ninsert 1 1",
    ],
)
def test_spelling_makes_no_difference(form):
    steps = list(backtracker(LOOPS, CLOCKWISE))
    plain, result = reviewed(LOOPS, printed(steps)), reviewed(LOOPS, printed(steps, form))
    assert match(result) == match(plain)
    assert [(step.action, step[1:]) for step in result.solution.trace] == steps


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_as_windows_and_others_save_it(encoding, newline):
    text = "Départ\npush 1 1\npush 0 1".replace("\n", newline)
    assert reviewed(ROOM, text.encode(encoding)).fault[:4] == ("wall", 2, 3, (0, 0, 1))


@pytest.mark.parametrize("prompt", ["Maze file: ", "Maze file:\n", "About to push 0 7\n", "> "])
@pytest.mark.parametrize("program", [backtracker, breadth_first])
def test_a_prompt_before_the_first_step(prompt, program):
    result = reviewed(LOOPS, prompt + printed(program(LOOPS)).replace("enqueue", "push"))
    assert result.matches
    assert result.lines[0] == 1 + prompt.count("\n")
    assert result.remarks.after(0).startswith(prompt.strip())


@pytest.mark.parametrize("names_cell", [True, False])
@pytest.mark.parametrize("words", [("push", "pop"), ("enqueue", "dequeue"), ("push", "dequeue")])
@pytest.mark.parametrize("stops_on_seeing_goal", [False, True])
def test_a_queue_is_known_by_its_steps(words, names_cell, stops_on_seeing_goal):
    steps = list(breadth_first(LOOPS))
    if stops_on_seeing_goal:
        steps = steps[: steps.index(("enqueue", LOOPS.goals[0]))]
    text = printed(steps).replace("enqueue", words[0])
    text = re.sub("dequeue(.*)", words[1] + r"\1" * names_cell, text)
    result = reviewed(LOOPS, text)
    assert (result.fault, result.warnings, result.container.name) == (None, (), "Queue")
    assert (result.nearest.solver, result.matches) == ("bfs", not stops_on_seeing_goal)
    assert [step[1:] for step in result.solution.trace] == [cell for _, cell in steps]


def test_so_is_one_that_follows_no_textbook_or_is_cut_short():
    for steps in (frontier(FIELD, queue=True), islice(breadth_first(FIELD), 15)):
        text = printed(steps).replace("enqueue", "push").replace("dequeue", "pop")
        result = reviewed(FIELD, text)
        assert (result.fault, result.container.name, result.matches) == (None, "Queue", False)


def test_a_priority_queue_that_says_push_and_pop_matches():
    trace = solve(LOOPS, "astar").trace
    result = reviewed(LOOPS, printed((step.action, step[1:]) for step in trace))
    assert (match(result), result.container.name) == (("astar", DEFAULT), "Priority queue")


def test_visits_between_the_steps_count_but_do_not_spoil_a_match():
    steps = list(breadth_first(LOOPS, visits=True))
    result = reviewed(LOOPS, printed(steps))
    assert (match(result), len(result.solution.trace)) == (("bfs", DEFAULT), len(steps))
    steps[2] = "visit", LOOPS.goals[0]
    result = reviewed(LOOPS, printed(steps))
    assert (match(result), result.fault.kind, result.fault.step) == (None, "jump", 3)


def test_a_stack_that_marks_on_push_is_legal_and_parts_from_the_textbook():
    steps = list(frontier(FIELD, mark_on="push"))
    result = reviewed(FIELD, printed(steps))
    theirs = [(step.action, step[1:]) for step in solve(FIELD, "dfs-frontier").trace]
    first = next(i for i, step in enumerate(steps) if step != theirs[i])
    assert (result.fault, result.warnings, result.matches) == (None, (), False)
    assert (result.nearest.solver, result.parting.step) == ("dfs-frontier", first + 1)
    assert_is_route(FIELD, result.solution.route)


def test_leaving_out_the_start_or_the_goal_is_legal_and_said():
    steps = list(backtracker(LOOPS, CLOCKWISE))
    for kept, said in [
        (steps[1:], "Only the start is left out"),
        (steps[:-1], "has stopped, where Depth-first search would push R16C19"),
        (steps[1:-1], "has stopped, where Depth-first search would push R16C19"),
        ([*steps, ("pop", steps[-1][1])], "pops R16C19, where Depth-first search has finished"),
    ]:
        result = reviewed(LOOPS, printed(kept))
        assert (result.fault, result.warnings, result.nearest.solver) == (None, (), "dfs")
        assert said in result.parting.message


@pytest.mark.parametrize(
    ("text", "kind", "step", "cell", "said"),
    [
        ("push 1 1/push 2 2", "wall", 2, (0, 2, 2), "pushes R02C02, which is a wall"),
        ("push 1 1/pop 0 0", "wall", 2, (0, 0, 0), "pops R00C00, which is a wall"),
        ("visit 1 1/visit -1 1", "off-map", 2, (0, -1, 1), "row -1, column 1, which is off"),
        ("push 1 5", "off-map", 1, (0, 1, 5), "columns 0 to 4"),
        (f"push {10**40} 1", "off-map", 1, (0, 999_999_999, 1), "off the map"),
        ("push L01R01C01", "off-map", 1, (1, 1, 1), "the last level is 0"),
        ("push 1 1/push 3 3", "jump", 2, (0, 3, 3), "next to no cell seen so far"),
        ("enqueue 1 1/enqueue 3 3", "jump", 2, (0, 3, 3), "next to no cell seen so far"),
        ("push 0 0", "wall", 1, (0, 0, 0), "The start is R01C01. Did the program read this maze?"),
        ("push 3 3", "jump", 1, (0, 3, 3), "Did the program read this maze?"),
        ("push 9 9", "off-map", 1, (0, 9, 9), "Did the program read this maze?"),
        ("push 1 1/pop/pop", "empty", 3, None, "It pops, but the stack is empty."),
        ("dequeue 1 1/enqueue 1 2", "empty", 1, (0, 1, 1), "The start never went in"),
        ("push 1 1/push 1 2/pop 1 1", "out-of-turn", 3, (0, 1, 1), "top of the stack is R01C02"),
        ("push 1 1/pop/push 1 2/push 2 1/pop 1 2", "out-of-turn", 5, (0, 1, 2), "suit a queue"),
        ("enqueue 1 1/enqueue 1 2/dequeue 1 2", "out-of-turn", 3, (0, 1, 2), "suit a stack"),
    ],
)
def test_faults(text, kind, step, cell, said):
    result = reviewed(ROOM, "Hello\n\n" + text.replace("/", "\n") + "\nvisit 1 1\n")
    assert result.fault[:4] == (kind, step, step + 2, cell)
    assert said in result.fault.message
    assert (result.steps, len(result.solution.trace)) == (text.count("/") + 2, step - 1)
    assert not result.matches


def test_a_thin_wall_and_a_one_way_link_are_heeded():
    thin = drawn("*****/*S*G*/* * */*   */*****", walls="thin")
    assert "a wall parts it from R00C00" in reviewed(thin, "push 0 0\npush 0 1").fault.message
    down, up = ((0, 0, 0), (1, 0, 0), True), ((1, 0, 0), (0, 0, 0), True)
    assert not reviewed(drawn("S ", " G", links=[down]), "push 0 0\npush 1 0 0").fault
    assert reviewed(drawn("S ", " G", links=[up]), "push 0 0\npush 1 0 0").fault.kind == "jump"


def first_fault(dungeon, steps, queue):
    graph, seen, held = network(dungeon), {dungeon.start}, []
    for number, (verb, cell) in enumerate(steps, 1):
        if verb in ("pop", "dequeue"):
            if not held or held.pop(0 if queue else -1) != cell:
                return number
        elif cell in seen or any(graph.has_edge(other, cell) for other in seen):
            seen.add(cell)
            held += [cell] * (verb != "visit")
        else:
            return number
    return None


@settings(max_examples=200)
@given(st.integers(0, 10**6), st.booleans(), st.randoms(use_true_random=False))
def test_a_spoilt_step_is_found_where_a_plain_simulation_finds_it(seed, queue, chance):
    dungeon = random_dungeon(seed)
    steps = list(frontier(dungeon, queue=queue, visits=True))
    index = chance.randrange(len(steps))
    level, row, col = steps[index][1]
    steps[index] = (
        steps[index][0],
        (level, row + chance.randint(-2, 2), col + chance.randint(-2, 2)),
    )
    result = reviewed(dungeon, printed(steps, "{verb} L{level} {row} {col}"))
    assert (result.fault and result.fault.step) == first_fault(dungeon, steps, queue)
    replay = Replay(result.solution.trace)
    assert all(dungeon.is_open(replay.entry(rank).cell) for rank in range(replay.size))


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("form", ["csv", "json", "text"])
def test_our_own_trace_is_not_trusted_past_a_change(solver, form):
    solution = solve(LOOPS, solver)
    solution.trace.words[20] &= 7  # to the corner, a wall
    result = reviewed(LOOPS, exports(solution)[form])
    assert (result.fault.kind, result.fault.step, match(result)) == ("wall", 21, None)
    assert result.container.name == SOLVERS[solver].script.container.name


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        (lambda row, col: (col, row), "seem to be x, y. "),
        (lambda row, col: (row + 1, col + 1), "seem to count from 1"),
        (lambda row, col: (col + 1, row + 1), "x, y, from 1"),
    ],
)
def test_a_slip_in_the_printing_gets_a_hint_only_if_it_explains_everything(slip, said):
    text = printed((verb, (0, *slip(*cell[1:]))) for verb, cell in backtracker(LOOPS))
    assert said in reviewed(LOOPS, text).fault.message
    assert "seem" not in reviewed(LOOPS, text + "push 99 99").fault.message


def test_a_cell_pushed_again_and_again():
    steps = list(islice(frontier(LOOPS, mark_on=None), 300))
    again = reviewed(LOOPS, printed(steps)).warnings[0]
    times = steps.count(("push", again.cell))
    assert (again.kind, steps[again.step - 1]) == ("pushed-again", ("push", again.cell))
    assert times == max(steps.count(step) for step in steps if step[0] == "push")
    assert f"{times} times" in again.message


@settings(max_examples=60)
@given(dungeon=dungeons(), queue=st.booleans(), mark_on=st.sampled_from(["push", "pop"]))
def test_a_sound_search_gets_no_warning_and_a_true_route(dungeon, queue, mark_on):
    steps = frontier(dungeon, queue=queue, mark_on=mark_on)
    result = reviewed(dungeon, printed(steps, "{verb} L{level}R{row}C{col}"))
    assert (result.fault, result.warnings) == (None, ())
    assert result.solution.outcome == solve(dungeon).outcome
    if result.solution.route:
        assert_is_route(dungeon, result.solution.route)


def test_a_search_that_stops_with_cells_untried():
    (warning,) = reviewed(ROOM, "push 1 1\npush 1 2\npop\npop\nNo route").warnings
    assert warning[:4] == ("untried", 4, 4, (0, 1, 3))
    assert "2 open cells untried" in warning.message


def test_remarks_stay_with_the_step_before():
    text = "Title\npush 1 1\n<b>one</b>\n\n  two\npush 1 2\npush 1 3 size=3\npop"
    remarks = reviewed(ROOM, text).remarks
    expected = ["Title", "<b>one</b>\n  two", "", "push 1 3 size=3", ""]
    assert [remarks.after(step) for step in range(5)] == expected


def test_a_flood_of_remarks_is_cut_and_the_steps_go_on():
    result = reviewed(ROOM, b"push 1 1\n" + b"x" * (33 << 20) + b"\npush 2 2\n")
    assert (result.fault.line, result.steps) == (3, 2)
    assert result.remarks.after(1).endswith("…\n(Only the first 32 MB of output is kept.)")


@pytest.mark.parametrize(
    "line",
    [
        *("push 1", "push", "visit here", "pop 1", "push 1 x", "push 1.5 2", "push 1 2.5"),
        *("push 1 2push 1 3", "push 1 2 push 1 3", "pop pop 1 1", "push col=2 row=1", "push R01"),
    ],
)
def test_a_malformed_line_is_named(line):
    with pytest.raises(MazeError, match=re.escape(f"line 3: “{line}”")):
        reviewed(ROOM, f"push 1 1\nremark\n{line}\npush 1 2\n")


@pytest.mark.parametrize("data", [b"", b"pushing on\n", bytes(range(256))])
def test_a_file_with_no_steps_is_an_error(data):
    with pytest.raises(MazeError, match="no steps"):
        reviewed(ROOM, data)


def test_our_files_after_other_tools_have_saved_them():
    own = exports(solve(LOOPS, "astar", order=CLOCKWISE))
    quoted = "".join('"' + '";"'.join(row.split(",")) + '"\n' for row in own["csv"].splitlines())
    indented = json.dumps(json.loads(own["json"]), indent=2, sort_keys=True)
    for text in (f"2024 class\n\n{quoted};;;\n", indented, own["csv"].replace("\n2,", "\n#N/A,")):
        assert match(reviewed(LOOPS, text)) == match(reviewed(LOOPS, own["csv"]))
    assert indented.split("\n")[reviewed(LOOPS, indented).lines[2] - 1 :][:2] == [
        "    [",
        '      "push",',
    ]


def test_our_files_when_damaged():
    own = exports(solve(LOOPS))
    for text, said in [
        (own["json"][: own["json"].rindex(", [")], "cut short"),
        (own["json"].replace('"pop"', '"hop"', 1), "is no step"),
        ("".join(solution_json(solve(LOOPS), with_trace=False)), "Add --trace"),
        (own["csv"].replace("3,push", "3,shove", 1), "line 4: .* is no step"),
        (own["csv"].replace("1,push", "1,shove", 1), "line 2: .* is no step"),
        (own["csv"].replace("row,col", "col,row", 1), "in that order"),
        (own["csv"].replace("3,push,0,", "3,push,", 1), "line 4: .* no cell"),
    ]:
        with pytest.raises(MazeError, match=said):
            reviewed(LOOPS, text)


class Endless(io.RawIOBase):
    def __init__(self, on_read=lambda: None):
        self.on_read = on_read

    def readable(self):
        return True

    def readinto(self, buffer):
        self.on_read()
        data = b"visit 1 1\n" * (len(buffer) // 10)
        buffer[: len(data)] = data
        return len(data)


def test_a_program_that_never_stops_is_refused_or_cancelled(monkeypatch):
    monkeypatch.setattr(reading, "MOST_STEPS", 1000)
    with pytest.raises(MazeError, match="past the limit of 1,000 steps"):
        read_transcript(Endless(), ROOM, Progress())
    progress = Progress()
    with pytest.raises(Cancelled):
        read_transcript(Endless(progress.cancel), ROOM, progress)
