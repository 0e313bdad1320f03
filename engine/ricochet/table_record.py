"""A table game as text for the saves, and back. docs/formats.md lists the fields."""

import math

from engine.errors import InputError
from engine.ricochet.formats import link
from engine.ricochet.table import MOST_PLAYERS, Bid, Phase, Table
from engine.ricochet.table_game import STRENGTHS, TableGame
from engine.text import as_title
from engine.versions import JsonFormat, Record, Version

DAMAGED = "the table game is damaged"


def _write_1(game: TableGame) -> Record:
    table, computer = game
    return {
        "players": table.players,
        "scores": table.scores,
        "pile": [chip.square for chip in table.pile],
        "attempt": link.write(table.attempt),
        "seed": table.seed,
        "round": table.round,
        "phase": table.phase,
        "bids": [[bid.player, bid.moves] for bid in table.bids],
        "deadline": table.deadline,
        "taker": table.taker,
        "computer": computer and computer.name,
    }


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
        bids=tuple(Bid(seats[player], int(moves)) for player, moves in record["bids"]),
        deadline=None if record["deadline"] is None else float(record["deadline"]),
        taker=None if record["taker"] is None else seats[record["taker"]],
    )
    has_nobody_to_show = table.phase is Phase.SHOWING and not table.bids
    is_endless = not math.isfinite(table.deadline or 0)
    if not 1 <= len(seats) <= MOST_PLAYERS or has_nobody_to_show or is_endless:
        raise InputError(DAMAGED)
    strengths = {strength.name: strength for strength in STRENGTHS}
    return TableGame(table, strengths[record["computer"]] if record["computer"] else None)


FORMAT = JsonFormat("the table game", (Version(_read_1, _write_1),))
