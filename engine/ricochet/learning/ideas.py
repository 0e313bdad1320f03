"""The ideas that a route uses, and those that a puzzle demands.

The *goal robot* is the one that makes a route's last move, and every other is a *helper*.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Self, TypeAlias

from engine.grid import Direction
from engine.ricochet.board import Board, Robot
from engine.ricochet.rules import Move, Position, Puzzle, Slide, slide, slides_along
from engine.ricochet.solver import SearchLimits, StoppedError, Survey


class Idea(StrEnum):
    """The ideas, in the order in which they are taught."""

    ALONE = "alone"  # only the goal robot moves, and only walls stop it
    STANDING = "standing-blocker"  # a helper that has not moved stops a robot
    BLOCKER = "blocker"  # a helper that has moved stops the goal robot
    CLEARING = "clearing"  # a helper moves, and stops no robot after its last move
    GOAL_BLOCKS = "goal-as-blocker"  # the goal robot stops a helper
    # A helper that has moved stops a second, which later stops the goal robot.
    SECOND_BLOCKER = "blocker-for-blocker"
    # One robot stops another, goes round, and is stopped by it from the same side.
    LEAPFROG = "leapfrog"
    BARRIER = "barrier"  # a robot passes through a barrier or is turned by one


Ideas: TypeAlias = tuple[Idea, ...]  # They are kept in the order of `Idea`.


def in_order(ideas: frozenset[Idea]) -> Ideas:
    return tuple(idea for idea in Idea if idea in ideas)


def main(ideas: Ideas) -> Idea:
    """Returns the one idea to name.

    A barrier is there for all to see, so it gives way to any other.
    """
    return next((idea for idea in reversed(ideas) if idea is not Idea.BARRIER), Idea.BARRIER)


def of_route(puzzle: Puzzle, route: Sequence[Move], start: Position | None = None) -> Ideas:
    if not route:
        return ()
    so_far = _SoFar.at_start(puzzle, route[-1].robot)
    for made in slides_along(puzzle, start or puzzle.start, route):
        so_far = so_far.after(puzzle.board, made)
    return in_order(so_far.at_end)


def demanded(survey: Survey, limits: SearchLimits) -> Ideas | None:
    """Returns the ideas that every shortest route uses, in every order of its slides.

    Returns None if that is not known.
    """
    outcome, graph = survey
    if graph is None:
        return None if outcome.at_least else ()
    puzzle = graph.puzzle
    scorers = filter(puzzle.may_score, range(len(puzzle.robots)))
    # Routes that reach one position with the same past are followed as one.
    reached = {(graph.start, _SoFar.at_start(puzzle, robot)) for robot in scorers}
    try:
        for played in range(graph.length):
            earlier, reached = reached, set()
            for position, so_far in earlier:
                limits.checkpoint(memory=len(reached) * _BYTES_EACH)
                for move, after in graph.onward(position, played):
                    made = slide(puzzle.board, position.robots, move)
                    reached.add((after, so_far.after(puzzle.board, made)))
    except StoppedError:
        return None
    won = (so_far for end, so_far in reached if end.robots[so_far.goal_robot] == puzzle.goal.square)
    return in_order(frozenset.intersection(*(so_far.at_end for so_far in won)))


def meets_barrier(board: Board, made: Slide) -> bool:
    passed = range(made.start, made.stop, board.grid.stride(made.move.direction))
    return bool(made.bends) or any(square in passed for square in board.barrier_on)


_BYTES_EACH = 1000


class _SoFar(NamedTuple):
    """All that the ideas' definitions need to know of the moves already made."""

    goal_robot: Robot
    ideas: frozenset[Idea]
    # For each robot, this has the robot that stopped its latest slide, and that slide's heading.
    stopped_by: tuple[tuple[Robot, Direction] | None, ...]
    moved: frozenset[Robot] = frozenset()  # the helpers that have moved
    # the helpers that have stopped no robot since they last moved
    unused: frozenset[Robot] = frozenset()
    helped: frozenset[Robot] = frozenset()  # the helpers once stopped by a helper that had moved

    @classmethod
    def at_start(cls, puzzle: Puzzle, goal_robot: Robot) -> Self:
        return cls(goal_robot, frozenset([Idea.ALONE]), (None,) * len(puzzle.robots))

    @property
    def at_end(self) -> frozenset[Idea]:
        return self.ideas | {Idea.CLEARING} if self.unused else self.ideas

    def after(self, board: Board, made: Slide) -> Self:
        mover, blocker, heading = made.move.robot, made.blocker, made.headings[-1]
        is_goal_robot, was_placed = mover == self.goal_robot, blocker in self.moved
        shown = {
            Idea.STANDING: blocker not in (None, self.goal_robot) and not was_placed,
            Idea.BLOCKER: is_goal_robot and was_placed,
            Idea.GOAL_BLOCKS: blocker == self.goal_robot,
            Idea.SECOND_BLOCKER: is_goal_robot and blocker in self.helped,
            Idea.LEAPFROG: blocker is not None and self.stopped_by[blocker] == (mover, heading),
            Idea.BARRIER: meets_barrier(board, made),
        }
        ideas = self.ideas | {idea for idea, is_shown in shown.items() if is_shown}
        helper = set() if is_goal_robot else {mover}
        stop = None if blocker is None else (blocker, heading)
        return self._replace(
            ideas=ideas if is_goal_robot and blocker is None else ideas - {Idea.ALONE},
            stopped_by=(*self.stopped_by[:mover], stop, *self.stopped_by[mover + 1 :]),
            moved=self.moved | helper,
            unused=(self.unused | helper) - {blocker},
            helped=self.helped | helper if was_placed else self.helped,
        )
