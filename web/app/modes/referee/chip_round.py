"""One chip's round. The solver's answer is kept back until it is asked for."""

from dataclasses import replace

from engine.errors import InputError
from engine.ricochet import text_game
from engine.ricochet.rules import Move, RicochetGame
from engine.ricochet.table import refereeing
from web.app.core.actions import Action, DataAction, FollowUp, Press, Say
from web.app.core.solver_client import SolverClient
from web.app.core.view import Display, Item, Status
from web.app.modes.referee import view
from web.app.parts.board import BoardInPlay
from web.app.parts.draft import Draft
from web.app.parts.robot_input import MoveRobot
from web.words import playing
from web.words import referee as words
from web.words.ricochet import rule


class TakeRoute(DataAction):
    """The best route in view is the one that won."""


class ChipRound:
    def __init__(
        self, solver: SolverClient, table: Draft[RicochetGame], board: BoardInPlay
    ) -> None:
        self._solver, self._table, self._board = solver, table, board
        self._asked: RicochetGame | None = None  # as it was at the time

    def act(self, action: Action) -> FollowUp:
        game, route = self._board.follow(), self._board.route.game
        match action:
            case Press.HINT if not self._is_told(game):
                self._solver.try_again()
                self._asked = game
                self._board.dailies.note_fewest_told(game.puzzle)
            case Press.HINT if game.restart().solved:
                raise InputError(words.THERE_ALREADY)
            case Press.HINT:
                return Press.WATCH_BEST
            case MoveRobot() if game.solved:
                raise InputError(words.won(game))
            case MoveRobot(move):
                return self._board.move(move, self._play)
            case TakeRoute() if route:
                self._table.edit(refereeing.with_route(game, route))
                return Press.NEXT
            case TakeRoute():  # another tab has changed the table
                pass
            case Press.NEXT:
                self.forget()
                self._table.edit(refereeing.end_round(game))
                return Say(words.round_ended(game))
            case _:
                return self._board.act(action)
        return None

    def forget(self) -> None:
        """So that the same chip, turned up again, gives nothing away."""
        self._asked = None

    def display(self) -> Display:
        board, game = self._board, self._board.follow()
        search = self._solver.search(game.puzzle)  # begun at once, to be ready when asked for
        is_told, count = self._is_told(game), len(game.moves)
        has_route = bool(is_told and search.outcome and search.outcome.moves)
        state = view.RoundView(words.figure(*search) if is_told else "", has_route, game.solved)
        replay = board.route.view()
        pad = None if replay else view.pad(game, board.robots.selected, state)
        if is_told and self._asked and self._asked.moves == game.moves:
            status = Status(words.answer(game.puzzle, *search), is_complaint=search.has_failed)
        elif game.solved:
            status = Status(words.won(game))
        else:
            status = Status(text_game.last_move_report(game) if count else words.CHIP_IS_UP)
        shown = view.RefereeView(self._table.view(), pad=pad, replay=replay)
        display = board.display(shown, status, is_in_play=not (game.solved or replay))
        played = Item(str(count), detail=playing.moves_label(count))
        return display._replace(
            subtitle=rule(game.puzzle),
            stats=[played] if count and not replay else [],
            keys=display.keys + words.ROUND_KEYS,
        )

    def _is_told(self, game: RicochetGame) -> bool:
        """It stays told when the turn rule is switched, so the two figures can be compared."""
        asked, puzzle = self._asked, game.puzzle
        return asked is not None and replace(asked.puzzle, turn_rule=puzzle.turn_rule) == puzzle

    def _play(self, move: Move) -> None:
        self._table.edit(self._board.follow().play(move))
