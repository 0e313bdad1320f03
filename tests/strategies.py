"""Hypothesis strategies for boards and mazes."""

from hypothesis import strategies as st

from engine.grid import DIRECTIONS, Grid
from engine.lab.timing.profiles import Profile
from engine.maze import Maze
from engine.ricochet import Puzzle
from engine.ricochet.board import Barrier, Board, Slant, Symbol, Target
from engine.ricochet.rules import Goal


@st.composite
def grids(draw, least=3, most=8):
    width, height = draw(st.integers(least, most)), draw(st.integers(least, most))
    wall = st.tuples(st.integers(0, width * height - 1), st.sampled_from(DIRECTIONS))
    return Grid.build(width, height, draw(st.lists(wall, max_size=width * height // 2)))


@st.composite
def puzzles(draw, least=3, most=8, most_robots=5, *, barriers=False):
    grid = draw(grids(least, most))
    squares = st.sampled_from(grid.squares)
    robots = draw(st.lists(squares, min_size=1, max_size=most_robots, unique=True))
    targets = [
        draw(
            st.just(Target(square, letter))
            | st.just(Target(square, symbol=Symbol.VORTEX))
            | st.builds(
                Target,
                st.just(square),
                symbol=st.sampled_from(list(Symbol)[:4]),
                robot=st.integers(0, 3),
            )
        )
        for square, letter in zip(
            draw(st.lists(squares, min_size=1, max_size=4, unique=True)), "ABMZ", strict=False
        )
    ]
    goal = Goal(draw(st.none() | st.integers(0, len(robots) - 1)), targets[0].square)
    taken = {*robots, *(target.square for target in targets)}
    barrier = st.builds(Barrier, squares, st.integers(0, 4), st.sampled_from(Slant))
    drawn = draw(st.lists(barrier, min_size=1, max_size=6)) if barriers else []
    free = {barrier.square: barrier for barrier in drawn if barrier.square not in taken}
    board = Board(grid, tuple(targets), tuple(free.values()))
    return Puzzle(board, tuple(robots), goal, draw(st.booleans()))


@st.composite
def block_mazes(draw):
    size = Grid.build(draw(st.integers(3, 12)), draw(st.integers(3, 12)))
    start, end, *solid = draw(st.lists(st.sampled_from(size.squares), min_size=3, unique=True))
    return Maze.of_blocks(size, solid, start, [end])


@st.composite
def wall_mazes(draw, *, marked=True):
    maze = Maze.unmarked(draw(grids(2, 7)))
    if not marked:
        return maze
    squares = st.lists(st.sampled_from(maze.grid.squares), min_size=2, max_size=4, unique=True)
    start, *goals = draw(squares)
    return Maze(maze.grid, start, frozenset(goals))


@st.composite
def profiles(draw):
    search, *straights = sorted(draw(st.integers(100, 5000)) for _ in range(3))
    cell, acceleration = draw(st.sampled_from([90, 180])), draw(st.integers(500, 20_000))
    corners = [draw(st.integers(100, 2000)) for _ in range(3)]
    spins = [draw(st.integers(1, 200)) / 100 for _ in range(2)]
    speeds = draw(st.permutations(straights))
    return Profile("", cell, search, *speeds, acceleration, *corners, *spins)


# Small enough for a search with no bound.
SMALL_PUZZLES = st.one_of(
    puzzles(most=most, most_robots=robots, barriers=barriers)
    for most, robots in ((3, 5), (4, 4), (5, 3), (7, 2))
    for barriers in (False, True)
)
