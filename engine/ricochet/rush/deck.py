"""The puzzles of a run, which a seed draws from the shipped pool.

A code names a run by its seed alone. So the pool, the stages and every draw here are frozen.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from engine.game import Game
from engine.grid import Direction
from engine.ricochet.board import Robot
from engine.ricochet.formats import link
from engine.ricochet.puzzles import symmetry
from engine.ricochet.puzzles.library import Library
from engine.ricochet.rules import Move, Puzzle, RicochetGame
from engine.seeded_random import SeededRandom

POOL = "boards/rush.txt"  # It has the puzzles of each stage in turn, each with a best route.
SEEDS = 1 << 40


class RushStage(NamedTuple):
    moves: int
    side: int
    robot_count: int
    in_a_run: int
    in_the_pool: int
    has_idea: bool = True  # If so, every best route needs a second robot.


STAGES = (
    RushStage(moves=1, side=5, robot_count=1, in_a_run=2, in_the_pool=12, has_idea=False),
    RushStage(moves=2, side=5, robot_count=1, in_a_run=2, in_the_pool=24, has_idea=False),
    RushStage(moves=2, side=5, robot_count=2, in_a_run=2, in_the_pool=40),
    RushStage(moves=3, side=6, robot_count=2, in_a_run=2, in_the_pool=40, has_idea=False),
    RushStage(moves=3, side=6, robot_count=2, in_a_run=4, in_the_pool=90),
    RushStage(moves=4, side=6, robot_count=3, in_a_run=6, in_the_pool=130),
    RushStage(moves=5, side=6, robot_count=3, in_a_run=8, in_the_pool=100),
    RushStage(moves=6, side=7, robot_count=3, in_a_run=10, in_the_pool=50),
    RushStage(moves=7, side=7, robot_count=3, in_a_run=14, in_the_pool=28),
    RushStage(moves=8, side=8, robot_count=4, in_a_run=30, in_the_pool=36),
)
DECK_SIZE = sum(stage.in_a_run for stage in STAGES)


class Draw(NamedTuple):
    line: int  # in the pool, counted from 0
    orientation: int
    colours: tuple[Robot, ...]  # what each of the pool's robots becomes


@dataclass(frozen=True)
class Deck:
    seed: int
    library: Library = field(compare=False, repr=False)

    @cached_property
    def draws(self) -> tuple[Draw, ...]:
        random, draws, first = SeededRandom(self.seed), [], 0
        for stage in STAGES:
            for line in random.sample(range(first, first + stage.in_the_pool), stage.in_a_run):
                orientation = random.below(len(symmetry.ORIENTATIONS))
                colours = tuple(random.shuffled(range(stage.robot_count)))
                draws.append(Draw(line, orientation, colours))
            first += stage.in_the_pool
        return tuple(draws)

    def fewest(self, index: int) -> int:
        return self.library.entries(POOL)[self.draws[index].line][1]

    def begin(self, index: int) -> RicochetGame:
        return Game.begin(self.best_game(index).puzzle)

    def best_game(self, index: int) -> RicochetGame:
        """A puzzle, counted from 0, won in its fewest moves."""
        line, orientation, colours = self.draws[index]
        code, _ = self.library.entries(POOL)[line]
        return _recoloured(_oriented(link.read_code(code), orientation), colours)


def _oriented(game: RicochetGame, orientation: int) -> RicochetGame:
    is_mirrored, quarters = symmetry.ORIENTATIONS[orientation]
    moves = []
    for robot, direction in game.moves:
        turned = direction.turned(quarters)
        is_flipped = is_mirrored and turned in (Direction.LEFT, Direction.RIGHT)
        moves.append(Move(robot, turned.opposite if is_flipped else turned))
    begun: RicochetGame = Game.begin(symmetry.disguised(game.puzzle, orientation))
    return begun.play(*moves)


def _recoloured(game: RicochetGame, colours: tuple[Robot, ...]) -> RicochetGame:
    """Every puzzle of the pool has one target, in the colour of the robot that must reach it."""
    puzzle, (target,) = game.puzzle, game.puzzle.board.targets
    scorer = None if target.robot is None else colours[target.robot]
    recoloured = Puzzle(
        replace(puzzle.board, targets=(replace(target, robot=scorer),)),
        tuple(puzzle.robots[colours.index(robot)] for robot in range(len(colours))),
        puzzle.goal._replace(robot=scorer),
    )
    begun: RicochetGame = Game.begin(recoloured)
    return begun.play(*(Move(colours[robot], direction) for robot, direction in game.moves))
