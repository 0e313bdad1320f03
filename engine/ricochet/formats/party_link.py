"""A party as a share code, in any version. docs/reference/formats.md lists the fields."""

from functools import lru_cache
from typing import NamedTuple

from engine.addresses import Address
from engine.errors import InputError, located, quoted
from engine.formats import codes
from engine.formats.versions import DoesNotFitError, Format, Version
from engine.messages import msg
from engine.ricochet.formats import party_link_1, party_link_2
from engine.ricochet.formats.packed_game import PackedGame, packed_puzzle, unpacked
from engine.ricochet.formats.party_outline import Outline
from engine.ricochet.friends.parties import Party
from engine.ricochet.friends.plays import NOT_A_WIN
from engine.ricochet.rules import Move

ROUTE, LETTER = "ricochet/party", "v"

_FORMAT = Format(
    msg("the party"),
    (
        Version(party_link_1.read, party_link_1.write),
        Version(party_link_2.read, party_link_2.write),
    ),
)


class InParty(NamedTuple):
    party: Party
    round: int | None = None  # counted from 0

    @property
    def address(self) -> Address:
        number = "" if self.round is None else f"/{self.round + 1}"
        return Address(ROUTE, write(self.party) + number)


@lru_cache(maxsize=16)
def write(party: Party) -> str:
    puzzles = tuple(map(packed_puzzle, party.puzzles))
    outline = Outline(party.grade, puzzles, party.schedule, party.players)
    code = codes.write(LETTER, _FORMAT, outline)
    if len(code) > codes.LONGEST_CODE:
        raise DoesNotFitError(msg("its routes are too long for a link"))
    return code


@lru_cache(maxsize=256)
def read(code: str) -> Party:
    """Replays every route, and refuses a code that has a false one."""
    outline = read_outline(code)
    puzzles = tuple(unpacked(each).puzzle for each in outline.puzzles)
    if any(puzzle.is_solved(puzzle.start) for puzzle in puzzles):
        raise InputError(msg("one of its puzzles is solved before the first move"))
    for player in outline.players:
        for index, play in enumerate(player.plays):
            if play and play.moves:
                with located(msg("round {number}", number=index + 1)):
                    _replay(outline.puzzles[index], play.moves)
    return Party(outline.grade, puzzles, outline.schedule, outline.players)


def read_outline(code: str) -> Outline:
    """This is quick, but checks no route. It is for a party that has been saved."""
    return codes.read(LETTER, _FORMAT, code)


def at(argument: str) -> InParty:
    """Reads the party, and any round of it, that the end of an address names."""
    code, _, number = argument.partition("/")
    party = read(code)
    numbers = [str(index + 1) for index in range(party.rounds)]
    if number and number not in numbers:
        raise InputError(
            msg(
                "this party has no round {found}; its last is {last}",
                found=quoted(number),
                last=party.rounds,
            )
        )
    return InParty(party, numbers.index(number) if number else None)


@lru_cache(maxsize=1024)  # A chat repeats each route in every table that was sent on.
def _replay(puzzle: PackedGame, route: tuple[Move, ...]) -> None:
    if not unpacked(puzzle).restart().play(*route).solved:
        raise InputError(NOT_A_WIN)
