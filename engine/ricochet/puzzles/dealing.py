"""Dealing boards and puzzles at random, and grading them."""

from dataclasses import replace
from typing import NamedTuple

from engine.errors import InputError
from engine.grid import Square
from engine.messages import msg, msg_in
from engine.ricochet import tiles
from engine.ricochet.board import Board
from engine.ricochet.puzzles.goals import goal_for
from engine.ricochet.rules import Puzzle
from engine.ricochet.solver import SearchLimits, Solver, Verdict
from engine.seeded_random import SeededRandom

COLOURED_ROBOTS = 4


class PuzzleGrade(NamedTuple):
    name: str
    lengths: range  # the lengths that its shortest solution may have
    is_rare: bool = False  # too slow to find by dealing while a player waits


GRADES = (
    PuzzleGrade(msg_in("difficulty", "Easy"), range(3, 5)),
    PuzzleGrade(msg_in("difficulty", "Medium"), range(5, 7)),
    PuzzleGrade(msg_in("difficulty", "Hard"), range(7, 10)),
    PuzzleGrade(msg_in("difficulty", "Expert"), range(10, 14)),
    PuzzleGrade(msg_in("difficulty", "Master"), range(14, 100), is_rare=True),
)


class Rated(NamedTuple):
    puzzle: Puzzle
    fewest: int


def grade_of(fewest: int) -> int | None:
    """Returns the index in `GRADES` for a puzzle of this many moves, if it has a grade."""
    return next((n for n, grade in enumerate(GRADES) if fewest in grade.lengths), None)


def deal_board(random: SeededRandom, *, barriers: bool = False) -> Board:
    """Deals four tiles. If barriers are asked for, the board is sure to have some."""
    box = tiles.TILES if barriers else tiles.PLAIN
    while True:
        picks = (random.choice(box[kind :: tiles.CLASSES]) for kind in range(tiles.CLASSES))
        board = tiles.board_of(tuple(random.shuffled(picks)), barriers=barriers)
        if bool(board.barriers) == barriers:
            return board


def can_hold_robot(board: Board, square: Square) -> bool:
    return square not in board.barrier_on and not board.grid.is_boxed_in(square)


def free_squares(board: Board) -> list[Square]:
    """Where a robot may be put down: not on a target or a barrier, nor in the hub."""
    marked = {target.square for target in board.targets}
    return [s for s in board.grid.squares if s not in marked and can_hold_robot(board, s)]


def deal_puzzle(
    random: SeededRandom, robot_count: int = COLOURED_ROBOTS, *, barriers: bool = False
) -> Puzzle:
    board = deal_board(random, barriers=barriers)
    squares = free_squares(board)
    while True:
        goal = goal_for(random.choice(board.targets), robot_count)
        puzzle = Puzzle(board, tuple(random.sample(squares, robot_count)), goal)
        if not is_straight_shot(puzzle):
            return puzzle


def is_straight_shot(puzzle: Puzzle) -> bool:
    """Whether a robot that may score starts in the target's row or column.

    If none does, every route turns a corner, so the turn rule cannot change the fewest moves.
    """
    grid, target = puzzle.board.grid, puzzle.goal.square
    return any(
        puzzle.may_score(robot) and (square == target or grid.heading(square, target) is not None)
        for robot, square in enumerate(puzzle.robots)
    )


def rate(puzzle: Puzzle, most: int) -> int | None:
    """The fewest moves, unless they are more than `most`."""
    outcome = Solver(puzzle).solve(puzzle.start, SearchLimits(most_moves=most))
    is_rated = outcome.verdict is Verdict.SOLVED and outcome.at_least <= most
    return outcome.at_least if is_rated else None


def deal_rated(
    random: SeededRandom,
    lengths: range,
    robot_count: int = COLOURED_ROBOTS,
    *,
    barriers: bool = False,
) -> Rated:
    while True:
        puzzle = deal_puzzle(random, robot_count, barriers=barriers)
        fewest = rate(puzzle, lengths[-1])
        if fewest is not None and fewest in lengths:
            return Rated(puzzle, fewest)


def with_own_barriers(puzzle: Puzzle) -> Puzzle:
    """A puzzle on boxed tiles, with the barriers that are printed on them."""
    board = puzzle.board
    if tiles.layout_of(board.grid) is None:
        raise InputError(
            msg("its walls are not those of four boxed tiles, so it has no barriers to add")
        )
    barriers = (*board.barriers, *tiles.own_barriers(board.grid))
    return replace(puzzle, board=replace(board, barriers=barriers))


def lacks_own_barriers(board: Board) -> bool:
    """Whether a board has no barriers, though its tiles have some in the box."""
    return not board.barriers and bool(tiles.own_barriers(board.grid))


def robots_with(*, silver: bool) -> int:
    return COLOURED_ROBOTS + 1 if silver else COLOURED_ROBOTS
