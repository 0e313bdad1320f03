"""The table game: chips, bids, the timer and demonstrations. The time is always passed in."""

import math
import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from engine.errors import IllegalMoveError, InputError
from engine.formats.text import as_title
from engine.game import Game
from engine.grid import Square
from engine.messages import listed, msg
from engine.ricochet.board import Board, Target
from engine.ricochet.puzzles.dealing import deal_board, free_squares
from engine.ricochet.puzzles.goals import goal_for
from engine.ricochet.rules import Move, Puzzle, RicochetGame
from engine.ricochet.table.names import shown
from engine.seeded_random import SeededRandom

MOST_PLAYERS = 6
LONGEST_NAME = 20
TIMER_SECONDS = 60
TIMER_CHOICES = (15, 30, TIMER_SECONDS, 90, 120)
HIGHEST_BID = 99
# This is by the number of players. With any other number, every chip is played.
CHIPS_TO_WIN = {2: 8, 3: 6, 4: 5}


class Phase(StrEnum):
    BIDDING = "bidding"
    SHOWING = "showing"
    SCORED = "scored"
    OVER = "over"


class TieRule(StrEnum):
    """Who goes first among equal bids. Editions of the game differ."""

    FEWER_CHIPS = "fewer-chips"  # If their chips are equal too, the earlier bid goes first.
    EARLIER_BID = "earlier-bid"


class Bid(NamedTuple):
    player: int
    moves: int


class Round(NamedTuple):
    """A round that has been played."""

    number: int
    chip: Target
    robots: tuple[Square, ...]
    bids: tuple[Bid, ...]  # in the order of showing
    taker: int | None
    fewest: int | None  # This is None until the solver has answered.

    @property
    def bid(self) -> Bid | None:
        """The bid that won the chip, or else the lowest."""
        return next((bid for bid in self.bids if self.taker in (None, bid.player)), None)

    @property
    def is_perfect(self) -> bool:
        """Whether the chip was won with a bid of the fewest moves."""
        return self.bid == (self.taker, self.fewest)


