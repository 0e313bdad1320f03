"""The puzzles of boards/ladder.txt, as the course sets them. A test holds the two together."""

from functools import lru_cache
from typing import NamedTuple

from engine.lab.course.steps.ricochet import boards
from engine.ricochet import read_puzzle, solve
from engine.ricochet.puzzles.symmetry import ORIENTATIONS, disguised
from engine.seeded_random import SeededRandom


class Rung(NamedTuple):
    game_id: str
    fewest: int


RUNGS = (
    Rung("A071+40+03AEB31C+E2", 2),
    Rung("0A5B+42+7FE00A4A+39", 2),
    Rung("0B1A+42+105DAB6F+C6", 3),
    Rung("718A+40+6A364559+1D", 3),
    Rung("34A9+42+80DCC11B+A3", 3),
    Rung("8527+42+4EB2DD1B+A6", 4),
    Rung("41A7+43+C6F72BB9+94", 4),
    Rung("2035+41+B0852B01+42", 4),
    Rung("4675+40+5C3ABB44+B5", 5),
    Rung("78A5+40+514F365A+CE", 5),
    Rung("9764+43+B506769F+6B", 5),
    Rung("8A97+40+9249F09B+BD", 6),
    Rung("B142+41+169BD964+D4", 6),
    Rung("B5A0+43+DA254E5D+2E", 6),
    Rung("7160+43+E8FE1956+6B", 7),
    Rung("17A8+43+89403C45+93", 7),
    Rung("BA58+40+65D2B301+1C", 7),
    Rung("A5B8+41+BAA8D300+19", 8),
    Rung("970A+41+6AAD81B7+54", 8),
    Rung("8527+41+EC7B4693+13", 8),
    Rung("A497+40+8589FF7A+D1", 9),
    Rung("8653+4F+00A17BF6+85", 9),
    Rung("6749+43+EACF3579+57", 9),
    Rung("6741+42+9A6D68A0+42", 10),
    Rung("1702+40+A3E8F57F+2E", 10),
    Rung("9AB0+41+D70C407E+E2", 10),
    Rung("6718+42+2B624321+59", 11),
    Rung("821B+42+DA10B35E+9D", 11),
    Rung("0B5A+42+13150B42+C9", 12),
    Rung("6354+42+A6CCD6EF+42", 12),
    Rung("903A+43+D26F3834+6C", 13),
    Rung("853A+42+8A300D00+E9", 13),
    Rung("1436+42+BC990DF5+62", 14),
    Rung("B8A1+43+0BBE078D+61", 15),
    Rung("B250+42+3D972FF0+C9", 16),
    Rung("0765+42+2FCDBDF2+93", 17),
    Rung("6507+42+DE73C5D1+6C", 18),
    Rung("5076+42+931D0FCC+36", 19),
    Rung("6507+42+D1DE42A8+6C", 20),
    Rung("0765+42+C50CBD5E+93", 21),
    Rung("0765+42+2E21BD0F+93", 24),
    Rung("7650+42+E2302B12+C9", 25),
)


@lru_cache(maxsize=len(RUNGS))
def layout_of(rung: Rung, seed: int) -> str:
    """The robot that must arrive becomes red. The seed turns the board and shuffles the helpers."""
    random, puzzle = SeededRandom(f"{rung.game_id} {seed}"), read_puzzle(rung.game_id)
    red = puzzle.goal.robot
    if red is None:  # Any robot may arrive, so red is one that can do so in the fewest moves.
        red = solve(puzzle).moves[-1].robot
    puzzle = disguised(puzzle, random.below(len(ORIENTATIONS)))
    helpers = random.shuffled(square for n, square in enumerate(puzzle.robots) if n != red)
    return boards.layout_of(puzzle.board.grid, [puzzle.robots[red], *helpers], puzzle.goal.square)
