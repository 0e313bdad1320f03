"""The form for a new table game. It opens on the last game's choices."""

from typing import NamedTuple

from engine.ricochet.puzzles.dealing import COLOURED_ROBOTS
from engine.ricochet.table.computer import STRENGTHS
from engine.ricochet.table.game import TableGame
from engine.ricochet.table.rounds import TIMER_CHOICES, TIMER_SECONDS, Table, TieRule, typed_names
from web.app.core.actions import DataAction
from web.app.core.view import Item, options
from web.words import table as words

TIE_RULES = tuple(TieRule)


class StartTable(DataAction):
    names: str
    computer: int | None
    silver: bool
    turn_rule: bool
    barriers: bool
    timer: int | None
    ties: int | None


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


def dealt(form: StartTable, seed: int, now: float) -> TableGame:
    computer = None if form.computer is None else STRENGTHS[form.computer]
    players = typed_names(form.names) or (words.LONE_PLAYER,)
    table = Table.deal(
        (*players, words.computer_name(computer)) if computer else players,
        seed,
        now,
        COLOURED_ROBOTS + form.silver,
        turn_rule=form.turn_rule,
        barriers=form.barriers,
        timer_seconds=form.timer or TIMER_SECONDS,
        tie_rule=TIE_RULES[form.ties or 0],
    )
    return TableGame(table, computer, round_began=now)
