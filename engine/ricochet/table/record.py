"""A table game as text for the saves, and back. docs/reference/formats.md lists the fields."""

import math
from dataclasses import replace
from typing import Any

from engine.errors import InputError
from engine.formats.text import as_title
from engine.formats.versions import DoesNotFitError, JsonFormat, Record, Version
from engine.messages import msg
from engine.ricochet.formats import link
from engine.ricochet.table.computer import STRENGTHS
from engine.ricochet.table.game import TableGame
from engine.ricochet.table.rounds import (
    MOST_PLAYERS,
    TIMER_CHOICES,
    Bid,
    Phase,
    Round,
    Table,
    TieRule,
)

DAMAGED = msg("the table game is damaged")


def _write_1(game: TableGame) -> Record:
    table = game.table
    plain = TableGame(Table(table.players, table.scores, table.pile, table.attempt, 0), None)
    if _added_in_2(game) != _added_in_2(plain) or table.attempt.puzzle.board.barriers:
        raise DoesNotFitError("version 1 of the table game has no settings and no history")
    return _fields_of_1(game)


def _write_2(game: TableGame) -> Record:
    return _fields_of_1(game) | _added_in_2(game)


def _fields_of_1(game: TableGame) -> Record:
    table = game.table
    return {
        "players": table.players,
        "scores": table.scores,
        "pile": [chip.square for chip in table.pile],
        "attempt": link.write(table.attempt),
        "seed": table.seed,
        "round": table.round,
        "phase": table.phase,
        "bids": _pairs(table.bids),
        "deadline": table.deadline,
        "taker": table.taker,
        "computer": game.computer.name if game.computer else None,
    }


def _added_in_2(game: TableGame) -> Record:
    table = game.table
    return {
        "timer": table.timer_seconds,
        "ties": table.tie_rule,
        "began": game.round_began,
        "closing": game.is_closing,
        "begun": game.has_begun,
        "failed": _pairs(table.failed),
        "fewest": table.fewest,
        "history": [
            [r.number, r.chip.square, r.robots, _pairs(r.bids), r.taker, r.fewest]
            for r in table.history
        ],
    }


def _pairs(bids: tuple[Bid, ...]) -> list[list[int]]:
    return [[bid.player, bid.moves] for bid in bids]


def _read_1(record: Record) -> TableGame:
    attempt = link.read_code(record["attempt"])
    chips = {target.square: target for target in attempt.puzzle.board.targets}
    seats = range(len(record["players"]))
    table = Table(
        players=tuple(map(as_title, record["players"])),
        scores=tuple(int(record["scores"][seat]) for seat in seats),
        pile=tuple(chips[square] for square in record["pile"]),
        attempt=attempt,
        seed=int(record["seed"]),
        round=int(record["round"]),
        phase=Phase(record["phase"]),
        bids=_bids(record["bids"], seats),
        deadline=_time(record["deadline"]),
        taker=_seat(record["taker"], seats),
    )
    has_nobody_to_show = table.phase is Phase.SHOWING and not table.bids
    has_no_chip = attempt.puzzle.goal.square not in chips
    if not 1 <= len(seats) <= MOST_PLAYERS or has_nobody_to_show or has_no_chip:
        raise InputError(DAMAGED)
    strengths = {strength.name: strength for strength in STRENGTHS}
    return TableGame(table, strengths[record["computer"]] if record["computer"] else None)


def _read_2(record: Record) -> TableGame:
    game = _read_1(record)
    table = replace(
        game.table,
        timer_seconds=TIMER_CHOICES[TIMER_CHOICES.index(record["timer"])],
        tie_rule=TieRule(record["ties"]),
        failed=_bids(record["failed"], range(len(game.table.players))),
        fewest=_fewest(record["fewest"]),
        history=tuple(_round(game.table, row) for row in record["history"]),
    )
    if record["closing"] and table.phase is not Phase.BIDDING:
        raise InputError(DAMAGED)
    began = _time(record["began"])
    return TableGame(table, game.computer, began, bool(record["closing"]), bool(record["begun"]))


def _round(table: Table, row: list[Any]) -> Round:
    number, square, robots, bids, taker, fewest = row
    seats, board = range(len(table.players)), table.attempt.puzzle.board
    (chip,) = (target for target in board.targets if target.square == square)
    played = Round(
        int(number),
        chip,
        tuple(map(int, robots)),
        _bids(bids, seats),
        _seat(taker, seats),
        _fewest(fewest),
    )
    table.puzzle_of(played)  # This raises if the robots could not stand there.
    return played


def _bids(pairs: list[list[int]], seats: range) -> tuple[Bid, ...]:
    return tuple(Bid(seats[player], int(moves)) for player, moves in pairs)


def _seat(seat: int | None, seats: range) -> int | None:
    return None if seat is None else seats[seat]


def _fewest(moves: int | None) -> int | None:
    if moves is not None and (type(moves) is not int or moves < 1):
        raise InputError(DAMAGED)
    return moves


def _time(seconds: float | None) -> float | None:
    if seconds is not None and not math.isfinite(seconds := float(seconds)):
        raise InputError(DAMAGED)
    return seconds


FORMAT = JsonFormat(msg("the table game"), (Version(_read_1, _write_1), Version(_read_2, _write_2)))
