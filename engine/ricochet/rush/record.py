"""A run as it is saved. Only its moves are kept, and its score is worked out from them."""

import math
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from engine.errors import InputError
from engine.formats.shapes import shaped
from engine.formats.versions import Codec, JsonFormat, Record, Version
from engine.messages import msg
from engine.ricochet.puzzles.library import Library
from engine.ricochet.rules import parse_move
from engine.ricochet.rush import invitations
from engine.ricochet.rush.deck import SEEDS, Deck
from engine.ricochet.rush.invitations import Invitation
from engine.ricochet.rush.run import SECONDS, Run

DAMAGED = msg("the Rush run is damaged")


class Bests(NamedTuple):
    ever: int
    today: int


class SavedRun(NamedTuple):
    run: Run
    day: date  # when it began
    bests_before: Bests
    is_repeat: bool = False  # If so, the player had seen its puzzles, and it sets no best.
    rival: Invitation | None = None

    @property
    def is_new_best(self) -> bool:
        return not self.is_repeat and self.run.score > self.bests_before.ever

    @property
    def is_best_today(self) -> bool:
        return not self.is_repeat and self.run.score > self.bests_before.today


def codec(library: Library) -> Codec[SavedRun]:
    return JsonFormat(msg("the Rush run"), (Version(partial(_read_1, library), _write_1),)).codec


def _write_1(saved: SavedRun) -> Record:
    run = saved.run
    return {
        "seed": run.deck.seed,
        "routes": [" ".join(map(str, game.moves)) for game in run.games],
        "ends": run.ends_at,
        "changed": run.changed_at,
        "over": run.ending is not None,
        "timeout": run.is_out_of_time,
        "day": saved.day.isoformat(),
        "bests": saved.bests_before,
        "repeat": saved.is_repeat,
        "rival": saved.rival.address.argument if saved.rival else None,
    }


def _read_1(library: Library, record: Record) -> SavedRun:
    return SavedRun(
        _read_run(Deck(shaped(int, record["seed"]), library), record),
        date.fromisoformat(record["day"]),
        shaped(Bests, record["bests"]),
        shaped(bool, record["repeat"]),
        invitations.read(record["rival"]) if record["rival"] else None,
    )


def _read_run(deck: Deck, record: Record) -> Run:
    ends_at, changed_at = shaped(float, record["ends"]), shaped(float, record["changed"])
    if not (deck.seed in range(SEEDS) and math.isfinite(ends_at - changed_at)):
        raise InputError(DAMAGED)
    if ends_at > changed_at + SECONDS:
        raise InputError(DAMAGED)
    is_out_of_time = shaped(bool, record["timeout"])
    *earlier, last = shaped(list[str], record["routes"])
    run = Run(deck, ends_at, changed_at, deck.begin(0))
    for route in earlier:
        run = _replayed(run, route).moved_on(changed_at)
    run = _replayed(run, last)
    if record["over"] and not is_out_of_time:
        return run.moved_on(changed_at)
    if run.game.solved or not run.moves_left:
        raise InputError(DAMAGED)
    return replace(run, is_out_of_time=is_out_of_time)


def _replayed(run: Run, route: str) -> Run:
    moves = [parse_move(text) for text in route.split()]
    if run.ending or len(moves) > run.moves_left:
        raise InputError(DAMAGED)
    return replace(run, game=run.game.play(*moves))
