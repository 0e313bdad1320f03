"""Arithmetic on thousands of small numbers at once.

One `+` on two vectors adds every lane to its partner at the speed of C, as long as no lane
overflows into the next.
"""

from collections.abc import Iterable
from typing import TypeAlias

Vector: TypeAlias = int


def vector(data: bytes) -> Vector:
    return int.from_bytes(data, "little")


class Lanes:
    """The operations on vectors of one shape: `count` lanes, each of `size` bytes."""

    def __init__(self, count: int, size: int = 1) -> None:
        self.count, self._size, self._top = count, size, 8 * size - 1
        self.ones = vector(b"\x01".ljust(size, b"\x00") * count)
        self.top_bits = self.ones << self._top

    def all(self, number: int) -> Vector:
        return number * self.ones

    def to_bytes(self, lanes: Vector) -> bytes:
        return lanes.to_bytes(self.count * self._size, "little")

    def excess(self, first: Vector, second: Vector) -> Vector:
        """Returns how far each lane of `first` is above its partner in `second`, or 0 if it is not.

        Neither vector may use the top bit of a lane.
        """
        difference = (first | self.top_bits) - second
        is_above = difference & self.top_bits  # the subtraction did not borrow this bit
        return difference & is_above - (is_above >> self._top)

    def equal(self, lanes: Vector, number: int) -> Vector:
        """Returns a vector with 1 in each lane that holds this number, and 0 in the rest."""
        return (self.top_bits - (lanes ^ self.all(number)) & self.top_bits) >> self._top

    def put_in_order(self, vectors: list[Vector], indices: Iterable[int]) -> None:
        """For each index in turn, swap with the next vector the lanes in which that is larger."""
        for index in indices:
            excess = self.excess(vectors[index + 1], vectors[index])
            vectors[index] += excess
            vectors[index + 1] -= excess
