from dataclasses import fields

import click
import pytest
from click.testing import CliRunner

from mazeapp.cli.reading import OPTIONS, read_maze, reading_options
from mazeapp.engine.formats import ReadOptions, maze_text


@click.command()
@click.argument("name")
@reading_options
def show(name, options):
    click.echo(maze_text(read_maze(name, options)), nl=False)


def test_every_setting_that_settles_a_doubt_has_a_flag():
    assert {field.name for field in fields(ReadOptions)} - OPTIONS.keys() == {"gap_ends"}


def test_standard_input_is_read_and_the_note_goes_to_standard_error():
    arguments = ["-", "--skip", "1", "--wall=-1", "--symbol", "==goal", "--start", "0,0,1"]
    result = CliRunner().invoke(show, arguments, input="??\n-1,0,0\n-1,-1,=\n")
    assert result.stdout == "*S \n**G\n"
    assert (
        result.stderr
        == "standard input: cells parted by commas; -1 is wall, 0 floor, = goal; 1 line ignored\n"
    )


@pytest.mark.parametrize("option", ["--start=1", "--goal=a,b", "--start=-1,0", "--symbol=x=door"])
def test_a_malformed_option(option):
    result = CliRunner().invoke(show, ["-", option], input="SG")
    assert result.exit_code == 2
    assert option.partition("=")[0] in result.stderr
