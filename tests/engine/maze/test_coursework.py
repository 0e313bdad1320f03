"""Mazes as students have them: what is read, what is said to be assumed, and what is refused."""

import pytest

from engine import InputError
from engine.files import sources
from engine.formats import archives
from engine.formats.reading import Choices
from engine.maze import read_maze
from nobrakes.files import resource
from tests.sources import read_source
from tests.support import SAMPLES, UNMARKED_SAMPLES, WAYS_TO_SAVE

FEWEST = {
    "edge-row.txt": 16,
    "numbered.txt": 14,
    "stated-ends.json": 14,
    "one-is-open.java": 20,
    "route-marks.txt": 10,
    "whole-program.py.txt": 12,
    "char-array.cpp": 12,
    "size-line.txt": 5,
    "x-walls.txt": 10,
    "other-marks.txt": 10,
    "rim-gaps.txt": 18,
    "sheet.csv": 8,
    "bar-start.maze": 2,
    "hex.txt": 23,
    **{f"mms-{kind}.txt": 2 for kind in ("midonly", "noposts", "star", "x")},
}
ROOM = "[[1,1,1,1,1],\n[1,0,0,0,1],\n[1,0,1,0,1],\n[1,0,1,0,1],\n[1,1,1,1,1]]"
BOTH = {"start": (1, 1), "goals": ((1, 2),)}
SOLVER = "def walk(grid, row, column):\n    walk(grid, row - 1, column)\n"


def read(data, **choices):
    return sources.read(data, resource, sources.MAZE, Choices(**choices))


def ends(reading):
    maze = reading.settled().puzzle
    return [maze.grid.row_column(square) for square in (maze.start, *sorted(maze.goals))]


def said(reading):
    return "; ".join(guess.text for guess in reading.guesses)


@pytest.mark.parametrize("name", FEWEST)
def test_each_kind_has_its_fewest_steps_however_it_was_saved(name):
    text = (SAMPLES / f"maze-{name}").read_text()
    choices = UNMARKED_SAMPLES.get(f"maze-{name}", Choices())._asdict()
    maze = read(text, **choices).settled().puzzle
    assert maze.fewest_steps == FEWEST[name]
    ways = {way: save for way, save in WAYS_TO_SAVE.items() if text.isascii() or "wind" not in way}
    read_back = {way: read(save(text), **choices).settled().puzzle for way, save in ways.items()}
    assert [way for way, found in read_back.items() if found != maze] == []


def test_a_byte_that_does_not_decode_is_a_wall_in_a_grid_and_nothing_in_a_title():
    saved = (SAMPLES / "maze-cp437.txt").read_bytes()
    assert read(saved).settled().puzzle.fewest_steps == 4
    for title in (*(t.encode("cp1252") for t in ("Labyrinthe été", "Größe")), "迷宫".encode("gbk")):
        for rows in (b"\n#####\n#S E#\n# # #\n#####", b"\n11111\n1S0E1\n10101\n11111"):
            maze = read(title + rows).settled().puzzle
            assert (maze.grid.height, maze.fewest_steps) == (4, 2)


@pytest.mark.parametrize(
    "drawing",
    [
        "┌───┬───┐\n│   │   │\n├   ┼   ┤\n│       │\n└───┴───┘",
        " ### ### \n#   #   #\n         \n#       #\n ### ### ",
        "+ab-+-cd+\nq   w   z\n+   +   +\nk       t\n+-y-+-u-+",
    ],
)
def test_any_character_in_the_middle_of_a_side_is_a_wall(drawing):
    assert read(drawing).game.puzzle == read("+-+-+\n| | |\n+ + +\n|   |\n+-+-+").game.puzzle


@pytest.mark.parametrize(
    ("statements", "expected"),
    [
        ("start = (1, 1)\ngoal = (3, 3)", [(1, 1), (3, 3)]),
        ('"start": [3.0, 1.0], "goal": ["1", "3"]', [(3, 1), (1, 3)]),
        ("start, end = (1, 3), (3, 1)", [(1, 3), (3, 1)]),
        ("start = {'c': 3, 'r': 1}\nexit = {'c': 1, 'r': 3}", [(1, 3), (3, 1)]),
        (
            "#define N 5\n#define START_ROW 3\n#define START_COL 1\nint end[2] = {N - 2, N - 2};",
            [(3, 1), (3, 3)],
        ),
        ("start = (2, 2)\ngoal = (4, 4)", [(1, 1), (3, 3)]),  # counted from 1
    ],
)
def test_ends_stated_beside_the_grid(statements, expected):
    assert ends(read(f"maze = {ROOM}\n{statements}")) == expected


@pytest.mark.parametrize(
    ("text", "fewest", "assumption"),
    [
        ("#######\n#S*  E#\n#######", 4, "'*' is a route, and open"),
        ("S 0 0\n1 1 0\n1 0 E", 4, "'0' is open and '1' solid"),
        ("#####\n     \n#   #\n#####", 4, "the goal is row 1, column 4 (a gap in the rim)"),
        ("+-+-+-+\n      |\n+ +-+ +\n|      \n+-+-+-+", 3, "a gap in the rim"),
    ],
)
def test_what_was_assumed_is_said(text, fewest, assumption):
    reading = read(text)
    assert reading.settled().puzzle.fewest_steps == fewest
    assert assumption in said(reading)


