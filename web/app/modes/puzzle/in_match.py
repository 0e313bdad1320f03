"""One puzzle of a match. Its result is the first win, or giving up."""

from engine.game import Game
from engine.ricochet.formats.friend_links import InMatch
from engine.ricochet.friends.matches import Match, Play
from engine.ricochet.rules import RicochetGame
from web.app.core.actions import Action, FollowUp, Go, Press
from web.app.core.context import Context
from web.app.modes.puzzle.source import Framing, Rival
from web.app.modes.puzzle.view import SourceView
from web.app.parts.match_store import MatchStore
from web.words import friends as words


class MatchPuzzle:
    def __init__(self, context: Context, match: Match, index: int) -> None:
        self._context, self._store, self._index = context, MatchStore(context, match), index
        self._store.keep_friends()
        self._store.begin(index)
        self.address, self.greeting = InMatch(match, index).address, words.MATCH_GREETING
        self.game: RicochetGame = Game.begin(match.puzzles[index])

    def act(self, action: Action, game: RicochetGame) -> FollowUp:
        if action is Press.GIVE_UP and not self._own:
            self._context.confirm(words.GIVE_UP_PUZZLE)
            self._store.finish(self._index, game)
        elif action is Press.NEXT:
            return Go(InMatch(self._store.match, self._following).address)
        elif action is Press.SHOW_MATCH:
            return Go(InMatch(self._store.match).address)
        elif action is not Press.GIVE_UP:
            return action
        return None

    def frame(self, game: RicochetGame) -> Framing:
        if game.solved and not self._own:  # here, or on any other screen that has this puzzle
            self._store.finish(self._index, game)
        own, friend = self._own, self._store.friend
        name, theirs = (friend.name, friend.plays[self._index]) if friend else ("", None)
        button = words.RESULTS if self._following is None else words.NEXT
        result = words.puzzle_result(own, theirs, name, game) if own else ""
        route = theirs.moves if own and theirs else ()
        return Framing(
            SourceView(button, in_match=True, can_give_up=not own, is_over=bool(own)),
            words.puzzle_subtitle(self._index),
            in_play="" if game.moves and own and own.moves else result,
            on_win=result,
            rival=Rival(name, self.game.play(*route)) if route else None,
        )

    @property
    def _own(self) -> Play | None:
        side = self._store.own
        return side.plays[self._index] if side else None

    @property
    def _following(self) -> int | None:
        side = self._store.own
        return next((n for n in side.unplayed if n != self._index), None) if side else None
