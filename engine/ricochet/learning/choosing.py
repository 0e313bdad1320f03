"""Finding a puzzle that suits a player: by dealing, or at once from the stock."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.ricochet.formats import game_id
from engine.ricochet.learning import difficulty
from engine.ricochet.learning.difficulty import Assessment
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.puzzles import dealing, symmetry
from engine.ricochet.puzzles.dealing import COLOURED_ROBOTS, GRADES
from engine.ricochet.puzzles.library import BARRIER_STOCK, STOCK, Library
from engine.ricochet.rules import Puzzle
from engine.seeded_random import SeededRandom

NEAR = 100  # A puzzle suits a player if it is within this many rating points.
TRIES = 40  # This many deals take about two seconds in a browser.
LENGTHS_DEALT = range(2, 13)
EASIEST = 450  # Hardly any puzzle is dealt with a difficulty below this.
# These ideas are sought with the goal on an open square. A printed target has two walls to stop a
# robot, so it seldom needs them.
FOR_OPEN_SQUARES = (Idea.GOAL_BLOCKS, Idea.LEAPFROG)


class Assessed(NamedTuple):
    puzzle: Puzzle
    assessment: Assessment


class Wish(NamedTuple):
    """A wish for a puzzle of a grade, or else for one near a rating, perhaps with an idea."""

    grade: int | None
    rating: int = 0
    idea: Idea | None = None
    robot_count: int = COLOURED_ROBOTS
    barriers: bool = False

    def allows(self, assessment: Assessment) -> bool:
        is_in_grade = self.grade is None or assessment.fewest in GRADES[self.grade].lengths
        return is_in_grade and self.idea in (None, *assessment.ideas)

    def distance(self, assessment: Assessment) -> int:
        return abs(assessment.difficulty - self.rating) if self.grade is None else 0

    @property
    def is_rare(self) -> bool:
        """Whether dealing would take too long for a waiting player."""
        return self.idea is Idea.LEAPFROG if self.grade is None else GRADES[self.grade].is_rare


def deal_for(wish: Wish, random: SeededRandom) -> Assessed | None:
    """Deals until a puzzle meets the wish.

    A wish for a rating gives None after `TRIES` deals, but a grade is tried for until it is found.
    """
    if wish.grade is None:
        plain = {n: difficulty.estimate(n, (), 1, 0) for n in LENGTHS_DEALT}
        longest = max((n for n in plain if plain[n] <= wish.rating + NEAR), default=min(plain))
        lengths = range(max(longest // 2, min(plain)), longest + 1)
    else:
        lengths = GRADES[wish.grade].lengths
    tries = 0
    while wish.grade is not None or (tries := tries + 1) <= TRIES:
        if (dealt := deal_once(wish, lengths, random)) and wish.distance(dealt.assessment) <= NEAR:
            return dealt
    return None


def deal_once(wish: Wish, lengths: range, random: SeededRandom) -> Assessed | None:
    puzzle = candidate(wish, random)
    assessment = difficulty.assess(puzzle, lengths, wish.idea)
    return None if assessment is None else Assessed(puzzle, assessment)


def candidate(wish: Wish, random: SeededRandom) -> Puzzle:
    puzzle = dealing.deal_puzzle(random, wish.robot_count, barriers=wish.barriers)
    if wish.idea not in FOR_OPEN_SQUARES:
        return puzzle
    sides, free = puzzle.board.grid.sides, dealing.free_squares(puzzle.board)
    squares = random.shuffled(s for s in free if not sides[s] and s not in puzzle.robots)
    moved = (replace(puzzle, goal=puzzle.goal._replace(square=square)) for square in squares)
    return next(each for each in moved if not dealing.is_straight_shot(each))


def from_stock(
    wish: Wish,
    library: Library,
    met: Counter[Assessment],
    random: SeededRandom,
) -> Iterator[Assessed]:
    """Yields the stock's puzzles that suit, the nearest and least met first, turned at random."""
    lines = library.lines(BARRIER_STOCK if wish.barriers else STOCK)
    of_size = (line for line in lines.items() if f"+{wish.robot_count}" in line[0][:6])
    stock = [(code, Assessment.read(rest)) for code, rest in of_size]
    # A puzzle that has been turned can be recognised only by its assessment.
    alike = Counter(found for _, found in stock)
    fitting = sorted(
        (wish.distance(found) + NEAR * met[found] / alike[found] + random.below(NEAR), code, found)
        for code, found in stock
        if wish.allows(found)
    )
    for _, code, found in fitting:
        puzzle = symmetry.turned(game_id.read(code), random.below(symmetry.QUARTERS))
        yield Assessed(dealing.with_own_barriers(puzzle) if wish.barriers else puzzle, found)
