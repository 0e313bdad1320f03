"""Every way to write a Ricochet puzzle down, told apart by content."""

from engine.ricochet.formats import board_txt
from engine.ricochet.rules import Puzzle
from engine.text import clean


def read_puzzle(source: str | bytes) -> Puzzle:
    return board_txt.read(clean(source))
