"""Positions in bulk: packed into keys for sets, and spread into columns for arithmetic.

Under the turn rule only a robot in line with the target can reach it without turning. Such a robot
*owes* a turn, and one more bit of its place says so.
"""

import struct
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from engine.grid import DIRECTIONS, Square
from engine.ricochet.board import Robot
from engine.ricochet.rules import BOTH_AXES, Position, Puzzle, axis_bit
from engine.ricochet.solver.lanes import Lanes, Vector, vector
from engine.ricochet.solver.tracks import Tracks

# A *place* is a robot's square, with one more bit if it owes a turn.
PackedSquare: TypeAlias = int
# A *key* is a whole state as one number.
StateKey: TypeAlias = int
# A *batch* is many keys, one after another.
StateBatch: TypeAlias = bytes


class StateSpace:
    """The states that can follow one position."""

    def __init__(self, puzzle: Puzzle, start: Position, tracks: Mapping[Robot, Tracks]) -> None:
        self._puzzle, self.target = puzzle, puzzle.goal.square
        self.grid = grid = puzzle.board.grid
        # For each square in line with the target, the axes that a robot must have left it along.
        self.in_line = {self.target: BOTH_AXES} | {
            square: BOTH_AXES ^ axis_bit(direction)
            for direction in DIRECTIONS
            for square in grid.ray(self.target, direction)
        }
        let_through = {barrier.robot for barrier in puzzle.board.barriers}
        distinct = [r for r in tracks if r in let_through or r == puzzle.goal.robot]
        distinct.sort(key=lambda robot: robot != puzzle.goal.robot)
        self.robots = distinct + [robot for robot in tracks if robot not in distinct]
        self.slots = range(len(self.robots))
        self.sorted_slots = self.slots[len(distinct) :]
        self.scoring_slots = [slot for slot in self.slots if puzzle.may_score(self.robots[slot])]

        square_bits = grid.squares[-1].bit_length()
        # This is the bit of a place that says a turn is owed, or 0 if none is needed.
        self.owing = 1 << square_bits if self._anyone_owes(start) else 0
        self.square_mask = (1 << square_bits) - 1
        self.place_bits = square_bits + 1 if self.owing else square_bits
        self.place_mask = (1 << self.place_bits) - 1
        key_bits = self.place_bits * len(self.slots)
        self.key_size = next(size for size in (4, 8, 16) if key_bits <= 8 * size)
        # Python hashes an int to itself and robots crowd onto few squares, so plain keys would
        # collide. The upper half of a key is therefore folded onto the lower.
        self._half = (key_bits + 1) // 2

    def holds(self, position: Position, in_play: Collection[Robot]) -> bool:
        has_room = bool(self.owing) or not self._anyone_owes(position)
        return has_room and set(in_play) == set(self.robots)

    def key(self, position: Position) -> StateKey:
        places = [
            position.robots[robot] + (self.owing if self._owes(position, robot) else 0)
            for robot in self.robots
        ]
        alike = self.sorted_slots.start
        # In this order, most keys are small integers.
        places[alike:] = sorted(places[alike:], reverse=True)
        return self._folded(self._side_by_side(places), _lanes(1, self.key_size))

    def winners(self, keys: Sequence[StateKey]) -> list[StateKey]:
        places = self.places(self.batch(keys))
        scorers = zip(*map(places.__getitem__, self.scoring_slots), strict=True)
        return [key for key, each in zip(keys, scorers, strict=True) if self.target in each]

    def squares_in_all(self, keys: Collection[StateKey]) -> set[Square]:
        """Returns the squares that have a robot in every one of these states."""
        states = zip(*self.places(self.batch(keys)), strict=True)
        return set.intersection(*({p & self.square_mask for p in places} for places in states))

    def keys(self, batch: StateBatch) -> Sequence[int]:
        """Unpacks a batch into its keys, or into any other numbers in lanes of the same size."""
        if self.key_size == 16:  # five robots on a huge board: no machine word is wide enough
            return [vector(lane) for (lane,) in struct.iter_unpack("16s", batch)]
        return memoryview(batch).cast("I") if self.key_size == 4 else memoryview(batch).cast("Q")

    def batch(self, keys: Collection[int]) -> StateBatch:
        if self.key_size == 16:
            return b"".join(key.to_bytes(16, "little") for key in keys)
        return struct.pack(f"{len(keys)}{'I' if self.key_size == 4 else 'Q'}", *keys)

    def lanes(self, batch: StateBatch) -> Lanes:
        return _lanes(len(batch) // self.key_size, self.key_size)

    def numbers(self, column: Vector, lanes: Lanes) -> Sequence[int]:
        return self.keys(lanes.to_bytes(column))

    def columns(self, batch: StateBatch) -> list[Vector]:
        lanes = self.lanes(batch)
        places, mask = self._folded(vector(batch), lanes), lanes.all(self.place_mask)
        return [places >> slot * self.place_bits & mask for slot in self.slots]

    def teams(self, columns: list[Vector], scorer: int, lanes: Lanes) -> Sequence[int]:
        """Returns each state's team: the places of all but the scorer, side by side.

        The bound ignores colour, so they are sorted.
        """
        helpers = columns[:scorer] + columns[scorer + 1 :]
        if not helpers:
            helpers = [0]
        unsorted = self.sorted_slots.start
        if scorer < unsorted:
            unsorted -= 1  # The scorer had one of the unsorted slots, and is no helper.
        for first in reversed(range(unsorted)):
            lanes.put_in_order(helpers, range(first, len(helpers) - 1))
        return self.numbers(self._side_by_side(helpers), lanes)

    def places(self, batch: StateBatch) -> list[Sequence[PackedSquare]]:
        lanes = self.lanes(batch)
        return [self.numbers(column, lanes) for column in self.columns(batch)]

    def join(self, columns: Sequence[Vector], lanes: Lanes) -> StateBatch:
        return lanes.to_bytes(self._folded(self._side_by_side(columns), lanes))

    def _side_by_side(self, columns: Sequence[Vector]) -> Vector:
        places = columns[-1]
        for column in columns[-2::-1]:
            places = places << self.place_bits | column
        return places

    def _folded(self, places: Vector, lanes: Lanes) -> Vector:
        """Folds the upper half of each lane onto the lower. Folding twice undoes it."""
        return places ^ places >> self._half & lanes.all((1 << self._half) - 1)

    def _anyone_owes(self, position: Position) -> bool:
        return any(self._owes(position, robot) for robot in self.robots)

    def _owes(self, position: Position, robot: Robot) -> bool:
        owed = self.in_line.get(position.robots[robot], 0) & ~position.axes[robot]
        return bool(self._puzzle.turn_rule and owed and self._puzzle.may_score(robot))


_lanes = lru_cache(maxsize=4)(Lanes)
