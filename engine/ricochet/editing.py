"""Changes to a puzzle. Each gives a playable puzzle, or is refused with the reason."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from engine.errors import InputError
from engine.grid import Grid, Square, Wall
from engine.picture import Point, nearest_wall
from engine.ricochet import tiles
from engine.ricochet.board import Board, Robot, Symbol, check_size, every_target, target_marked
from engine.ricochet.dealing import free_squares
from engine.ricochet.goals import goal_for
from engine.ricochet.rules import Goal, Puzzle

MARKS = tuple(  # that the editor offers: letters, coloured shapes and the vortex
    t.mark for t in every_target(0) if t.letter or (t.robot is None) == (t.symbol is Symbol.VORTEX)
)


class Tool(StrEnum):
    GOAL = auto()
    WALLS = auto()
    ROBOTS = auto()
    TARGETS = auto()


class Brush(NamedTuple):
    tool: Tool = Tool.GOAL
    mark: str = MARKS[0]
    robot: Robot = 0

    def used(self, puzzle: Puzzle, square: Square, point: Point) -> tuple[Puzzle, "Brush"]:
        """The robots' tool picks up a robot that it is used on."""
        if self.tool is Tool.WALLS:
            return toggle_wall(puzzle, nearest_wall(puzzle.board.grid, square, point)), self
        if self.tool is Tool.TARGETS:
            return toggle_target(puzzle, square, self.mark), self
        if self.tool is Tool.GOAL:
            return place_goal(puzzle, square), self
        if square in puzzle.robots:
            return puzzle, self._replace(robot=puzzle.robots.index(square))
        return place_robot(puzzle, self.robot % len(puzzle.robots), square), self


def set_up(puzzle: Puzzle, width: int, height: int, robots: int, *, clear: bool) -> Puzzle:
    puzzle = with_robot_count(resized(puzzle, width, height), robots)
    return cleared(puzzle) if clear else puzzle


def toggle_wall(puzzle: Puzzle, wall: Wall) -> Puzzle:
    return replace(puzzle, board=replace(puzzle.board, grid=puzzle.board.grid.toggled(wall)))


def place_robot(puzzle: Puzzle, robot: Robot, square: Square) -> Puzzle:
    """A robot already on the square changes places with this one."""
    if puzzle.board.grid.is_boxed_in(square):
        raise InputError("A robot cannot stand in a square that is walled on every side.")
    swap = {puzzle.robots[robot]: square, square: puzzle.robots[robot]}
    return replace(puzzle, robots=tuple(swap.get(at, at) for at in puzzle.robots))


def toggle_target(puzzle: Puzzle, square: Square, mark: str) -> Puzzle:
    """Put a mark on a square, moving it if it is elsewhere; or take it off if it is there."""
    target, before = target_marked(square, mark), puzzle.board.targets
    others = tuple(t for t in before if t.square != square and t.mark != target.mark)
    targets = others if target in before else (*others, target)
    return replace(puzzle, board=replace(puzzle.board, targets=targets))


def place_goal(puzzle: Puzzle, square: Square) -> Puzzle:
    """On a coloured target, the goal also takes that colour's robot."""
    target = puzzle.board.target_on(square)
    if target and target.symbol is not None:
        return replace(puzzle, goal=goal_for(target, len(puzzle.robots)))
    return replace(puzzle, goal=Goal(puzzle.goal.robot, square))


def with_robot_count(puzzle: Puzzle, count: int) -> Puzzle:
    taken = {*puzzle.robots, puzzle.goal.square}
    spare = dict.fromkeys((*free_squares(puzzle.board), *puzzle.board.grid.squares))
    robots = (*puzzle.robots, *(square for square in spare if square not in taken))[:count]
    scorer = None if puzzle.goal.robot is None else min(puzzle.goal.robot, count - 1)
    return replace(puzzle, robots=robots, goal=Goal(scorer, puzzle.goal.square))


def with_tiles(puzzle: Puzzle, layout: tiles.Layout) -> Puzzle:
    """The goal follows its mark to the new board, where there is such a mark."""
    board = tiles.board_of(layout)
    marked = puzzle.board.target_on(puzzle.goal.square)
    target = next((t for t in board.targets if marked and t.mark == marked.mark), board.targets[0])
    robots = _carried_robots(puzzle, board)
    return replace(puzzle, board=board, robots=robots, goal=goal_for(target, len(robots)))


def resized(puzzle: Puzzle, width: int, height: int) -> Puzzle:
    """What lay past the new rim is dropped; robots and the goal are brought inside."""
    check_size(width, height)
    old, size = puzzle.board.grid, Grid.build(width, height)
    kept = {s: size.square(*at) for s in old.squares if size.contains(*(at := old.row_column(s)))}
    board = Board(
        Grid.build(width, height, [(kept[s], side) for s, side in old.walls() if s in kept]),
        tuple(replace(t, square=kept[t.square]) for t in puzzle.board.targets if t.square in kept),
    )
    spare = [target.square for target in board.targets] or free_squares(board) or size.squares
    goal = Goal(puzzle.goal.robot, kept.get(puzzle.goal.square, spare[-1]))
    return replace(puzzle, board=board, robots=_carried_robots(puzzle, board), goal=goal)


def cleared(puzzle: Puzzle) -> Puzzle:
    grid = puzzle.board.grid
    return replace(puzzle, board=Board(Grid.build(grid.width, grid.height)))


def _carried_robots(puzzle: Puzzle, board: Board) -> tuple[Square, ...]:
    """Each robot's own row and column on another board, or failing that a free square."""
    grid = board.grid
    places = map(puzzle.board.grid.row_column, puzzle.robots)
    kept = [
        grid.square(*at) if grid.contains(*at) and not grid.is_boxed_in(grid.square(*at)) else None
        for at in places
    ]
    spare = (s for s in dict.fromkeys((*free_squares(board), *grid.squares)) if s not in kept)
    return tuple(next(spare) if square is None else square for square in kept)
