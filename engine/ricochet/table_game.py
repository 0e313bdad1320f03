"""A table and the computer that may sit at it. The computer knows a best route, but takes time."""

from typing import NamedTuple, Self

from engine.errors import IllegalMoveError
from engine.ricochet.rules import Move
from engine.ricochet.table import Phase, Table
from engine.seeded_random import SeededRandom

SECONDS_TO_LOOK = 5
SECONDS_TO_SHOW_A_MOVE = 0.9


class Strength(NamedTuple):
    name: str
    longest: int  # it never sees a longer route
    seconds_a_move: float


STRENGTHS = (Strength("Gentle", 5, 16), Strength("Steady", 8, 9), Strength("Sharp", 25, 4))


class Pace(NamedTuple):
    """When a table last changed, and when its round began, as the computer has seen it."""

    table: Table
    changed: float
    round_began: float

    def at(self, table: Table, now: float) -> "Pace":
        if table == self.table:
            return self
        is_same_round = (table.seed, table.round) == (self.table.seed, self.table.round)
        return Pace(table, now, self.round_began if is_same_round else now)


class TableGame(NamedTuple):
    table: Table
    computer: Strength | None  # if there is one, it has the last seat

    @property
    def humans(self) -> range:
        """Their seats."""
        return range(len(self.table.players) - (self.computer is not None))

    @property
    def is_computers_turn(self) -> bool:
        return self.table.phase is Phase.SHOWING and self.table.bids[0].player not in self.humans

    def at(self, table: Table) -> Self:
        return self._replace(table=table)

    def check_bidder(self, player: int, now: float) -> None:
        self.table.at(now).require_bidding()
        if player not in self.humans:
            raise IllegalMoveError("The computer makes its own bids.")

    def bid(self, player: int, moves: int, now: float) -> Self:
        """A person's bid."""
        self.check_bidder(player, now)
        return self.at(self.table.bid(player, moves, now))

    def show(self, move: Move) -> Self:
        """A person's move."""
        self._refuse_on_computers_turn()
        return self.at(self.table.show(move))

    def give_up(self) -> Self:
        self._refuse_on_computers_turn()
        return self.at(self.table.give_up())

    def computer_due(self, fewest: int, pace: Pace) -> float | None:
        """When the computer next bids or moves, if it will."""
        table, computer = self
        if self.is_computers_turn:
            return pace.changed + SECONDS_TO_SHOW_A_MOVE
        may_bid = table.phase is Phase.BIDDING and not table.bid_of(len(self.humans))
        if computer is None or not may_bid or fewest > computer.longest:
            return None
        luck = 0.7 + SeededRandom(f"{table.seed} {table.round}").below(61) / 100
        return pace.round_began + SECONDS_TO_LOOK + fewest * computer.seconds_a_move * luck

    def after_computer(self, route: tuple[Move, ...], now: float) -> Self:
        """Once it has made its bid or its next move."""
        table, shown = self.table, self.table.attempt.moves
        if not self.is_computers_turn:
            return self.at(table.bid(len(self.humans), len(route), now))
        is_on_course = route[: len(shown)] == shown and len(shown) < len(route)
        return self.at(table.show(route[len(shown)]) if is_on_course else table.give_up())

    def _refuse_on_computers_turn(self) -> None:
        if self.is_computers_turn:
            raise IllegalMoveError("The computer is showing its route.")
