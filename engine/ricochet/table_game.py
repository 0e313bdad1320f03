"""Whose turn it is at a table round one screen, and the computer that may sit at it.

The computer knows a best route, but takes time. When bidding closes before it has finished, it bids
what it would have had at the timer's end: a move too many for each move's thinking still to do.
"""

import math
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple, Self

from engine.errors import IllegalMoveError, InputError, quoted
from engine.ricochet.rules import Move
from engine.ricochet.table import Bid, Phase, Table
from engine.seeded_random import SeededRandom
from engine.text import whole_number

SECONDS_TO_LOOK = 5
SECONDS_TO_BEGIN_SHOWING = 2
SECONDS_TO_SHOW_A_MOVE = 0.9


class Strength(NamedTuple):
    name: str
    longest: int  # it never sees a longer route
    seconds_a_move: float


STRENGTHS = (Strength("Gentle", 5, 16), Strength("Steady", 8, 9), Strength("Sharp", 25, 4))


class Stage(Enum):
    """A table's phase, told finely enough that each control has one meaning in it."""

    BIDDING = auto()
    CLOSING = auto()  # people may no longer bid, and the computer waits for the solver
    CALLED = auto()  # a person's bid is next, and they have yet to begin
    SHOWING = auto()
    COMPUTER_SHOWING = auto()
    SCORED = auto()
    OVER = auto()


class Turn(NamedTuple):
    """A press that was made in one turn means nothing in another."""

    seed: int
    round: int
    stage: Stage
    failures: int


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
    round_began: float | None = None  # version 1 of the record did not keep it
    is_closing: bool = False
    has_begun: bool = False  # whether the person who is called has taken the robots

    @property
    def humans(self) -> range:
        """Their seats."""
        return range(len(self.table.players) - (self.computer is not None))

    @property
    def is_computers_turn(self) -> bool:
        return self.table.phase is Phase.SHOWING and self.table.bids[0].player not in self.humans

    @property
    def stage(self) -> Stage:
        match self.table.phase:
            case Phase.BIDDING:
                return Stage.CLOSING if self.is_closing else Stage.BIDDING
            case Phase.SHOWING if self.is_computers_turn:
                return Stage.COMPUTER_SHOWING
            case Phase.SHOWING:
                return Stage.SHOWING if self.has_begun or self.table.attempt.moves else Stage.CALLED
            case Phase.SCORED:
                return Stage.SCORED
            case Phase.OVER:
                return Stage.OVER

    @property
    def turn(self) -> Turn:
        return Turn(self.table.seed, self.table.round, self.stage, len(self.table.failed))

    def at(self, table: Table) -> Self:
        """Whoever is called next must begin for themselves."""
        is_closing = self.is_closing and table.phase is Phase.BIDDING
        has_begun = self.has_begun and table.phase is Phase.SHOWING
        has_begun &= table.failed == self.table.failed
        return self._replace(table=table, is_closing=is_closing, has_begun=has_begun)

    def check_bidder(self, player: int, now: float) -> None:
        if self.stage is not Stage.BIDDING or self.table.is_time_up(now):
            raise IllegalMoveError("Bidding is closed.")
        if player not in self.humans:
            raise IllegalMoveError("The computer makes its own bids.")
        if self.table.bid_of(player) == 1:
            raise IllegalMoveError("No bid is lower than 1.")

    def bid(self, player: int, moves: int, now: float) -> Self:
        """A person's bid."""
        self.check_bidder(player, now)
        return self.at(self.table.bid(player, moves, now))

    def typed_bid(self, line: str) -> tuple[int | None, int]:
        """The seat, if it is named, and the moves of a line such as `East 7`."""
        *name, number = line.split() or [""]
        seats = {player.casefold(): seat for seat, player in enumerate(self.table.players)}
        moves, typed = whole_number(number, "a name and then a number of moves"), " ".join(name)
        if typed and typed.casefold() not in seats:
            raise InputError(f"Nobody here is called {quoted(typed)}.")
        return seats[typed.casefold()] if typed else None, moves

    def close_bidding(self) -> Self:
        """Everyone agrees not to wait. `caught_up` then lets the computer have its say."""
        self.table.require_bidding()
        return self._replace(is_closing=True)

    def begin_showing(self) -> Self:
        if self.stage is not Stage.CALLED:
            raise IllegalMoveError("Nobody is waiting to show a route.")
        return self._replace(has_begun=True)

    def show(self, move: Move) -> Self:
        """A person's move."""
        self._refuse_out_of_turn()
        return self.at(self.table.show(move))

    def give_up(self) -> Self:
        self._refuse_out_of_turn()
        return self.at(self.table.give_up())

    def next_round(self, now: float) -> Self:
        return self.at(self.table.next_round(now))._replace(round_began=now)

    def caught_up(self, pace: Pace, now: float, searched_to: int | None = None) -> Self:
        """After the computer's bid, the end of bidding and the end of the game, as each is due.

        `searched_to` is the solver's lower bound, while it is still at work on this round.
        """
        table, computer, seat = self.table, self.computer, len(self.humans)
        is_closed = self.is_closing or table.is_time_up(now)
        if computer and table.phase is Phase.BIDDING and not table.bid_of(seat):
            fewest = table.fewest
            may_yet_see = searched_to is not None and searched_to <= computer.longest
            if fewest is None and may_yet_see:
                return self._replace(is_closing=is_closed)
            if fewest and (due := self.computer_due(fewest, pace)) is not None:
                if is_closed:
                    still_to_think = max(due - (table.deadline or due), 0)
                    moves = fewest + math.ceil(still_to_think / computer.seconds_a_move)
                    table = replace(table, bids=(*table.bids, Bid(seat, moves)))
                elif due <= now:
                    table = table.bid(seat, fewest, now)
        return self.at((table.end_bidding() if is_closed else table).at(now))

    def computer_due(self, fewest: int, pace: Pace) -> float | None:
        """When the computer next bids or moves, if it will."""
        table, computer = self.table, self.computer
        if self.is_computers_turn:
            has_moved = bool(table.attempt.moves)
            return pace.changed + (
                SECONDS_TO_SHOW_A_MOVE if has_moved else SECONDS_TO_BEGIN_SHOWING
            )
        may_bid = table.phase is Phase.BIDDING and not table.bid_of(len(self.humans))
        if computer is None or not may_bid or fewest > computer.longest:
            return None
        began = pace.round_began if self.round_began is None else self.round_began
        luck = 0.7 + SeededRandom(f"{table.seed} {table.round}").below(61) / 100
        return began + SECONDS_TO_LOOK + fewest * computer.seconds_a_move * luck

    def after_computer(self, route: tuple[Move, ...], now: float) -> Self:
        """Once it has made its bid or its next move."""
        table, shown = self.table, self.table.attempt.moves
        if not self.is_computers_turn:
            return self.at(table.bid(len(self.humans), len(route), now))
        is_on_course = route[: len(shown)] == shown and len(shown) < len(route)
        return self.at(table.show(route[len(shown)]) if is_on_course else table.give_up())

    def _refuse_out_of_turn(self) -> None:
        if self.is_computers_turn:
            raise IllegalMoveError("The computer is showing its route.")
        if self.stage is Stage.CALLED:
            name = self.table.players[self.table.bids[0].player]
            raise IllegalMoveError(f"Nothing moved. {name} must press Begin first.")
