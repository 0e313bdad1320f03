"""A computer player for the table game. It knows the best route, but takes time to see it."""

from typing import NamedTuple

from engine.seeded_random import SeededRandom


class Strength(NamedTuple):
    name: str
    longest: int  # it never sees a longer route
    seconds_a_move: float


STRENGTHS = (Strength("Gentle", 5, 16), Strength("Steady", 8, 9), Strength("Sharp", 25, 4))
SECONDS_TO_LOOK = 5


def thinking_seconds(strength: Strength, fewest: int, random: SeededRandom) -> float | None:
    """How long after the chip is turned up it bids; None if the route is beyond it."""
    if fewest > strength.longest:
        return None
    luck = 0.7 + random.below(61) / 100
    return SECONDS_TO_LOOK + fewest * strength.seconds_a_move * luck
