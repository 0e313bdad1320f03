"""A Ricochet game as a share code, in any version."""

from dataclasses import replace
from functools import lru_cache

from engine.formats import codes
from engine.formats.identity import Identity
from engine.formats.notation import Notation
from engine.formats.versions import Codec, Format, Version
from engine.game import Game
from engine.messages import msg
from engine.ricochet.formats import link_1, link_2
from engine.ricochet.rules import Puzzle, RicochetGame, parse_move

LETTER = "r"
FORMAT = Format(
    msg("the link"), (Version(link_1.read, link_1.write), Version(link_2.read, link_2.write))
)


def is_in(text: str) -> bool:
    return codes.is_in(LETTER, text)


def write(game: RicochetGame) -> str:
    return codes.write(LETTER, FORMAT, game)


def read_code(text: str) -> RicochetGame:
    return codes.read(LETTER, FORMAT, text)


@lru_cache(maxsize=8)
def identity(puzzle: Puzzle) -> Identity:
    return Identity(write(Game.begin(replace(puzzle, title=""))))


PUZZLE_CODEC = Codec(lambda text: read_code(text).puzzle, lambda p: write(Game.begin(p)))
NOTATION = Notation(
    identity, lambda moves: " ".join(map(str, moves)), lambda text: map(parse_move, text.split())
)
