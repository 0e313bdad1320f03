import pytest

from engine import InputError
from engine.ricochet import read_puzzle
from tests.support import BOARD_TEXT, CLASSIC, TINY_BOARD, WAYS_TO_SAVE, played, shared_file


@pytest.mark.parametrize("name", ["2015", "2015-one-line", "2018"])
def test_every_spelling_in_use_is_the_classic_board(name):
    assert read_puzzle(shared_file(f"ricochet/board-{name}.txt").read_bytes()) == CLASSIC


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_however_it_was_saved(way):
    assert read_puzzle(WAYS_TO_SAVE[way](BOARD_TEXT)) == CLASSIC


@pytest.mark.parametrize(("old", "new"), [(" ", "\t"), ("\n", " "), ("0011", "00|-")])
def test_other_spellings(old, new):
    assert read_puzzle(BOARD_TEXT.replace(old, new)) == CLASSIC


def test_a_wall_blocks_from_both_sides_and_the_first_letter_stands_in_for_m():
    puzzle = read_puzzle(TINY_BOARD)
    assert puzzle.task == "Move robot 2 to square A"
    assert played(puzzle, "4L").position.robots[3] == 4


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\n29\n", "\n30\n", "line 3: the counts promise 30 records, but the file has 29"),
        ("\n29\n", "\n28\n", "promise 28 records, but the file has 29"),
        ("\n15\n", "\n14\n", "promise 14 lettered squares, but the file has 15"),
        ("64 1001", "256 1001", "line 11: square 256 is off the board"),
        ("64 1001", "-4 1001", "line 11: expected a square's number, found '-4'"),
        ("64 1001", "64 101", "line 11: expected four wall flags such as 0110, found '101'"),
        ("1001 B", "1001 A", "line 8: the letter A is used twice"),
        ("\n189\n95", "\n189\n255", "line 37: robots 2 and 4 are both on square 255"),
        ("\n189\n95", "\n189", "cut short: it ends before robot 4's square"),
        ("\n189\n95", "\n189\n95\n7", "line 38: '7' follows the fourth robot"),
        (BOARD_TEXT[BOARD_TEXT.index("64 1001") :], "", "cut short: it ends after record 6 of 29"),
        (BOARD_TEXT, " \n", "it is empty"),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_file_names_the_place_and_the_cause(old, new, message):
    with pytest.raises(InputError, match=message):
        read_puzzle(BOARD_TEXT.replace(old, new))
