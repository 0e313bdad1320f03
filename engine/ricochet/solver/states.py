"""Positions in bulk: packed into keys for sets, and spread into columns for arithmetic.

A *state* is a position with its interchangeable robots sorted, so that swapping two of them
changes nothing. Each robot has a *slot*, and a *column* holds one slot's cell for many states.
A *batch* is the keys of many states, as bytes.

Under the turn rule only a robot in line with the target can reach it without turning. Such a
robot *owes* a move across that line. It keeps a slot of its own, and one more column holds a bit
for each move still owed.
"""

import struct
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Literal, TypeAlias

from engine.grid import Direction
from engine.ricochet.rules import Position, Puzzle, axis_bit
from engine.ricochet.solver.lanes import Lanes, Vector, vector
from engine.ricochet.solver.terrain import cell_of
from engine.seeded_random import SeededRandom

Key: TypeAlias = int
Batch: TypeAlias = bytes
Column: TypeAlias = bytes

AXES = (Direction.UP, Direction.RIGHT)

# Python hashes an int to itself and robots crowd onto few cells, so plain keys would collide.
# Each byte of a key is therefore mixed with the byte above it, through this table.
_SCRAMBLE = bytes(SeededRandom(1).shuffled(range(256)))


class StateSpace:
    """The states that can follow one position."""

    def __init__(self, puzzle: Puzzle, start: Position) -> None:
        self._puzzle = puzzle
        self.target = cell_of(puzzle.board.grid, puzzle.goal.square)
        robots = range(len(start.robots))
        debts = [
            (robot, axis) for robot in robots for axis in AXES if self._owes(start, robot, axis)
        ]
        self._debt_bits = {debt: 1 << index for index, debt in enumerate(debts)}
        distinct = {robot for robot, _ in debts} | {puzzle.goal.robot}
        self._distinct = [robot for robot in robots if robot in distinct]
        self._alike = [robot for robot in robots if robot not in distinct]
        by_slot = self._distinct + self._alike

        self.slots = robots
        self.sorted_slots = robots[len(self._distinct) :]
        self.scoring_slots = [slot for slot in robots if puzzle.may_score(by_slot[slot])]
        self.debt_bits = [[self._debt_bits.get((r, axis), 0) for axis in AXES] for r in by_slot]
        self._column_count = len(robots) + bool(debts)
        self._format: Literal["I", "Q"] = "I" if self._column_count <= 4 else "Q"
        self.key_size = struct.calcsize(self._format)

    def key(self, position: Position) -> Key:
        cells = [cell_of(self._puzzle.board.grid, square) for square in position.robots]
        lanes = [cells[r] for r in self._distinct] + sorted(cells[r] for r in self._alike)
        if self._debt_bits:
            owed = self._debt_bits.items()
            lanes.append(
                sum(bit for (r, axis), bit in owed if not position.axes[r] & axis_bit(axis))
            )
        return self.keys(self.join(lanes, Lanes(1)))[0]

    def is_won(self, key: Key) -> bool:
        cells = [column[0] for column in self.columns(self.batch([key]))]
        return any(
            cells[slot] == self.target and not cells[-1] & sum(self.debt_bits[slot])
            for slot in self.scoring_slots
        )

    def keys(self, batch: Batch) -> Sequence[Key]:
        return memoryview(batch).cast(self._format)

    def batch(self, keys: Collection[Key]) -> Batch:
        return struct.pack(f"{len(keys)}{self._format}", *keys)

    def join(self, columns: Sequence[Vector], lanes: Lanes) -> Batch:
        batch = bytearray(lanes.count * self.key_size)
        mask = 0
        for place in reversed(range(self._column_count)):
            batch[place :: self.key_size] = mixed = lanes.to_bytes(columns[place] ^ mask)
            if place:
                mask = vector(mixed.translate(_SCRAMBLE))
        return bytes(batch)

    def columns(self, batch: Batch) -> list[Column]:
        mixed = [batch[place :: self.key_size] for place in range(self._column_count)]
        count = len(mixed[0])
        return [
            (vector(column) ^ vector(above.translate(_SCRAMBLE))).to_bytes(count, "little")
            for column, above in pairwise(mixed)
        ] + mixed[-1:]

    def _owes(self, position: Position, robot: int, axis: Direction) -> bool:
        puzzle, grid = self._puzzle, self._puzzle.board.grid
        if not puzzle.turn_rule or not puzzle.may_score(robot):
            return False
        target = puzzle.goal.square
        line = {target, *grid.ray(target, axis.turned(1)), *grid.ray(target, axis.turned(-1))}
        return position.robots[robot] in line and not position.axes[robot] & axis_bit(axis)
