"""Playing one Ricochet puzzle, from any source."""

from types import MappingProxyType

from engine.addresses import Address, Flag, Mode
from engine.errors import InputError
from engine.ricochet import drawing, text_game
from engine.ricochet.formats import link
from engine.ricochet.learning import review
from engine.ricochet.learning.help_log import Help
from engine.ricochet.learning.review import Review
from engine.ricochet.rules import Move, RicochetGame
from web.app.core.actions import Action, FollowUp, Press, Say, Seek, offer
from web.app.core.context import Context
from web.app.core.controls import STEERING, Keys
from web.app.core.settings import Switch
from web.app.core.view import Display, Status
from web.app.modes.puzzle.source import Framing
from web.app.modes.puzzle.sources import source_at
from web.app.modes.puzzle.view import PuzzleView
from web.app.parts import help_taken
from web.app.parts.attempts import Attempts
from web.app.parts.board import ROBOT_KEYS, ROUTE_KEYS, BoardInPlay
from web.app.parts.dailies import Dailies
from web.app.parts.robot_input import MoveRobot
from web.app.parts.route_player import move_chips
from web.app.parts.saved_game import GAME_KEYS, SavedGame
from web.words import playing
from web.words import ricochet as words

# Another tab may have changed the game since one of these was offered.
SOMETIMES_OFFERED = (
    Press.RETRY,
    Press.WATCH_FRIEND,
    Press.ASK_FEWEST,
    Press.CHALLENGE,
    Press.GIVE_UP,
    Press.SHOW_MATCH,
    Press.SHOW_CALENDAR,
    Press.SHOW_CONTENTS,
)


class PuzzleScreen:
    keys: Keys = MappingProxyType({**STEERING, **GAME_KEYS, **ROBOT_KEYS, **ROUTE_KEYS})

    def __init__(self, context: Context, address: Address) -> None:
        self._context, self._source = context, source_at(context, address)
        address = self._source.address._replace(flags=address.flags & {Flag.MINE})
        self._saved = SavedGame(context, address, self._source.game, link.NOTATION)
        self._board, self._dailies = (
            BoardInPlay(context, lambda: self._saved.game),
            Dailies(context),
        )
        self._is_own = not self._source.game.moves  # or else it began with a link's moves
        self._dailies.begin(self._source.game.puzzle)

    @property
    def address(self) -> Address:
        return self._saved.address

    def act(self, action: Action) -> FollowUp:
        if isinstance(action, MoveRobot):
            return self._board.move(action.move, self._play)
        if action is Press.HINT:
            self._saved.unsolved()
        return offer(action, self._act, self._board.act, self._rewind, self._ask_source)

    def tick(self, now: float) -> float | None:
        game = self._saved.game
        is_uncounted = not self._is_own or self._dailies.is_unwon(game.puzzle)
        framing = self._source.frame(game)
        if game.solved and (is_uncounted or self._review(game)):  # a route is on the screen
            help_taken.note(self._context, game, Help.ROUTE)
        times = (self._board.tick(now, framing.cue), framing.next_change)
        return min(filter(None, times), default=None)

    def show(self) -> Display:
        board, saved, game = self._board, self._saved, self._saved.game
        found, framing = self._review(game), self._source.frame(game)
        replay, rival = board.route.view(), framing.rival
        other = rival.game if rival else found and game.restart().play(*found.nearest)
        is_compared = game.solved and other is not None and other.moves != game.moves
        # Known before the review arrives, so that no button moves when it does.
        is_reviewed = is_compared or (self._fewest_if_beaten(game) is not None and not rival)
        view = PuzzleView(
            saved.view(link.write),
            move_chips(game),
            replay,
            framing.view,
            hides_fewest=self._dailies.hides_fewest(game.puzzle),
            can_challenge=game.solved and self._is_own and self.address.mode is not Mode.FRIEND,
            retry=words.retry(found.slip) if found else "",
            has_rival=rival is not None,
            lacks_restart=game.solved and bool(is_reviewed or rival),
            is_reviewed=is_reviewed,
            beside=words.beside(rival.name if rival else None) if is_compared else "",
        )
        status = self._status(game, framing, found)
        shown = board.display(view, status, is_in_play=not game.solved)
        if other and is_compared and not replay:
            shown = shown._replace(scene=shown.scene._replace(notes=drawing.beside(game, other)))
        return shown._replace(
            subtitle=playing.subtitle(framing.subtitle, words.rule(game.puzzle)),
            stats=saved.stats(board.fewest_stat() if self._shows_fewest(game) else None),
            keys=shown.keys + playing.HELP_KEYS,
        )

    def _act(self, action: Action) -> FollowUp:
        game = self._saved.game
        match action:
            case Press.RETRY if found := self._review(game):
                return Seek(found.slip - 1)
            case Press.WATCH_BEST if found := self._review(game):
                self._board.watch(found.nearest)
            case Press.WATCH_FRIEND if rival := self._source.frame(game).rival:
                self._board.watch(rival.game.moves, rival.name)
            case Press.ASK_FEWEST if self._dailies.note_fewest_told(game.puzzle):
                return Say(words.fewest_told(self._context.solver.fewest(game.puzzle)))
            case Press.CHALLENGE if game.solved and self._is_own:
                from web.app.parts.sending import challenge_dialog

                return challenge_dialog(self._context, game)
            case _:
                return action
        return None

    def _rewind(self, action: Action) -> FollowUp:
        """The count of moves played would cover what the source has to say."""
        follow_up = self._saved.act(action)
        is_covered = follow_up is not action and self._source.frame(self._saved.game).in_play
        return None if is_covered else follow_up

    def _ask_source(self, action: Action) -> FollowUp:
        follow_up = self._source.act(action, self._saved.game)
        if follow_up is action and action in SOMETIMES_OFFERED:
            raise InputError(words.NOT_NOW)
        return follow_up

    def _play(self, move: Move) -> None:
        self._saved.advance(game := self._saved.unsolved().play(move))
        if game.solved and self._is_own:
            self._dailies.note_win(game)
            Attempts(self._context).end(game)
            help_taken.note_win(self._context, game)

    def _review(self, game: RicochetGame) -> Review | None:
        fewest = self._fewest_if_beaten(game)
        return self._context.solver.review(game, fewest) if fewest else None

    def _fewest_if_beaten(self, game: RicochetGame) -> int | None:
        """If the game is the player's own win, and there is a shorter one."""
        fewest = self._context.solver.fewest(game.puzzle) if game.solved and self._is_own else None
        return fewest if fewest and len(game.moves) > fewest else None

    def _shows_fewest(self, game: RicochetGame) -> bool:
        has_asked = Help.FEWEST in help_taken.log_of(self._context, game.puzzle).taken()
        return game.solved or has_asked or self._context.settings.is_on(Switch.SHOW_FEWEST)

    def _status(self, game: RicochetGame, framing: Framing, found: Review | None) -> Status:
        if not game.solved:
            report = text_game.last_move_report(game) if game.moves else self._source.greeting
            return Status(framing.in_play or report)
        fewest = self._context.solver.fewest(game.puzzle)
        verdict = words.verdict(game, fewest, None if framing.rival else found)
        stars = review.stars(len(game.moves), fewest) if fewest else None
        return self._saved.win(f"{verdict} {framing.on_win}".strip(), stars)
