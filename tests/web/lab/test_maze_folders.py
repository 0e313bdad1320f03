"""A folder of mazes and its zip open alike, and no maze in either is silently left out."""

import pytest

from engine.formats.archives import zipped
from engine.maze import contest_maze, write_maze
from tests.lab_cases import DASH
from tests.web.lab.test_teaching import ASSIGNMENT, graded

ONE, TWO, EXAMPLE = (write_maze(contest_maze(8, seed), "num").encode() for seed in (1, 2, 3))
SET = {
    "one": ONE,
    "hard/two": TWO,
    "README.md": EXAMPLE,
    "Licence.txt": b"Free.",
    "Thumbs.db": b"\0",
}
BESIDE = {"nothing": [], "assignment": [ASSIGNMENT], "work": [("late.py", DASH)]}


def as_zip(files):
    return [("set.zip", zipped(files))]


def as_folder(files):
    folders = [("set/", b""), ("set/.git/", b""), ("set/hard/", b"")]
    return [*folders, *((f"set/{name}", data) for name, data in files.items())]


def hidden(tab):
    tab.use("show_class_mazes")
    return sorted(item.text for item in tab.dialog.mazes)


@pytest.mark.parametrize("packed", [as_zip, as_folder])
@pytest.mark.parametrize("beside", BESIDE)
def test_every_maze_is_added_but_not_the_readme(packed, beside):
    tab = graded()
    tab.use("open_files", [*BESIDE[beside], *packed(SET)])
    assert "did not" not in tab.status
    assert hidden(tab) == ["one", "two"]


@pytest.mark.parametrize("packed", [as_zip, as_folder])
@pytest.mark.parametrize("beside", BESIDE)
def test_a_damaged_maze_is_named(packed, beside):
    tab = graded()
    tab.use("open_files", [*BESIDE[beside], *packed(SET | {"hard/torn": b"o--"})])
    assert "torn did not open" in tab.status
    assert hidden(tab) == ([] if BESIDE[beside] else ["one", "two"])


@pytest.mark.parametrize(
    "work",
    [
        ("Cy Lee_77_assignsubmission_file/maze.txt", ONE),
        ("leecy_77_9000_work.zip", zipped({"maze.txt": ONE})),
        ("docs/README.md", EXAMPLE),
    ],
    ids=["folder", "zip", "readme"],
)
def test_a_students_maze_or_an_example_is_not_set_for_the_class(work):
    tab = graded()
    tab.use("open_files", [("late.py", DASH), work])
    assert hidden(tab) == []
