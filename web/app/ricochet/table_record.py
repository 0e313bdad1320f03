"""A table game as text for the saves, and back."""

import json

from engine.ricochet.bidder import STRENGTHS, Strength
from engine.ricochet.formats import link
from engine.ricochet.table import MOST_PLAYERS, Bid, Phase, Table
from engine.text import as_title


def write(table: Table, computer: Strength | None) -> str:
    parts = {"attempt": link.write(table.attempt), "pile": [chip.square for chip in table.pile]}
    return json.dumps(vars(table) | parts | {"computer": computer and computer.name})


def read(text: str) -> tuple[Table, Strength | None]:
    """Raises ValueError if the text is damaged."""
    try:
        record = json.loads(text)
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
            deadline=None if record["deadline"] is None else float(int(record["deadline"])),
            taker=None if record["taker"] is None else seats[record["taker"]],
        )
        computer = record["computer"] and {s.name: s for s in STRENGTHS}[record["computer"]]
    except (LookupError, TypeError, ArithmeticError, RecursionError) as error:
        raise ValueError(error) from None
    if not 1 <= len(seats) <= MOST_PLAYERS or (table.phase is Phase.SHOWING and not table.bids):
        raise ValueError("no table could be like that")
    return table, computer or None
