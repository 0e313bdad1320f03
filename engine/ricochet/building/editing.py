"""Changes to a puzzle. Each gives a playable puzzle, or is refused with the reason."""

from collections.abc import Collection
from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from engine.errors import InputError
from engine.grid import Grid, Square, Wall
from engine.messages import msg
from engine.picture import Point, nearest_wall
from engine.ricochet import tiles
from engine.ricochet.board import (
    Barrier,
    Board,
    Robot,
    Slant,
    Symbol,
    check_size,
    every_target,
    target_marked,
)
from engine.ricochet.puzzles.dealing import can_hold_robot, free_squares
from engine.ricochet.puzzles.goals import goal_for
from engine.ricochet.rules import Goal, Puzzle

MARKS = tuple(  # The editor offers these marks: each shape in every colour, the vortex and letters.
    t.mark
    for t in sorted(every_target(0), key=lambda t: len(Symbol) if t.symbol is None else t.symbol)
    if t.letter or (t.robot is None) == (t.symbol is Symbol.VORTEX)
)


class BoardTool(StrEnum):
    WALLS = auto()
    ROBOTS = auto()
    GOAL = auto()
    TARGETS = auto()
    BARRIERS = auto()


class Brush(NamedTuple):
    tool: BoardTool = BoardTool.WALLS
    mark: str = MARKS[0]
    robot: Robot = 0
    colour: Robot = 0  # the colour of the barriers that it places
    slant: Slant = Slant.RISING

    def used(self, puzzle: Puzzle, square: Square, point: Point) -> tuple[Puzzle, "Brush"]:
        """Uses the tool on a square, and returns the puzzle and the brush after that.

        The robots' tool picks up a robot that it is used on.
        """
        if self.tool is BoardTool.WALLS:
            return toggle_wall(puzzle, nearest_wall(puzzle.board.grid, square, point)), self
        if self.tool is BoardTool.TARGETS:
            return toggle_target(puzzle, square, self.mark), self
        if self.tool is BoardTool.BARRIERS:
            return toggle_barrier(puzzle, Barrier(square, self.colour, self.slant)), self
        if self.tool is BoardTool.GOAL:
            return place_goal(puzzle, square), self
        if square in puzzle.robots:
            return puzzle, self._replace(robot=puzzle.robots.index(square))
        return place_robot(puzzle, self.robot % len(puzzle.robots), square), self


def set_up(puzzle: Puzzle, width: int, height: int, robots: int, *, clear: bool) -> Puzzle:
    # Barriers and robots that are to be removed go first, so that they take no room on a smaller
    # board.
    puzzle = _with_barriers(puzzle, ()) if clear else puzzle
    puzzle = with_robot_count(puzzle, min(robots, len(puzzle.robots)))
    puzzle = with_robot_count(resized(puzzle, width, height), robots)
    return cleared(puzzle) if clear else puzzle


def toggle_wall(puzzle: Puzzle, wall: Wall) -> Puzzle:
    return with_grid(puzzle, puzzle.board.grid.toggled(wall))


def with_grid(puzzle: Puzzle, grid: Grid) -> Puzzle:
    return replace(puzzle, board=replace(puzzle.board, grid=grid))


def place_robot(puzzle: Puzzle, robot: Robot, square: Square) -> Puzzle:
    """Moves a robot to a square. A robot already there changes places with it."""
    if puzzle.board.grid.is_boxed_in(square):
        raise InputError(msg("A robot cannot stand in a square that is walled on every side."))
    if barrier := puzzle.board.barrier_on.get(square):
        raise InputError(msg("A robot cannot stand on the {barrier}.", barrier=barrier.name))
    swap = {puzzle.robots[robot]: square, square: puzzle.robots[robot]}
    return replace(puzzle, robots=tuple(swap.get(at, at) for at in puzzle.robots))


def toggle_target(puzzle: Puzzle, square: Square, mark: str) -> Puzzle:
    """Put a mark on a square, moving it if it is elsewhere; or take it off if it is there."""
    if barrier := puzzle.board.barrier_on.get(square):
        raise InputError(msg("A target cannot be on the {barrier}.", barrier=barrier.name))
    target, before = target_marked(square, mark), puzzle.board.targets
    others = tuple(t for t in before if t.square != square and t.mark != target.mark)
    targets = others if target in before else (*others, target)
    return replace(puzzle, board=replace(puzzle.board, targets=targets))


