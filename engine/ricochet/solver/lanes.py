"""Arithmetic on thousands of bytes at once.

A *vector* is a big integer read as a row of bytes, its *lanes*. One `+` adds every lane to its
partner at the speed of C, as long as no lane overflows into the next. A *mask* is a vector whose
lanes are 0 or 255.
"""

from typing import TypeAlias

Vector: TypeAlias = int


def vector(data: bytes) -> Vector:
    return int.from_bytes(data, "little")


class Lanes:
    """The operations on vectors of one length."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.ones = vector(b"\x01" * count)
        self.top_bits = self.ones << 7
        self.low_bits = self.top_bits - self.ones

    def to_bytes(self, lanes: Vector) -> bytes:
        return lanes.to_bytes(self.count, "little")

    def least(self, first: Vector, second: Vector) -> Vector:
        """The smaller of each two lanes. Both must be below 128."""
        difference = (first | self.top_bits) - second
        first_is_larger = difference & self.top_bits  # the subtraction did not borrow this bit
        return first - (difference & first_is_larger - (first_is_larger >> 7))

    def most(self, first: Vector, second: Vector) -> Vector:
        return first + second - self.least(first, second)

    def capped(self, lanes: Vector) -> Vector:
        """Each lane, or 127 if it is more."""
        too_large = lanes & self.top_bits
        return (lanes ^ too_large) | too_large - (too_large >> 7)

    def between(self, first: Vector, second: Vector) -> Vector:
        """How many numbers lie between each two lanes, counting up from `first` and wrapping."""
        top, low = self.top_bits, self.low_bits
        return ((second & low) + (low ^ first & low)) ^ ((second ^ first) & top) ^ top

    def in_order(self, first: Vector, second: Vector) -> tuple[Vector, Vector]:
        """The smaller and the larger of each two lanes."""
        top, differing = self.top_bits, first ^ second
        by_low_bits = (first | top) - (second & self.low_bits)
        first_is_larger = (by_low_bits ^ (by_low_bits ^ first) & differing) & top
        swap = differing & self._widened(first_is_larger)
        return first ^ swap, second ^ swap

    def nonzero(self, lanes: Vector) -> Vector:
        """A mask of the lanes that are not 0."""
        return self._widened(((lanes & self.low_bits) + self.low_bits | lanes) & self.top_bits)

    @staticmethod
    def _widened(top_bits: Vector) -> Vector:
        return top_bits | top_bits - (top_bits >> 7)
