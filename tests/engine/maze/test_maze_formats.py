import io
import textwrap
import zipfile
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Game, InputError
from engine.files.sources import MAZE, only_maze
from engine.formats import archives
from engine.maze import Maze, block_maze, contest_maze, read_maze, text_game, write_maze
from engine.maze.contest import contest_rules
from engine.maze.formats import WRITERS
from engine.maze.generators import training_maze
from engine.maze.library import GRADED
from engine.maze.styles import as_blocks, as_walls
from nobrakes.files import resource
from tests.sources import read_source
from tests.strategies import block_mazes, wall_mazes
from tests.support import CLASSIC_MAZE, SAMPLES, WAYS_TO_SAVE, shared_file, shared_table

CONTEST = contest_maze(16, 1)
DRAWING, NUM, ARRAY = (write_maze(CONTEST, form) for form in ("drawing", "num", "c-array"))
HEX = (SAMPLES / "maze-hex.txt").read_text()


def opened(source):
    return only_maze(read_source(source, resource, MAZE))


def test_real_files_have_the_expected_size_and_length():
    for row in shared_table("maze/expected.tsv"):
        maze = opened(shared_file(f"maze/{row['file']}").read_bytes())
        found = maze.grid.width, maze.grid.height, maze.fewest_steps
        assert found == (int(row["width"]), int(row["height"]), int(row["fewest_steps"]))


@pytest.mark.parametrize("form", ["link", "drawing", "narrow", "blocks"])
@given(maze=wall_mazes())
def test_formats_with_marks_keep_any_wall_maze(form, maze):
    assert as_walls(opened(write_maze(maze, form))) == maze


@given(wall_mazes())
def test_hex_walls_keep_any_maze_with_one_goal(maze):
    maze = replace(maze, goals=frozenset({min(maze.goals)}))
    assert opened(write_maze(maze, "hex")) == maze


def test_hex_walls_are_written_as_the_schools_have_them():
    assert write_maze(opened(HEX), "hex") == HEX.strip()
    with pytest.raises(InputError, match="one goal, and this maze has 4"):
        write_maze(CONTEST, "hex")


@pytest.mark.parametrize("ends", ["(0, 1)\n(6, 4)", "Entry: ['0', '1']\nEXIT: ['6', '4']\nPath: ?"])
def test_hex_walls_may_label_their_ends(ends):
    assert opened(HEX[: HEX.index("0,1")] + ends) == opened(HEX)


@given(wall_mazes(marked=False))
def test_num_keeps_any_unmarked_maze_in_any_order(maze):
    assert opened("\n".join(reversed(write_maze(maze, "num").splitlines()))) == maze


@pytest.mark.parametrize("form", ["binary", "c-array"])
@given(seed=st.integers(), side=st.sampled_from([16, 32]))
def test_packed_formats_keep_their_sizes(form, seed, side):
    maze = training_maze(side, side, seed)
    assert opened(write_maze(maze, form)) == maze


@pytest.mark.parametrize("form", ["link", "blocks"])
@given(maze=block_mazes())
def test_block_mazes_are_kept(form, maze):
    assert opened(write_maze(maze, form)) == maze


@given(wall_mazes())
def test_the_text_screen_of_a_wall_maze_reads_back(maze):
    assert opened(text_game.screen(Game.begin(maze))) == maze


@pytest.mark.parametrize("way", [*WAYS_TO_SAVE, "tabs", "indented"])
@pytest.mark.parametrize("form", [f for f in WRITERS if f != "binary"])
def test_each_format_opens_as_people_save_it(form, way):
    maze = replace(CONTEST, goals=frozenset({119})) if form == "hex" else CONTEST
    text = write_maze(maze, form) + "\n"
    if way == "tabs":
        is_drawn = form in ("drawing", "narrow")
        saved = with_tab_stops(text) if is_drawn else text.replace(" ", "\t")
    else:
        saved = textwrap.indent(text, "  ") if way == "indented" else WAYS_TO_SAVE[way](text)
    assert as_walls(opened(saved)) == maze


def with_tab_stops(text):
    def packed(line):
        pieces = (line[start : start + 8] for start in range(0, len(line), 8))
        return "".join(p.rstrip() + "\t" if p.endswith("  ") else p for p in pieces)

    return "\n".join(map(packed, text.splitlines()))


