"""Playing one Ricochet puzzle. A mode's subclass supplies the puzzle, `framing` and `do_next`."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.addresses import Address, Flag
from engine.errors import InputError
from engine.messages import sentences
from engine.ricochet import drawing, text_game
from engine.ricochet.formats import link
from engine.ricochet.learning import ideas, review
from engine.ricochet.learning.help_log import Help
from engine.ricochet.rules import Move, RicochetGame
from engine.ricochet.worker.jobs import Judge, Reviewed
from web.ricochet import words
from web.ricochet.board.in_play import BOARD_KEYS, BoardInPlay
from web.ricochet.board.portraits import move_chips
from web.ricochet.idea_words import NAMES
from web.ricochet.puzzle.view import PuzzleView
from web.ricochet.screen import RicochetScreen
from web.ricochet.wing import Ricochet
from web.shell.actions import Action, Dialog, FollowUp, Say
from web.shell.games import words as playing
from web.shell.games.saved_game import GAME_KEYS, NEXT_KEY, SavedGame
from web.shell.keys import STEERING, Keys, key_map
from web.shell.screen import Display, Item, Squares, Status, Win
from web.shell.settings import SHOW_FEWEST

KEYS = key_map(STEERING, GAME_KEYS, BOARD_KEYS)
KEYS_ON_A_WIN = key_map(KEYS, NEXT_KEY)
KEYS_IN_A_ROUTE = key_map(KEYS, {"enter": "leave_replay"})
MOST_FIGURES = 3


class Rival(NamedTuple):
    name: str
    game: RicochetGame


class Framing(NamedTuple):
    """What a mode has to say about the game as it stands."""

    inset: object  # the mode's own view
    next_button: str
    subtitle: str
    in_play: str = ""  # This takes the place of the report of the last move.
    on_win: str = ""
    rival: Rival | None = None  # A friend's game is here once it may be seen.
    seen: str | None = None  # What is shown of `in_play`, or of `on_win` once the game is won.
    figures: Sequence[Item] = ()  # These come first on the card of a win.
    moment: Item | None = None


class PuzzleScreen(RicochetScreen):
    features_challenge = True  # If so, the card of a win has that button whenever there is room.
    is_played_along = False  # If so, the task is to follow a route that the screen points out.

    def __init__(
        self, wing: Ricochet, address: Address, given: RicochetGame, greeting: str
    ) -> None:
        """`given` is the game as the address has it, before any moves that are saved."""
        super().__init__(wing.context, address._replace(flags=address.flags & {Flag.MINE}))
        self.puzzle, self._greeting = given.puzzle, greeting
        self._saved = SavedGame(wing.context, self._address, given, link.NOTATION)
        self._board = BoardInPlay(wing, lambda: self._saved.game)
        self._is_own = not self._saved.began_with_moves
        wing.dailies.begin(given.puzzle)

    @property
    def address(self) -> Address:
        return self._saved.address

    @property
    def parts(self) -> Sequence[object]:
        return *self._board.parts, self._saved

    @property
    def keys(self) -> Keys:
        if self._board.route.game:
            return KEYS_IN_A_ROUTE
        return KEYS_ON_A_WIN if self.game.solved else KEYS

    @property
    def game(self) -> RicochetGame:
        return self._saved.game

    @property
    def squares(self) -> Squares:
        return self._board.squares

    @property
    def can_challenge(self) -> bool:
        return self.game.solved and bool(self.game.moves) and self._is_own

    def framing(self) -> Framing:
        raise NotImplementedError

    def cue(self) -> Move | None:
        """Returns a move to point out, as a hint would."""
        return None

    def act(self, action: Action) -> FollowUp:
        follow_up = super().act(action)
        if action.is_for(self._saved) and self.framing().in_play:
            return None  # The count of moves played would cover what the mode has to say.
        return follow_up

    def do_move_robot(self, move: Move) -> FollowUp:
        return self._board.move(move, self._play)

    def do_hint(self) -> None:
        self._saved.unsolved()
        self._board.do_hint()

    def do_watch_best(self) -> None:
        if found := self._review():
            self.wing.help.note(self.game, Help.ROUTE)
            self._board.watch(found.nearest)
        else:
            self._board.do_watch_best()

    # Another tab may have changed the game since one of the next four was offered.

    def do_retry(self) -> Action:
        if (found := self._review()) is None:
            raise InputError(words.NOT_NOW)
        return Action("seek", found.slip - 1)

    def do_watch_friend(self) -> None:
        if (rival := self.framing().rival) is None:
            raise InputError(words.NOT_NOW)
        self.wing.help.note(self.game, Help.ROUTE)
        self._board.watch(rival.game.moves, rival.name)

    def do_ask_fewest(self) -> Say:
        """The first press tells a range, and the second tells the number."""
        dailies = self.wing.dailies
        if not dailies.hides_fewest(self.puzzle):
            raise InputError(words.NOT_NOW)
        if not dailies.range_told(self.puzzle) and (lengths := dailies.fewest_range(self.puzzle)):
            self.wing.help.note(self.game, Help.RANGE)
            return Say(words.range_told(lengths))
        dailies.note_fewest_told(self.puzzle)
        return Say(words.fewest_told(self.wing.solver.fewest(self.puzzle)))

    def do_challenge(self) -> Dialog:
        from web.ricochet.puzzle.sending import challenge_dialog  # Start-up does without it.

        if not self.can_challenge:
            raise InputError(words.NOT_NOW)
        return challenge_dialog(self.context, self.game)

    def tick(self, now: float) -> float | None:
        wing, game = self.wing, self.game
        due = self._board.tick(now, self.cue())
        wing.attempts.note_if_at_stake(game)
        if game.solved or (self._shows_fewest() and not wing.dailies.hides_fewest(self.puzzle)):
            wing.solver.want_fewest(self.puzzle)
        wing.solver.want(self._review_job())
        # A win shows a route, and that is help unless it is the player's own result, drawn alone.
        if game.solved and (
            not self._is_own or wing.dailies.is_unwon(self.puzzle) or self.framing().rival
        ):
            wing.help.note(game, Help.ROUTE)
        elif self._review():
            wing.help.note(game, Help.IDEA)
        return due

    def show(self) -> Display:
        board, game, found, framing = self._board, self.game, self._review(), self.framing()
        replay, rival = board.route.view(), framing.rival
        # A route that was drawn unasked would end the player's chance of more stars.
        other = game.restart().play(*found.nearest) if found and self._was_shown else None
        other = rival.game if rival else other
        is_compared = game.solved and other is not None and other.moves != game.moves
        # This is known before the review arrives, so that no button moves when it does.
        is_reviewed = is_compared or (self._review_job() is not None and not rival)
        on_card = self.can_challenge and self.features_challenge and not is_reviewed
        view = PuzzleView(
            self._saved.view(link.write),
            move_chips(game),
            replay,
            framing.next_button,
            hides_fewest=self.wing.dailies.hides_fewest(self.puzzle),
            has_range=self.wing.dailies.range_told(self.puzzle) is not None,
            challenge_on_card=on_card,
            challenge_in_tools=self.can_challenge and not on_card,
            retry=words.retry(found.slip) if found else "",
            has_rival=rival is not None,
            can_retry=is_reviewed and not rival,
            beside=words.beside(rival.name if rival else None) if is_compared else "",
        )
        shown = board.display(view, self._status(framing, found), is_in_play=not game.solved)
        if self._next_hint_costs_stars():
            shown = shown._replace(status=shown.status.followed_by(words.PRICE_OF_A_HINT))
        if other and is_compared and not replay:
            shown = shown._replace(scene=shown.scene._replace(notes=drawing.beside(game, other)))
        is_on_show = game.solved and not replay
        return shown._replace(
            inset=framing.inset,
            subtitle=words.titled(self.puzzle, framing.subtitle),
            stats=self._saved.stats(board.fewest_stat() if self._shows_fewest() else None),
            win=self._card(framing) if is_on_show else None,
            keys=playing.KEYS_ON_A_WIN if is_on_show else playing.with_help_keys(shown.keys),
        )

    def _play(self, move: Move) -> None:
        game = self._saved.unsolved().play(move)
        self._saved.advance(game, was_shown=self._was_shown and not self.is_played_along)
        if self.is_played_along:
            self.wing.help.note(game, Help.ROUTE)
        if game.solved and self._is_own:
            from web.ricochet.records.challenges import Challenges  # Start-up does without it.

            self.wing.dailies.note_win(game)
            self.wing.attempts.end(game)
            self.wing.help.note_win(game)
            self.context.kept(Challenges).note_win(game)

    @property
    def _was_shown(self) -> bool:
        return self.wing.help.on(self.puzzle).shows_route

    def _next_hint_costs_stars(self) -> bool:
        coming = self._board.hints.coming
        if not coming or self._was_shown or self.is_played_along or not self._is_own:
            return False
        return self.wing.help.after(self.game, *coming).shows_route

    def _review_job(self) -> Judge | None:
        """There is one if the game is the player's own win, and a shorter one is possible."""
        game = self.game
        fewest = self.wing.solver.fewest(self.puzzle) if game.solved and self._is_own else None
        return Judge.of(game, fewest) if fewest and len(game.moves) > fewest else None

    def _review(self) -> review.Review | None:
        answer = self.wing.solver.answer(self._review_job())
        return answer.found if isinstance(answer, Reviewed) else None

    def _shows_fewest(self) -> bool:
        if self.game.solved or self.context.settings[SHOW_FEWEST]:
            return True
        return bool({Help.RANGE, Help.FEWEST} & self.wing.help.on(self.puzzle).taken())

    def _status(self, framing: Framing, found: review.Review | None) -> Status:
        game = self.game
        if not game.solved:
            report = text_game.last_move_report(game) if game.moves else self._greeting
            # The board shows each move, so the greeting can stay in sight.
            seen = framing.in_play if framing.seen is None else framing.seen
            return Status(framing.in_play or report, seen=seen or self._greeting)
        fewest, found = self._fewest_known, None if framing.rival else found
        if fewest and len(game.moves) <= fewest and self.is_played_along:
            verdict = seen = words.PLAYED_ALONG
        elif fewest and len(game.moves) <= fewest and self._is_copied:
            verdict = seen = playing.WAS_SHOWN
        else:
            verdict = words.verdict(game, fewest, found)
            seen = words.verdict_seen(game, fewest, found)
        seen = sentences(seen, framing.on_win if framing.seen is None else framing.seen)
        return self._saved.win(sentences(verdict, framing.on_win), self._stars(), seen)

    def _card(self, framing: Framing) -> Win:
        game = self.game
        _, fewest, best = self._saved.stats(self._board.fewest_stat())
        figures = [*framing.figures, fewest] if self._fewest_known else [*framing.figures]
        # Only the player's own route is read for its idea, so nothing is given away.
        if len(game.moves) == self._fewest_known and game.moves:
            idea = ideas.main(ideas.of_route(self.puzzle, game.moves))
            figures.append(Item(NAMES[idea], detail=words.IDEA_USED))
            if len(figures) > MOST_FIGURES:
                figures.remove(fewest)  # The headline has the same number.
        figures = [*figures, best][:MOST_FIGURES]
        return self._saved.card(self._stars(), figures, framing.moment)

    def _stars(self) -> int | None:
        """There are none until the fewest moves are known."""
        if not (fewest := self._fewest_known):
            return None
        if self._is_copied:
            return review.stars_kept(self._saved.best, fewest)
        return review.stars(len(self.game.moves), fewest)

    @property
    def _fewest_known(self) -> int | None:
        return self.wing.solver.fewest(self.puzzle)

    @property
    def _is_copied(self) -> bool:
        return self._was_shown and self._saved.beats_best
