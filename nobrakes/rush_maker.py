"""Finding the puzzles of Rush's pool, and checking that each is what its stage needs."""

from collections.abc import Iterator
from itertools import count

from engine.game import Game
from engine.ricochet import solve
from engine.ricochet.formats import link
from engine.ricochet.puzzles import dealing
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.ricochet.rush.deck import STAGES, RushStage
from engine.seeded_random import SeededRandom
from nobrakes import puzzle_merit, small_boards

HEADING = "# No Brakes Rush pool, version 1: a link with a shortest route, and its moves\n"
STAGE_OF_LINE = tuple(stage for stage in STAGES for _ in range(stage.in_the_pool))
LINES = range(len(STAGE_OF_LINE))


def make_line(number: int) -> str:
    stage = STAGE_OF_LINE[number]
    candidates = _candidates(stage, SeededRandom(f"rush {number}"))
    puzzle = next(puzzle for puzzle in candidates if _suits(stage, puzzle))
    begun: RicochetGame = Game.begin(puzzle)
    return f"{link.write(begun.play(*solve(puzzle).moves))} {stage.moves}\n"


def is_right(code: str, moves: int) -> bool:
    """Whether a line's route is a shortest one, and some stage has a place for its puzzle."""
    game = link.read_code(code)
    stages = (stage for stage in STAGES if stage.moves == moves == len(game.moves))
    return game.solved and any(_suits(stage, game.puzzle) for stage in stages)


def _suits(stage: RushStage, puzzle: Puzzle) -> bool:
    if (puzzle.board.grid.width, len(puzzle.robots)) != (stage.side, stage.robot_count):
        return False
    if stage.has_idea:
        return puzzle_merit.merit_of(puzzle, range(stage.moves, stage.moves + 1)) is not None
    return dealing.rate(puzzle, stage.moves) == stage.moves


def _candidates(stage: RushStage, random: SeededRandom) -> Iterator[Puzzle]:
    """The usual candidates leave out straight shots, and those are what a run opens with."""
    if stage.moves > 1:
        return small_boards.candidates(random, stage.side, stage.robot_count)
    return (
        small_boards.deal(random, stage.side, stage.robot_count, barrier_count=0) for _ in count()
    )
