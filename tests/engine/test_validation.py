from dataclasses import replace
from pathlib import PurePath

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings

from mazeapp.engine import generate, validate
from mazeapp.engine.analysis.reach import Reach
from mazeapp.engine.analysis.statistics import statistics
from mazeapp.engine.analysis.validation import (
    ENCLOSED,
    MOST_LISTED,
    TRAPPED,
    UNREACHABLE,
    mark_cells,
)
from mazeapp.engine.editing.chaining import chain
from mazeapp.engine.model.walls import to_block
from mazeapp.engine.progress import Progress
from tests.oracle import drawn, dungeons, network, shortest_moves, unreachable_and_trapped


def marked(marks, mark):
    return {(i, *at) for i, grid in enumerate(marks) for at in np.argwhere(grid == mark).tolist()}


@settings(max_examples=500)
@given(dungeons())
def test_report_agrees_with_networkx(dungeon):
    graph, report = network(dungeon), validate(dungeon)
    unreachable, trapped = unreachable_and_trapped(dungeon)
    assert report.solvable == (shortest_moves(dungeon) is not None)
    assert (report.unreachable_cells, report.trapped_cells) == (len(unreachable), len(trapped))
    pockets = nx.number_weakly_connected_components(graph.subgraph(unreachable))
    assert report.unreachable_regions == pockets
    assert report.valid == (not unreachable and not trapped)
    assert report.all_reachable == (not unreachable)
    assert report.all_visited == (nx.number_of_isolates(graph) == 0)
    marks = mark_cells(Reach(dungeon, Progress()))
    assert marked(marks, UNREACHABLE) == unreachable
    assert marked(marks, TRAPPED) == (trapped if report.solvable else set())


@given(dungeons(most_links=0))
def test_statistics_agree_with_networkx(dungeon):
    graph, figures = network(dungeon).to_undirected(), statistics(dungeon)
    assert figures.cells == len(graph)
    assert figures.dead_ends == sum(n == 1 for c, n in graph.degree if c not in dungeon.ends)
    assert figures.junctions == sum(n >= 3 for _, n in graph.degree)
    assert figures.loops == len(nx.cycle_basis(graph))
    assert figures.shortest == shortest_moves(dungeon)


def test_a_second_staircase_is_a_loop():
    links = [((0, 0, 0), (1, 0, 0), False), ((0, 0, 1), (1, 0, 1), True)]
    assert statistics(drawn("S ", " G", links=links[:1])).loops == 0
    assert statistics(drawn("S ", " G", links=links)).loops == 1


def test_problems_name_their_cells():
    report = validate(drawn("S G*  ", "   ", links=[((0, 0, 1), (1, 0, 2), True)]))
    assert [(problem.message, problem.cell) for problem in report.problems] == [
        ("2 unreachable cells at L00R00C04: no way there from the start.", (0, 0, 4)),
        ("3 trapped cells at L01R00C00: no way on to a goal.", (1, 0, 0)),
    ]
    assert report.summary == "Not valid: 2 unreachable cells, 3 trapped cells"


def test_missing_ends_are_the_only_problems_they_cause():
    assert validate(drawn("  * ")).summary == "Not valid: no start, no goal"
    assert validate(drawn("S ")).summary == "Not valid: no goal"


def test_a_long_list_is_cut_but_fully_counted():
    report = validate(drawn("SG" + "* " * (MOST_LISTED + 7)))
    assert report.unreachable_regions == MOST_LISTED + 7
    assert report.problems[-1].message == "And 7 more unreachable regions, none larger."


@pytest.mark.parametrize(
    ("maze", "walls", "enclosed"),
    [
        ("*S*/* */*G*", "block", True),
        ("*S*/  */*G*", "block", False),
        ("SG", "block", True),
        ("* *****/*S   G /*******", "thin", True),
        ("*** ***/*S   G*/*******", "thin", False),
    ],
)
def test_enclosed_allows_gaps_only_at_the_ends(maze, walls, enclosed):
    assert validate(drawn(maze, walls=walls)).enclosed == enclosed


@pytest.mark.parametrize("styles", [(False, False), (True, True), (True, False)])
def test_linking_mazes_leaves_their_boundaries_correct(styles):
    parts = [(PurePath("a.dat"), generate(7, 9, seed=1, thin=thin)) for thin in styles]
    linked = chain(parts)
    assert validate(linked).enclosed
    assert validate(to_block(linked)).enclosed
    assert to_block(linked) == chain([(path, to_block(part)) for path, part in parts])
    assert not validate(replace(linked, links=())).enclosed


@given(dungeons())
def test_a_dungeon_is_valid_just_when_every_needed_check_holds(dungeon):
    report = validate(dungeon)
    assert report.valid == all(ok for check, ok in report.every_check.items() if check != ENCLOSED)
