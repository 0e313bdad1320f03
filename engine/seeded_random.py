"""Seeded randomness that is the same on every Python and in every release.

The standard library promises that only of `random.random`, and daily puzzles and seeded mazes
need it of every draw. The generator is SplitMix64.
"""

import zlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class SeededRandom:
    def __init__(self, seed: int | str) -> None:
        self._state = seed & _MASK if isinstance(seed, int) else zlib.crc32(seed.encode())

    def below(self, limit: int) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return (mixed ^ mixed >> 31) * limit >> 64

    def seed(self) -> int:
        """Draws a seed for another generator, small enough to pass through JSON unharmed."""
        return self.below(1 << 48)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        remaining = list(options)
        return [remaining.pop(self.below(len(remaining))) for _ in range(count)]
