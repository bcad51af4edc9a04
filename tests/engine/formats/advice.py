"""Follows the advice in our messages to the letter, down every way that it offers."""

import re
import shlex
from itertools import product

import click

from mazeapp.cli.reading import reading_options
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import read_bytes

VALUE = r"""(?:"[^"]*"|'[^']*'|\S+?(?=[.,]?(?:\s|$)))"""
FLAG = rf"--(?:all-rows|costs|start and --goal|start|goal|[a-z]+[= ]{VALUE})"
WAY = re.compile(rf"{FLAG}(?: {FLAG})*")  # flags with nothing between them go together
MOST_STEPS = 8


@click.command()
@reading_options
def parse(options):
    return options


def endings(data, ends=None, name="maze.txt", flags=()):
    """Each reading that advice leads to, by its flags. `ends` are given when they are asked for.

    Without `ends`, any two cells near the corner will do.
    """
    try:
        return {flags: read_bytes(data, name, parse(list(flags), standalone_mode=False))}
    except MazeError as error:
        message = error.message
    assert len(flags) <= 2 * MOST_STEPS, f"The advice goes round in circles: {flags}"
    found = {}
    for way in _ways(message, ends):
        if not (way[0].startswith("--start") and any("--start" in flag for flag in flags)):
            assert {*way} - {*flags}, f"{way} is advised though it was given: {message}"
            found |= endings(data, ends, name, (*flags, *way))
    return found


def _ways(message, ends):
    for way in WAY.findall(message):
        if way == "--maze N":
            mazes = int(re.search(r"([0-9]+) mazes", message)[1])
            yield from ((f"--maze={number}",) for number in range(1, mazes + 1))
        elif way.startswith(("--start", "--goal")):
            if "--start and --goal" in way or not ends:
                pairs = [ends] if ends else [(cell, cell) for cell in product(range(3), repeat=2)]
                yield from (
                    ("--start={},{}".format(*a), "--goal={},{}".format(*b)) for a, b in pairs
                )
            else:
                yield ("{}={},{}".format(way, *ends[way == "--goal"]),)
        else:
            yield tuple(shlex.split(re.sub(r"(--(?!all-rows|costs)[a-z]+) ", r"\1=", way)))
