"""A challenge as a share code. docs/reference/formats.md lists the fields."""

from functools import lru_cache

from engine.errors import InputError
from engine.formats import codes
from engine.formats.versions import DoesNotFitError, Format, Version
from engine.messages import msg
from engine.ricochet.formats.packed_game import PackedGame, packed, unpacked
from engine.ricochet.friends.plays import LONGEST_NAME, NOT_A_WIN, Challenge

ROUTE, LETTER = "ricochet/friend", "c"

_NAME_BYTES, _HINTS = 80, 8  # These fix the widths of the fields.


def write(challenge: Challenge) -> str:
    return codes.write(LETTER, _FORMAT, challenge)


@lru_cache(maxsize=4)
def read(code: str) -> Challenge:
    return codes.read(LETTER, _FORMAT, code)


def _write_1(challenge: Challenge) -> bytes:
    if not challenge.game.moves:
        raise DoesNotFitError("this version has no place for giving up")
    return _write_2(challenge)


def _read_1(data: bytes) -> Challenge:
    if not (challenge := _read_2(data)).game.moves:
        raise InputError(NOT_A_WIN)
    return challenge


def _write_2(challenge: Challenge) -> bytes:
    packer = codes.Packer()
    packer.put_title(challenge.name, _NAME_BYTES)
    packer.put(challenge.hints, _HINTS)
    packed(challenge.game).put(packer)
    return packer.data()


def _read_2(data: bytes) -> Challenge:
    unpacker = codes.Unpacker(data)
    name, hints = unpacker.take_title(_NAME_BYTES)[:LONGEST_NAME], unpacker.take(_HINTS)
    game = unpacked(PackedGame.take(unpacker))
    if game.solved != bool(game.moves):
        raise InputError(NOT_A_WIN)
    return Challenge(game, name, hints)


_FORMAT = Format(msg("the challenge"), (Version(_read_1, _write_1), Version(_read_2, _write_2)))
