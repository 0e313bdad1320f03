"""Whose turn it is at a table round one screen, where the computer may have a seat."""

import re
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple, Self

from engine.errors import IllegalMoveError, InputError, quoted
from engine.formats.text import whole_number
from engine.formats.typed import plain
from engine.messages import msg
from engine.ricochet.rules import Move
from engine.ricochet.table.computer import Strength
from engine.ricochet.table.rounds import Bid, Phase, Table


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
    """Identifies one turn of one game. A press made in one turn means nothing in another."""

    seed: int
    round: int
    stage: Stage
    failures: int


class TableGame(NamedTuple):
    table: Table
    computer: Strength | None  # If the computer plays, it has the last seat.
    round_began: float | None = None  # This is None until `caught_up` is first called.
    is_closing: bool = False
    has_begun: bool = False  # whether the person who is called has taken the robots

    @property
    def humans(self) -> range:
        """The seats of the people at the table."""
        seats = len(self.table.players)
        return range(seats if self.computer is None else seats - 1)

    @property
    def is_computers_turn(self) -> bool:
        return self.table.phase is Phase.SHOWING and self.table.bids[0].player not in self.humans

    @property
    def is_round_over(self) -> bool:
        return self.table.phase in (Phase.SCORED, Phase.OVER)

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

    @property
    def computers_bid_due(self) -> float | None:
        """When the computer will have found a best route, if it has yet to bid and can see one."""
        table, computer, fewest = self.table, self._thinker, self.table.fewest
        if not (computer and fewest and fewest <= computer.longest) or self.round_began is None:
            return None
        return self.round_began + computer.seconds_to_find(fewest, table)

    @property
    def _thinker(self) -> Strength | None:
        may_bid = self.table.phase is Phase.BIDDING and not self.table.bid_of(len(self.humans))
        return self.computer if may_bid else None

    def at(self, table: Table) -> Self:
        """Returns the game with a new table. Whoever is called next must begin for themselves."""
        is_closing = self.is_closing and table.phase is Phase.BIDDING
        is_same_bidder = table.phase is Phase.SHOWING and table.failed == self.table.failed
        has_begun = self.has_begun and is_same_bidder
        return self._replace(table=table, is_closing=is_closing, has_begun=has_begun)

    def check_bidder(self, player: int, now: float) -> None:
        if self.stage is not Stage.BIDDING or self.table.is_time_up(now):
            raise IllegalMoveError(msg("Bidding is closed."))
        if player not in self.humans:
            raise IllegalMoveError(msg("The computer makes its own bids."))
        if self.table.bid_of(player) == 1:
            raise IllegalMoveError(msg("No bid is lower than 1."))

    def bid(self, player: int, moves: int, now: float) -> Self:
        """Makes a bid for a person, and not for the computer."""
        self.check_bidder(player, now)
        return self.at(self.table.bid(player, moves, now))

    def typed_bid(self, line: str) -> tuple[int | None, int]:
        """Reads a line such as `East 7`, and returns the seat, if it is named, and the moves."""
        # Japanese puts no space between a name and a number.
        spaced = re.sub(r"(?<=[^\x00-\x7f\d])(?=\d+$)", " ", line.strip())
        *name, number = spaced.split() or [""]
        players = list(enumerate(self.table.players))
        seats = {plain(player).casefold(): seat for seat, player in players}
        seats |= {player.casefold(): seat for seat, player in players}
        moves, typed = (
            whole_number(number, msg("a name and then a number of moves")),
            " ".join(name),
        )
        seat = seats.get(typed.casefold(), seats.get(plain(typed).casefold()))
        if typed and seat is None:
            raise InputError(msg("Nobody here is called {name}.", name=quoted(typed)))
        return seat, moves

    def close_bidding(self) -> Self:
        """Closes bidding early, by agreement. `caught_up` then lets the computer have its say."""
        self.table.require_bidding()
        return self._replace(is_closing=True)

    def begin_showing(self) -> Self:
        if self.stage is not Stage.CALLED:
            raise IllegalMoveError(msg("Nobody is waiting to show a route."))
        return self._replace(has_begun=True)

    def check_mover(self) -> None:
        if self.is_computers_turn:
            raise IllegalMoveError(msg("The computer is showing its route."))
        if self.stage is Stage.CALLED:
            name = self.table.name_of(self.table.bids[0].player)
            raise IllegalMoveError(msg("Nothing moved. {name} must press Begin first.", name=name))
        self.table.require_showing()

    def show(self, move: Move) -> Self:
        """Shows a move for a person, and not for the computer."""
        self.check_mover()
        return self.at(self.table.show(move))

    def give_up(self) -> Self:
        self.check_mover()
        return self.at(self.table.give_up())

    def next_round(self, now: float) -> Self:
        return self.at(self.table.next_round(now))._replace(round_began=now)

    def caught_up(self, now: float, searched_to: int | None = None) -> Self:
        """Applies the computer's bid, the end of bidding and the end of the game, as each is due.

        Closing early takes no time from the computer: it bids what it would have at the timer's
        end. `searched_to` is the solver's lower bound, while it is still at work on this round.
        """
        if self.round_began is None:
            return self._replace(round_began=now).caught_up(now, searched_to)
        table, computer, due = self.table, self._thinker, self.computers_bid_due
        seat, is_closed = len(self.humans), self.is_closing or table.is_time_up(now)
        may_yet_see = computer and searched_to is not None and searched_to <= computer.longest
        if may_yet_see and not table.fewest:
            return self._replace(is_closing=is_closed)
        if computer and (fewest := table.fewest) and due is not None:
            if is_closed:
                seconds_short = due - table.deadline if table.deadline else 0
                moves = computer.hurried_bid(fewest, seconds_short)
                table = replace(table, bids=(*table.bids, Bid(seat, moves)))
            elif due <= now:
                table = table.bid(seat, fewest, now)
        return self.at((table.end_bidding() if is_closed else table).at(now))
