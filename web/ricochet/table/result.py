"""The end of a table game: who won, the chips that each player took, and every round."""

from collections.abc import Callable
from typing import NamedTuple

from engine.picture import ORIGIN, Box, Picture, Point, Scene, Shape, Sprite, circle, portrait
from engine.ricochet import drawing
from engine.ricochet.rules import Puzzle
from engine.ricochet.table.game import TableGame
from engine.ricochet.table.rounds import Round, Table
from web.ricochet.players import avatars
from web.ricochet.table import words

ROW_OF_CHIPS = 9  # More chips than this overlap.
_DISC = Shape(circle(ORIGIN, 0.5), "card")  # It parts a chip from the one that it lies on.
# Version 1 of the record kept the scores, but not which chips they were.
_UNKNOWN_CHIP = (_DISC, Shape(circle(ORIGIN, 0.44), "star"))


class StandingView(NamedTuple):
    place: int
    avatar: Scene
    name: str
    chips: Scene | None
    score: int
    has_won: bool


class PlayedRoundView(NamedTuple):
    number: int
    chip: Scene
    avatar: Scene | None
    taker: str
    bid: str
    is_perfect: bool
    fewest: str


class TableResultView(NamedTuple):
    headline: str
    summary: str
    has_winner: bool
    standings: list[StandingView]
    rounds: list[PlayedRoundView]
    has_perfect_bid: bool
    note: str
    is_settled: bool


def view(
    game: TableGame, unknown_fewest: Callable[[Round], str], *, is_settled: bool
) -> TableResultView:
    table = game.table
    rounds = [_round(game, r, str(r.fewest or unknown_fewest(r))) for r in table.history]
    return TableResultView(
        *words.result(table),
        has_winner=max(table.scores) > 0,
        standings=[_standing(game, seat, place) for place, seat in table.standings],
        rounds=rounds,
        has_perfect_bid=any(played.is_perfect for played in table.history),
        note=words.rounds_note(table),
        is_settled=is_settled,
    )


def _standing(game: TableGame, seat: int, place: int) -> StandingView:
    table, avatar = game.table, avatars.of_game(game)[seat]
    name, score = table.name_of(seat), table.scores[seat]
    return StandingView(
        place, avatar, name, _chips_won(table, seat), score, place == 1 and score > 0
    )


def _chips_won(table: Table, seat: int) -> Scene | None:
    known = [_chip(table.puzzle_of(played)) for played in table.history if played.taker == seat]
    chips = [_UNKNOWN_CHIP] * (table.scores[seat] - len(known)) + known
    if not chips:
        return None
    width = min(len(chips), ROW_OF_CHIPS)
    step = (width - 1) / max(len(chips) - 1, 1)
    sprites = tuple(Sprite(str(n), Point(n * step, 0), chip) for n, chip in enumerate(chips))
    return Scene(Box(-0.5, -0.5, width, 1), (), sprites=sprites)


def _chip(puzzle: Puzzle) -> Picture:
    return (_DISC, *drawing.goal_portrait(puzzle).backdrop)


def _round(game: TableGame, played: Round, fewest: str) -> PlayedRoundView:
    return PlayedRoundView(
        played.number,
        portrait(_chip(game.table.puzzle_of(played))),
        None if played.taker is None else avatars.of_game(game)[played.taker],
        words.taker(game.table, played.taker),
        words.rounds_bid(played),
        played.is_perfect,
        fewest,
    )
