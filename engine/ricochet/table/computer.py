"""The computer at the table. It knows a best route, but takes time to find it and to show it."""

import math
from typing import NamedTuple

from engine.messages import msg_in
from engine.ricochet.rules import Move
from engine.ricochet.table.rounds import Table
from engine.seeded_random import SeededRandom

SECONDS_TO_LOOK = 5
SECONDS_TO_BEGIN_SHOWING = 2
SECONDS_TO_SHOW_A_MOVE = 0.9


class Strength(NamedTuple):
    name: str
    longest: int  # The computer never sees a route longer than this.
    seconds_a_move: float

    def seconds_to_find(self, fewest: int, table: Table) -> float:
        luck = 0.7 + SeededRandom(f"{table.seed} {table.round}").below(61) / 100
        return SECONDS_TO_LOOK + fewest * self.seconds_a_move * luck

    def hurried_bid(self, fewest: int, seconds_short: float) -> int:
        """Returns a bid with a move too many for each move's thinking that was still to do."""
        return fewest + math.ceil(max(seconds_short, 0) / self.seconds_a_move)


STRENGTHS = (
    Strength(msg_in("computer player", "Gentle"), 5, 16),
    Strength(msg_in("computer player", "Steady"), 8, 9),
    Strength(msg_in("computer player", "Sharp"), 25, 4),
)


def seconds_to_move(table: Table) -> float:
    return SECONDS_TO_SHOW_A_MOVE if table.attempt.moves else SECONDS_TO_BEGIN_SHOWING


def after_move(table: Table, route: tuple[Move, ...]) -> Table:
    """Shows the next move, or gives up if the route does not go on from the moves shown."""
    shown = table.attempt.moves
    is_on_course = route[: len(shown)] == shown and len(shown) < len(route)
    return table.show(route[len(shown)]) if is_on_course else table.give_up()
