"""One chip's round. The solver's answer is kept back until it is asked for."""

from dataclasses import replace

from engine.errors import InputError
from engine.messages import joined
from engine.ricochet import drawing, text_game
from engine.ricochet.rules import Move, RicochetGame
from engine.ricochet.table import refereeing
from web.ricochet.board.in_play import BoardInPlay
from web.ricochet.referee import view, words
from web.ricochet.wing import Ricochet
from web.ricochet.words import rule
from web.shell.actions import Say
from web.shell.games import words as playing
from web.shell.games.draft import Draft
from web.shell.screen import Display, Item, Status


class ChipRound:
    def __init__(self, wing: Ricochet, table: Draft[RicochetGame], board: BoardInPlay) -> None:
        self._wing, self._table, self._board = wing, table, board
        # This is the game as it stood when someone asked for the fewest moves.
        self._asked: RicochetGame | None = None

    def do_hint(self) -> None:
        """The first press tells the fewest moves, and the second shows a route."""
        game = self._board.follow()
        if not self._is_told(game):
            self._wing.solver.try_again()
            self._asked = game
            self._wing.dailies.note_fewest_told(game.puzzle)
        elif game.restart().solved:
            raise InputError(words.THERE_ALREADY)
        else:
            self._board.do_watch_best()

    def do_move_robot(self, move: Move) -> Say | None:
        if (game := self._board.follow()).solved:
            raise InputError(words.won(game))
        return self._board.move(move, self._play)

    def do_take_route(self) -> Say | None:
        """The best route that is in view is the one that won."""
        game = self._board.follow()
        if self._board.route.game is None:  # Another tab has changed the table.
            return None
        self._table.edit(refereeing.with_route(game, self._board.route.game))
        return self.do_next()

    def do_next(self) -> Say:
        game = self._board.follow()
        self.forget()
        self._table.edit(refereeing.end_round(game))
        return Say(words.round_ended(game))

    def forget(self) -> None:
        """The same chip, if it is turned up again, must give nothing away."""
        self._asked = None

    def display(self) -> Display:
        board, game = self._board, self._board.game
        search = self._wing.solver.search(game.puzzle)
        is_told, count = self._is_told(game), len(game.moves)
        has_route = bool(is_told and search.outcome and search.outcome.moves)
        state = view.RoundView(words.figure(*search) if is_told else "", has_route, game.solved)
        replay = board.route.view()
        if is_told and self._asked and self._asked.moves == game.moves:
            status = Status(words.answer(game.puzzle, *search), is_complaint=search.has_failed)
        elif game.solved:
            status = Status(words.STAYING, words.win(game))
        elif count:
            status = Status(text_game.last_move_report(game), seen=words.CHIP_IS_UP)
        else:
            status = Status(words.CHIP_IS_UP)
        shown = view.RefereeView(
            self._table.view(),
            game.puzzle.turn_rule,
            round=None if replay else state,
            replay=replay,
        )
        display = board.display(shown, status, is_in_play=not (game.solved or replay))
        played = Item(str(count), detail=playing.moves_label(count))
        return display._replace(
            scene=drawing.with_idle_targets(display.scene, game.puzzle),
            subtitle=rule(game.puzzle),
            stats=[played] if count and not replay else [],
            keys=joined(" · ", [display.keys, words.ROUND_KEYS]),
        )

    def _is_told(self, game: RicochetGame) -> bool:
        """The figure stays told when the turn rule is switched, so that the two can be compared."""
        asked, puzzle = self._asked, game.puzzle
        return asked is not None and replace(asked.puzzle, turn_rule=puzzle.turn_rule) == puzzle

    def _play(self, move: Move) -> None:
        self._table.edit(self._board.follow().play(move))
