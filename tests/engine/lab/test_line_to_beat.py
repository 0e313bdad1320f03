import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.grid import Grid
from engine.lab.timing import line as line_module
from engine.lab.timing.contests import Contest, judged
from engine.lab.timing.line import LineKind, line_to_beat
from engine.lab.timing.model import spans_when_known
from engine.lab.timing.profiles import BUILT_IN, KIT
from engine.maze import Maze, contest_maze, read_maze
from engine.maze.mouse import track
from engine.maze.mouse.lattice import HEADINGS, Lattice
from engine.seeded_random import SeededRandom
from tests.strategies import profiles, wall_mazes

# It cannot reach its corners' speeds on a short straight, so each straight depends on the others.
SLUGGISH = KIT._replace(acceleration=1200, corner_45=1400, corner_90=900, corner_135=1000)
CLUMSY = KIT._replace(corner_45=30, corner_90=2000, corner_135=50, spin_start=0.001)
STAIRS = """
o---o---o---o---o
|           | G |
o   o---o---o   o
|   |   |       |
o   o---o   o---o
|   |       |   |
o   o   o---o   o
| S     |       |
o---o---o---o---o
"""


def timed(lattice, line_spans):
    runs = judged(lattice, line_spans, Contest.PRACTICE).runs
    return min((run.seconds for run in runs), default=math.inf)


def every_walk(lattice, spot, length):
    """With any turn at any point, turning about included."""
    yield ()
    for heading in HEADINGS if length else ():
        if not lattice.solid[ahead := spot + lattice.strides[heading]]:
            yield from ((heading, *rest) for rest in every_walk(lattice, ahead, length - 1))


def small_maze(seed):
    """Three cells by two, with a start and a goal that are not side by side."""
    random, size = SeededRandom(seed), Grid.build(3, 2)
    while True:
        start, *goals = random.shuffled(list(size.squares))[: 2 + random.below(2)]
        walls = random.shuffled(list(size.inner_sides()))[: 1 + random.below(2)]
        if (maze := Maze(Grid.build(3, 2, walls), start, frozenset(goals))).fewest_steps == 2:
            return maze


@pytest.mark.parametrize("seed", range(5))
def test_no_walk_from_anywhere_is_faster_than_the_line(seed):
    maze, profile = small_maze(seed), [*BUILT_IN.values(), SLUGGISH, CLUMSY][seed]
    lattice, line = Lattice(maze), line_to_beat(maze, profile)
    fastest = min(
        timed(
            lattice, spans_when_known(lattice, track.along(walk, walk[0]), profile, spot, walk[0])
        )
        for spot, is_solid in enumerate(lattice.solid)
        if not is_solid
        for walk in every_walk(lattice, spot, 6)
        if len(walk) > 2
    )
    assert line.is_proved
    assert line.seconds <= fastest + 1e-9
    assert line.seconds == pytest.approx(fastest) or len(line.headings) > 6


def every_route(lattice, spot, cells, goal):
    """From the start's middle to the goal's, through no cell twice."""
    if spot == lattice.middle_of(goal):
        yield ()
        return
    for heading in HEADINGS:
        ahead = spot + lattice.strides[heading]
        if not lattice.solid[ahead]:
            square, (x, y) = lattice.square_ahead(spot, heading), lattice.point(spot)
            if x % 2 == y % 2 or square not in cells:
                for rest in every_route(lattice, ahead, cells | {square}, goal):
                    yield heading, *rest


@pytest.mark.parametrize("profile", [*BUILT_IN.values(), SLUGGISH, CLUMSY], ids=range(5))
@pytest.mark.parametrize("seed", range(4))
def test_between_dead_ends_the_line_is_the_best_of_every_route(seed, profile):
    size, random = Grid.build(4, 3), SeededRandom(seed)
    dead_ends = [(8, 1), (3, 2)]  # the start's right side, and the goal's foot
    maze = Maze(size, 8, frozenset({3}))
    while maze.grid == size or not maze.fewest_steps:
        walls = dead_ends + random.shuffled(list(size.inner_sides()))[:3]
        maze = Maze(Grid.build(4, 3, walls), 8, frozenset({3}))
    lattice = Lattice(maze)
    fastest = min(
        timed(lattice, spans_when_known(lattice, track.along(way, 0), profile, lattice.start, 0))
        for way in every_route(lattice, lattice.start, {maze.start}, 3)
    )
    assert line_to_beat(maze, profile)[:2] == (pytest.approx(fastest), True)


@settings(max_examples=60)
@given(wall_mazes(), profiles(), st.sampled_from(LineKind))
def test_the_line_can_be_driven_in_the_time_that_it_claims(maze, profile, kind):
    line, lattice = line_to_beat(maze, profile, kind), Lattice(maze)
    assert (line is None) == ((maze.fewest_steps or 0) < 2)
    if line:
        driven = [*line.spans(lattice, profile)]
        assert not any(lattice.solid[span.spot] for span in driven)
        assert kind is LineKind.FASTEST or not any(span.heading % 2 for span in driven)
        assert timed(lattice, driven) <= line.seconds + 1e-9
        assert not line.is_proved or timed(lattice, driven) == pytest.approx(line.seconds)


def test_whether_a_diagonal_pays_depends_on_the_robot():
    maze, timid = read_maze(STAIRS), KIT._replace(corner_45=100, diagonal_speed=400)
    gains = [
        line_to_beat(maze, robot, LineKind.WITHOUT_DIAGONALS).seconds
        - line_to_beat(maze, robot).seconds
        for robot in (KIT, timid)
    ]
    assert gains[0] > 0.2
    assert gains[1] == pytest.approx(0)


def test_the_shortest_route_need_not_be_the_fastest():
    fastest, square, shortest = (line_to_beat(contest_maze(16, 4), KIT, kind) for kind in LineKind)
    assert fastest.seconds < square.seconds < shortest.seconds
    assert len(shortest.headings) < len(square.headings)


def test_a_search_that_runs_out_of_effort_claims_no_proof(monkeypatch):
    maze = contest_maze(16, 2)
    proved = line_to_beat(maze, SLUGGISH)
    monkeypatch.setattr(line_module, "EFFORT", 10)
    hurried = line_to_beat(maze, SLUGGISH)
    assert (proved.is_proved, hurried.is_proved) == (True, False)
    assert hurried.seconds >= proved.seconds
