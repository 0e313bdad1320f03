"""Making every move in thousands of states at once, with no loop over the states."""

from collections.abc import Iterator, Sequence
from itertools import compress, permutations

from engine.grid import Direction
from engine.ricochet.solver.lanes import Lanes, Vector, vector
from engine.ricochet.solver.states import AXES, Batch, Column, Key, StateSpace
from engine.ricochet.solver.terrain import CELLS, SIDE, Terrain

# Numbering the cells down the columns makes a vertical slide a step of 1, like a horizontal one.
_TRANSPOSED = bytes(cell % SIDE * SIDE + cell // SIDE for cell in CELLS)


def successors(space: StateSpace, terrain: Terrain, batch: Batch) -> Iterator[Batch]:
    """For each robot, the states after its four moves. A refused move leaves a state as it was."""
    columns = space.columns(batch)
    four_ways = Lanes(4 * len(columns[0]))
    unmoved = [vector(column * 4) for column in columns]
    by_axis = [_stops(terrain, columns[: len(space.slots)], axis) for axis in AXES]
    for slot, (vertical, horizontal) in enumerate(zip(*by_axis, strict=True)):
        after = unmoved.copy()
        after[slot] = vector(vertical + horizontal)
        if any(space.debt_bits[slot]):
            _apply_turn_rule(space, slot, unmoved[slot], after, four_ways)
        if slot in space.sorted_slots:
            _sort_again(after, slot, space.sorted_slots, four_ways)
        yield space.join(after, four_ways)


def parent_of(space: StateSpace, terrain: Terrain, child: Key, candidates: Batch) -> Key:
    """One of the candidates from which a single move leads to `child`."""
    robots = len(space.slots)
    is_shared = bytearray(len(CELLS))
    for (cell,) in space.columns(space.batch([child]))[:robots]:
        is_shared[cell] = 1
    columns = space.columns(candidates)[:robots]
    shared = sum(vector(column.translate(is_shared)) for column in columns)
    all_but_one = (bytes(robots - 1) + b"\x01").ljust(256, b"\x00")
    is_near = shared.to_bytes(len(columns[0]), "little").translate(all_but_one)
    near = list(compress(space.keys(candidates), is_near))
    if len(near) == 1:
        return near[0]
    children = space.keys(b"".join(successors(space, terrain, space.batch(near))))
    return near[list(children).index(child) % len(near)]


def _stops(terrain: Terrain, columns: Sequence[Column], axis: Direction) -> list[bytes]:
    """For each robot, where it stops going back along the axis, then where going forward."""
    lanes = Lanes(len(columns[0]))
    is_vertical = axis == Direction.UP
    forward = Direction.DOWN if is_vertical else Direction.RIGHT
    places = [vector(c.translate(_TRANSPOSED) if is_vertical else c) for c in columns]
    ahead = [vector(column.translate(terrain.room[forward])) for column in columns]
    behind = [vector(column.translate(terrain.room[forward.opposite])) for column in columns]
    for rear, front in permutations(range(len(columns)), 2):
        # Robots on different lines need no test: the rim is nearer than any such gap.
        gap = lanes.capped(lanes.between(places[rear], places[front]))
        ahead[rear] = lanes.least(ahead[rear], gap)
        behind[front] = lanes.least(behind[front], gap)
    stops = [
        lanes.to_bytes(place - back) + lanes.to_bytes(place + on)
        for place, back, on in zip(places, behind, ahead, strict=True)
    ]
    return [stop.translate(_TRANSPOSED) for stop in stops] if is_vertical else stops


def _apply_turn_rule(
    space: StateSpace, slot: int, start: Vector, after: list[Vector], lanes: Lanes
) -> None:
    """Settle the debt that a move pays, or take the move back if it lands on the target owing."""
    pays = vector(b"".join(bytes([bit]) * (lanes.count // 2) for bit in space.debt_bits[slot]))
    step = after[slot] ^ start
    owed = after[-1] & ~(pays & lanes.nonzero(step))
    still_owes = lanes.nonzero(owed & sum(space.debt_bits[slot]) * lanes.ones)
    refused = still_owes & ~lanes.nonzero(after[slot] ^ space.target * lanes.ones)
    after[slot] ^= step & refused
    after[-1] = owed | after[-1] & refused


def _sort_again(columns: list[Vector], moved: int, slots: range, lanes: Lanes) -> None:
    """Only one robot is out of place, so one pass up and one down will do."""
    upward, downward = range(moved, slots[-1]), reversed(range(slots[0], moved))
    for slot in (*upward, *downward):
        columns[slot], columns[slot + 1] = lanes.in_order(columns[slot], columns[slot + 1])
