"""--grid, --start, --goal and --open, and the line that says what was assumed."""

import pytest

from engine.maze import read_maze
from tests.command.runner import nobrakes
from tests.support import SAMPLES

GAPS, JAVA = "tests/samples/maze-rim-gaps.txt", "tests/samples/maze-one-is-open.java"
TWO_GRIDS = "tests/mazes/unused-grid.c"
FLAGS = ("--open", "1", "--start", "0,0", "--goal", "6,4")
COMMANDS = [["solve"], ["convert", "--to", "link"], ["maze"], ["mouse", "--builtin", "starter"]]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_refuses_a_question_in_one_line_until_its_flag_settles_it(command):
    asked, settled = nobrakes(*command, TWO_GRIDS), nobrakes(*command, TWO_GRIDS, "--grid", "2")
    (line,) = asked.stderr.splitlines()
    assert (asked.returncode, asked.stdout) == (2, "")
    assert line.endswith("1 on lines 3 to 7 and 2 on lines 9 to 13; settle it with --grid N")
    assert (settled.returncode, bool(settled.stdout)) == (0, True)


def test_what_cannot_change_the_figure_is_only_remarked_on():
    result = nobrakes("solve", GAPS)
    assert ": 18 moves" in result.stdout
    assert result.stderr.endswith("If not, use --start ROW,COLUMN or --goal ROW,COLUMN\n")


def test_a_board_with_several_targets_is_solved_only_for_a_named_one(tmp_path):
    level = tmp_path / "level.txt"
    level.write_text((SAMPLES / "puzzle-roboyard.txt").read_text() + "tr5,4;")
    asked, settled = nobrakes("solve", level), nobrakes("solve", level, "--target", "red circle")
    assert (asked.returncode, asked.stdout) == (2, "")
    assert "the green circle or the red circle; settle it with --target" in asked.stderr
    assert (": 1 move" in settled.stdout, settled.stderr) == (True, "")


def test_hex_walls_get_the_nearest_of_several_goals_on_request():
    contest = SAMPLES / "maze-drawing.txt"
    assert nobrakes("convert", contest, "--to", "hex").returncode == 2
    maze = read_maze(nobrakes("convert", contest, "--to", "hex", "--lossy").stdout)
    assert (len(maze.goals), maze.fewest_steps) == (1, 34)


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
        (["boards/classic-board.txt", "--grid", "1"], "--grid is for mazes"),
        (["tests/samples/maze-num.txt", "--open", "1"], "--open is for block grids"),
    ],
)
def test_a_flag_that_cannot_apply_is_refused(arguments, message):
    result = nobrakes("solve", *arguments)
    assert (result.returncode, result.stdout, message in result.stderr) == (2, "", True)