@pytest.mark.parametrize(
    "text",
    [
        "#####\n#S E#\n#####",
        "```text\n#####\n#S E#\n#####\n```",
        "1.0e+00 1.0e+00 1.0 1.0 1.0\n1E+00 2.0 0.0 3.0 1.0\n1. 1. 1. 1. 1.",
        '[{"row": "#####"}, {"row": "#S E#"}, {"row": "#####"}]',
        "char m[3][5] = {\n{1,1,1,1,1},\n{1,2,0,3,1},\n{1,1,1,1,1}};",
        '{"m": [[1,1,1,1,1],[1,"P",0,"G",1],[1,1,1,1,1]], "player": {"row": 1, "col": 1}}',
    ],
)
def test_nothing_is_said_of_a_file_that_leaves_nothing_open(text):
    assert (ends(read(text)), said(read(text))) == ([(1, 1), (1, 3)], "")


@pytest.mark.parametrize(
    ("text", "refusal", "remedy"),
    [
        ("######\n#S$$E#\n#    #\n######", r"line 2: .* '\$' is open.* --open", {"open": ("$",)}),
        ("#####\n#S# #\n#####", "nothing marks the goal; .* --goal ROW", {"goals": ((1, 3),)}),
        (f"{SOLVER}m = [[1,1,1,1],[1,0,0,1],[1,1,1,1]]", "nothing marks the start or the", BOTH),
        ("S*?*\n?*??\n*?*E", "whether .* is the floor; .* --open", {"open": ("*",)}),
        ("######\n#S GE#\n######", "'G' and 'E' may each mark the goal", {"goals": ((1, 3),)}),
        ("#####\n#SES#\n#####", "line 2: a second start; .* --start ROW", {"start": (1, 3)}),
        (f"{ROOM}\nstart = (9, 9)\nend = (1, 1)", "line 6 .* --start ROW", BOTH),
        (f"{ROOM}\nstart = (3, 1)\nend = (3, 3)", "line 6 does not say if rows come first", BOTH),
        ("#####\n#S E#\n#####\nstart: 1, 2", "not the marked one; .* --start", {"start": (1, 1)}),
        ("~\nS..#\n.#..\n..#E", "line 1, '~', may be a row, .* --grid N", {"grid": 1}),
    ],
)
def test_a_refusal_names_the_flag_that_settles_it(text, refusal, remedy):
    with pytest.raises(InputError, match=refusal):
        read(text).settled()
    assert read(text, **remedy).questions == []


def test_empty_cells_at_the_edge_of_a_sheet_with_no_rim_are_floor():
    maze = read(",X,,\n,X,G,\n,,X,\n,S,X,\n,,,").game.puzzle
    assert (maze.grid.width, maze.grid.height, maze.fewest_steps) == (4, 5, 7)


def test_only_the_assignments_shape_has_ends_that_go_without_saying():
    def hall(side):
        return "\n".join(["1" * side, *["1" + "0" * (side - 2) + "1"] * (side - 2), "1" * side])

    assert ends(read(hall(17))) == [(15, 1), (8, 8)]
    for text in (hall(15), hall(19), "0" + hall(17)[1:], hall(17).replace("10", "1S", 1)):
        with pytest.raises(InputError, match=r"nothing marks the .*goal"):
            read(text).settled()


@pytest.mark.parametrize(
    ("choices", "refusal"),
    [
        ({"start": (3, 0)}, "row 3, column 0, is outside the maze, whose rows run from 0 to 2"),
        ({"goals": ((0, 0),)}, "row 0, column 0 is solid"),
        ({"open": ("1",)}, "--open names '1', but the grid holds '#'"),
    ],
)
def test_a_choice_that_cannot_be_is_refused(choices, refusal):
    with pytest.raises(InputError, match=refusal):
        read("#####\n#S E#\n#####", **choices)


@pytest.mark.parametrize("name", ["drawing.txt", "num.txt", "binary.maz", "link-1.txt"])
def test_the_ends_of_any_format_can_be_moved(name):
    data = (SAMPLES / f"maze-{name}").read_bytes()
    assert ends(read(data, start=(0, 1), goals=((2, 0), (2, 1)))) == [(0, 1), (2, 0), (2, 1)]


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(248), "^it is a picture"),
        (b"{\\rtf1\\ansi\n#####\\\n#S E#\\\n#####}", "^it is rich text"),
        (archives.zipped({"[Content_Types].xml": b""}), "save it as CSV"),
        ('#include "API.h"\nint main() {\n  if (API::wallLeft()) {}\n}', "^it is a mouse program"),
        ("import random\n\ndef maze():\n    return random.random()", "^it is a program with no"),
        (" _____\n|_  | |\n|  _  |\n|_|___|", "walls drawn as underscores are not read"),
        ("m = [[1]*3,\n[1,0,1],\n[1,0,1],\n[1]*3]", "line 4: this row is not written out in full"),
        ("Dear diary,\nno maze today.", "^it is not a puzzle or a maze in any format"),
        ("3 5\n#####\n#S E#\n#   #\n#####", "^read as a block grid: line 1 gives the size as 3 by"),
        ("board:6,6;\nh0,0;\nzz;", "^line 3: expected an entry such as h3,0"),
    ],
)
def test_a_refusal_blames_what_the_file_resembles(data, refusal):
    with pytest.raises(InputError, match=refusal):
        read_source(data, resource)


def test_a_walled_picture_with_a_square_missing_from_a_row_is_refused():
    rows = ["#######", "#S#  E#", "# # ###", "# #   #", "# ## #", "#     #", "#######"]
    with pytest.raises(InputError, match="line 5: row 4 has 6 squares, but others have 7"):
        read_maze("\n".join(rows))
