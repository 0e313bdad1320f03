"""Mazes from a seed. One seed gives one maze, on any Python."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from itertools import permutations

from engine.errors import InputError
from engine.grid import MAX_SIDE, Direction, Grid, Square, Wall
from engine.maze import contest
from engine.maze.editing import blank
from engine.maze.model import Maze, centre
from engine.maze.styles import as_blocks
from engine.messages import msg
from engine.seeded_random import SeededRandom

SMALLEST_BLOCK_SIDE = 5
CONTEST_SIDES = range(8, 33, 2)
SHORTEST_ROUTE_IN_SIDES = 3.5  # real 16×16 contests take 60 to 100 steps
CELLS_A_LOOP = 14
# Contest mazes are known for long straights and for staircases, which a mouse takes diagonally.
PERCENT_KEEPING_RHYTHM = 62
PERCENT_BRANCHING = 4


def training_maze(width: int, height: int, seed: int | str) -> Maze:
    """A wall maze with no loops, so that even a wall follower solves it."""
    maze = blank(width, height)
    walls = _carved(maze.grid, maze.start, (), SeededRandom(seed))
    return replace(maze, grid=Grid.build(width, height, walls))


def block_maze(width: int, height: int, seed: int | str) -> Maze:
    """A block maze that starts at the bottom left and ends on the middle square."""
    if any(
        side % 2 == 0 or not SMALLEST_BLOCK_SIDE <= side <= MAX_SIDE for side in (width, height)
    ):
        raise InputError(
            msg(
                "a block maze's sides are odd, from {least} to {most}",
                least=SMALLEST_BLOCK_SIDE,
                most=MAX_SIDE,
            )
        )
    blocks = as_blocks(training_maze(width // 2, height // 2, seed))
    (end,) = centre(blocks.grid)
    solid = set(blocks.solid or ()) - {end}
    if {end - width, end + 1, end + width, end - 1} <= solid:  # the middle was a post
        solid.remove(end - width)
    maze = Maze.of_blocks(blocks.grid, solid, blocks.start, [end])
    return replace(maze, title=_blocks_title(width, height, str(seed)))


def contest_maze(side: int, seed: int | str) -> Maze:
    """A square wall maze that keeps every contest rule."""
    if side not in CONTEST_SIDES:
        raise InputError(
            msg(
                "a contest maze's side is even, from {least} to {most}",
                least=CONTEST_SIDES[0],
                most=CONTEST_SIDES[-1],
            )
        )
    random = SeededRandom(seed)
    while True:
        maze = _contest_attempt(blank(side, side), random)
        if all(rule.holds for rule in contest.contest_rules(maze)):
            return replace(maze, title=_contest_title(side, str(seed)))


def seeded_title(title: str) -> str:
    """Makes a message again of a title that was given here. Any other stays as it is."""
    if found := re.fullmatch(r"Blocks ([1-9][0-9]*)×([1-9][0-9]*), seed (\S+)", title):
        return _blocks_title(int(found[1]), int(found[2]), found[3])
    if found := re.fullmatch(r"Contest ([1-9][0-9]*)×\1, seed (\S+)", title):
        return _contest_title(int(found[1]), found[2])
    return title


def _blocks_title(width: int, height: int, seed: str) -> str:
    return msg("Blocks {width}×{height}, seed {seed}", width=width, height=height, seed=seed)


def _contest_title(side: int, seed: str) -> str:
    return msg("Contest {side}×{side}, seed {seed}", side=side, seed=seed)


def _contest_attempt(empty: Maze, random: SeededRandom) -> Maze:
    size, start, goals = empty.grid, empty.start, empty.goals
    above_start = start - size.width
    walls = _carved(size, above_start, {start, *goals}, random) - {(above_start, Direction.DOWN)}

    def goals_beside(wall: Wall) -> int:
        return len(goals.intersection(_faces(size, wall)))

    steps = Grid.build(size.width, size.height, walls).distances([start])
    doors = [wall for wall in sorted(walls) if goals_beside(wall) == 1]
    entrance = max(doors, key=lambda wall: max(steps.get(s, 0) for s in _faces(size, wall)))
    walls = {wall for wall in walls if goals_beside(wall) < 2} - {entrance}
    spare = [wall for wall in sorted(walls) if wall[0] != start and not goals_beside(wall)]
    tree = replace(empty, grid=Grid.build(size.width, size.height, walls))
    return _with_loops(tree, random.shuffled(spare))


def _with_loops(maze: Maze, spare: list[Wall]) -> Maze:
    """Take down walls that leave no post bare and open no great short cut."""
    size, loops = maze.grid, len(maze.grid.squares) // CELLS_A_LOOP
    posts_of: dict[Wall, list[Square]] = defaultdict(list)
    for post in contest.posts(size):
        for wall in contest.sides_at(size, post):
            posts_of[wall].append(post)
    from_start = size.distances([maze.start])
    least = min(SHORTEST_ROUTE_IN_SIDES * size.width, maze.steps_to_goal[maze.start])
    for wall in spare:
        sides = (contest.sides_at(size, post) for post in posts_of[wall])
        if any(sum(maze.grid.is_walled(*side) for side in at_post) < 2 for at_post in sides):
            continue
        faces = permutations(_faces(size, wall))
        through = min(from_start[near] + 1 + maze.steps_to_goal[far] for near, far in faces)
        if through >= least:
            maze, loops = replace(maze, grid=maze.grid.toggled(wall)), loops - 1
            from_start = maze.grid.distances([maze.start])
        if not loops:
            break
    return maze


def _faces(size: Grid, wall: Wall) -> tuple[Square, Square]:
    return wall[0], wall[0] + size.stride(wall[1])


def _carved(
    size: Grid, start: Square, avoid: Collection[Square], random: SeededRandom
) -> set[Wall]:
    """The walls left once a tree of passages joins every square that is not to be avoided."""
    walls = set(size.inner_sides())
    reached = {start, *avoid}
    # Each tip is a square and the last two steps that led to it.
    tips = [(start, Direction.UP, Direction.UP)]
    while tips:
        index = random.below(len(tips)) if random.below(100) < PERCENT_BRANCHING else -1
        square, before_last, last = tips[index]
        ways = {way: beyond for way, beyond in size.exits(square) if beyond not in reached}
        if not ways:
            del tips[index]
            continue
        keeps_rhythm = before_last in ways and random.below(100) < PERCENT_KEEPING_RHYTHM
        way = before_last if keeps_rhythm else random.choice(list(ways))
        walls -= {(square, way), (ways[way], way.opposite)}
        reached.add(ways[way])
        tips.append((ways[way], last, way))
    return walls