def test_a_large_maze_with_marks_opens():
    maze = replace(training_maze(64, 64, 1), start=5, goals=frozenset(range(100, 112)))
    assert opened(write_maze(maze, "drawing")) == maze


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (DRAWING[: 66 * 20], "line 20: the maze is cut short"),
        (DRAWING[: 66 * 21], "line 21: the maze is cut short"),
        (DRAWING[:200] + DRAWING[201:], "line 4: it is 64 characters wide"),
        ("o---o---o\n| S | S |\no---o---o", r"cell \(1, 0\) is marked as a second start"),
        (NUM.replace("0 0 0 1 1 1", "0 0 0 0 1 1"), r"cells \(0, 0\) and \(1, 0\) disagree"),
        (NUM.replace("0 0 0 1 1 1", "0 0 0 1 0 1"), "no outer wall to the south"),
        (NUM.replace("0 0 0 1 1 1", "0 0 0 1 1"), "line 1: expected six numbers"),
        (NUM.replace("0 0 0 1 1 1\n", "", 1), r"cell \(0, 0\) is missing"),
        (NUM + "\n0 0 0 1 1 1", "line 257: cell .* is listed twice"),
        (NUM + "\n999999999 0 0 1 1 1", "sides run from 1 to 128"),
        (write_maze(CONTEST, "binary")[:-1], "255 values"),
        (ARRAY[:-40], "cut short"),
        (ARRAY.replace("0x0E", "0xZE", 1), "line 2: expected a value"),
        (HEX.replace("95683C2", "95683C"), "line 2: expected 7 hex digits"),
        (HEX.replace("C3D683A", "C3D6X3A"), "line 3: expected 7 hex digits"),
        (HEX.replace("C3D683A", "C3D603A"), r"cells \(4, 2\) and \(3, 2\) disagree"),
        (HEX.replace("C46C56E\n", ""), "no outer wall to the south"),
        (
            HEX.replace("6,4", "7,4"),
            "'7,4' is not a cell of the maze as x,y; settle it with --start",
        ),
        (HEX.replace("0,1", "1,0"), "line 9: the route does not lead from start to goal"),
        (HEX * 2, "line 10: a second maze begins"),
        ("0765+42+2E21BD0F+93", "not a maze"),
    ],
)
def test_a_refusal_names_the_line_or_cell(source, cause):
    with pytest.raises(InputError, match=cause):
        opened(source)


@pytest.mark.parametrize("form", ["num", "binary", "c-array"])
def test_a_format_without_marks_refuses_to_move_the_goal(form):
    with pytest.raises(InputError, match="no place for"):
        write_maze(replace(CONTEST, goals=frozenset({3})), form)


def test_conversion_keeps_the_routes():
    assert as_blocks(CONTEST).fewest_steps == 2 * CONTEST.fewest_steps
    assert as_walls(CLASSIC_MAZE).fewest_steps == CLASSIC_MAZE.fewest_steps


@pytest.mark.parametrize(("side", "seed"), [*((16, seed) for seed in range(8)), (32, 1), (8, 1)])
def test_contest_mazes_keep_the_rules(side, seed):
    assert [rule.text for rule in contest_rules(contest_maze(side, seed)) if not rule.holds] == []


def test_the_checker_passes_a_real_contest_and_fails_an_empty_room():
    empty = Maze.unmarked(CONTEST.grid.build(16, 16))
    assert [rule.holds for rule in contest_rules(empty)] == [False, True, False, False, True, True]
    real = read_maze(shared_file("maze/japan2017ef.txt").read_bytes())
    assert all(rule.holds for rule in contest_rules(real))


@given(st.integers(2, 15), st.integers(2, 15), st.integers())
def test_block_mazes_of_any_odd_size_can_be_solved(across, down, seed):
    maze = block_maze(2 * across + 1, 2 * down + 1, seed)
    assert maze.fewest_steps
    assert maze == block_maze(2 * across + 1, 2 * down + 1, seed)


def test_the_graded_set_is_what_its_seeds_give_and_rises():
    mazes = [graded.read(resource) for graded in GRADED]
    assert mazes == [graded.generate() for graded in GRADED]
    grades = [(maze.grid.width, maze.fewest_steps) for maze in mazes]
    assert grades == sorted(grades)


def test_a_zip_cannot_expand_past_the_limit_or_escape_its_folder():
    with pytest.raises(InputError, match="more than the limit"):
        archives.unpack(archives.zipped({"big": bytes(archives.MAX_UNPACKED_BYTES + 1)}))
    assert archives.unpack(archives.zipped({"../up": b"", "/a/b": b"1"})) == [("a/b", b"1")]
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a", b"1")
    with pytest.raises(InputError, match="unusual way"):
        archives.unpack(buffer.getvalue())


@pytest.mark.parametrize("looks", ["#.", "* ", "█ "])
def test_a_picture_printed_with_spaces_between_squares(looks):
    rows = write_maze(CLASSIC_MAZE, "blocks").translate(str.maketrans("10", looks)).splitlines()
    assert opened("\n".join(map(" ".join, rows))) == CLASSIC_MAZE


def test_a_pictures_open_rows_are_kept_or_the_doubt_is_named():
    assert opened(".....\n.###.\nS#E..\n.###.\n.....").fewest_steps == 10
    assert opened("S   E\n ### \n# # #").grid.height == 3
    assert opened("S# ##\n ## #\n     \n##E #\n#####").fewest_steps == 5
    assert opened("S#E\n # \n   \n").fewest_steps == 6
    assert opened("\t\t\nS\tX\tE\n\tX\t\n\tX\t\n").fewest_steps == 4
    with pytest.raises(InputError, match="line 3: it is blank"):
        opened("S# ##\n ## #\n\n##E #\n#####")


@pytest.mark.parametrize("title", ["My maze (v2, final)", "Maze [17, 17]", "See m1-abcdefghij"])
def test_a_title_may_look_like_code(title):
    assert opened(f"{title}\n{write_maze(CLASSIC_MAZE, 'blocks')}") == CLASSIC_MAZE
