"""A game inside a challenge's or a party's code.

It is the body of an ordinary link, so those codes hold any game that a link can.
"""

from functools import lru_cache
from typing import NamedTuple, Self

from engine.formats import codes
from engine.game import Game
from engine.ricochet import tiles
from engine.ricochet.formats import link, link_1
from engine.ricochet.rules import Puzzle, RicochetGame

# These fix the widths of the fields.
_VERSIONS, _BYTE, _MOST_BYTES = 16, 256, 1 << 15
_FEW_BYTES = 16  # This is enough for a dealt puzzle.


class PackedGame(NamedTuple):
    version: int
    data: bytes

    @classmethod
    def take(cls, unpacker: codes.Unpacker) -> Self:
        return cls(unpacker.take(_VERSIONS), bytes(unpacker.take_list(_BYTE, _MOST_BYTES)))

    def put(self, packer: codes.Packer) -> None:
        packer.put(self.version, _VERSIONS)
        packer.put_list(self.data, _BYTE, _MOST_BYTES)

    @classmethod
    def take_tightly(cls, unpacker: codes.Unpacker) -> Self:
        version, length = unpacker.take(_VERSIONS), unpacker.take_small(_FEW_BYTES, _MOST_BYTES)
        return cls(version, bytes(unpacker.take(_BYTE) for _ in range(length)))

    def put_tightly(self, packer: codes.Packer) -> None:
        packer.put(self.version, _VERSIONS)
        packer.put_small(len(self.data), _FEW_BYTES, _MOST_BYTES)
        for byte in self.data:
            packer.put(byte, _BYTE)

    def robot_count(self) -> int:
        """A dealt board is four tiles just as they are printed, so it need not be built."""
        game = codes.Unpacker(self.data)
        if self.version in (1, 2) and game.take():
            game.take(link_1.TILE_LIMIT ** len(tiles.CORNERS))
            lacks_walls, has_own_targets = game.take(), game.take()
            # Version 2 then says whether the barriers are the tiles' own.
            is_plain = not lacks_walls and has_own_targets and (self.version == 1 or game.take())
            if is_plain and game.take():
                return game.take(link_1.MOST_ROBOTS) + 1
        return len(unpacked(self).puzzle.robots)


def packed(game: RicochetGame) -> PackedGame:
    return PackedGame(*link.FORMAT.write(game))


# Every player's link repeats the party's puzzles, which are slow to pack and to build.


@lru_cache(maxsize=32)
def packed_puzzle(puzzle: Puzzle) -> PackedGame:
    return packed(Game.begin(puzzle))


@lru_cache(maxsize=32)
def unpacked(game: PackedGame) -> RicochetGame:
    return link.FORMAT.version(game.version).read(game.data)
