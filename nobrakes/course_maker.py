"""Finding the course's puzzles, and checking that each is what its place in a chapter needs."""

from collections.abc import Iterator
from types import MappingProxyType
from typing import NamedTuple

from engine.game import Game
from engine.ricochet import solve, tiles
from engine.ricochet.formats import link
from engine.ricochet.learning import choosing, difficulty, ideas
from engine.ricochet.learning.course import Step
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.puzzles import dealing
from engine.ricochet.rules import Puzzle, RicochetGame, slides_along
from engine.ricochet.solver import SearchLimits, Solver
from engine.seeded_random import SeededRandom
from nobrakes import small_boards

HEADING = "# No Brakes course, version 1: a step, and a link with a shortest route, on each line\n"


class Chapter(NamedTuple):
    robot_count: int  # the fewest robots that can show its idea
    length: int  # the moves in its opening puzzle
    contains: tuple[Idea, ...] = ()  # ideas without which its own cannot be shown
    slack: int = 0  # the extra moves that a puzzle on a full board may take, where the idea is rare


class CourseStage(NamedTuple):
    side: int
    longer: int  # how many moves longer its puzzle is than the chapter's opening
    spare_robots: int = 0  # With no spare robots, the chapter's idea must stand alone.
    is_tempting: bool = False


CHAPTERS = MappingProxyType(
    {
        Idea.ALONE: Chapter(1, 3),
        Idea.STANDING: Chapter(2, 2),
        Idea.BLOCKER: Chapter(2, 3),
        Idea.CLEARING: Chapter(2, 3),
        Idea.GOAL_BLOCKS: Chapter(2, 4, (Idea.BLOCKER,), slack=2),
        Idea.SECOND_BLOCKER: Chapter(3, 4, (Idea.BLOCKER,)),
        Idea.LEAPFROG: Chapter(2, 6, (Idea.BLOCKER, Idea.GOAL_BLOCKS), slack=2),
        Idea.BARRIER: Chapter(1, 3, (Idea.ALONE,)),
    }
)
STAGES = (
    CourseStage(5, 0),
    CourseStage(5, 0),
    CourseStage(6, 1),
    CourseStage(6, 1),
    CourseStage(8, 2),
    CourseStage(8, 2, 1),
    CourseStage(12, 2, 2),
    CourseStage(tiles.SIDE, 2, 3),
    CourseStage(tiles.SIDE, 3, 3),
    CourseStage(tiles.SIDE, 3, 3, is_tempting=True),
    CourseStage(tiles.SIDE, 4, 3, is_tempting=True),
)
STEPS = tuple(Step(idea, number) for idea in Idea for number in range(1, len(STAGES) + 1))


def make_chapter(idea: Idea) -> str:
    lines, grids = [], set()
    for step in (step for step in STEPS if step.idea is idea):
        puzzle = next(p for p in _candidates(step) if p.board.grid not in grids and suits(step, p))
        grids.add(puzzle.board.grid)
        game: RicochetGame = Game.begin(puzzle)
        lines.append(f"{step} {link.write(game.play(*solve(puzzle).moves))}\n")
    return "".join(lines)


def is_right(step: Step, game: RicochetGame) -> bool:
    is_shortest = game.solved and len(game.moves) == solve(game.puzzle).at_least
    return is_shortest and suits(step, game.puzzle)


def suits(step: Step, puzzle: Puzzle) -> bool:
    chapter, stage = CHAPTERS[step.idea], STAGES[step.number - 1]
    least = chapter.length + stage.longer
    most = least + chapter.slack if stage.side == tiles.SIDE else least
    lengths = range(least, most + 1)
    if not (found := difficulty.assess(puzzle, lengths, step.idea)):
        return False
    taught = list(Idea)[: list(Idea).index(step.idea) + 1]
    allowed = taught if stage.spare_robots else (step.idea, *chapter.contains)
    # With no wall beside it, a goal leaves no longer route to be tempted by.
    must_tempt = stage.is_tempting and step.idea not in choosing.FOR_OPEN_SQUARES
    return (
        set(found.ideas) <= set(allowed)
        and (not must_tempt or difficulty.temptation(puzzle, found.fewest) >= 1 / 3)
        and (not step.is_opening or _can_be_played_along(step, puzzle))
    )


def _can_be_played_along(step: Step, puzzle: Puzzle) -> bool:
    """Whether there is just one shortest route.

    In the chapter on barriers, that route must both bounce off a barrier and pass through one.
    """
    first, *others = Solver(puzzle).routes(puzzle.start, SearchLimits()).routes
    slides = list(slides_along(puzzle, puzzle.start, first))
    bent = {bool(made.bends) for made in slides if ideas.meets_barrier(puzzle.board, made)}
    return not others and (step.idea is not Idea.BARRIER or bent == {False, True})


def _candidates(step: Step) -> Iterator[Puzzle]:
    random, stage = SeededRandom(f"course {step}"), STAGES[step.number - 1]
    robot_count = min(CHAPTERS[step.idea].robot_count + stage.spare_robots, dealing.COLOURED_ROBOTS)
    barriers = step.idea is Idea.BARRIER
    while True:
        if stage.side == tiles.SIDE:
            puzzle = choosing.candidate(
                choosing.Wish(None, 0, step.idea, barriers=barriers), random
            )
        else:
            puzzle = small_boards.deal(
                random, stage.side, robot_count, barrier_count=2 if barriers else 0
            )
        grid = puzzle.board.grid
        is_whole = len(grid.distances([puzzle.goal.square])) >= len(grid.squares) - len(tiles.HUB)
        if is_whole and puzzle.goal.robot is not None and not dealing.is_straight_shot(puzzle):
            yield puzzle