@dataclass(frozen=True)
class Table:
    """The state of a table game. It is immutable: every method returns the table as it then is."""

    players: tuple[str, ...]
    scores: tuple[int, ...]
    pile: tuple[Target, ...]  # face down, next first
    attempt: RicochetGame  # this round's puzzle, and the moves shown so far
    seed: int
    round: int = 1
    phase: Phase = Phase.BIDDING
    # These are in the order made until bidding ends, and then in the order of showing.
    bids: tuple[Bid, ...] = ()
    deadline: float | None = None
    taker: int | None = None  # who won this round's chip
    timer_seconds: int = TIMER_SECONDS
    tie_rule: TieRule = TieRule.FEWER_CHIPS
    failed: tuple[Bid, ...] = ()  # this round's bids that were used up or given up
    fewest: int | None = None  # this round's fewest moves, once the solver has answered
    history: tuple[Round, ...] = ()

    @classmethod
    def deal(
        cls,
        players: tuple[str, ...],
        seed: int,
        now: float,
        robot_count: int = 4,
        *,
        turn_rule: bool = True,
        barriers: bool = False,
        timer_seconds: int = TIMER_SECONDS,
        tie_rule: TieRule = TieRule.FEWER_CHIPS,
    ) -> Self:
        check_players(players)
        if timer_seconds not in TIMER_CHOICES:
            choices = listed([str(seconds) for seconds in TIMER_CHOICES], "or")
            raise InputError(msg("The timer runs for {choices} seconds.", choices=choices))
        random = SeededRandom(seed)
        board = deal_board(random, barriers=barriers)
        robots = tuple(random.sample(free_squares(board), robot_count))
        chip, *pile = random.shuffled(board.targets)
        attempt = _round(board, robots, chip, turn_rule=turn_rule)
        scores, deadline = (0,) * len(players), _solo_clock(players, now + timer_seconds)
        table = cls(players, scores, tuple(pile), attempt, seed, deadline=deadline)
        return replace(table, timer_seconds=timer_seconds, tie_rule=tie_rule)

    @property
    def is_solo(self) -> bool:
        return len(self.players) == 1

    @property
    def leaders(self) -> list[int]:
        return [player for player, score in enumerate(self.scores) if score == max(self.scores)]

    @property
    def standings(self) -> list[tuple[int, int]]:
        """Each player's place and seat, from the first place down. Equal scores share a place."""
        places = (1 + sum(other > score for other in self.scores) for score in self.scores)
        return sorted((place, seat) for seat, place in enumerate(places))

    @property
    def chip(self) -> Target:
        """The chip that is face up."""
        puzzle = self.attempt.puzzle
        return next(chip for chip in puzzle.board.targets if chip.square == puzzle.goal.square)

    @property
    def order(self) -> tuple[Bid, ...]:
        """The standing bids, in the order of showing."""
        # The order was fixed when bidding ended, and the scores may have changed since.
        if self.phase is not Phase.BIDDING:
            return self.bids
        if self.tie_rule is TieRule.FEWER_CHIPS:
            return tuple(sorted(self.bids, key=lambda bid: (bid.moves, self.scores[bid.player])))
        return tuple(sorted(self.bids, key=lambda bid: bid.moves))

    @property
    def is_decided(self) -> bool:
        """Whether the round that has just been scored was the last."""
        return self.phase is Phase.SCORED and not self._next_pile()

    def puzzle_of(self, played: Round) -> Puzzle:
        return self._attempt_at(played.chip, played.robots).puzzle

    def name_of(self, player: int) -> str:
        return shown(self.players[player])

    def bid_of(self, player: int) -> int | None:
        return next((bid.moves for bid in self.bids if bid.player == player), None)

    def seconds_left(self, now: float) -> int:
        return 0 if self.deadline is None else max(math.ceil(self.deadline - now), 0)

    def is_time_up(self, now: float) -> bool:
        return self.phase is Phase.BIDDING and self.deadline is not None and now >= self.deadline

    def at(self, now: float) -> Self:
        """Returns the table after what needs nobody's press: the timer's end, and the game's."""
        table = self.end_bidding() if self.is_time_up(now) else self
        return table.ended() if table.is_decided else table

    def require_bidding(self) -> None:
        self._require(Phase.BIDDING, msg("Bidding is closed."))

    def require_showing(self) -> None:
        self._require(Phase.SHOWING, msg("Hands off the robots until a bidder is called."))

    def bid(self, player: int, moves: int, now: float) -> Self:
        self.at(now).require_bidding()
        if not 1 <= moves <= HIGHEST_BID:
            raise InputError(msg("A bid is from 1 to {most} moves.", most=HIGHEST_BID))
        if (standing := self.bid_of(player)) is not None and moves >= standing:
            name = self.name_of(player)
            raise InputError(
                msg("{name} bid {bid}, and may only go lower.", name=name, bid=standing)
            )
        others = tuple(bid for bid in self.bids if bid.player != player)
        deadline = now + self.timer_seconds if self.deadline is None else self.deadline
        table = replace(self, bids=(*others, Bid(player, moves)), deadline=deadline)
        return table.end_bidding() if self.is_solo else table  # There is nobody to wait for.

    def end_bidding(self) -> Self:
        """Ends bidding, because the timer has run out or everyone agrees not to wait for it."""
        self.require_bidding()
        return self._calling(self.order)

    def show(self, move: Move) -> Self:
        """Plays one move of the lowest bidder's demonstration."""
        self.require_showing()
        attempt, (player, promised) = self.attempt.play(move), self.bids[0]
        if attempt.solved:
            scores = tuple(
                score + 1 if n == player else score for n, score in enumerate(self.scores)
            )
            return replace(self, attempt=attempt, scores=scores, taker=player, phase=Phase.SCORED)
        return self.give_up() if len(attempt.moves) == promised else replace(self, attempt=attempt)

    def give_up(self) -> Self:
        self.require_showing()
        return replace(self._calling(self.bids[1:]), failed=(*self.failed, self.bids[0]))

    def next_round(self, now: float) -> Self:
        self._require(Phase.SCORED, msg("This round is not over."))
        if not (pile := self._next_pile()):
            return self.ended()
        return replace(
            self._recorded(),
            pile=tuple(pile[1:]),
            attempt=self._attempt_at(pile[0], self.attempt.position.robots),
            round=self.round + 1,
            phase=Phase.BIDDING,
            bids=(),
            deadline=_solo_clock(self.players, now + self.timer_seconds),
            taker=None,
            failed=(),
            fewest=None,
        )

    def ended(self) -> Self:
        """Ends the game with the scores as they are. A round still being played does not count."""
        table = self._recorded() if self.phase is Phase.SCORED else self
        return replace(table, phase=Phase.OVER, deadline=None)

    def with_fewest(self, number: int, fewest: int) -> Self:
        """Records the solver's answer for a round, which may come after that round has ended."""
        history = (r._replace(fewest=fewest) if r.number == number else r for r in self.history)
        own = fewest if number == self.round else self.fewest
        return replace(self, fewest=own, history=tuple(history))

    def _next_pile(self) -> list[Target]:
        """Returns the pile with the next round's chip on top, or [] if there is no next round."""
        if max(self.scores) == CHIPS_TO_WIN.get(len(self.players)):
            return []
        pile, robots = list(self.pile), self.attempt.position.robots
        # A lone player loses a missed chip, or the game could only end in a perfect score.
        if self.taker is None and not self.is_solo:
            pile = SeededRandom(f"{self.seed} {self.round}").shuffled([*pile, self.chip])
        # Without the turn rule, a chip whose robot is on its target would be won already.
        for place, chip in enumerate(pile):
            if not self._attempt_at(chip, robots).solved:
                return pile[place:] + pile[:place]
        return []

    def _attempt_at(self, chip: Target, robots: tuple[Square, ...]) -> RicochetGame:
        puzzle = self.attempt.puzzle
        return _round(puzzle.board, robots, chip, turn_rule=puzzle.turn_rule)

    def _recorded(self) -> Self:
        robots, bids = self.attempt.puzzle.robots, self.failed + self.bids
        played = Round(self.round, self.chip, robots, bids, self.taker, self.fewest)
        return replace(self, history=(*self.history, played))

    def _calling(self, bids: tuple[Bid, ...]) -> Self:
        """Puts the robots back, and calls the first of these bids."""
        phase = Phase.SHOWING if bids else Phase.SCORED
        attempt: RicochetGame = Game.begin(self.attempt.puzzle)
        return replace(self, bids=bids, phase=phase, attempt=attempt, deadline=None)

    def _require(self, phase: Phase, otherwise: str) -> None:
        if self.phase is not phase:
            raise IllegalMoveError(otherwise)


