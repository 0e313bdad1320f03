"""The board.txt files that a Ricochet game is played on. Each is built to try one thing."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.grid import DIRECTIONS, Direction, Grid, Square, Wall
from engine.ricochet.board import Robot
from engine.ricochet.formats.board_txt import FLAG_ORDER, ROBOTS, SIDE
from engine.seeded_random import SeededRandom

HEADING = """\
# {}: lettered squares, records, then robots 1 to 4.
# A record is a square, its walls (left, top, right, bottom) and perhaps a letter.
"""
CLASSIC = (
    HEADING.format("The classic board")
    + """\
15
29
5 1000
11 1000
18 0011 A
25 1001 B
46 0110 C
49 1001 D
64 1001
70 1100 E
74 0011 F
95 0110
101 0110 G
108 1100 H
115 0011 I
119 1100
120 0110
135 1001
136 0011
145 0110 J
149 1100 K
159 0011
160 1001
168 0011 L
189 1100
198 0011 M
217 1001 N
226 1001 O
238 0110
246 1001
252 1001
238
255
189
95
"""
)

GRID = Grid.build(SIDE, SIDE)
LETTERS = "MABCDEFGHIJKLNO"
# The centre is walled off as on any board, so no robot's path is in its rows or columns.
CENTRE = {
    119: (Direction.LEFT, Direction.UP),
    120: (Direction.UP, Direction.RIGHT),
    135: (Direction.LEFT, Direction.DOWN),
    136: (Direction.RIGHT, Direction.DOWN),
}
LANES = (1, 3, 5, 10, 12, 14)
# No two of these share a row or a column, so their robots miss each other even without the walls.
ROOM_CENTRES = ((3, 3), (4, 11), (11, 4), (12, 12))
ROOM_REACH = 2  # squares from a room's centre to its walls


class Approach(NamedTuple):
    """A plain slide on to a square."""

    direction: Direction
    length: int
    ends_at_rim: bool = False
    short_by: int = 0  # The game's robots stop this many squares too soon.


def scattered(random: SeededRandom) -> str:
    spare = [square for square in GRID.squares if square not in CENTRE]
    return _layout(random, random.sample(spare, ROBOTS))


def with_rooms(random: SeededRandom) -> str:
    """Each robot is in the middle of a room of its own, whose walls are listed on both sides."""
    walls: list[Wall] = []
    inside: set[Square] = set()
    reach = range(-ROOM_REACH, ROOM_REACH + 1)
    for row, column in ROOM_CENTRES:
        room = {GRID.square(row + down, column + across) for down in reach for across in reach}
        sides = ((square, side) for square in room for side in DIRECTIONS)
        walls += [wall for wall in sides if GRID.beside(*wall) not in room]
        inside |= room
    robots = random.shuffled(GRID.square(*centre) for centre in ROOM_CENTRES)
    return _layout(random, robots, [*walls, *map(_far_face, walls)], inside)


def with_obstacles(random: SeededRandom, direction: Direction, order: Sequence[Robot]) -> str:
    """Each robot has something ahead of it in that direction.

    In `order`, these are: a wall that is listed on the near side, one that is listed on the far
    side, the last of the robots, and the rim.
    """
    near, far, shared = (_lane(direction, lane) for lane in random.sample(LANES, 3))
    starts = near[random.below(4)], far[random.below(4)], shared[1], shared[5 + random.below(5)]
    walls = [
        (near[6 + random.below(7)], direction),
        _far_face((far[6 + random.below(7)], direction)),
    ]
    robots = [starts[order.index(robot)] for robot in range(ROBOTS)]
    return _layout(random, robots, walls, {*near, *far, *shared})


def with_approach(seed: int, approach: Approach, robots: Sequence[Robot], letter: str = "") -> str:
    """The first two of the robots can each make the approach.

    The letter is where the first stops.
    """
    random, (direction, length, ends_at_rim, short_by) = SeededRandom(seed), approach
    lanes = [_lane(direction, lane) for lane in random.sample(LANES, ROBOTS)]
    stop = SIDE - 1 if ends_at_rim else 9 + random.below(4)
    starts = [lane[stop - length] for lane in lanes[:2]] + [lane[2] for lane in lanes[2:]]
    walls = [] if ends_at_rim else [(lane[stop], direction) for lane in lanes[:2]]
    walls.append(
        (lanes[0][stop - length - 1], direction.opposite)
    )  # The way back is a plain slide too.
    target = lanes[0][stop - short_by]
    clear = {square for lane in lanes for square in lane}
    clear |= {square for way in DIRECTIONS for square in GRID.ray(target, way)}
    walls += [*map(_far_face, walls)]
    if short_by:  # On the classic board, a lettered square always has a wall.
        walls.append((target, direction.turned(1)))
    order = [*robots, *(robot for robot in range(ROBOTS) if robot not in robots)]
    placed = [starts[order.index(robot)] for robot in range(ROBOTS)]
    return _layout(random, placed, walls, clear, {target: letter} if letter else {})


def _lane(direction: Direction, number: int) -> list[Square]:
    """The squares of a row or a column, in the order in which a robot going that way meets them."""
    is_row = direction in (Direction.LEFT, Direction.RIGHT)
    squares = [GRID.square(number, n) if is_row else GRID.square(n, number) for n in range(SIDE)]
    return squares if GRID.stride(direction) > 0 else squares[::-1]


def _far_face(wall: Wall) -> Wall:
    square, side = wall
    return square + GRID.stride(side), side.opposite


def _layout(
    random: SeededRandom,
    robots: Sequence[Square],
    walls: Iterable[Wall] = (),
    clear: Collection[Square] = (),
    given_letters: Mapping[Square, str] | None = None,
) -> str:
    """Adds the centre and the lettered corners, and keeps their walls off the `clear` squares."""
    listed = [*walls, *((square, side) for square in CENTRE for side in CENTRE[square])]
    letters = dict(given_letters or {})
    unused = [letter for letter in LETTERS if letter not in letters.values()]
    taken = {*robots, *CENTRE, *clear}
    for square in random.shuffled(square for square in GRID.squares if square not in taken):
        first = random.choice(DIRECTIONS)
        corner = [(square, side) for side in (first, first.turned(1))]
        if unused and not GRID.sides[square] and all(GRID.beside(*w) not in clear for w in corner):
            letters[square] = unused.pop(0)
            listed += corner + [_far_face(wall) for wall in corner if random.below(4) == 0]
    return _written(listed, letters, robots)


def _written(walls: Iterable[Wall], letters: Mapping[Square, str], robots: Sequence[Square]) -> str:
    sides = defaultdict[Square, set[Direction]](set)
    for square, side in walls:
        sides[square].add(side)
    records = []
    for square in sorted({*sides, *letters}):
        flags = "".join("1" if side in sides[square] else "0" for side in FLAG_ORDER)
        records.append(f"{square} {flags} {letters.get(square, '')}".rstrip())
    lines = [len(letters), len(records), *records, *robots]
    return HEADING.format("A new board") + "".join(f"{line}\n" for line in lines)
