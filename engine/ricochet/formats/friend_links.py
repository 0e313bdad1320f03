"""Challenges and matches as share codes. docs/formats.md lists the fields."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from engine.addresses import Address
from engine.errors import InputError, located, quoted
from engine.formats import codes
from engine.formats.versions import DoesNotFitError, Format, Version
from engine.game import Game
from engine.grid import DIRECTIONS
from engine.ricochet import tiles
from engine.ricochet.formats import link, link_1
from engine.ricochet.friends.matches import LONGEST_NAME, Challenge, Match, Play, Side
from engine.ricochet.rules import Move, Puzzle, RicochetGame

ROUTE = "ricochet/friend"
CHALLENGE, MATCH = "c", "v"
NOT_A_WIN = "its route does not solve the puzzle"

# These fix the widths of version 1's fields.
_LINK_VERSIONS, _LINK_BYTES = 16, 1 << 15
_NAME_BYTES, _HINTS, _SECONDS = 80, 8, 1 << 17
_GRADES, _PUZZLES, _SIDES, _IDS = 5, 5, 3, 1 << 20
_MOVES = tuple(Move(robot, way) for robot in range(link_1.MOST_ROBOTS) for way in DIRECTIONS)


class InMatch(NamedTuple):
    match: Match
    puzzle: int | None = None  # counted from 0

    @property
    def address(self) -> Address:
        number = "" if self.puzzle is None else f"/{self.puzzle + 1}"
        return Address(ROUTE, write_match(self.match) + number)


class Outline(NamedTuple):
    """A match without its puzzles, which are slow to build. Its routes have not been replayed."""

    grade: int
    sides: tuple[Side, ...]


def write_challenge(challenge: Challenge) -> str:
    return codes.write(CHALLENGE, _CHALLENGE_FORMAT, challenge)


@lru_cache(maxsize=4)
def read_challenge(code: str) -> Challenge:
    return codes.read(CHALLENGE, _CHALLENGE_FORMAT, code)


@lru_cache(maxsize=16)
def write_match(match: Match) -> str:
    return codes.write(MATCH, _MATCH_FORMAT, match)


@lru_cache(maxsize=64)
def read_match(code: str) -> Match:
    return codes.read(MATCH, _MATCH_FORMAT, code)


def read_outline(code: str) -> Outline:
    """It is for a match that is saved. One from a link goes through `read_match`."""
    found = codes.find(code, MATCH)
    if found and found.version == 1:
        return _read_outline_1(codes.unsealed(found))
    match = read_match(code)
    return Outline(match.grade, match.sides)


def at(argument: str) -> Challenge | InMatch:
    """Reads the challenge, or the place in a match, that the end of an address names."""
    code, _, number = argument.partition("/")
    if code.startswith(CHALLENGE):
        return read_challenge(code)
    match, numbers = read_match(code), [str(n + 1) for n in range(_PUZZLES)]
    if number and number not in numbers:
        raise InputError(f"a match has puzzles 1 to {_PUZZLES}, not {quoted(number)}")
    return InMatch(match, numbers.index(number) if number else None)


def is_in(text: str) -> bool:
    """Whether the text holds a friend's code.

    A file's name, such as v1-november.txt, may begin like a code, but is never as long as one.
    """
    found = codes.find(text, CHALLENGE + MATCH)
    return bool(found and re.match(r"[a-z2-7]{24}", "".join(found.rest[:99].split())))


def address_in(text: str) -> Address | None:
    """Returns the address for a message that holds a code, with or without the rest of its link."""
    if (found := codes.find(text, CHALLENGE + MATCH)) is None:
        return None
    code = codes.sealed(found.game, found.version, codes.unsealed(found))
    number = re.match(r"[a-z2-7]+(/[0-9])", found.rest)
    return Address(ROUTE, code + (number[1] if number else ""))


def _write_challenge_1(challenge: Challenge) -> bytes:
    if not challenge.game.moves:
        raise DoesNotFitError("this version has no place for giving up")
    return _write_challenge_2(challenge)


def _read_challenge_1(data: bytes) -> Challenge:
    if not (challenge := _read_challenge_2(data)).game.moves:
        raise InputError(NOT_A_WIN)
    return challenge


def _write_challenge_2(challenge: Challenge) -> bytes:
    packer = codes.Packer()
    packer.put_title(challenge.name, _NAME_BYTES)
    packer.put(challenge.hints, _HINTS)
    _put_game(packer, challenge.game)
    return packer.data()


def _read_challenge_2(data: bytes) -> Challenge:
    unpacker = codes.Unpacker(data)
    name, hints = unpacker.take_title(_NAME_BYTES)[:LONGEST_NAME], unpacker.take(_HINTS)
    game = _take_game(unpacker)
    if game.solved != bool(game.moves):
        raise InputError(NOT_A_WIN)
    return Challenge(game, name, hints)


def _write_match_1(match: Match) -> bytes:
    packer = codes.Packer()
    packer.put(match.grade, _GRADES)
    for puzzle in match.puzzles:
        _put_game(packer, Game.begin(puzzle))
    packer.put(len(match.sides), _SIDES)
    for side in match.sides:
        packer.put(side.id, _IDS)
        packer.put_title(side.name, _NAME_BYTES)
        for puzzle, play in zip(match.puzzles, side.plays, strict=True):
            packer.put(play is not None)
            if play:
                link_1.put_moves(packer, puzzle, play.moves)
                packer.put(play.seconds, _SECONDS)
                packer.put(play.hints, _HINTS)
    return packer.data()


def _read_match_1(data: bytes) -> Match:
    unpacker = codes.Unpacker(data)
    grade = unpacker.take(_GRADES)
    puzzles = tuple(_take_game(unpacker).puzzle for _ in range(_PUZZLES))
    if any(puzzle.is_solved(puzzle.start) for puzzle in puzzles):
        raise InputError("one of its puzzles is solved before the first move")
    sides = _take_sides(unpacker, lambda index: _take_route(unpacker, puzzles[index], index + 1))
    return Match(grade, puzzles, sides)


def _read_outline_1(data: bytes) -> Outline:
    unpacker = codes.Unpacker(data)
    grade = unpacker.take(_GRADES)
    counts = [_take_robot_count(unpacker) for _ in range(_PUZZLES)]

    def take_route(index: int) -> tuple[Move, ...]:
        numbers = unpacker.take_list(4 * counts[index], link_1.MOST_MOVES)
        return tuple(_MOVES[number] for number in numbers)

    return Outline(grade, _take_sides(unpacker, take_route))


def _take_sides(
    unpacker: codes.Unpacker, take_route: Callable[[int], tuple[Move, ...]]
) -> tuple[Side, ...]:
    def take_play(index: int) -> Play | None:
        if not unpacker.take():
            return None
        return Play(take_route(index), unpacker.take(_SECONDS), unpacker.take(_HINTS))

    return tuple(
        Side(
            unpacker.take(_IDS),
            unpacker.take_title(_NAME_BYTES)[:LONGEST_NAME],
            tuple(map(take_play, range(_PUZZLES))),
        )
        for _ in range(unpacker.take(_SIDES))
    )


def _take_route(unpacker: codes.Unpacker, puzzle: Puzzle, number: int) -> tuple[Move, ...]:
    with located(f"puzzle {number}"):
        game = link_1.take_moves(unpacker, puzzle)
        if game.moves and not game.solved:
            raise InputError(NOT_A_WIN)
    return game.moves


def _take_robot_count(unpacker: codes.Unpacker) -> int:
    """Passes over a game, for its count of robots, which sets the width of a move.

    A dealt board is four tiles just as they are printed, so it need not be built.
    """
    number = unpacker.take(_LINK_VERSIONS)
    data = bytes(unpacker.take_list(256, _LINK_BYTES))
    game = codes.Unpacker(data)
    if number in (1, 2) and game.take():
        game.take(link_1.TILE_LIMIT ** len(tiles.CORNERS))
        lacks_walls, has_own_targets = game.take(), game.take()
        # Version 2 then says whether the barriers are the tiles' own.
        if not lacks_walls and has_own_targets and (number == 1 or game.take()) and game.take():
            return game.take(link_1.MOST_ROBOTS) + 1
    return len(link.FORMAT.version(number).read(data).puzzle.robots)


def _put_game(packer: codes.Packer, game: RicochetGame) -> None:
    """Packs a game as the body of an ordinary link, so that a friend's link holds any game."""
    version, data = link.FORMAT.write(game)
    packer.put(version, _LINK_VERSIONS)
    packer.put_list(data, 256, _LINK_BYTES)


def _take_game(unpacker: codes.Unpacker) -> RicochetGame:
    version = link.FORMAT.version(unpacker.take(_LINK_VERSIONS))
    return version.read(bytes(unpacker.take_list(256, _LINK_BYTES)))


_CHALLENGE_FORMAT = Format(
    "the challenge",
    (
        Version(_read_challenge_1, _write_challenge_1),
        Version(_read_challenge_2, _write_challenge_2),
    ),
)
_MATCH_FORMAT = Format("the match", (Version(_read_match_1, _write_match_1),))
