"""Choosing which robot must go where."""

from dataclasses import replace

from engine.errors import InputError
from engine.formats.reading import TASK_FLAGS, Guess
from engine.messages import msg
from engine.ricochet.board import Board, Target
from engine.ricochet.rules import Goal, Puzzle
from engine.seeded_random import SeededRandom

DEFAULT_ROBOT = 1
DEFAULT_LETTER = "M"


def default_goal(board: Board, robot_count: int) -> Goal:
    """The goal is robot 2 to M.

    A board with no M gives its first letter, or else its first symbol.
    """
    if not board.targets:
        raise InputError(msg("the board has no target to play for"))
    first = min(board.targets, key=lambda t: (t.letter != DEFAULT_LETTER, not t.letter, t.letter))
    return goal_for(first, robot_count)


def guessed_task(puzzle: Puzzle) -> Guess:
    """Says which goal was taken for a file that names none."""
    robot, place = puzzle.goal.robot, puzzle.board.place_name(puzzle.goal.square)
    if robot is None:
        return Guess(msg("the task is to move any robot to {place}", place=place), TASK_FLAGS)
    task = msg("the task is to move robot {robot} to {place}", robot=robot + 1, place=place)
    return Guess(task, TASK_FLAGS)


def goal_for(target: Target, robot_count: int) -> Goal:
    """A symbol is for the robot of its colour, the vortex for any, and a letter for robot 2."""
    if target.symbol is None:
        return Goal(min(DEFAULT_ROBOT, robot_count - 1), target.square)
    has_robot = target.robot is not None and target.robot < robot_count
    return Goal(target.robot if has_robot else None, target.square)


def with_goal(puzzle: Puzzle, robot_number: int | None, target_name: str | None) -> Puzzle:
    """The puzzle with another robot (counted from 1), another target, or both."""
    goal = puzzle.goal
    if target_name is not None:
        target = puzzle.board.target_named(target_name)
        lettered = target.symbol is None
        goal = Goal(goal.robot, target.square) if lettered else goal_for(target, len(puzzle.robots))
    if robot_number is not None:
        goal = Goal(robot_number - 1, goal.square)
    return replace(puzzle, goal=goal)


def with_random_goal(puzzle: Puzzle, random: SeededRandom, avoided: Goal | None = None) -> Puzzle:
    """The puzzle with a robot and a target drawn at random, never solved already.

    The goal `avoided` is drawn only if there is no other.
    """
    goals: list[Goal] = []
    for target in puzzle.board.targets:
        if target.symbol is None:
            goals += [Goal(robot, target.square) for robot in range(len(puzzle.robots))]
        else:
            goals.append(goal_for(target, len(puzzle.robots)))
    for goal in sorted(random.shuffled(goals), key=lambda goal: goal == avoided):
        drawn = replace(puzzle, goal=goal)
        if not drawn.is_solved(drawn.start):
            return drawn
    raise InputError(msg("this board has no unsolved target to draw"))
