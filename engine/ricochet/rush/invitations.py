"""The code that gives a friend the same run, with a score to beat."""

from typing import NamedTuple

from engine.addresses import Address
from engine.formats import codes
from engine.formats.versions import Format, Version
from engine.messages import msg
from engine.ricochet.rush.deck import DECK_SIZE, SEEDS

ROUTE = "ricochet/rush"
LETTER = "u"

_NAME_BYTES = 80
_SHORTEST_BODY = 15


class Invitation(NamedTuple):
    seed: int
    score: int
    name: str = ""

    @property
    def address(self) -> Address:
        return Address(ROUTE, codes.write(LETTER, _FORMAT, self))


def read(text: str) -> Invitation:
    return codes.read(LETTER, _FORMAT, text)


def address_in(text: str) -> Address | None:
    """Returns the address for a message that holds a code, with or without the rest of its link."""
    found = codes.find(text, LETTER)
    if found and found.has_body_of(_SHORTEST_BODY):
        return Address(ROUTE, codes.sealed(LETTER, found.version, codes.unsealed(found)))
    return None


def _write_1(invitation: Invitation) -> bytes:
    packer = codes.Packer()
    packer.put(invitation.seed, SEEDS)
    packer.put(invitation.score, DECK_SIZE + 1)
    packer.put_title(invitation.name, _NAME_BYTES)
    return packer.data()


def _read_1(data: bytes) -> Invitation:
    packed = codes.Unpacker(data)
    seed, score = packed.take(SEEDS), packed.take(DECK_SIZE + 1)
    return Invitation(seed, score, packed.take_title(_NAME_BYTES))


_FORMAT = Format(msg("the Rush link"), (Version(_read_1, _write_1),))
