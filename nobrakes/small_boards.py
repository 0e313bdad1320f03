"""Dealing small boards, for the course and for the sets of short puzzles.

The released sets were dealt by this code, so its draws must stay as they are.
"""

from collections.abc import Iterator

from engine.grid import DIRECTIONS, Grid
from engine.ricochet.board import Barrier, Board, Slant, Symbol, Target
from engine.ricochet.puzzles import dealing
from engine.ricochet.rules import Goal, Puzzle
from engine.seeded_random import SeededRandom


def candidates(random: SeededRandom, side: int, robot_count: int) -> Iterator[Puzzle]:
    """Yields small puzzles without end. None has a square walled off, or is a straight shot."""
    while True:
        puzzle = deal(random, side, robot_count, barrier_count=0)
        grid = puzzle.board.grid
        is_whole = len(grid.distances([puzzle.goal.square])) == len(grid.squares)
        if is_whole and not dealing.is_straight_shot(puzzle):
            yield puzzle


def deal(random: SeededRandom, side: int, robot_count: int, barrier_count: int) -> Puzzle:
    """Deals a small board which, like the boxed one, has separate corners and stubs on the rim."""
    empty, corners = Grid.build(side, side), list[tuple[int, int]]()
    for square in random.shuffled(s for s in empty.squares if not empty.sides[s]):
        row, column = empty.row_column(square)
        if all(max(abs(row - r), abs(column - c)) > 1 for r, c in corners):
            corners.append((row, column))
    walls = []
    for row, column in corners[: side * side // 16]:
        way = random.choice(DIRECTIONS)
        walls += [(empty.square(row, column), way), (empty.square(row, column), way.turned(1))]
    stubs = [
        (s, way) for s, way in empty.inner_sides() if empty.sides[s] & (0b1010, 0b0101)[way % 2]
    ]
    walls += random.sample(stubs, side // 3)
    target, *places = random.sample(empty.squares, 1 + robot_count + barrier_count)
    goal = Goal(random.below(robot_count), target)
    inner = (square for square in places[robot_count:] if not empty.sides[square])
    board = Board(
        Grid.build(side, side, walls),
        (Target(target, symbol=Symbol(random.below(Symbol.VORTEX)), robot=goal.robot),),
        tuple(Barrier(s, n, random.choice(list(Slant))) for n, s in enumerate(inner)),
    )
    return Puzzle(board, tuple(places[:robot_count]), goal)
