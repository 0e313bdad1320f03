"""A board.txt that names no goal."""

from engine.formats.reading import Source
from engine.ricochet import formats
from tests.support import CLASSIC

WITH_M = formats.write_puzzle(CLASSIC, "board")
WITHOUT_M = WITH_M.replace(" M\n", " Z\n")


def guesses(text):
    return [guess.text for guess in formats.REGISTRY.read(Source(text)).guesses]


def test_a_goal_that_the_format_does_not_give_is_announced():
    assert guesses(WITHOUT_M) == ["the task is to move robot 2 to square A"]
    assert guesses(WITH_M) == guesses(f"{WITHOUT_M}\n# Goal: robot 1 to Z") == []


def test_what_is_written_leaves_nothing_to_guess():
    assert guesses(formats.write_puzzle(formats.read_puzzle(WITHOUT_M), "board")) == []
