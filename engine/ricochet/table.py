"""The table game: chips, bids, the timer and demonstrations. The time is always passed in."""

import math
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from engine.errors import IllegalMoveError, InputError
from engine.game import Game
from engine.grid import Square
from engine.ricochet.board import Board, Target
from engine.ricochet.dealing import deal_board, free_squares
from engine.ricochet.goals import goal_for
from engine.ricochet.rules import Move, Puzzle, RicochetGame
from engine.seeded_random import SeededRandom
from engine.text import as_title

MOST_PLAYERS = 6
LONGEST_NAME = 20
TIMER_SECONDS = 60
HIGHEST_BID = 99
CHIPS_TO_WIN = {2: 8, 3: 6, 4: 5}  # by players; otherwise every chip is played


class Phase(StrEnum):
    BIDDING = "bidding"
    SHOWING = "showing"
    SCORED = "scored"
    OVER = "over"


class Bid(NamedTuple):
    player: int
    moves: int


@dataclass(frozen=True)
class Table:
    """Immutable: every method returns the table as it then is."""

    players: tuple[str, ...]
    scores: tuple[int, ...]
    pile: tuple[Target, ...]  # face down, next first
    attempt: RicochetGame  # this round's puzzle, and the moves shown so far
    seed: int
    round: int = 1
    phase: Phase = Phase.BIDDING
    bids: tuple[Bid, ...] = ()  # as they were made; once bidding ends, in the order of showing
    deadline: float | None = None
    taker: int | None = None  # who won this round's chip

    @classmethod
    def deal(
        cls,
        players: tuple[str, ...],
        seed: int,
        now: float,
        robot_count: int = 4,
        *,
        turn_rule: bool = True,
    ) -> Self:
        if not 1 <= len(players) <= MOST_PLAYERS:
            raise InputError(f"The table seats 1 to {MOST_PLAYERS} players.")
        if len({name.casefold() for name in players}) < len(players):
            raise InputError("Give each player a different name.")
        random = SeededRandom(seed)
        board = deal_board(random)
        robots = tuple(random.sample(free_squares(board), robot_count))
        chip, *pile = random.shuffled(board.targets)
        attempt = _round(board, robots, chip, turn_rule=turn_rule)
        scores = (0,) * len(players)
        return cls(players, scores, tuple(pile), attempt, seed, deadline=_solo_clock(players, now))

    @property
    def is_solo(self) -> bool:
        return len(self.players) == 1

    @property
    def leaders(self) -> list[int]:
        return [player for player, score in enumerate(self.scores) if score == max(self.scores)]

    def bid_of(self, player: int) -> int | None:
        return next((bid.moves for bid in self.bids if bid.player == player), None)

    def seconds_left(self, now: float) -> int:
        return 0 if self.deadline is None else max(math.ceil(self.deadline - now), 0)

    def at(self, now: float) -> Self:
        """The table once the clock has reached `now`."""
        is_up = self.phase is Phase.BIDDING and self.deadline is not None and now >= self.deadline
        return self.end_bidding() if is_up else self

    def require_bidding(self) -> None:
        self._require(Phase.BIDDING, "Bidding is closed.")

    def bid(self, player: int, moves: int, now: float) -> Self:
        self.at(now).require_bidding()
        if not 1 <= moves <= HIGHEST_BID:
            raise InputError(f"A bid is from 1 to {HIGHEST_BID} moves.")
        if (standing := self.bid_of(player)) is not None and moves >= standing:
            raise InputError(f"{self.players[player]} bid {standing}, and may only go lower.")
        others = tuple(bid for bid in self.bids if bid.player != player)
        deadline = now + TIMER_SECONDS if self.deadline is None else self.deadline
        table = replace(self, bids=(*others, Bid(player, moves)), deadline=deadline)
        return table.end_bidding() if self.is_solo else table  # there is nobody to wait for

    def end_bidding(self) -> Self:
        """The timer has run out, or everyone agrees not to wait for it."""
        self.require_bidding()
        in_order = sorted(self.bids, key=lambda bid: (bid.moves, self.scores[bid.player]))
        return self._calling(tuple(in_order))

    def show(self, move: Move) -> Self:
        """One move of the lowest bidder's demonstration."""
        self._require(Phase.SHOWING, "Hands off the robots until bidding is over.")
        attempt, (player, promised) = self.attempt.play(move), self.bids[0]
        if attempt.solved:
            scores = tuple(score + (n == player) for n, score in enumerate(self.scores))
            return replace(self, attempt=attempt, scores=scores, taker=player, phase=Phase.SCORED)
        return self.give_up() if len(attempt.moves) == promised else replace(self, attempt=attempt)

    def give_up(self) -> Self:
        self._require(Phase.SHOWING, "Nobody is showing a route.")
        return self._calling(self.bids[1:])

    def next_round(self, now: float) -> Self:
        self._require(Phase.SCORED, "This round is not over.")
        puzzle, pile = self.attempt.puzzle, list(self.pile)
        # Alone, a missed chip is lost, or the game could only end in a perfect score.
        if self.taker is None and not self.is_solo:
            missed = [t for t in puzzle.board.targets if t.square == puzzle.goal.square]
            pile = SeededRandom(f"{self.seed} {self.round}").shuffled(pile + missed)
        if not pile or max(self.scores) == CHIPS_TO_WIN.get(len(self.players)):
            return replace(self, phase=Phase.OVER)
        robots = self.attempt.position.robots
        # Without the turn rule, a chip whose robot is on its target would be won already.
        pile.sort(
            key=lambda chip: _round(puzzle.board, robots, chip, turn_rule=puzzle.turn_rule).solved
        )
        attempt = _round(puzzle.board, robots, pile[0], turn_rule=puzzle.turn_rule)
        if attempt.solved:
            return replace(self, phase=Phase.OVER)
        deadline = _solo_clock(self.players, now)
        fresh = type(self)(self.players, self.scores, tuple(pile[1:]), attempt, self.seed)
        return replace(fresh, round=self.round + 1, deadline=deadline)

    def _calling(self, bids: tuple[Bid, ...]) -> Self:
        """The robots go back, and the first of these bids is called."""
        phase = Phase.SHOWING if bids else Phase.SCORED
        attempt: RicochetGame = Game.begin(self.attempt.puzzle)
        return replace(self, bids=bids, phase=phase, attempt=attempt, deadline=None)

    def _require(self, phase: Phase, otherwise: str) -> None:
        if self.phase is not phase:
            raise IllegalMoveError(otherwise)


def typed_names(text: str) -> tuple[str, ...]:
    """One on each line, or all on one with commas between."""
    names = text.strip().split("\n" if "\n" in text.strip() else ",")
    return tuple(filter(None, (as_title(name, LONGEST_NAME) for name in names)))


def _solo_clock(players: tuple[str, ...], now: float) -> float | None:
    """With nobody to bid against, the timer starts when the chip is turned up."""
    return now + TIMER_SECONDS if len(players) == 1 else None


def _round(
    board: Board, robots: tuple[Square, ...], chip: Target, *, turn_rule: bool
) -> RicochetGame:
    return Game.begin(Puzzle(board, robots, goal_for(chip, len(robots)), turn_rule))
