"""One puzzle of a match. Its result is the first win, or giving up."""

from engine.game import Game
from engine.ricochet.formats.friend_links import InMatch
from engine.ricochet.friends.matches import Match, Play
from engine.ricochet.rules import RicochetGame
from web.ricochet.friend import words
from web.ricochet.friend.against import framing_against
from web.ricochet.friend.match_store import MatchStore
from web.ricochet.puzzle.screen import Framing, PuzzleScreen
from web.ricochet.wing import Ricochet
from web.shell.actions import Go


class MatchPuzzleScreen(PuzzleScreen):
    can_challenge = False

    def __init__(self, wing: Ricochet, match: Match, index: int) -> None:
        self._store, self._index = MatchStore(wing.context, match), index
        self._store.keep_friends()
        self._store.begin(index)
        game: RicochetGame = Game.begin(match.puzzles[index])
        super().__init__(wing, InMatch(match, index).address, game, words.MATCH_GREETING)

    def do_next(self) -> Go:
        return Go(InMatch(self._store.match, self._following).address)

    def do_show_match(self) -> Go:
        return Go(InMatch(self._store.match).address)

    def do_give_up(self) -> None:
        if not self._own:
            self.context.confirm(words.GIVE_UP_PUZZLE)
            self._store.finish(self._index, self.game)

    def tick(self, now: float) -> float | None:
        """The win may have been made on any screen that has this puzzle, so it is looked for."""
        if self.game.solved and not self._own:
            self._store.finish(self._index, self.game)
        return super().tick(now)

    def framing(self) -> Framing:
        friend = self._store.friend
        return framing_against(
            self.game,
            self._own,
            friend.plays[self._index] if friend else None,
            friend.name if friend else "",
            button=words.RESULTS if self._following is None else words.NEXT,
            subtitle=words.puzzle_subtitle(self._index),
            in_match=True,
        )

    @property
    def _own(self) -> Play | None:
        side = self._store.own
        return side.plays[self._index] if side else None

    @property
    def _following(self) -> int | None:
        side = self._store.own
        return next((n for n in side.unplayed if n != self._index), None) if side else None
