"""The game that an address opens."""

import re
from collections.abc import Callable
from typing import TypeAlias

from engine.addresses import Address
from engine.errors import InputError
from engine.formats import codes
from engine.game import Game
from engine.maze import library as maze_library
from engine.maze.formats import link as maze_link
from engine.maze.model import MazeGame
from engine.messages import msg
from engine.ricochet.formats import challenge_link, link, party_link
from engine.ricochet.puzzles.library import Library
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.wings import RICOCHET

AnyGame: TypeAlias = RicochetGame | MazeGame
Resource: TypeAlias = Callable[[str], bytes]  # It gives the bytes of a shipped file.

NOT_A_PUZZLE = msg("that link leads to a screen, not a puzzle; use Share for one that does")

_LIKE_A_CODE = re.compile(r"[rm][0-9]")


def game_at(address: Address, resource: Resource) -> AnyGame:
    if not _LIKE_A_CODE.match(address.argument):
        return shipped(address, resource)
    if address.wing == RICOCHET:
        return link.read_code(address.argument)
    return maze_link.read_code(address.argument)


def shipped(address: Address, resource: Resource) -> AnyGame:
    """The puzzle at an address that holds no ordinary code."""
    match address.route, address.argument:
        case "ricochet", "":
            return Game.begin(Library(resource).classic())
        case "maze", "":
            return Game.begin(maze_library.classic(resource))
        case "lab" | "lab/contest", "":
            return Game.begin(maze_library.FIRST_CONTEST.read(resource))
        case "ricochet/learn", step if step:
            return Game.begin(Library(resource).at("learn", step).puzzle)
        case "ricochet/daily", day if day:
            return Game.begin(Library(resource).at("daily", day).puzzle)
        case challenge_link.ROUTE | party_link.ROUTE, code if code:
            return Game.begin(_friends_puzzle(code))
    raise InputError(codes.DAMAGED if _LIKE_A_CODE.match(address.argument) else NOT_A_PUZZLE)


def _friends_puzzle(argument: str) -> Puzzle:
    """Never with the friend's route."""
    if argument.startswith(challenge_link.LETTER):
        return challenge_link.read(argument).game.puzzle
    party, index = party_link.at(argument)
    if party.schedule:
        raise InputError(
            msg("that link is a party against the clock, whose puzzles are kept hidden")
        )
    if index is None:
        raise InputError(
            msg(
                "that link is a party; end it with /1 to /{rounds} for one puzzle",
                rounds=party.rounds,
            )
        )
    return party.puzzles[index]
