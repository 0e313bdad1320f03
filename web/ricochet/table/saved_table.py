"""The saved table game, kept up to date with the solver, the clock and the computer."""

from engine.ricochet.learning.help_log import Help
from engine.ricochet.table import computer, record
from engine.ricochet.table.game import TableGame
from engine.ricochet.table.rounds import Phase, Table
from engine.ricochet.worker.jobs import Solve
from engine.saves.formats import Section
from web.ricochet.wing import Ricochet
from web.shell.saves import Entry

EMPTY = TableGame(Table.deal(("",), 0, 0), None)  # It stands in until there is a game.


class SavedTable(Entry[TableGame]):
    def __init__(self, wing: Ricochet, key: str) -> None:
        super().__init__(wing.context.saves, Section.DRAFTS, key, record.FORMAT.codec)
        self._solver, self._help = wing.solver, wing.help
        # The computer times each move from when the table last changed on this screen.
        self._seen, self._move_due = EMPTY.table, 0.0

    def catch_up(self, now: float) -> list[float | None]:
        """Returns the times at which the computer and the clock next change what is shown."""
        while (game := self.value) and (after := self._step(game, now)) != game:
            self.put(after)
        if game is None:
            return []
        deadline = game.table.deadline
        next_second = now + ((deadline - now) % 1 or 1) if deadline else None
        return [self._move_due if game.is_computers_turn else game.computers_bid_due, next_second]

    def want_searches(self, table: Table) -> None:
        if table.phase is not Phase.OVER:
            self._solver.want(Solve.of(table.attempt.puzzle))
            return
        for played in table.history:
            if not played.fewest:
                self._solver.want_fewest(table.puzzle_of(played))

    def _step(self, game: TableGame, now: float) -> TableGame:
        table = game.table
        if table != self._seen:
            self._seen, self._move_due = table, now + computer.seconds_to_move(table)
        if table.phase is Phase.OVER:  # A round may have ended before its search did.
            for played in table.history:
                if not played.fewest and (fewest := self._solver.fewest(table.puzzle_of(played))):
                    table = table.with_fewest(played.number, fewest)
            return game.at(table)
        outcome, at_least, has_failed = self._solver.search(table.attempt.puzzle)
        if outcome and outcome.moves and not table.fewest:
            return game.at(table.with_fewest(table.round, len(outcome.moves)))
        if outcome and game.is_computers_turn and now >= self._move_due:
            self._help.note(table.attempt, Help.ROUTE)
            return game.at(computer.after_move(table, outcome.moves))
        return game.caught_up(now, None if outcome or has_failed else at_least)
