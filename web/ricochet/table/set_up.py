"""The form for a new table game. It opens on the last game's choices."""

from typing import NamedTuple

from engine.ricochet.puzzles.dealing import COLOURED_ROBOTS, robots_with
from engine.ricochet.table.computer import STRENGTHS
from engine.ricochet.table.game import Stage, TableGame
from engine.ricochet.table.rounds import TIMER_CHOICES, TIMER_SECONDS, Table, TieRule, typed_names
from web.ricochet.table import words
from web.shell.context import Context
from web.shell.saves import Entry
from web.shell.screen import Item, options

TIE_RULES = tuple(TieRule)


class TableSetUpView(NamedTuple):
    names: str
    computers: list[Item]
    timers: list[Item]
    tie_rules: list[Item]
    barriers: bool
    silver: bool
    turn_rule: bool


def view(game: TableGame) -> TableSetUpView:
    table, puzzle = game.table, game.table.attempt.puzzle
    computers = {None: words.NO_COMPUTER} | {n: each.name for n, each in enumerate(STRENGTHS)}
    tie_rules = {n: words.TIE_RULES[rule] for n, rule in enumerate(TIE_RULES)}
    return TableSetUpView(
        "\n".join(table.players[seat] for seat in game.humans),
        options(computers, STRENGTHS.index(game.computer) if game.computer else None),
        options({each: words.duration(each) for each in TIMER_CHOICES}, table.timer_seconds),
        options(tie_rules, TIE_RULES.index(table.tie_rule)),
        barriers=bool(puzzle.board.barriers),
        silver=len(puzzle.robots) > COLOURED_ROBOTS,
        turn_rule=puzzle.turn_rule,
    )


class NewGame:
    def __init__(self, context: Context, saved: Entry[TableGame]) -> None:
        self._context, self._saved = context, saved

    def do_start_table(
        self,
        names: str,
        computer: int | None,
        timer: int | None,
        ties: int | None,
        barriers: bool,
        silver: bool,
        turn_rule: bool,
    ) -> None:
        strength, now = None if computer is None else STRENGTHS[computer], self._context.host.now()
        players = typed_names(names) or (words.LONE_PLAYER,)
        table = Table.deal(
            (*players, words.computer_name(strength)) if strength else players,
            self._context.random.seed(),
            now,
            robots_with(silver=silver),
            turn_rule=turn_rule,
            barriers=barriers,
            timer_seconds=timer or TIMER_SECONDS,
            tie_rule=TIE_RULES[ties or 0],
        )
        if (game := self._saved.value) and game.stage is not Stage.OVER:
            self._context.confirm(words.new_game(game.table))
        self._saved.put(TableGame(table, strength, round_began=now))
