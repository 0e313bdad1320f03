"""Samples and helpers that tests of every layer share."""

import csv
from pathlib import Path
from unittest import mock

import pytest

from engine import Game
from engine.formats.reading import Choices
from engine.maze import read_maze
from engine.ricochet import read_puzzle
from engine.ricochet.solver import tables
from engine.ricochet.text_game import parse_line

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
SAMPLES = ROOT / "tests" / "samples"

BOARD_TEXT = (ROOT / "boards/classic-board.txt").read_text()
MAZE_TEXT = (ROOT / "boards/classic-maze.txt").read_text()
CLASSIC = read_puzzle(BOARD_TEXT)
CLASSIC_MAZE = read_maze(MAZE_TEXT)
SEALED_CORRIDOR = read_puzzle((ROOT / "tests/sealed-corridor.txt").read_text())
CLASSIC_ROUTE = "3R 2U 2L 4D 4L 2U 2L 2D"
WARM_UP_ROUTES = "1R", "1U 1R", "1U 1R 1D", "1D 1R", "2D 1U 1R"
MAZE_ROUTE = "UURRUUUUUUUUUURRDDDDDDDDDDDDRRUURRUURRUUUULLDL"

TINY_BOARD = "1\n1\n3 0010 A\n255 0 240 15\n"  # robot 2 reaches A with one slide right
TINY_MAZE = "1 1 1 1 1\n1 0 0 0 1\n1 0 E 1 1\n1 R 1 0 1\n1 1 1 1 1\n"  # solved by u, r

# These samples mark no ends, and were read with the bottom left and the middle when released.
UNMARKED_SAMPLES = {
    "maze-python-list.txt": Choices((3, 1), ((2, 2),)),
    "maze-sheet.csv": Choices((5, 1), ((3, 3),)),
    "maze-size-line.txt": Choices((5, 1), ((3, 4),)),
    "maze-whole-program.py.txt": Choices((5, 1), ((3, 3),)),
}
WAYS_TO_SAVE = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "windows no-break spaces": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "lower case": lambda text: text.lower().encode(),
    "upper case": lambda text: text.upper().encode(),
    "blank rows": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "trailing blanks": lambda text: text.replace("\n", "  \n").encode(),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "title": lambda text: f"My puzzle (2nd try), week 3\n{text}".encode(),
}


def shared_file(name):
    """A reference file from beside the checkout. The test is skipped where there is none."""
    if not (SHARED / name).exists():
        pytest.skip("the shared reference folder is absent")
    return SHARED / name


def shared_table(name):
    return table(shared_file(name))


def table(path):
    return list(csv.DictReader((ROOT / "tests" / path).read_text().splitlines(), delimiter="\t"))


def positions(name, *, barriers=False):
    """One set of game IDs, each with its fewest moves under both rules."""
    rows = table("barrier-positions.tsv" if barriers else "positions.tsv")
    return [row for row in rows if row["set"] == name]


def large_boards():
    """Each file's name, its puzzle and its fewest moves."""
    for row in table("large/expected.tsv"):
        text = (ROOT / "tests/large" / row["file"]).read_text()
        yield row["file"], read_puzzle(text), int(row["fewest"])


def moves(text):
    return [parse_line(word) for word in text.split()]


def played(puzzle, text):
    return Game.begin(puzzle).play(*moves(text))


def full_bound():
    """While it is entered, the solver sharpens its bound even on the smallest boards."""
    return mock.patch.multiple(tables, FIRST_SHARPENING=2, CHAINS_EXPONENT=3, MOST_CHAINS=400)
