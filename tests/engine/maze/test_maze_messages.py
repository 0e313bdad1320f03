"""A maze's words reach the page as messages, however they were put together."""

import re

import pytest

from engine.errors import InputError
from engine.files.several import refusal
from engine.locales import Locale
from engine.maze import block_maze, contest_maze, text_game
from engine.maze.formats import link, read_maze
from engine.maze.library import GRADED, shown_title
from engine.messages import said
from nobrakes.files import resource


class Wordless(Locale):
    """It keeps only a message's fields, so any word that is left was not a message."""

    def template(self, english, _context=""):
        return " ".join(re.findall(r"\{.*?\}", english))

    def plural_template(self, _one, many, _count):
        return self.template(many)

    def listed(self, items, _joiner):
        return " ".join(items)


def words_left(text):
    return re.findall(r"(?<![-\w])[a-z]{2,}", said(text, Wordless()))


@pytest.mark.parametrize(
    "maze", [GRADED[0].read(resource), block_maze(7, 5, 3), contest_maze(8, 0)]
)
def test_a_generated_title_is_a_message_again_after_a_link(maze):
    title = link.PUZZLE_CODEC.read(link.PUZZLE_CODEC.write(maze)).title
    assert words_left(title)
    assert shown_title(title) == title
    assert not words_left(shown_title(title))


@pytest.mark.parametrize("title", ["Seed 001", "Seed 123456789", "Your maze", "Untitled"])
def test_a_name_that_the_lab_saved_for_a_maze_is_a_message_again(title):
    assert shown_title(title) == title
    assert not words_left(shown_title(title))


@pytest.mark.parametrize(
    "title", ["My maze", "Contest 8×9, seed 1", "Blocks 07×7, seed 1", "Seed 0001", ""]
)
def test_a_players_own_title_is_never_reworded(title):
    assert said(shown_title(title), Wordless()) == title


@pytest.mark.parametrize(
    "text",
    [
        "#####\n#...#\n#####",
        "#####\n#S.S#\n#..E#\n#####",
        "#######\n#S.??.#\n#.??.E#\n#######",
        "#####\n#S.E#\n####\n#####",
        "+--+--+\n|S  S |\n+--+--+",
    ],
)
def test_a_refusal_is_a_message_throughout(text):
    with pytest.raises(InputError) as raised:
        read_maze(text)
    assert not words_left(refusal("", str(raised.value)))


def test_a_squares_report_is_a_message_throughout():
    maze = block_maze(5, 5, 1)
    for square in maze.grid.squares:
        assert not words_left(text_game.square_report(maze, square, maze.start))