def check_players(names: tuple[str, ...]) -> None:
    if not 1 <= len(names) <= MOST_PLAYERS:
        raise InputError(msg("The table seats 1 to {most} players.", most=MOST_PLAYERS))
    if len({name.casefold() for name in names}) < len(names):
        raise InputError(msg("Give each player a different name."))


def typed_names(text: str) -> tuple[str, ...]:
    """Reads the players' names, one on each line or all on one with commas between."""
    names = re.split("\n" if "\n" in text.strip() else "[,\u3001\uff0c]", text.strip())
    return tuple(filter(None, (as_title(name, len(text)) for name in names)))


def check_lengths(names: tuple[str, ...]) -> None:
    if any(len(name) > LONGEST_NAME for name in names):
        raise InputError(msg("A name can have {most} characters at most.", most=LONGEST_NAME))


def _solo_clock(players: tuple[str, ...], deadline: float) -> float | None:
    """Returns the deadline for a lone player, and None for several.

    With nobody to bid against, the timer starts when the chip is turned up.
    """
    return deadline if len(players) == 1 else None


def _round(
    board: Board, robots: tuple[Square, ...], chip: Target, *, turn_rule: bool
) -> RicochetGame:
    return Game.begin(Puzzle(board, robots, goal_for(chip, len(robots)), turn_rule))