def toggle_barrier(puzzle: Puzzle, barrier: Barrier) -> Puzzle:
    """Put a barrier on its square, in place of any other; or take it off if it is there."""
    board, square = puzzle.board, barrier.square
    others = tuple(other for other in board.barriers if other.square != square)
    if barrier in board.barriers:
        return _with_barriers(puzzle, others)
    if square in puzzle.robots:
        raise InputError(msg("A barrier cannot go on a square that has a robot."))
    if square == puzzle.goal.square:
        raise InputError(msg("A barrier cannot go on a square that has the goal."))
    if board.target_on(square):
        raise InputError(msg("A barrier cannot go on a square that has a target."))
    if board.grid.is_boxed_in(square):
        raise InputError(msg("A barrier cannot go on a square that has walls on every side."))
    return _with_barriers(puzzle, (*others, barrier))


def place_goal(puzzle: Puzzle, square: Square) -> Puzzle:
    """Moves the goal to a square. On a coloured target, it also takes that colour's robot."""
    if barrier := puzzle.board.barrier_on.get(square):
        raise InputError(msg("The goal cannot be on the {barrier}.", barrier=barrier.name))
    target = puzzle.board.target_on(square)
    if target and target.symbol is not None:
        return replace(puzzle, goal=goal_for(target, len(puzzle.robots)))
    return replace(puzzle, goal=Goal(puzzle.goal.robot, square))


def with_robot_count(puzzle: Puzzle, count: int) -> Puzzle:
    taken = {*puzzle.robots, puzzle.goal.square}
    added = _spare_squares(puzzle.board, taken, max(count - len(puzzle.robots), 0))
    robots = (*puzzle.robots, *added)[:count]
    scorer = None if puzzle.goal.robot is None else min(puzzle.goal.robot, count - 1)
    return replace(puzzle, robots=robots, goal=Goal(scorer, puzzle.goal.square))


def with_tiles(puzzle: Puzzle, layout: tiles.Layout, *, barriers: bool = False) -> Puzzle:
    """Moves the puzzle to a board of tiles. The goal follows its mark, if that board has it."""
    board = tiles.board_of(layout, barriers=barriers)
    marked = puzzle.board.target_on(puzzle.goal.square)
    target = next((t for t in board.targets if marked and t.mark == marked.mark), board.targets[0])
    robots = _carried_robots(puzzle, board)
    return replace(puzzle, board=board, robots=robots, goal=goal_for(target, len(robots)))


def resized(puzzle: Puzzle, width: int, height: int) -> Puzzle:
    """Resizes the board.

    What lay past the new rim is dropped, but robots and the goal are brought inside.
    """
    check_size(width, height)
    old, size = puzzle.board.grid, Grid.build(width, height)
    kept = {s: size.square(*at) for s in old.squares if size.contains(*(at := old.row_column(s)))}
    board = Board(
        Grid.build(width, height, [(kept[s], side) for s, side in old.walls() if s in kept]),
        tuple(replace(t, square=kept[t.square]) for t in puzzle.board.targets if t.square in kept),
        tuple(b._replace(square=kept[b.square]) for b in puzzle.board.barriers if b.square in kept),
    )
    spare = [t.square for t in board.targets] or free_squares(board) or _spare_squares(board, (), 1)
    goal = Goal(puzzle.goal.robot, kept.get(puzzle.goal.square, spare[-1]))
    return replace(puzzle, board=board, robots=_carried_robots(puzzle, board), goal=goal)


def cleared(puzzle: Puzzle) -> Puzzle:
    grid = puzzle.board.grid
    return replace(puzzle, board=Board(Grid.build(grid.width, grid.height)))


def _with_barriers(puzzle: Puzzle, barriers: tuple[Barrier, ...]) -> Puzzle:
    return replace(puzzle, board=replace(puzzle.board, barriers=barriers))


def _carried_robots(puzzle: Puzzle, board: Board) -> tuple[Square, ...]:
    """Each robot's own row and column on another board, or failing that a free square."""
    grid = board.grid
    places = map(puzzle.board.grid.row_column, puzzle.robots)
    squares = (grid.square(*at) if grid.contains(*at) else None for at in places)
    kept = [s if s is not None and can_hold_robot(board, s) else None for s in squares]
    spare = iter(_spare_squares(board, kept, kept.count(None)))
    return tuple(next(spare) if square is None else square for square in kept)


def _spare_squares(board: Board, taken: Collection[Square | None], count: int) -> list[Square]:
    """Returns `count` squares that are not taken: free ones first, then any with no barrier."""
    in_order = dict.fromkeys((*free_squares(board), *board.grid.squares))
    spare = [s for s in in_order if s not in taken and s not in board.barrier_on]
    if len(spare) < count:
        raise InputError(msg("the barriers leave too few squares for the robots and the goal"))
    return spare[:count]
