"""A party: the same puzzles for everyone, and whichever of their results have been heard of.

With a clock, a player's result in a round is their shortest win. With none, it is their first.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from engine.errors import InputError
from engine.formats.identity import fingerprint
from engine.messages import msg
from engine.ricochet.formats import link
from engine.ricochet.friends.plays import UNSOLVED, Play
from engine.ricochet.friends.schedule import Phase, Schedule, Stage
from engine.ricochet.rules import Puzzle, RicochetGame

MOST_ROUNDS = 10
PLAYER_IDS = 1 << 30
MOST_RENAMINGS = 255
TIME_IS_UP = msg("The time for that round is up.")


class Player(NamedTuple):
    id: int  # This is drawn at random, so two players may share a name.
    plays: tuple[Play | None, ...]  # There is one for each round, or None if it was not played.
    name: str = ""
    renamings: int = 0  # This tells a newer name from an older one, whichever arrives first.

    @property
    def has_played(self) -> bool:
        return any(self.plays)

    @property
    def unplayed(self) -> list[int]:
        return [index for index, play in enumerate(self.plays) if play is None]

    @property
    def wins(self) -> dict[int, Play]:
        """The plays that solved their puzzles, by round."""
        return {index: play for index, play in enumerate(self.plays) if play and play.moves}

    def could_be(self, other: Self) -> bool:
        """Whether another record may be this player's too, from a second browser.

        Two that have both won the same round are taken for two people.
        """
        if other.id == self.id or not self.has_played:
            return other.id != self.id
        return bool(other.wins) and self.wins.keys().isdisjoint(other.wins)

    def is_part_of(self, other: Self) -> bool:
        """Whether this is a record from one browser, which its player has since joined to another.

        The other then has the same name, more wins, and each of these to the move and the second.
        """
        is_namesake = bool(self.name) and self.name.casefold() == other.name.casefold()
        return is_namesake and bool(self.wins) and self.wins.items() < other.wins.items()

    def named(self, name: str) -> Self:
        if name == self.name:
            return self
        if not self.name and not self.renamings:
            return self._replace(name=name)
        return self._replace(name=name, renamings=min(self.renamings + 1, MOST_RENAMINGS))

    def with_play(self, index: int, play: Play | None) -> Self:
        return self._replace(plays=(*self.plays[:index], play, *self.plays[index + 1 :]))


@dataclass(frozen=True)
class Party:
    grade: int
    puzzles: tuple[Puzzle, ...]
    schedule: Schedule | None = None
    players: tuple[Player, ...] = ()

    @cached_property
    def key(self) -> str:
        """It is the same in every link to this party, whoever's results the link holds."""
        return _key(self.puzzles, self.schedule)

    @property
    def rounds(self) -> int:
        return len(self.puzzles)

    def stage_at(self, now: float) -> Stage | None:
        return self.schedule.stage_at(now, self.rounds) if self.schedule else None

    def newcomer(self, player_id: int) -> Player:
        return Player(player_id, (None,) * self.rounds)

    def between(self, *players: Player) -> Self:
        return replace(self, players=players)

    def after_try(self, player: Player, game: RicochetGame, hints: int, now: float) -> Player:
        """Records a try against the clock. One that has not won only shows that they took part."""
        stage = self.stage_at(now)
        if not (self.schedule and stage and stage.phase is Phase.PLAYING):
            raise InputError(TIME_IS_UP)
        if game.puzzle != self.puzzles[stage.round]:
            raise InputError(TIME_IS_UP)
        play = UNSOLVED
        if game.solved:
            play = Play.ended(game, hints, self.schedule.start_of(stage.round), now)
        return player.with_play(stage.round, self._standing(player.plays[stage.round], play))

    def merged(self, players: Iterable[Player]) -> Self:
        """Takes in more results. Their order, and how often each comes, make no difference."""
        known: dict[int, Player] = {}
        for player in (*self.players, *players):
            known[player.id] = self.reconciled(known.get(player.id, player), player)
        return self.between(*(known[player_id] for player_id in sorted(known)))

    def with_each_player_once(self) -> Self:
        """A link cannot be taken back, so a record that has been joined to another is left out."""
        kept = (each for each in self.players if not any(map(each.is_part_of, self.players)))
        return self.between(*kept)

    def reconciled(self, first: Player, second: Player) -> Player:
        """Makes one record of a player from two."""
        renamings, name = max((first.renamings, first.name), (second.renamings, second.name))
        plays = tuple(map(self._standing, first.plays, second.plays))
        return Player(first.id, plays, name, renamings)

    def reconciled_with_own(self, own: Player, heard: Player) -> Player:
        """A link can bring what the player did on another device, but takes nothing away."""
        both = self.reconciled(own, heard)
        if self.schedule:
            return both
        plays = (kept or new for kept, new in zip(own.plays, both.plays, strict=True))
        return both._replace(plays=tuple(plays))

    def _standing(self, first: Play | None, second: Play | None) -> Play | None:
        """Returns the one that stands, of two results by one player in one round.

        With no clock nothing says which came first. The worse stands, so no second go can gain.
        """
        plays = [play for play in (first, second) if play]
        if not plays:
            return None
        if self.schedule:
            return min(plays, key=lambda play: (play.rank(is_timed=True), play))
        return max(plays, key=lambda play: (play.rank(), play))


@lru_cache(maxsize=8)
def _key(puzzles: tuple[Puzzle, ...], schedule: Schedule | None) -> str:
    parts = [link.identity(puzzle).text for puzzle in puzzles]
    return fingerprint(" ".join([*parts, *map(str, schedule or ())]))
