"""--start, --goal and --open, and the line that says what was assumed."""

import pytest

from engine.maze import read_maze
from tests.command.runner import nobrakes

GAPS, JAVA = "tests/samples/maze-rim-gaps.txt", "tests/samples/maze-one-is-open.java"
FLAGS = ("--open", "1", "--start", "0,0", "--goal", "6,4")


@pytest.mark.parametrize(
    "command", [["solve"], ["convert", "--to", "link"], ["maze"], ["mouse", "--builtin", "starter"]]
)
def test_every_command_says_what_it_assumed_in_one_line_until_flags_settle_it(command):
    assumed, settled = nobrakes(*command, JAVA), nobrakes(*command, JAVA, *FLAGS)
    (line,) = [line for line in assumed.stderr.splitlines() if line.startswith("nobrakes")]
    assert line.startswith(f"nobrakes: {JAVA}: assumed that '1' is open and '0' solid")
    assert line.endswith("use --open SYMBOL, --start ROW,COLUMN or --goal ROW,COLUMN")
    assert (settled.returncode, "assumed" in settled.stderr) == (0, False)
    assert settled.stdout != assumed.stdout


def test_the_flags_are_what_is_written():
    maze = read_maze(nobrakes("convert", JAVA, "--to", "blocks", *FLAGS).stdout)
    assert (maze.start, maze.goals, maze.fewest_steps) == (0, {46}, 10)


def test_the_classic_maze_needs_no_assumption():
    assert nobrakes("maze", typed="x\n").stderr == ""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([GAPS, "--start", "top"], "must be a row and a column from 0"),
        (["boards/classic-board.txt", "--goal", "1,1"], "--start, --goal and --open are for mazes"),
        (["tests/samples/maze-num.txt", "--open", "1"], "--open is for block grids"),
    ],
)
def test_a_flag_that_cannot_apply_is_refused(arguments, message):
    result = nobrakes("solve", *arguments)
    assert (result.returncode, result.stdout, message in result.stderr) == (2, "", True)
