"""Advice is typed into the user's own shell, so that shell is the judge."""

import json
import string
import subprocess
import sys

import pytest

from mazeapp.engine.errors import shell_word

ECHO = "import json, sys; print(json.dumps(sys.argv[1:]))"
VALUES = [*string.punctuation.replace('"', ""), " =wall", "|-+", "a b\\", "~=floor", "3,4", '\\"']


def test_the_shell_hands_on_each_value_as_it_was():
    words = " ".join(f"--wall={shell_word(value)}" for value in VALUES)
    said = subprocess.check_output(f'{shell_word(sys.executable)} -c "{ECHO}" {words}', shell=True)
    assert json.loads(said) == [f"--wall={value}" for value in VALUES]


@pytest.mark.parametrize(
    ("value", "on_windows", "elsewhere"),
    [
        ("x=floor", "x=floor", "x=floor"),
        ("#", '"#"', '"#"'),
        ("'", '"\'"', '"\'"'),
        ("$", '"$"', "'$'"),
        ("\\", r'"\\"', r"'\'"),
        ('"', r'"\""', "'\"'"),
    ],
)
def test_single_quotes_are_a_last_resort_and_never_for_windows(value, on_windows, elsewhere):
    assert (shell_word(value, True), shell_word(value, False)) == (on_windows, elsewhere)
