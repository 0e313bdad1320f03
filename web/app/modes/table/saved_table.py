"""The saved table game, kept up to date with the solver, the clock and the computer."""

from engine.addresses import Mode
from engine.ricochet import table_record
from engine.ricochet.table import Phase, Table
from engine.ricochet.table_game import Pace, TableGame
from engine.saves.formats import Section
from web.app.core.context import Context
from web.app.core.saves import Entry

EMPTY = TableGame(Table.deal(("",), 0, 0), None)  # its board is shown until there is a game


class SavedTable(Entry[TableGame]):
    def __init__(self, context: Context) -> None:
        super().__init__(context.saves, Section.DRAFTS, Mode.TABLE, table_record.FORMAT.codec)
        self._solver, self._pace = context.solver, Pace(EMPTY.table, 0, 0)

    def catch_up(self, now: float) -> list[float | None]:
        """Returns the times at which the computer and the clock next change what is shown."""
        while (game := self.value) and (after := self._step(game, now)) != game:
            self.put(after)
        if game is None:
            return []
        fewest, deadline = game.table.fewest, game.table.deadline
        next_second = deadline and now + ((deadline - now) % 1 or 1)
        return [fewest and game.computer_due(fewest, self._pace), next_second]

    def _step(self, game: TableGame, now: float) -> TableGame:
        table, self._pace = game.table, self._pace.at(game.table, now)
        if table.phase is Phase.OVER:  # a round may have ended before its search did
            for played in table.history:
                if not played.fewest and (fewest := self._solver.fewest(table.puzzle_of(played))):
                    table = table.with_fewest(played.number, fewest)
            return game.at(table)
        outcome, at_least, has_failed = self._solver.search(table.attempt.puzzle)
        route = outcome.moves if outcome else ()
        if route and not table.fewest:
            return game.at(table.with_fewest(table.round, len(route)))
        if route and game.is_computers_turn:
            is_due = now >= (game.computer_due(len(route), self._pace) or 0)
            return game.after_computer(route, now) if is_due else game
        return game.caught_up(self._pace, now, None if outcome or has_failed else at_least)
