import pytest

from engine import Direction, Game, InputError
from engine.commands import Request
from engine.maze import read_maze, text_game
from engine.maze.contest import LEFT_HAND, RIGHT_HAND, follower_arrives
from tests.support import CLASSIC_MAZE, MAZE_ROUTE, MAZE_TEXT, TINY_MAZE, WAYS_TO_SAVE

ROWS = [line.split() for line in MAZE_TEXT.splitlines()[1:]]


def walked(line, maze=CLASSIC_MAZE):
    return text_game.walk(Game.begin(maze), text_game.parse_line(line)[0])


def test_the_classic_maze_has_the_stated_size_start_and_end():
    grid = CLASSIC_MAZE.grid
    assert (grid.width, grid.height) == (17, 17)
    assert grid.row_column(CLASSIC_MAZE.start) == (15, 1)
    assert CLASSIC_MAZE.goals == {grid.square(8, 8)}


@pytest.mark.parametrize("unused", Direction)
def test_every_route_through_the_classic_maze_needs_all_four_commands(unused):
    reached = [CLASSIC_MAZE.start]
    for square in reached:
        exits = CLASSIC_MAZE.grid.exits(square)
        reached += [beyond for step, beyond in exits if step != unused and beyond not in reached]
    assert CLASSIC_MAZE.goals.isdisjoint(reached)


@pytest.mark.parametrize("hand", [LEFT_HAND, RIGHT_HAND])
@pytest.mark.parametrize("facing", Direction)
def test_no_wall_follower_reaches_the_classic_centre(hand, facing):
    assert not follower_arrives(CLASSIC_MAZE, hand, facing)
    assert follower_arrives(read_maze("1 1 1\n0 E 1\nR 1 1"), hand, facing)


def test_a_line_is_carried_out_until_the_goal():
    game, _ = walked(MAZE_ROUTE.lower() + "uuu")
    assert (game.solved, game.result) == (True, "Solved in 46 moves")


def test_a_blocked_step_is_reported_and_not_counted():
    game, complaint = walked("l u u")
    assert (len(game.moves), complaint) == (2, "The way left is blocked.")
    assert text_game.position_line(game) == "Row 13, column 1"


def test_an_unknown_letter_refuses_the_whole_line_and_q_ends_it():
    with pytest.raises(InputError, match="'x' is not a command"):
        text_game.parse_line("uux")
    assert text_game.parse_line("uQd") == ([Direction.UP], Request.QUIT)


def test_the_screen():
    assert text_game.screen(Game.begin(read_maze(TINY_MAZE)), block="*").splitlines() == [
        "  0   2   4",
        "    1   3",
        "0 **********",
        "1 **      **",
        "2 **  E ****",
        "3 **R **  **",
        "4 **********",
        "Row 3, column 1",
    ]


def array(opening, closing, between=",\n"):
    return between.join(opening + ", ".join(row) + closing for row in ROWS)


SPELLINGS = {
    "packed": "\n".join(map("".join, ROWS)),
    "commas": array("", "", "\n"),
    "tabs": "\n".join(map("\t".join, ROWS)),
    "c": "/* 17 x 17 {0,1} */\nint maze[17][17] = {\n" + array("{", "}", ", // 1, 0\n") + "\n};",
    "c, flat": "int maze[17 * 17] = {\n" + array("", "") + "};",
    "java": "class M {\n static int[][] m = new int[][] {" + array("{", "}", ",") + "};\n}",
    "python": "maze = [  # rows\n" + array("[", "]") + ",\n]\nstart = (15, 1)\n",
    "rows without an outer pair": array("{", "}"),
    "strings": "maze = [\n" + "".join(f'"{"".join(row)}",\n' for row in ROWS) + "]",
    "screen": text_game.screen(Game.begin(CLASSIC_MAZE)),
    "ascii screen": text_game.screen(Game.begin(CLASSIC_MAZE), block="*"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_block_grid_as_students_paste_it(spelling):
    assert read_maze(SPELLINGS[spelling]) == CLASSIC_MAZE


@pytest.mark.parametrize("spelling", ["packed", "c", "ascii screen"])
@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_however_it_was_saved(way, spelling):
    assert read_maze(WAYS_TO_SAVE[way](SPELLINGS[spelling] + "\n")) == CLASSIC_MAZE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("111\n10\n111\n", "line 2: row 1 has 2 squares, but others have 3"),
        ("111\n102\n111\n", "line 2: '2' may mark the start or the goal"),
        ("{{1,1,1},\n{1,0,1},\n{1,1", "the array is cut short"),
        ("000\n010\n000\n", "nothing marks the start or the goal"),
        ("*****\n*RER*\n*****", "line 2: a second start"),
    ],
)
def test_a_broken_grid_names_the_place_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_maze(text)
